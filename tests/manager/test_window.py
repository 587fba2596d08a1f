"""The manager as a volunteer uses it, on real cores."""

import os
import signal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from boinc_desktop.manager.dialogs.account_form import Way
from boinc_desktop.manager.dialogs.add_project import AddProject
from boinc_desktop.manager.dialogs.question import Question
from boinc_desktop.manager.tray import Tray


def test_a_newcomer_gets_from_an_empty_window_to_a_running_task(lab, open_window, until, qtbot):
    project = lab.project("<b>Alpha</b>")
    project.pages["/get_project_config.php"] = (
        b"<project_config><name>Alpha</name><min_passwd_length>6</min_passwd_length>"
        b"<terms_of_use>Be kind &amp; patient.</terms_of_use></project_config>"
    )
    project.add_job("hold")
    window, _ = open_window(lab.client())
    until(window.page("home").add.isVisible)
    window.page("home").add.click()
    dialog = window.findChild(AddProject)

    def send():
        qtbot.keyClick(dialog, Qt.Key.Key_Return)
        until(dialog.next.isEnabled)
        return dialog.error.text()

    dialog.address.edit.setText(project.address("typo"))
    assert "no BOINC project" in send()
    assert dialog.address.value == project.address("typo")
    dialog.address.edit.setText(project.url)
    assert send() == ""
    form = dialog.form
    assert form.terms.toPlainText() == "Be kind & patient."
    form.ways.button(Way.SIGN_IN).click()
    form.login.edit.setText(project.email)
    form.password.edit.setText("guess")
    assert "accept the terms" in send()
    form.accepted.click()
    assert "password is wrong" in send()
    form.ways.button(Way.CREATE).click()
    assert "at least 6 characters" in send()
    form.password.edit.setText(project.password)
    form.public_name.edit.setText("Ada")
    assert not project.seen("/create_account.php")
    assert_accessible_and_plain(window)
    dialog.next.click()

    until(lambda: window.page("home").headline.text().startswith("Running 1 task"))
    assert project.seen("/create_account.php")[0].query["user_name"] == "Ada"
    assert len(window.page("home").cards.items) == 1
    assert window.page("home").isolation.isVisible()
    assert_accessible_and_plain(window)


def assert_accessible_and_plain(window):
    for label in window.findChildren(QLabel):
        assert label.textFormat() == Qt.TextFormat.PlainText
    for control in (*window.findChildren(QAbstractButton), *window.findChildren(QLineEdit)):
        if control.isVisible() and control.focusPolicy() != Qt.FocusPolicy.NoFocus:
            assert control.accessibleName() or (control.text() and control.isCheckable())


def test_home_and_the_tray_pause_and_resume_the_work(lab, open_window, until):
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    window, link = open_window(client)
    home, tray = window.page("home"), Tray(link, window)
    offered = lambda: {a.text(): a for a in tray.contextMenu().actions() if a.isVisible()}  # noqa: E731
    until(lambda: tray.toolTip().startswith("Running 1 task"))
    running_icon = tray.icon().pixmap(24).toImage()

    home.pause.click()
    until(home.resume.isVisible)
    assert 3000 < client.status().number("task_mode_delay") <= 3600
    assert tray.toolTip() == home.headline.text()
    assert tray.toolTip().startswith("Paused until")
    assert tray.icon().pixmap(24).toImage() != running_icon
    offered()["Resume"].trigger()
    until(lambda: home.headline.text().startswith("Running"))
    assert "Resume" not in offered()

    offered()["Pause until I resume"].trigger()
    until(lambda: home.headline.text() == "Paused until you resume")
    home.resume.click()
    client.wait_working(job)


def test_tasks_are_found_suspended_and_aborted_on_our_core(lab, open_window, until):
    handle_tasks(lab, open_window, until)


def test_tasks_are_found_suspended_and_aborted_on_the_stock_client(stock_lab, open_window, until):
    handle_tasks(stock_lab, open_window, until)


def handle_tasks(lab, open_window, until):
    project = lab.project()
    other, job = project.add_job("hold"), project.add_job("hold")
    client = lab.client(project)
    window, link = open_window(client)
    page = window.turn_to("tasks")
    until(lambda: len(link.summary.running) == 2)
    page.search.setText("nothing like it")
    assert page.empty.isVisible()
    page.search.setText(f"alpha {job.name}")
    assert page.table.rowCount() == 1
    page.view.selectRow(0)
    page.search.clear()
    until(lambda: "of work done" in page.why.text())

    page.suspend.click()
    until(page.resume.isEnabled)
    assert client.task(job).flag("suspended_via_gui")
    page.resume.click()
    until(page.suspend.isEnabled)

    page.abort.click()
    question = window.findChild(Question)
    assert question.text.text().startswith("You lose 1 task and ")
    assert question.no.isDefault()
    question.yes.click()
    assert client.report(job).exit_status == 203
    assert not other.reports


def test_a_wrong_key_shows_on_home_and_the_project_can_be_removed(lab, open_window, until):
    project = lab.project()
    client = lab.client()
    client.rpc("project_attach", project_url=project.url, authenticator="mistyped")
    window, _ = open_window(client)
    until(lambda: window.page("home").projects.items)
    (entry,) = window.page("home").projects.items
    until(lambda: "Invalid or missing account key" in entry.state.text())

    entry.remove.trigger()
    window.findChild(Question).yes.click()
    until(window.page("home").welcome.isVisible)
    assert client.project(project) is None


def test_a_hung_or_lost_core_leaves_the_window_alive_and_is_found_again(
    lab, open_window, until, qtbot
):
    client = lab.client(lab.project())
    window, link = open_window(client)
    until(window.page("home").pause.isVisible)

    os.kill(client.core().pid, signal.SIGSTOP)
    window.page("home").pause.click()
    tick = QTimer(interval=0)
    with qtbot.waitSignal(tick.timeout):
        tick.start()
    tick.stop()
    assert link.connected  # so the click came back without waiting for a time-out

    client.kill()
    until(window.outage.isVisible)
    assert not window.page("home").headline.isVisible()
    client.start()
    until(window.page("home").headline.isVisible)
    assert not window.outage.isVisible()

    window.stop.trigger()
    with qtbot.waitSignal(window.finished, timeout=60_000):
        window.findChild(Question).yes.click()
    assert client.wait_exit() == 0
