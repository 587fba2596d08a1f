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

_LOOK_EVERY = 10.0


class Idleness(QObject):
    """Asks the desktop, on another thread, between `start` and `stop`."""

    read = Signal(float, bool)  # the seconds, and whether a program fills the screen

    def __init__(self) -> None:
        super().__init__()
        self._over: threading.Event | None = None

    def start(self, every: float) -> None:
        if not self._over:
            self._over = over = threading.Event()
            threading.Thread(target=self._ask, args=(every, over), name="idle", daemon=True).start()

    def stop(self) -> None:
        if self._over:
            self._over.set()
        self._over = None

    def _ask(self, every: float, over: threading.Event) -> None:
        with closing(DesktopIdle()) as desktop:
            while not over.wait(every):
                filled = False
                with suppress(ProbeUnavailable):
                    filled = desktop.full_screen().value
                with suppress(ProbeUnavailable):
                    seconds = desktop.read().value
                    if not over.is_set():
                        self.read.emit(seconds, filled)


class IdleStart(QObject):
    """Starts once in each spell of idleness, and never over a film or a game."""

    def __init__(self, context: Context, start: Callable[[], object]) -> None:
        super().__init__(context)
        self._settings, self._start = context.settings, start
        self._started = False
        self.idleness = Idleness()
        self.idleness.read.connect(self._consider, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(self.idleness.stop)
        QTimer.singleShot(0, self, self.follow_setting)

    def follow_setting(self) -> None:
        if self._settings.get(*START_AFTER) > 0:
            self.idleness.start(_LOOK_EVERY)
        else:
            self.idleness.stop()

    def _consider(self, seconds: float, filled: bool) -> None:
        if not 0 < self._settings.get(*START_AFTER) * MINUTE <= seconds:
            self._started = False
        elif not (self._started or filled):
            self._started = True
            self._start()
