"""How long the desktop has had no input, and starting the screensaver after a set time.

Every manager runs this, so it is kept apart from the modules that draw.
"""

import threading
from collections.abc import Callable
from contextlib import closing, suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...host.desktop import DesktopIdle
from ...host.probe import ProbeUnavailable
from ..context import Context
from ..text.format import MINUTE

START_AFTER = "saver_start_minutes", 0  # the setting's key and default; 0 is never

_POLL_EVERY = 10.0


class IdleMonitor(QObject):
    """Polls the desktop's idle time from a thread, between `start` and `stop`."""

    read = Signal(float, bool)  # the seconds, and whether a program fills the screen

    def __init__(self) -> None:
        super().__init__()
        self._stop: threading.Event | None = None

    def start(self, every: float) -> None:
        if not self._stop:
            self._stop = stop = threading.Event()
            threading.Thread(
                target=self._poll, args=(every, stop), name="idle", daemon=True
            ).start()

    def stop(self) -> None:
        if self._stop:
            self._stop.set()
        self._stop = None

    def _poll(self, every: float, stop: threading.Event) -> None:
        with closing(DesktopIdle()) as desktop:
            while not stop.wait(every):
                full_screen = False
                with suppress(ProbeUnavailable):
                    full_screen = desktop.full_screen().value
                with suppress(ProbeUnavailable):
                    seconds = desktop.read().value
                    if not stop.is_set():
                        self.read.emit(seconds, full_screen)


class IdleStarter(QObject):
    """Calls `start` once in each long enough idle period, unless a program fills the screen."""

    def __init__(self, context: Context, start: Callable[[], object]) -> None:
        super().__init__(context)
        self._settings, self._start = context.settings, start
        self._started = False
        self.idle_monitor = IdleMonitor()
        self.idle_monitor.read.connect(self._on_idle_time, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(self.idle_monitor.stop)
        QTimer.singleShot(0, self, self.follow_setting)

    def follow_setting(self) -> None:
        """Start or stop polling, as the setting now calls for."""
        if self._settings.get(*START_AFTER) > 0:
            self.idle_monitor.start(_POLL_EVERY)
        else:
            self.idle_monitor.stop()

    def _on_idle_time(self, seconds: float, full_screen: bool) -> None:
        if not 0 < self._settings.get(*START_AFTER) * MINUTE <= seconds:
            self._started = False
        elif not (self._started or full_screen):
            self._started = True
            self._start()
