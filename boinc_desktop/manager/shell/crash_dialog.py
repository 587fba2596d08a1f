"""Turns an uncaught exception into a dialog with details to copy, and an entry in a log file."""

import contextlib
import errno
import logging
import os
import platform
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType

from platformdirs import user_log_path
from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit

from ... import APP_NAME, __version__
from ..widgets.basic import Button, Label, column, row
from ..widgets.theme import XL, L

LOG_BYTES = 256 << 10
_MOST_FRAMES, _MOST_CAUSES = 40, 5


def details(error: BaseException) -> str:
    """The exception's type and traceback, with its causes, in English.

    Messages and values are left out, since no filter could tell a password among them.
    """
    parts = [
        f"{APP_NAME} {__version__}, Python {platform.python_version()}, "
        f"Qt {qVersion()} ({QGuiApplication.platformName()}), {sys.platform} {platform.machine()}"
    ]
    cause: BaseException | None = error
    while cause is not None and len(parts) <= _MOST_CAUSES:
        frames = list(traceback.walk_tb(cause.__traceback__))[-_MOST_FRAMES:]
        heading = _kind(cause) if cause is error else f"Caused by {_kind(cause)}"
        parts.append("\n".join([heading, *(_frame_text(*frame) for frame in reversed(frames))]))
        cause = cause.__cause__ or cause.__context__
    return "\n\n".join(parts) + "\n"


def _kind(error: BaseException) -> str:
    kind = type(error).__qualname__
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return f"{kind} ({errno.errorcode.get(error.errno, error.errno)})"
    if isinstance(error, AttributeError | ImportError | NameError) and error.name:
        return f"{kind} ({error.name})"
    return kind


def _frame_text(frame: FrameType, line: int) -> str:
    """One frame, named by its module, since a file's path may hold the user's name."""
    return f"  in {frame.f_globals.get('__name__')}:{line}, {frame.f_code.co_qualname}"


def log_file() -> Path:
    return user_log_path("boinc-desktop", appauthor=False) / "manager.log"


def _log(text: str) -> None:
    from logging.handlers import RotatingFileHandler

    log_file().parent.mkdir(parents=True, exist_ok=True)
    with contextlib.closing(RotatingFileHandler(log_file(), "a", LOG_BYTES, 1, "utf-8")) as log:
        log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.handle(logging.makeLogRecord({"msg": text}))


def _installed_program() -> int | None:
    """The executable's inode, which changes when an upgrade replaces the program's files."""
    try:
        return os.stat(sys.executable).st_ino
    except OSError:
        return None


class CrashDialog(QDialog):
    def __init__(self, text: str, upgraded: bool, fatal: bool) -> None:
        super().__init__(QApplication.activeModalWidget())  # or an open modal dialog would block it
        self.setWindowTitle(APP_NAME)
        title = self.tr("Something went wrong in the manager")
        self.setAccessibleName(title)
        if upgraded:
            advice = self.tr(
                "The manager was changed while it was open. Close it and open it again."
            )
        elif fatal:
            advice = self.tr("It has to close. Tasks keep running.")
        else:
            advice = self.tr(
                "Tasks keep running. If the window misbehaves, close the manager and open it again."
            )
        self.advice = Label(advice)
        note = self.tr("These details are for a bug report. They hold no passwords, keys or names.")
        self.details = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(self.tr("Details"))
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy, close = Button(self.tr("Copy details")), Button(self.tr("Close"), "primary")
        self.copy.clicked.connect(self._copy)
        close.clicked.connect(self.accept)
        close.setDefault(True)
        words = (Label(title, "title"), self.advice, Label(note, "muted"))
        buttons = row(self.copy, None, close)
        self.setLayout(column(*words, self.details, buttons, gap=L, margin=XL, grow=self.details))
        line = self.fontMetrics().height()
        self.resize(40 * line, 26 * line)
        close.setFocus()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.details.toPlainText())
        self.copy.set_text(self.tr("Copied"))


class CrashHandler(QObject):
    """Reports each distinct error once, however often it recurs, in one dialog at a time."""

    _error_noted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.dialog: CrashDialog | None = None
        self._seen: set[str] = set()
        self._program = _installed_program()
        # Queued: the error may come from another thread, or from the middle of painting.
        self._error_noted.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def note(self, error: BaseException) -> None:
        if (text := details(error)) not in self._seen:
            self._record(text)
            self._error_noted.emit(text)

    def report_fatal(self, error: BaseException) -> None:
        """Report an error that ends the program, and wait until the dialog is closed."""
        self._record(text := details(error))
        self._dialog(text, fatal=True).exec()

    def _record(self, text: str) -> None:
        self._seen.add(text)
        with contextlib.suppress(OSError):
            _log(text)

    def _show(self, text: str) -> None:
        if self.dialog is None:
            self.dialog = self._dialog(text, fatal=False)
            self.dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.dialog.destroyed.connect(self._forget_dialog)
            self.dialog.show()
        else:
            self.dialog.details.appendPlainText(text.partition("\n\n")[2])

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _dialog(self, text: str, fatal: bool) -> CrashDialog:
        return CrashDialog(text, _installed_program() != self._program, fatal)


@contextlib.contextmanager
def reporting_crashes() -> Iterator[CrashHandler]:
    """Report uncaught exceptions of Qt's slots and events, of threads, and of the block itself."""
    handler = CrashHandler()
    hooks = sys.excepthook, threading.excepthook

    def in_slot(kind: type[BaseException], error: BaseException, _: object) -> None:
        sys.__excepthook__(kind, error, error.__traceback__)
        handler.note(error)

    def in_thread(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            in_slot(failure.exc_type, failure.exc_value, None)

    sys.excepthook, threading.excepthook = in_slot, in_thread
    try:
        yield handler
    except Exception as error:
        # Without a screen that someone looks at, a dialog would wait for ever.
        if QGuiApplication.platformName() != "offscreen":
            handler.report_fatal(error)
        raise
    finally:
        sys.excepthook, threading.excepthook = hooks
