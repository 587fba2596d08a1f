"""The window on a stand-in core, for states that a real core cannot be brought into quickly."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.replica import Replica
from boinc_desktop.control.task_status import phase_of
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.connection.poll import Poll
from boinc_desktop.manager.connection.task_rows import rows_after
from boinc_desktop.manager.dialogs.base import Question
from boinc_desktop.manager.shell.notifier import Notifier
from boinc_desktop.manager.text.tasks import state_name
from boinc_desktop.policy.reasons import NEEDS_DISK
from boinc_desktop.protocol.codes import TaskState
from boinc_desktop.protocol.gui_rpc import ActiveTaskView, Changes, NoticeView, Reason, TaskView
from tests.support.stand_in import PASSWORD, StandIn
from tests.support.waiting import wait_until


def test_running_without_a_sandbox_takes_an_explicit_yes_and_stays_visible(stand_in, until):
    core, window = stand_in(0)
    home = window.page("home")
    core.status = replace(core.status, bd_isolation="none", bd_needs_consent=True)
    until(home.consent.isVisible)

    home.consent.button.click()
    question = window.findChild(Question)
    assert question.no.isDefault()
    assert "bd_set_consent" not in core.requests
    question.yes.click()

    until(home.consent.isHidden)
    assert [note.text.text() for note in home.status.notes.items] == ["Tasks have no sandbox."]


def test_a_long_wait_begun_while_hidden_is_not_taken_for_a_hang(qapp, until, monkeypatch):
    monkeypatch.setattr("boinc_desktop.manager.connection.link._INTERVAL_HIDDEN", 0)
    monkeypatch.setattr("boinc_desktop.manager.connection.link._LONG_POLL_HIDDEN", 3600)
    with StandIn(1) as core:
        link = CoreLink(lambda: Client(Endpoint(port=core.port, password=PASSWORD)))
        link.set_window_visible(False)
        link.open()
        wait_until(lambda: core.requests.count("bd_get_changes") == 2, "the long wait")
        link.set_window_visible(True)  # before the first answer has reached this thread
        link._watchdog.setInterval(0)
        until(lambda: link.session and not link._watchdog.isActive())
        link.close()
        core.status = replace(core.status, bd_cpus=1)  # which ends the wait
    assert link.connected


@pytest.mark.usefixtures("each_font")
def test_home_gives_a_forecast_that_can_be_read_by_keyboard(stand_in, until, qtbot):
    _, window = stand_in(30)
    home = window.page("home")
    timeline = home.forecast.timeline
    places = until(timeline.block_rects)
    assert len(places) == 30
    for (_, one), (_, other) in combinations(places, 2):
        assert not one.adjusted(0.5, 0.5, -0.5, -0.5).intersects(other)

    qtbot.keyClick(timeline, Qt.Key.Key_Right)
    assert timeline.accessibleDescription().startswith(places[0][0].task)
    last, place = timeline.block_rects()[-1]
    at, none = place.center(), Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(timeline, move)
    assert timeline.accessibleDescription().startswith(last.task)


def test_tasks_are_counted_filtered_and_stay_selected_and_a_hidden_page_asks_nothing(
    stand_in, until
):
    core, window = stand_in(300)
    until(window.page("home").forecast.timeline.block_rects)
    page = window.show_page("tasks")
    assert page.pane.chosen.text().startswith("300 tasks, ")
    assert page.table.listed()[0].state == "Running"
    page.chips.buttons["running"].click()
    until(lambda: len(page.table.listed()) == 8)
    page.chips.buttons["all"].click()
    page.search.setText("PULSAR ready")
    until(lambda: len(page.table.listed()) == 97)
    page.table.select([key := page.table.listed()[-1].key])

    until(
        lambda: not any(poll._in_flight for poll in window.findChildren(Poll))
    )  # none is under way
    asked = core.requests.count("bd_get_forecast")
    before = page.table.selected()[0].left
    core.change_all_tasks()
    until(lambda: page.table.selected()[0].left > before)
    assert [row.key for row in page.table.selected()] == [key]
    assert core.requests.count("bd_get_forecast") == asked


def test_a_new_field_of_a_task_reaches_its_row_and_so_does_a_change_in_it_alone():
    class NewerTaskView(TaskView, frozen=True):
        bd_new: int = 0

    replica, rows = Replica(), {}
    for values in ([1, 2], [1, 3]):
        tasks = tuple(NewerTaskView(f"t{n}", bd_new=value) for n, value in enumerate(values))
        before, replica = replica, replica.after(Changes(tasks=tasks))
        rows = rows_after(None, 0.0, rows, before, replica)
        assert [row.task.bd_new for row in rows.values()] == values


@pytest.mark.parametrize("preference", ["ram_max_used_busy_pct", "disk_max_used_gb"])
def test_a_notice_of_a_limit_opens_that_preference_of_its_computer(
    stand_in, until, monkeypatch, preference
):
    _, window = stand_in(1)
    window.resize(800, 450)  # so that Settings has to scroll
    fleet = window.context.fleet
    notice = NoticeView(description="Tasks wait.", category="client", bd_preference=preference)
    with StandIn(1) as core:
        monkeypatch.setattr(
            Client, "notices", lambda client: [notice] * (client.endpoint.port == core.port)
        )
        fleet.add(attic := CoreLink(lambda: Client(Endpoint(port=core.port, password=PASSWORD))))
        attic.open()
        fleet.choose()
        cards = window.show_page("notices").problems
        (card,) = until(lambda: cards.items)
        assert card.fix.text() == "Raise the limit"

        card.fix.click()

        assert fleet.shown == [attic] and window.page("settings").isVisible()
        until(lambda: window.page("settings").loaded)
        setting = window.page("settings").cards.editor(preference)
        until(lambda: setting.isAncestorOf(window.focusWidget()))
        field = window.focusWidget()
        until(lambda: field.visibleRegion().boundingRect() == field.rect(), timeout=10)
        attic.close()


def test_the_tray_mentions_notices_once_a_day_at_most(stand_in):
    _, window = stand_in(0)
    context, notified, now, active = window.context, [], 1e9, True
    notifier = Notifier(context, lambda: active, window, lambda: now)
    notifier.notified.connect(notified.append)
    context.badge("notices", 1)
    active = False
    context.badge("notices", 2)
    context.badge("notices", 3)
    now += 86400
    notifier.review()
    now += 86400
    context.settings.set("notifications", False)
    notifier.review()
    assert notified == ["You have 2 unread notices.", "You have 3 unread notices."]


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"state": TaskState.NEW}, "Just received"),
        ({"state": TaskState.COMPUTE_ERROR, "exit_status": -186}, "Download failed"),
        ({}, "Ready to start"),
        ({"active_task": ActiveTaskView()}, "Waiting to run"),
        ({"active_task": ActiveTaskView(too_large=True)}, "Needs memory"),
        ({"bd_reason": Reason(NEEDS_DISK.code)}, "Needs disk space"),
        ({"scheduler_wait": True}, "Postponed"),
        ({"coproc_missing": True}, "GPU missing"),
        ({"network_wait": True}, "Needs network"),
        ({"state": TaskState.UPLOAD_FAILED}, "Upload failed"),
        ({"state": TaskState.UPLOADED}, "Ready to report"),
    ],
)
def test_each_state_has_its_words(facts, words):
    task = TaskView("a", **{"state": TaskState.DOWNLOADED, **facts})
    assert state_name(task, phase_of(task, False)) == words
