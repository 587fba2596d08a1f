"""Wires the manager together and runs it."""

import hashlib
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QSettings, QSocketNotifier, QStandardPaths
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from .. import APP_NAME
from ..control.local import find_core, find_or_start_core
from . import theme
from .context import Context, Settings
from .fleet import Fleet
from .idle_relay import relaying_idleness
from .link import CoreLink
from .tray import Tray
from .window import Window


def run(data_dir: Path, guest: bool) -> int:
    app = QApplication([APP_NAME])
    app.setDesktopFileName("boinc-desktop")
    app.setQuitOnLastWindowClosed(False)
    doorbell = QLocalServer(app)
    if not guest and not _claim(doorbell, data_dir):
        return 0
    theme.follow_system(app)
    link = CoreLink(
        lambda: find_core(data_dir),
        None if guest else lambda: find_or_start_core(data_dir),
        data_dir=data_dir,
    )
    link.open()
    settings = Settings(None if guest else QSettings("boinc-desktop", "manager"))
    window = Window(Context(Fleet(link), settings))
    window.finished.connect(app.exit)
    Tray(link, window).show()

    def answer() -> None:
        doorbell.nextPendingConnection().deleteLater()
        window.present()

    doorbell.newConnection.connect(answer)
    with _on_interrupt(app.exit), relaying_idleness(lambda: find_core(data_dir)):
        window.show()
        status = app.exec()
    window.hide()
    link.close()
    doorbell.close()
    return status


def _claim(doorbell: QLocalServer, data_dir: Path) -> bool:
    """Become this user's manager for the directory, or else ring the one that there is."""
    owner = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
    digest = hashlib.sha256(bytes(data_dir.resolve()) + bytes(Path(owner))).hexdigest()
    name = f"boinc-desktop-{digest[:16]}"
    caller = QLocalSocket()
    caller.connectToServer(name)
    if caller.waitForConnected(1000):
        return False
    QLocalServer.removeServer(name)  # left by a manager that was killed
    doorbell.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
    doorbell.listen(name)
    return True


@contextmanager
def _on_interrupt(action: Callable[[], None]) -> Iterator[None]:
    """Python handles a signal only when it next runs, so have the signal wake Qt's loop."""
    heard, told = socket.socketpair()
    with heard, told:
        told.setblocking(False)
        notifier = QSocketNotifier(heard.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: action())
        wakeup = signal.set_wakeup_fd(told.fileno())
        before = {n: signal.signal(n, lambda *_: None) for n in (signal.SIGINT, signal.SIGTERM)}
        try:
            yield
        finally:
            notifier.setEnabled(False)
            signal.set_wakeup_fd(wakeup)
            for number, handler in before.items():
                signal.signal(number, handler)
