"""Runs Xephyr, an X server in a window, to keep an app's graphics program off the real desktop."""

import os
import secrets
import shutil

from PySide6.QtCore import QObject, QProcess, QTemporaryFile, Signal

from ...runtime.linux.x11_socket import authority
from ..text.format import tr

_NUMBERS = range(1000, 50_000)  # clear of real desktops
_SIZE = "800x600"  # BOINC's library opens a window of 600x400 at 100,100


def unavailable_reason() -> str:
    """Why Xephyr cannot be used here, or "" if it can."""
    if not os.environ.get("DISPLAY"):
        return tr("An app's own graphics need X11 or XWayland.")
    if not shutil.which("Xephyr"):
        return tr("Install Xephyr, which keeps an app's graphics apart from your desktop.")
    return ""


class Xephyr(QObject):
    """One Xephyr process. It ends by itself when its last client disconnects."""

    opened = Signal(int, bytes)  # its number, and the cookie that admits a client
    closed = Signal(bool)  # whether it had opened

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cookie, self._opened = b"", False
        self._authority = QTemporaryFile(self)
        self._server = QProcess(self)
        self._server.setStandardErrorFile(QProcess.nullDevice())
        self._server.readyReadStandardOutput.connect(self._on_output)
        self._server.stateChanged.connect(self._on_state)

    @property
    def is_open(self) -> bool:
        return self._server.state() != QProcess.ProcessState.NotRunning

    def open(self, title: str) -> None:
        self._cookie, self._opened = secrets.token_bytes(16), False
        content, file = authority(self._cookie), self._authority
        # Without a cookie in that file, the server would admit everyone.
        if not (file.open() and file.write(content) == len(content) and file.flush()):
            self.closed.emit(False)
            return
        file.close()
        number = secrets.choice(_NUMBERS)
        arguments = [f":{number}", "-displayfd", "1", "-auth", file.fileName(), "-terminate"]
        arguments += ["-nolisten", "tcp", "-nolisten", "unix"]  # which leaves the abstract socket
        arguments += ["-extension", "MIT-SHM"]  # it would reach the volunteer's shared memory
        arguments += ["-no-host-grab", "-screen", _SIZE, "-title", title]
        self._server.start("Xephyr", arguments)

    def close(self) -> None:
        self._opened = True
        self._server.terminate()

    def _on_output(self) -> None:
        """Xephyr prints its display number when it is ready."""
        if self._server.canReadLine():
            number = bytes(self._server.readLine().data()).strip()
            if number.isdigit() and not self._opened:
                self._opened = True
                self.opened.emit(int(number), self._cookie)

    def _on_state(self) -> None:
        if not self.is_open:
            self.closed.emit(self._opened)
