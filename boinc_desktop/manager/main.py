"""Wires the manager together and runs it."""

import hashlib
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, QTimer
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from ..control.local import find_core, find_or_start_core
from ..protocol.codes import GUI_RPC_PORT
from .actions.suggestions import suggestions
from .connection.fleet import Fleet
from .connection.gc_tuning import keep_smooth
from .connection.link import CoreLink
from .connection.saved import Address, RemoteLink, restore_computers
from .connection.status import ConnectionProblem
from .context import Context, Settings
from .launch_options import ManagerOptions
from .shell.crash_dialog import telling_of_mishaps
from .shell.interrupts import hold_interrupts
from .shell.process import on_interrupt, start_qt
from .shell.window import Window
from .text import translation
from .widgets import theme

_WAIT_FOR_TRAY = 10  # seconds: at login, the desktop's panel may come after us
_FIRST_SIGHT_MS = 250


def run(options: ManagerOptions) -> int:
    hold_interrupts()
    app = start_qt()
    app.setQuitOnLastWindowClosed(False)
    with telling_of_mishaps():
        return _run(app, options)


def _run(app: QApplication, options: ManagerOptions) -> int:
    doorbell = QLocalServer(app)
    if not options.guest and not _claim(doorbell, options):
        return 0
    settings = Settings(None if options.guest else QSettings("boinc-desktop", "manager"))
    translation.install(app, settings.get("language", ""))
    link = _first_link(options)
    link.open(start=options.start_core and settings.get("start_core", True))
    theme.follow_system(app, settings.get("theme", ""))
    context = Context(Fleet(link), settings)
    if options.invitation:
        suggestions(context).invite(options.invitation)
    window = Window(context)
    window.finished.connect(app.exit)

    def answer() -> None:
        doorbell.nextPendingConnection().deleteLater()
        window.present()

    doorbell.newConnection.connect(answer)
    if options.in_tray and settings.get("tray", True):
        QTimer.singleShot(
            _WAIT_FOR_TRAY * 1000, lambda: None if window.has_tray() else window.show()
        )
    else:
        window.show()
        _greet(window, link)
    with on_interrupt(app.exit), ExitStack() as services:
        QTimer.singleShot(0, lambda: restore_computers(context))
        delay = _FIRST_SIGHT_MS if window.isVisible() else 0
        QTimer.singleShot(delay, lambda: _start_services(window, options, services))
        status = app.exec()
    window.hide()
    context.fleet.close()
    doorbell.close()
    return status


def _first_link(options: ManagerOptions) -> CoreLink:
    if not options.local:
        address = Address("", options.host or "127.0.0.1", options.port or GUI_RPC_PORT)
        return RemoteLink(address, saved=False)
    folder = options.data_dir
    start = None if options.guest else lambda: find_or_start_core(folder)
    return CoreLink(lambda: find_core(folder), start, data_dir=folder)


def _greet(window: Window, link: CoreLink) -> None:
    """At the first answer, ask for what is missing: a password, or a first project."""

    def answered() -> None:
        if link.trouble is ConnectionProblem.PASSWORD and isinstance(link, RemoteLink):
            link.state_changed.disconnect(answered)
            window.banners.outage.button.click()
        elif link.connected:
            link.state_changed.disconnect(answered)
            fresh = not link.replica.projects.all and len(window.context.fleet.links) == 1
            if fresh:
                from .attach.wizard import open_first_run

                open_first_run(window.context, window)

    link.state_changed.connect(answered)


def _start_services(window: Window, options: ManagerOptions, services: ExitStack) -> None:
    """All that the first sight of the window does not need."""
    from .actions import unread_notices
    from .connection.idle_relay import relaying_idleness
    from .graphics.idle import IdleStart
    from .shell.tray import Tray

    context = window.context
    Tray(window)
    unread_notices.watch(context)
    IdleStart(context, window.screensaver.trigger)
    if options.local:
        services.enter_context(relaying_idleness(context.fleet.first.find))
    keep_smooth(window)


def _claim(doorbell: QLocalServer, options: ManagerOptions) -> bool:
    """Become this user's manager for the core, or else ring the one that there is."""
    owner = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
    core = bytes(options.data_dir.resolve()) + f"{options.host}:{options.port}".encode()
    digest = hashlib.sha256(core + bytes(Path(owner))).hexdigest()
    name = f"boinc-desktop-{digest[:16]}"
    caller = QLocalSocket()
    caller.connectToServer(name)
    if caller.waitForConnected(1000):
        return False
    QLocalServer.removeServer(name)  # left by a manager that was killed
    doorbell.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
    doorbell.listen(name)
    return True
