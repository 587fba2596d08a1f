"""The screensaver. It grabs nothing and inhibits nothing, so locking and sleep work as ever.

How long the desktop has had no input, and starting the screensaver by that.
"""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Self

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QScreen, QWindow

from ...host.desktop import DesktopIdle
from ...host.probe import ProbeUnavailable
from ..context import Context
from ..text.format import MINUTE
from .choices import BLANK_AFTER, SHOW_ACCOUNT, START_AFTER
from .scene import Scene
from .task_picker import TaskPicker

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


_INPUT = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
    QEvent.Type.TabletPress,
    QEvent.Type.Close,
)
_JITTER = 12  # pixels that a mouse may move by itself
_LETTING_GO = 2.0  # seconds for the hand that started it to leave
_LONGEST_MINUTES = 10_000


class NoSuchWindow(Exception):
    pass


class Screensaver(QObject):
    ended = Signal()
    blanked = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.running = True
        self.scenes: list[Scene] = []
        self._narrator = TaskPicker(self, context.fleet.first, context.settings.get(*SHOW_ACCOUNT))
        self._began = time.monotonic()
        self._pointer: QPointF | None = None
        self._covered: dict[QScreen, Scene] = {}
        self._host: QWindow | None = None
        self._blank = False
        self._idleness = Idleness()
        self.blanking = QTimer(self, singleShot=True)
        self.blanking.timeout.connect(self._go_blank)
        if (minutes := context.settings.get(*BLANK_AFTER)) > 0:
            self.blanking.start(min(minutes, _LONGEST_MINUTES) * MINUTE * 1000)

    def cover_screens(self) -> Self:
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        for screen in app.screens():
            self._cover(screen)
        app.screenAdded.connect(self._cover)
        app.screenRemoved.connect(self._uncover)
        # Keys go elsewhere if the desktop denies us the focus, so its idle time counts too.
        self._idleness.read.connect(self._on_idleness, Qt.ConnectionType.QueuedConnection)
        self._idleness.start(1.0)
        self._narrator.start()
        return self

    def embed(self, window_id: int) -> None:
        """Fill another program's X11 window. That program sees to input."""
        host = self._host = QWindow.fromWinId(window_id)
        if not host or host.size().isEmpty():
            raise NoSuchWindow(f"the display has no window {window_id:#x}")
        scene = self._add(Qt.WindowType.WindowTransparentForInput)
        scene.winId()
        scene.windowHandle().setParent(host)
        scene.setGeometry(0, 0, host.width(), host.height())
        scene.show()
        self._narrator.start()

    def lie_on_the_desktop(self) -> None:
        """Below all windows, as screensavers do that are told to draw on the root window."""
        for screen in QGuiApplication.screens():
            kind = Qt.WindowType
            scene = self._add(kind.WindowTransparentForInput | kind.BypassWindowManagerHint)
            scene.setGeometry(screen.geometry())
            scene.show()
            scene.lower()
        self._narrator.start()

    def stop(self) -> None:
        if not self.running:
            return
        self.running = False
        self._narrator.stop()
        self._idleness.stop()
        for scene in self.scenes:
            scene.hide()
            scene.deleteLater()
        self.ended.emit()
        self.deleteLater()

    def _add(self, flags: Qt.WindowType) -> Scene:
        scene = Scene(self._narrator, drifts=True)
        scene.setWindowFlags(Qt.WindowType.Window | Qt.WindowType.FramelessWindowHint | flags)
        scene.setWindowTitle(self.tr("Screensaver"))
        scene.blank = self._blank
        self.scenes.append(scene)
        for each in self.scenes:
            each.sharing = len(self.scenes)
        return scene

    def _cover(self, screen: QScreen) -> None:
        scene = self._covered[screen] = self._add(Qt.WindowType.WindowStaysOnTopHint)
        scene.setCursor(Qt.CursorShape.BlankCursor)
        scene.setMouseTracking(True)
        if QGuiApplication.modalWindow():  # which would keep all input from us
            scene.setWindowModality(Qt.WindowModality.ApplicationModal)
        scene.setScreen(screen)
        scene.setGeometry(screen.geometry())
        scene.showFullScreen()
        scene.activateWindow()
        scene.installEventFilter(self)

    def _uncover(self, screen: QScreen) -> None:
        if scene := self._covered.pop(screen, None):
            self.scenes.remove(scene)
            scene.deleteLater()

    def _go_blank(self) -> None:
        self._blank = True
        self._narrator.stop()
        for scene in self.scenes:
            scene.go_blank()
        self.blanked.emit()

    def _on_idleness(self, seconds: float) -> None:
        if seconds < min(time.monotonic() - self._began - _LETTING_GO, _LETTING_GO):
            self.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.stop()
            return True
        if event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            at = event.globalPosition()
            if self._pointer is None or time.monotonic() < self._began + _LETTING_GO / 2:
                self._pointer = at
            elif (at - self._pointer).manhattanLength() > _JITTER:
                self.stop()
        return False
