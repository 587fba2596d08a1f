"""Home on a stand-in core that works for projects of the catalogue."""

import contextlib
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtGui import QAccessible, QDesktopServices
from PySide6.QtWidgets import QWidget

from boinc_desktop.manager.attach.wizard import AttachWizard, offer_first_run
from boinc_desktop.manager.dialogs.grants import GrantsDialog
from boinc_desktop.manager.graphics.screensaver import start_screensaver
from boinc_desktop.manager.pages.home import spotlight
from boinc_desktop.protocol.account_manager import ManagerInfo
from boinc_desktop.protocol.codes import ExitStatus, Mode, SuspendReason, TaskState
from boinc_desktop.protocol.gui_rpc import NoticeView, Reason
from boinc_desktop.protocol.gui_rpc_extensions import DayFigures, PastTask
from tests.support.stand_in import DAY, PASSWORD
from tests.support.volunteer import Volunteer, url_of


@pytest.fixture
def home_of(open_window, until):
    with contextlib.ExitStack() as cores:

        def open_on(core):
            cores.enter_context(core)
            window, link = open_window(SimpleNamespace(port=core.port, password=PASSWORD))
            window.resize(1280, 720)
            home = window.page("home")
            until(lambda: link.connected and (home.complete or not core.projects))
            return home

        yield open_on


def texts(notes):
    return [note.text.text() for note in notes.items]


def change_first_task(core, **changes):
    name = next(iter(core.tasks))
    core.tasks[name] = replace(core.tasks[name], **changes)


@pytest.mark.usefixtures("each_font")
def test_the_science_its_picture_and_the_record_show_without_scrolling(home_of, until):
    home = home_of(Volunteer(24))
    stage, record = home.spotlight.stage, home.record
    until(lambda: len(record.notes.items) == 2 and stage.project.text() == "Einstein@home")
    assert "neutron stars" in stage.blurb.text() and "not the task's data" in stage.source.text()
    for part in (home.status, stage.picture, home.spotlight.rows, record):
        until(lambda part=part: part.visibleRegion().boundingRect() == part.rect(), timeout=10)
    assert home.status.meter.accessibleDescription() == "Working: 8 of 8 cores"
    until(lambda: "61\N{NO-BREAK SPACE}°C" in home.status.detail.text())
    for widget in filter(QWidget.isVisible, home.findChildren(QWidget)):
        described = QAccessible.queryAccessibleInterface(widget)
        assert "<qt>" not in described.text(QAccessible.Text.Description), widget


def test_the_picture_moves_only_while_its_task_runs_and_is_in_sight(home_of, until):
    home = home_of(core := Volunteer(1))
    picture = home.spotlight.stage.picture
    frames = picture.animation._frames
    until(frames.isActive)
    first = picture.grab().toImage()
    until(lambda: picture.grab().toImage() != first)
    home.window().hide()
    until(lambda: not frames.isActive())
    home.window().show()
    until(frames.isActive)
    core.status = replace(core.status, task_suspend_reason=SuspendReason.BATTERIES)
    until(
        lambda: home.spotlight.stage.outlook.text() == "Computing paused" and not frames.isActive()
    )


def test_each_running_project_takes_its_turn_until_a_task_is_picked(home_of, until, monkeypatch):
    monkeypatch.setattr(spotlight, "_SECONDS_PER_PROJECT", -1)
    light = home_of(Volunteer(3)).spotlight

    def turns():
        return {light.refresh() or light.stage.project.text() for _ in range(3)}

    assert turns() == {"Einstein@home", "Rosetta@home", "Climateprediction.net"}
    light.rows.items[1].click()
    assert turns() == {"Rosetta@home"}
    assert [row.isChecked() for row in light.rows.items] == [False, True, False]


def test_estimated_progress_is_marked_on_home_and_in_the_screensaver(home_of, until):
    home = home_of(core := Volunteer(1))
    until(home.spotlight.stage.done.text, equals="54%")
    change_first_task(core, bd_progress_estimated=True)
    until(home.spotlight.stage.done.text, equals="54% (estimated)")
    assert "(estimated)" in home.spotlight.rows.items[0].accessibleDescription()
    saver = start_screensaver(home.context)
    until(lambda: saver.scenes[0].summary.status.startswith("54% (estimated)"))
    assert "illustration" in saver.scenes[0].summary.source
    saver.stop()


@pytest.mark.parametrize(
    ("status", "why"),
    [
        (
            {"task_suspend_reason": SuspendReason.BATTERIES},
            "The computer is on battery power. Computing resumes when the computer is plugged in.",
        ),
        ({"task_mode": Mode.NEVER}, "Paused until you resume."),
    ],
)
def test_the_screensaver_says_why_computing_is_paused(home_of, until, status, why):
    core = Volunteer(1)
    core.status = replace(core.status, **status)
    saver = start_screensaver(home_of(core).context)
    until(lambda: saver.scenes[0].summary.title, equals="Computing is paused")
    assert saver.scenes[0].summary.about.endswith(why)
    saver.stop()


def test_the_record_gives_credit_time_team_and_failures_and_counts_running_tasks(home_of, until):
    core = Volunteer(2, names=["Einstein"])
    today, url = core.now() // DAY * DAY, url_of("Einstein")
    core.days[url] = (
        DayFigures(today - 7 * DAY, 100, 100),
        DayFigures(today - DAY, 400, 120, bd_seconds=600),
        DayFigures(today, bd_tasks=3, bd_seconds=9000),
    )
    profile = replace(core.projects[0].profile, user_total_credit=900, user_expavg_credit=150)
    core.projects = (replace(core.projects[0], profile=profile, elapsed_time=3600, njobs_error=3),)
    running, finished = core.tasks.values()
    running = replace(running, active_task=replace(running.active_task, elapsed_time=5 * 3600))
    finished = replace(finished, active_task=None, state=TaskState.UPLOADED)
    core.tasks = {task.name: task for task in (running, finished)}
    core.history = [
        PastTask(url, name, exit_status=status, completed_time=core.now() - age * DAY)
        for name, status, age in (("a", 3, 1), ("b", ExitStatus.ABORTED_BY_USER, 0), ("c", 3, 9))
    ]
    home = home_of(core)
    record = home.record
    figures = (record.credit, record.recent, record.time, record.tasks)

    until(
        lambda: [(each.value.text(), each.change.text()) for each in figures],
        equals=[
            ("900", "+500 today"),
            ("150", "Up 50% in a week"),
            ("6 h", "2 h 30 min today"),
            ("412", "3 today"),
        ],
        timeout=20,
    )
    change_first_task(core, active_task=replace(running.active_task, elapsed_time=6 * 3600))
    until(
        lambda: (record.time.value.text(), record.time.change.text()), ("7 h", "3 h 30 min today")
    )
    until(
        lambda: texts(record.notes), ["Your team: Night Shift", "1 task failed in the last week."]
    )
    assert texts(record.lag)[0].endswith("can take days. 1 task still to be reported.")
    places = []
    home.context.page_requested.disconnect()
    home.context.page_requested.connect(lambda *place: places.append(place))
    record.notes.items[1].button.click()
    assert places == [("history", "a")]


def test_what_waits_for_a_grant_has_a_button_that_opens_the_permissions(home_of, until):
    core, url = Volunteer(1, names=["LHC"]), url_of("LHC")
    core.notices = [NoticeView(category="client", bd_project_url=url, bd_offers=("virtualbox",))]
    waiting = Reason("needs_grant", offers=("network",))
    change_first_task(core, active_task=None, bd_reason=waiting)
    wanted = home_of(core).wanted_grants

    def offered_by(button):
        button.click()
        dialog = next(d for d in wanted.window().findChildren(GrantsDialog) if d.isVisible())
        offered = [name for name, switch in dialog.switches.items() if switch.isChecked()]
        dialog.reject()
        return offered

    (card,) = until(lambda: wanted.prompts.items)
    assert card.title.text() == "LHC@home needs your permission"
    assert offered_by(card.buttons[0]) == ["virtualbox"]
    card.dismiss.click()
    assert not wanted.prompts.items
    assert texts(wanted.notes) == ["Tasks of LHC@home wait for your permission: Network."]
    assert offered_by(wanted.notes.items[0].button) == ["network"]
    assert "bd_set_grants" not in core.requests


@pytest.mark.parametrize("own_projects", [(), ("Einstein",)])
def test_an_account_manager_that_gives_no_project_is_named_with_what_to_do(
    home_of, until, monkeypatch, own_projects
):
    core, browsed = Volunteer(0, names=own_projects), []
    core.manager = ManagerInfo("https://manager.example/", "Together")
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: browsed.append(url.toString()))
    home = home_of(core)
    offer_first_run(home.context, home.window())
    card = until(lambda: home.idle_managers.items)[0] if own_projects else home.welcome
    until(card.title.text, equals="Together has no project for this computer")
    site, sync = card.buttons if own_projects else home.welcome_buttons
    site.click()
    sync.click()
    until(lambda: "still has no project" in home.window().toast.text())
    assert browsed == ["https://manager.example/"] and "acct_mgr_rpc" in core.requests
    assert not home.window().findChild(AttachWizard)


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_the_list_of_projects_stays_in_view_beside_the_details(home_of, until, size):
    window = home_of(Volunteer(0)).window()
    window.resize(*size)
    page = window.show_page("projects", url_of("Rosetta"))
    assert "proteins" in page.detail.blurb.text()

    def place(widget):
        seen = widget.visibleRegion().boundingRect()
        return QRect(widget.mapTo(window, seen.topLeft()), seen.size())

    until(lambda: place(page.table).size() == page.table.size() and place(page.detail).isValid())
    until(lambda: place(page.table).right() < place(page.detail).left(), timeout=10)


def test_a_real_clients_task_runs_once_its_grant_is_given_from_home(lab, open_window, until):
    project = lab.project()
    project.add_job("hold", app=project.add_app("online", needs_network=True))
    window, link = open_window(lab.client(project, config={"no_priority_change": 1}))
    if until(lambda: link.replica.status.bd_isolation) in ("none", "token"):
        pytest.skip("needs a sandbox that withholds the network")
    wanted = window.page("home").wanted_grants
    (card,) = until(lambda: wanted.prompts.items)
    assert not link.summary.running
    card.buttons[0].click()
    window.findChild(GrantsDialog).save.click()
    until(lambda: link.summary.running and not wanted.isVisible())
