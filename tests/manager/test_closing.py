"""Closing the window."""

from PySide6.QtCore import QSettings

from boinc_desktop.manager.connection.fleet import Fleet
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.context import Context, Settings
from boinc_desktop.manager.dialogs.base import Question
from boinc_desktop.manager.shell.window import Window


def test_only_the_first_close_says_that_computing_goes_on(qtbot, tmp_path):
    def open_and_close():
        link = CoreLink(find=None)
        link.connected = True
        window = Window(
            Context(
                Fleet(link),
                Settings(QSettings(str(tmp_path / "manager.ini"), QSettings.Format.IniFormat)),
            )
        )
        qtbot.addWidget(window)
        window.show()
        window.close()
        return window

    first = open_and_close()
    assert first.isVisible()
    with qtbot.waitSignal(first.finished):  # there is no tray to stay in
        first.findChild(Question).yes.click()
    assert not first.isVisible()

    assert not open_and_close().isVisible()


def test_the_manager_of_a_service_outlasts_its_window_even_without_a_tray(qtbot, tmp_path):
    settings = Settings(QSettings(str(tmp_path / "manager.ini"), QSettings.Format.IniFormat))
    window = Window(Context(Fleet(CoreLink(find=None)), settings), stays=True)
    qtbot.addWidget(window)
    window.show()
    with qtbot.assertNotEmitted(window.finished):
        window.close()
    assert not window.isVisible()
    with qtbot.waitSignal(window.finished):
        window.leave.trigger()
