"""The manager as a volunteer uses it, on real cores."""

import os
import signal

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from boinc_desktop.control.local import local_endpoint
from boinc_desktop.manager.connection.status import ConnectionProblem
from boinc_desktop.manager.dialogs.base import Question
from boinc_desktop.manager.shell.tray import Tray
from boinc_desktop.protocol.codes import Mode
from tests.support.folders import FIELD_CASES
from tests.support.stock import copy_field_case


def assert_accessible_and_plain(widget):
    for label in widget.findChildren(QLabel):
        assert label.textFormat() == Qt.TextFormat.PlainText
    for control in (*widget.findChildren(QAbstractButton), *widget.findChildren(QLineEdit)):
        if control.isVisible() and control.focusPolicy() != Qt.FocusPolicy.NoFocus:
            assert control.accessibleName() or (control.text() and control.isCheckable())


def note_on(home, text):
    return next((note for note in home.status.notes.items if text in note.text.text()), None)


def test_home_and_the_tray_steer_the_work(lab, open_window, until):
    project = lab.project("<b>Alpha</b>")
    job = project.add_job("hold")
    client = lab.client(project, config={"no_priority_change": 1})
    window, link = open_window(client)
    home, tray = window.page("home"), Tray(window)
    status = home.status
    entries = [*tray.contextMenu().actions(), *tray.pauses.actions()]
    offered = lambda: {a.text(): a for a in entries if a.isVisible()}  # noqa: E731
    until(lambda: [block.task for block, _ in home.forecast.timeline.block_rects()] == [job.name])
    until(lambda: tray.toolTip().startswith("Running 1 task") and status.pause.isVisible())
    running_icon = tray.icon().pixmap(24).toImage()
    assert_accessible_and_plain(window)

    status.pause.click()
    until(status.resume.isVisible)
    assert 3000 < client.status().number("task_mode_delay") <= 3600
    until(lambda: tray.toolTip() == status.headline.text())
    assert tray.toolTip().startswith("Paused until")
    assert tray.icon().pixmap(24).toImage() != running_icon
    offered()["Resume"].trigger()
    until(lambda: status.headline.text().startswith("Running") and "Resume" not in offered())

    network = status.activities[2]
    network.choices[1].trigger()
    until(lambda: any(text.startswith("Network (paused until") for text in offered()))
    until(lambda: note_on(home, "You paused the network")).button.click()
    until(lambda: link.replica.status.network_mode == Mode.AUTO)
    status.activities[1].modes[Mode.ALWAYS].trigger()
    until(lambda: link.replica.status.gpu_mode_perm == Mode.ALWAYS)

    link.send(lambda core: core.set_grants(project.url, ["network"]))
    granted = home.confinement.notes
    until(lambda: any("permission to use: Network" in n.text.text() for n in granted.items))
    status.effort.chips.buttons["quiet"].click()
    until(lambda: "60%" in status.effort.meaning.text())

    offered()["Finish current tasks, then pause"].trigger()
    until(lambda: "once they are finished" in status.detail.text())
    client.release(job)
    until(lambda: status.headline.text() == "Paused until you resume")
    until(lambda: home.record.tasks.change.text() == "1 today")


def test_home_names_the_cap_that_leaves_cores_idle(lab, open_window, until):
    project = lab.project()
    jobs = [project.add_job("hold") for _ in range(2)]
    client = lab.client(config={"ncpus": 8}, start=False)
    client.write_account(project)
    config = (FIELD_CASES / "max-concurrent-overfetch" / "app_config.xml").read_text()
    name = config.partition("<name>")[2].partition("</name>")[0]
    client.write(
        client.project_dir(project) / "app_config.xml", config.replace(name, jobs[0].app.name)
    )
    client.start()
    window, _ = open_window(client)
    home = window.page("home")

    until(lambda: home.status.headline.text() == "Running 1 task on 1 of 8 cores")
    note = until(lambda: note_on(home, "7 cores are idle. You allow 1 task"))
    window.context.page_requested.disconnect()
    window.context.page_requested.connect(lambda *place: places.append(place))
    places = []
    note.button.click()
    assert places == [("projects", project.url)]


def test_a_wrong_key_shows_on_home(lab, open_window, until):
    client = lab.client()
    client.rpc("project_attach", project_url=lab.project().url, authenticator="mistyped")
    window, _ = open_window(client)
    until(lambda: note_on(window.page("home"), "Invalid or missing account key"))


def test_tasks_are_found_suspended_and_aborted_on_our_core(lab, open_window, until):
    handle_tasks(lab, open_window, until)


def test_tasks_are_found_suspended_and_aborted_on_the_stock_client(stock_lab, open_window, until):
    window = handle_tasks(stock_lab, open_window, until)
    home = window.show_page("home")
    until(lambda: "makes no forecast" in home.forecast.caption.text())
    assert not any(action.isEnabled() for action in home.status.activities[0].graceful)
    assert window.context.fleet.first.clock_offset == 0


def handle_tasks(lab, open_window, until):
    project = lab.project()
    other, job = project.add_job("hold"), project.add_job("hold")
    client = lab.client(project, config={"no_priority_change": 1})
    window, link = open_window(client)
    page = window.show_page("tasks")
    pane = page.pane
    until(lambda: len(link.summary.running) == 2)
    page.search.setText("nothing like it")
    until(page.content.empty.isVisible)
    window.context.go("tasks", job.name)
    until(lambda: "of work done" in pane.why.text())
    assert pane.suspend_at_checkpoint.isEnabled() == link.ours
    pane.details.click()
    until(lambda: "Executable" in dict(pane.properties.pairs))
    pane.copy.trigger()
    assert f"Task: {job.name}\nProject: Alpha\n" in QGuiApplication.clipboard().text()
    assert_accessible_and_plain(window)

    if link.ours:
        pane.suspend_at_checkpoint.trigger()
        until(pane.resume.isEnabled)
    pane.suspend.trigger()
    until(lambda: any(task.suspended_via_gui for task in link.replica.tasks.all.values()))
    client.wait_paused(job)
    assert client.task(job).flag("suspended_via_gui")
    until(pane.resume.isEnabled)
    pane.resume.trigger()
    until(pane.suspend.isEnabled)

    pane.abort.trigger()
    question = window.findChild(Question)
    assert question.text.text().startswith("You lose 1 task and ")
    assert question.no.isDefault()
    question.yes.click()
    assert client.report(job).exit_status == 203
    assert not other.reports
    return window


def test_a_hung_or_lost_core_gives_a_banner_and_is_found_again(lab, open_window, until, qtbot):
    client = lab.client(lab.project())
    window, link = open_window(client)
    status, banner = window.page("home").status, window.banners.outage
    until(lambda: link.connected and status.pause.isVisible())

    os.kill(client.core().pid, signal.SIGSTOP)
    status.pause.click()
    interval = link._watchdog.interval()
    link._watchdog.setInterval(100)
    until(lambda: banner.isVisible() and "not answering" in banner.title.text())
    link._watchdog.setInterval(interval)
    os.kill(client.core().pid, signal.SIGCONT)
    until(status.resume.isVisible)

    settings = window.show_page("settings")
    until(lambda: settings.loaded)
    typed = settings.cards.editor("cpu_usage_limit").edit
    typed.selectAll()
    qtbot.keyClicks(typed, "37")

    client.kill()
    until(lambda: link.problem is ConnectionProblem.LOST and banner.isVisible())
    until(lambda: "Your changes wait here" in settings.bar.text.text())
    assert typed.isVisible() and not settings.save.isEnabled()
    client.start()
    until(lambda: settings.save.isEnabled() and not banner.isVisible())

    assert typed.text() == "37"
    settings.save.click()
    until(
        lambda: (
            client.rpc("get_global_prefs_working").number("global_preferences/cpu_usage_limit")
            == 37
        )
    )

    until(lambda: window.stop.isEnabled() and settings.bar.isHidden())
    window.stop.trigger()
    with qtbot.waitSignal(window.finished, timeout=150_000):
        window.findChild(Question).yes.click()
    assert client.wait_exit() == 0


def test_the_owner_gets_in_with_a_crlf_password_and_is_told_of_a_damaged_state(
    lab, open_window, until
):
    client = lab.client(start=False)
    copy_field_case("damaged-state/edited-badly", client.dir)
    copy_field_case("empty-rpc-password/crlf", client.dir)
    client.password = "sample-password"
    client.start()
    window, link = open_window(local_endpoint(client.dir))
    until(lambda: {key[2] for key in link.rows} == {"a_0", "b_0", "c_0"})
    cards = window.show_page("notices").problems
    until(lambda: any("client_state.xml is damaged" in card.text.text() for card in cards.items))


def test_every_language_is_listed_once_the_list_is_opened(stand_in, until):
    _, window = stand_in(0)
    settings = window.show_page("settings", "language")
    choice = until(lambda: settings.cards.editor("language")).choice
    choice.showPopup()
    choice.hidePopup()
    assert choice.value == ""
    choice.set_value("zh_CN")
    choice.activated.emit(choice.currentIndex())
    assert window.context.settings.get("language", "") == "zh_CN"
