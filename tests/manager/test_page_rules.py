"""The pages' calculations, and their handling of untrusted text. No core is started."""

import csv
import io
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QDate, QLocale, QPoint, Qt

from boinc_desktop.control import app_limits
from boinc_desktop.control.diagnostics import scrubbed
from boinc_desktop.control.disk import GB, DiskSpace
from boinc_desktop.control.failures import diagnose
from boinc_desktop.control.spreadsheet import as_csv
from boinc_desktop.control.statistics import combined, record_of, span, total
from boinc_desktop.manager.actions import unread_notices
from boinc_desktop.manager.actions.unread_notices import get_inbox
from boinc_desktop.manager.connection.fleet import Fleet
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.context import Context
from boinc_desktop.manager.dialogs import account_form
from boinc_desktop.manager.pages.notices import plain, sanitised
from boinc_desktop.manager.text import format
from boinc_desktop.manager.widgets.charts import Chart, Plot, Series, ticks
from boinc_desktop.manager.widgets.details import Amount
from boinc_desktop.protocol.config import ExcludeGpu
from boinc_desktop.protocol.gui_rpc import NoticeView, ProjectView
from boinc_desktop.protocol.gui_rpc_extensions import DayFigures, PastTask
from boinc_desktop.protocol.health import longest_streak
from boinc_desktop.protocol.host import DiskUsageSummary
from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.web_rpc import ProjectConfig

URL = "http://a.example/"
DAY, TODAY = 86400, 20_000


@pytest.mark.parametrize("text", ["=1+1", " +x", "-x", "@x", "\t=x", "\r=x", "1e5", "007", "3-4"])
def test_a_cell_that_a_spreadsheet_would_evaluate_stays_text(text):
    data = as_csv([[text, 'a,"b"\n=c', -3]]).decode("utf-8-sig")
    cells = list(csv.reader(io.StringIO(data, newline="")))
    assert cells == [["'" + text, 'a,"b"\n=c', "-3"]]


@settings(derandomize=True, deadline=None)
@given(st.floats(0, 1e15), st.floats(0, 1e15))
def test_an_axis_covers_its_values_with_a_few_ticks_from_zero_up(one, other):
    low, high = sorted((one, other))
    values = ticks(low, high)
    assert 2 <= len(values) <= 7
    assert 0 <= values[0] <= low * (1 + 1e-9)
    assert values[-1] >= high * (1 - 1e-9) - 1e-300
    assert values[0] < values[-1]


def test_a_new_account_and_a_single_task_get_whole_numbers():
    assert ticks(0, 0) == ticks(0, 1, whole=True) == [0, 1]


@pytest.mark.parametrize(
    ("highest", "hours", "labels"),
    [
        (0.7, True, ["0", "15 min", "30 min", "45 min"]),
        (20, True, ["0", "6 h", "12 h", "18 h", "24 h"]),
        (140, True, ["0", "50 h", "100 h", "150 h"]),
        (1.4e6, False, ["0", "0.5 million", "1.0 million", "1.5 million"]),
    ],
)
def test_an_axis_has_natural_units(qapp, highest, hours, labels):
    plot = Plot(range(1), (Series("", 0, (highest,)),), bars=True, hours=hours)
    assert plot.axis_labels(plot.axis_ticks()) == labels


@pytest.mark.parametrize(
    ("locale", "form"),
    [("en_GB", "d MMM"), ("en_US", "MMM d"), ("de", "d. MMM"), ("da", "d. MMM"), ("ja", "M月d日")],
)
def test_a_day_is_written_as_its_locale_does_without_the_year(qapp, locale, form):
    before, today = QLocale(), QDate.currentDate()
    QLocale.setDefault(QLocale(locale))
    try:
        assert format.day_and_month(today) == QLocale().toString(today, form)
    finally:
        QLocale.setDefault(before)


def record(computer, *days):
    return record_of(computer, ProjectView(URL), days, TODAY * DAY + 5)


def test_an_account_counts_once_but_its_computers_add_up():
    def day(ago, user, host):
        return DayFigures((TODAY - ago) * DAY, user_total_credit=user, host_total_credit=host)

    records = [record("a", day(2, 100, 60), day(0, 130, 80)), record("b", day(1, 110, 50))]
    days = range(TODAY - 3, TODAY + 1)
    assert combined(records, "user_total_credit", days) == (None, 100, 110, 130)
    assert total(records, "host_total_credit", days) == 20


def test_the_credit_of_a_computers_first_day_counts():
    project = ProjectView(URL)
    joined = replace(project.profile, hostid=1, host_create_time=TODAY * DAY, host_total_credit=10)
    records = [record_of("a", replace(project, profile=joined), (), TODAY * DAY + 5)]
    assert total(records, "host_total_credit", span(records, 30)) == 10


def test_days_of_a_wrong_clock_are_left_out():
    days = (DayFigures(day) for day in (DAY, TODAY * DAY, 4070908800))
    assert span([record("a", *days)], 0) == range(TODAY - 6, TODAY + 1)


@pytest.mark.usefixtures("each_font")
def test_a_chart_is_read_and_zoomed_by_pointer_and_by_keyboard(qtbot):
    chart, zooms = Chart(), []
    qtbot.addWidget(chart)
    chart.zoomed.connect(zooms.append)
    chart.show_plot("", Plot(range(TODAY, TODAY + 3), (Series("<b>", 0, (1, None, 3)),)))
    chart.resize(600, 300)
    chart.show()
    qtbot.keyClick(chart, Qt.Key.Key_Home)
    assert chart.accessibleDescription().endswith("\n<b>: 1")
    qtbot.keyClick(chart, Qt.Key.Key_Right)
    assert "<b>" not in chart.accessibleDescription()
    qtbot.mousePress(chart, Qt.MouseButton.LeftButton, pos=QPoint(300, 100))
    qtbot.mouseRelease(chart, Qt.MouseButton.LeftButton, pos=QPoint(590, 100))
    assert chart.accessibleDescription().endswith("\n<b>: 3")
    chart.grab()
    qtbot.keyClick(chart, Qt.Key.Key_Minus)
    assert zooms == [range(TODAY + 1, TODAY + 3), None]


@pytest.mark.parametrize(
    "limit", [{"disk_max_used_gb": 11}, {"disk_max_used_pct": 11}, {"disk_min_free_gb": 49}]
)
def test_making_room_loosens_only_the_limit_that_binds(limit):
    usage = DiskUsageSummary(d_total=100 * GB, d_free=50 * GB, d_boinc=10 * GB)
    space = DiskSpace(usage, Prefs(**limit))
    assert ([space.binding], space.available) == (list(limit), GB)
    values = space.loosened(5 * GB)
    assert values.keys() == limit.keys()
    assert 5 * GB <= DiskSpace(usage, replace(space.prefs, **values)).available <= 7 * GB
    assert space.loosened(50 * GB) is None


def test_a_notice_keeps_only_emphasis_and_web_links():
    markup = (
        '_("Hi") <b style="x">you</b><script>x()</script><a href="file:///etc">f</a>'
        '<IMG src="http://t.example/p.png?a=1&amp;b"><img src="file:///x"><link href=x>'
    )
    assert sanitised(markup) == (
        'Hi <b>you</b><a>f</a><a href="http://t.example/p.png?a=1&amp;b">[p.png]</a><a>[x]</a>'
    )
    assert plain("R&amp;D <i>news</i> &lt;3") == "R&D news <3"


def test_repeats_collapse_and_a_dismissal_covers_the_next_one(qapp):
    link = CoreLink(lambda: None)
    context = Context(Fleet(link))
    inbox = get_inbox(context)

    def needs(seqno):
        return NoticeView(description=f"Needs {seqno}.5 MB", category="scheduler", seqno=seqno)

    inbox.notices[link] = [needs(1), needs(2)]
    [item] = inbox.items([link])
    assert (item.count, item.notice.seqno, item.unread) == (2, 2, True)
    inbox.mark([item], dismissed=True)
    reopened = Context(context.fleet, context.settings)
    get_inbox(reopened).notices[link] = [needs(3), NoticeView(description="News", seqno=4)]
    items = get_inbox(reopened).items([link])
    assert [(i.needs_action, i.dismissed) for i in items] == [(False, False), (True, True)]


@pytest.mark.parametrize(
    "private",
    [
        "https://u:p@a.example/x?auth=5_abc",
        "ada@mail.example",
        "192.168.1.20",
        "2001:db8::1",
        "::1",
        "aa:bb:cc:dd:ee:ff",
        "17_0123456789abcdef0123456789abcdef",
        "passwd_hash=hunter2",
        "proxy.corp.com",
        "den-pc",
    ],
)
def test_diagnostics_lose_what_is_private_and_keep_the_rest(private):
    kept = "12:30:45 [Einstein@Home] 7.20.5 read cc_config.xml for task a_0 at"
    assert scrubbed(f"{kept} {private}", ["den-pc"]) == f"{kept} [removed]"


def test_only_failures_since_an_apps_last_success_raise_the_alert():
    def past(app, status):
        return PastTask(URL, "t", app, status)

    newest_first = [past("a", 1), past("b", 1), past("a", 203), past("a", 197), past("a", 0)]
    streak = longest_streak([*newest_first, past("a", 1)])
    assert [each.exit_status for each in streak] == [1, 197]
    assert "longer than" in diagnose(streak[1]).cause


def test_choosing_gpus_leaves_other_exclusions_alone():
    others = (ExcludeGpu("http://b.example/"), ExcludeGpu(URL, 1, app="sieve"))
    rules, gpus = (*others, ExcludeGpu("https://a.example")), [("NVIDIA", 0), ("NVIDIA", 1)]
    assert app_limits.with_exclusions(rules, URL, "", gpus, gpus) == rules
    assert app_limits.with_exclusions(rules, URL, "", gpus, gpus[1:]) == (
        *others,
        ExcludeGpu(URL, 1, "NVIDIA"),
    )


def test_threads_are_set_without_losing_other_arguments():
    assert app_limits.with_threads("--nthreads 8 --fast", 2) == "--fast --nthreads 2"


@pytest.mark.parametrize("locale", ["de_DE", "en_US"])
@pytest.mark.parametrize("typed", ["1,5", "1.5"])
def test_an_amount_takes_either_decimal_separator(qtbot, locale, typed):
    amount = Amount("", 0, 9999, 2, "GB")
    qtbot.addWidget(amount)
    amount.setLocale(QLocale(locale))
    amount.selectAll()
    qtbot.keyClicks(amount, typed)
    assert amount.value() == 1.5


def test_a_time_can_be_told_on_a_computer_whose_clock_is_absurd(qapp):
    assert format.moment(1e99, 1e99) == format.clock(4e9)


@pytest.mark.parametrize("saved", ['{"a": [1e999, 1]}', "[" * 100_000], ids=["infinite", "deep"])
def test_damaged_marks_of_read_notices_are_forgotten(saved):
    context = SimpleNamespace(settings=SimpleNamespace(get=lambda *_: saved))
    link = SimpleNamespace(data_dir=None, name="attic")
    assert unread_notices.Inbox._marks(SimpleNamespace(_context=context), link) == {}


@pytest.mark.parametrize(("uses_username", "unhashed"), [(False, True), (True, False)])
def test_a_projects_own_user_name_is_not_taken_for_an_ldap_id(monkeypatch, uses_username, unhashed):
    monkeypatch.setattr(account_form.joining, "sign_in", lambda *_, ldap: ldap)
    login = account_form.Login(account_form.SIGN_IN, "ada", "", "", "secret", "")
    config = ProjectConfig(ldap_auth=True, uses_username=uses_username)
    assert login.account_key(None, "https://alpha.example/", config) is unhashed
