"""Wires the manager together and runs it, as `clientgui/BOINCGUIApp.cpp` does in BOINC.

The window is shown as early as it can be. The tray icon, notices and idle time start just after it,
a step at a time, and their modules are imported only then. The other pages' modules follow.
"""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, QTimer
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from ..control.local import find_core, find_or_start_core
from ..host.paths import belongs_to_a_service
from .actions.suggestions import suggestions
from .connection.fleet import Fleet
from .connection.gc_tuning import tune_gc
from .connection.link import CoreLink
from .connection.saved import RemoteLink, restore_computers
from .connection.status import ConnectionProblem
from .context import Context, Settings
from .launch_options import ManagerOptions
from .shell.crash_dialog import reporting_crashes
from .shell.interrupts import hold_interrupts
from .shell.preload import Step, loading_the_wizard, preloading, run_in_steps
from .shell.process import on_interrupt, start_qt
from .shell.window import Window
from .text import translation
from .widgets import theme

_AFTER_FIRST_PAINT_MS = 250


def run(options: ManagerOptions) -> int:
    """Run Qt's event loop until the manager is closed, and return the exit status."""
    hold_interrupts()
    app = start_qt()
    app.setQuitOnLastWindowClosed(False)
    with reporting_crashes():
        return _run(app, options)


def _run(app: QApplication, options: ManagerOptions) -> int:
    instance_server = QLocalServer(app)
    if not options.guest and not _claim_single_instance(instance_server, options):
        return 0
    settings = Settings(None if options.guest else QSettings("boinc-desktop", "manager"))
    translation.install(app, settings.get("language", ""))
    link = _first_link(options)
    link.open(start=options.start_core and settings.get("start_core", True))
    theme.follow_system(app, settings.get("theme", ""))
    context = Context(Fleet(link), settings)
    if options.invitation:
        suggestions(context).invite(options.invitation)
    window = Window(context, stays=options.local and belongs_to_a_service(options.data_dir))
    window.finished.connect(app.exit)

    def on_second_instance() -> None:
        instance_server.nextPendingConnection().deleteLater()
        window.present()

    instance_server.newConnection.connect(on_second_instance)
    # Where there is no tray, starting the app again is what opens the window.
    if not (options.in_tray and settings.get("tray", True)):
        window.show()
        _prompt_when_answered(window, link)
    with on_interrupt(app.exit), ExitStack() as services:
        QTimer.singleShot(0, lambda: restore_computers(context))
        delay = _AFTER_FIRST_PAINT_MS if window.isVisible() else 0
        QTimer.singleShot(delay, lambda: run_in_steps(window, _services(window, options, services)))
        status = app.exec()
    window.hide()
    context.fleet.close()
    instance_server.close()
    return status


def _first_link(options: ManagerOptions) -> CoreLink:
    """The link to the core that the command line names, not yet opened."""
    if options.computer:
        return RemoteLink(options.computer, saved=False)
    folder = options.data_dir
    start = None if options.guest else lambda: find_or_start_core(folder)
    return CoreLink(lambda: find_core(folder), start, data_dir=folder)


def _prompt_when_answered(window: Window, link: CoreLink) -> None:
    """Once the core first answers, ask for what is missing: a password, or a first project."""

    def offer() -> None:
        from .attach.wizard import offer_first_run

        offer_first_run(window.context, window)

    def answered() -> None:
        if link.problem is ConnectionProblem.PASSWORD and isinstance(link, RemoteLink):
            link.state_changed.disconnect(answered)
            window.banners.outage.button.click()
        elif link.connected:
            link.state_changed.disconnect(answered)
            fresh = not link.replica.projects.all and len(window.context.fleet.links) == 1
            if fresh:
                run_in_steps(window, (*loading_the_wizard(), offer))

    link.state_changed.connect(answered)


def _services(window: Window, options: ManagerOptions, services: ExitStack) -> Iterator[Step]:
    """The steps that start all that the window's first paint does not need."""
    context = window.context

    def tray() -> None:
        from .shell.tray import Tray

        Tray(window)

    def notices() -> None:
        from .actions import unread_notices

        unread_notices.get_inbox(context)

    def screensaver() -> None:
        from .graphics.idle import IdleStarter

        IdleStarter(context, window.screensaver.trigger)

    def idle_time() -> None:
        from .connection.idle_relay import relay_idle_time

        if options.local:
            services.enter_context(relay_idle_time(context.fleet.first.find))

    yield from (tray, notices, screensaver, idle_time, lambda: tune_gc(window))
    yield from preloading()


def _claim_single_instance(instance_server: QLocalServer, options: ManagerOptions) -> bool:
    """Become this user's only manager for the core.

    If there is one already, connect to it, which makes it show its window, and return False.
    """
    owner = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
    other = options.computer.id if options.computer else ""
    core = bytes(options.data_dir.resolve()) + other.encode()
    digest = hashlib.sha256(core + bytes(Path(owner))).hexdigest()
    name = f"boinc-desktop-{digest[:16]}"
    caller = QLocalSocket()
    caller.connectToServer(name)
    if caller.waitForConnected(1000):
        return False
    QLocalServer.removeServer(name)  # left by a manager that was killed
    instance_server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
    instance_server.listen(name)
    return True
