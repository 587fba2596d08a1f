"""The dialog and the log for uncaught exceptions."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from boinc_desktop import __version__
from boinc_desktop.manager.shell import crash_dialog
from boinc_desktop.manager.shell.crash_dialog import details, log_file, reporting_crashes

pytestmark = pytest.mark.qt_no_exception_capture

SECRET = "correct horse"


@pytest.fixture(autouse=True)
def own_log(monkeypatch, tmp_path, qapp):
    monkeypatch.setattr(crash_dialog, "user_log_path", lambda *_, **__: tmp_path / "log")


def leak():
    try:
        open(f"/home/alice/{SECRET}")  # noqa: SIM115
    except OSError as error:
        raise KeyError(SECRET) from error


def caught(action):
    with pytest.raises(Exception) as raised:
        action()
    return raised.value


@pytest.mark.parametrize(
    "run", [lambda: QTimer.singleShot(0, leak), lambda: threading.Thread(target=leak).start()]
)
def test_an_error_gives_a_dialog_whose_details_hold_no_secret(run, until):
    with reporting_crashes() as handler:
        run()
        dialog = until(lambda: handler.dialog)
        assert dialog.isVisible()
        dialog.copy.click()
        dialog.close()
        until(lambda: handler.dialog is None)

    copied = QGuiApplication.clipboard().text()
    for useful in (__version__, "KeyError", "Caused by FileNotFoundError (ENOENT)", ", leak"):
        assert useful in copied
    assert copied in log_file().read_text()
    for private in (SECRET, "alice", __file__):
        assert private not in log_file().read_text()


def test_an_error_that_recurs_is_told_once_and_another_joins_its_dialog(until):
    with reporting_crashes() as handler:
        for action in (leak, leak, leak, lambda: 1 / 0):
            handler.note(caught(action))
        shown = until(lambda: handler.dialog).details.toPlainText
        until(lambda: "ZeroDivisionError" in shown())
        assert shown().count("KeyError") == log_file().read_text().count("KeyError") == 1
        handler.dialog.close()
        until(lambda: handler.dialog is None)


def test_the_log_rotates(monkeypatch):
    monkeypatch.setattr(crash_dialog, "LOG_BYTES", 1000)
    for _ in range(20):
        crash_dialog._log(details(KeyError()))
    sizes = {path.name: path.stat().st_size for path in log_file().parent.iterdir()}
    assert sizes.keys() == {"manager.log", "manager.log.1"}
    assert max(sizes.values()) <= 1000


def test_an_error_that_is_its_own_cause_has_an_end():
    error = ValueError()
    error.__cause__ = error
    assert details(error).count("ValueError") == 5
