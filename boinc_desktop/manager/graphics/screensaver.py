"""The screensaver (`clientscr/screensaver.cpp` in BOINC).

It grabs no input and inhibits nothing, so that locking and sleep work as usual.
"""

import time
from typing import Self

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QScreen, QWindow

from ..context import Context
from ..text.format import MINUTE
from .idle import IdleMonitor
from .scene import Scene
from .task_picker import TaskPicker

# The key and the default of each setting.
BLANK_AFTER = "saver_blank_minutes", 20  # 0 is never
SHOW_ACCOUNT = "saver_show_account", False

_INPUT = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
    QEvent.Type.TabletPress,
    QEvent.Type.Close,
)
_JITTER = 12  # pixels that a mouse may move by itself
_INPUT_GRACE = 2.0  # seconds in which the input that started it may still go on
_LONGEST_MINUTES = 10_000


class NoSuchWindow(Exception):
    """The window that the screensaver was told to draw in does not exist."""


class Screensaver(QObject):
    """One `Scene` for each monitor. Call `cover_screens`, `embed` or `draw_on_root` next."""

    ended = Signal()
    blanked = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.running = True
        self.scenes: list[Scene] = []
        self._picker = TaskPicker(self, context.fleet.first, context.settings.get(*SHOW_ACCOUNT))
        self._began = time.monotonic()
        self._pointer: QPointF | None = None
        self._covered: dict[QScreen, Scene] = {}
        self._parent_window: QWindow | None = None
        self._blank = False
        self._idle_monitor = IdleMonitor()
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
        self._idle_monitor.read.connect(self._on_idle_time, Qt.ConnectionType.QueuedConnection)
        self._idle_monitor.start(1.0)
        self._picker.start()
        return self

    def embed(self, window_id: int) -> None:
        """Fill another program's window. That program handles input and ends this one."""
        host = self._parent_window = QWindow.fromWinId(window_id)
        if not host or host.size().isEmpty():
            raise NoSuchWindow(f"the display has no window {window_id:#x}")
        scene = self._add(Qt.WindowType.WindowTransparentForInput)
        scene.winId()
        scene.windowHandle().setParent(host)
        scene.setGeometry(0, 0, host.width(), host.height())
        scene.show()
        self._picker.start()

    def draw_on_root(self) -> None:
        """Draw below all other windows, as XScreenSaver's `-root` asks."""
        for screen in QGuiApplication.screens():
            kind = Qt.WindowType
            scene = self._add(kind.WindowTransparentForInput | kind.BypassWindowManagerHint)
            scene.setGeometry(screen.geometry())
            scene.show()
            scene.lower()
        self._picker.start()

    def stop(self) -> None:
        if not self.running:
            return
        self.running = False
        self._picker.stop()
        self._idle_monitor.stop()
        for scene in self.scenes:
            scene.hide()
            scene.deleteLater()
        self.ended.emit()
        self.deleteLater()

    def _add(self, flags: Qt.WindowType) -> Scene:
        scene = Scene(self._picker, drifts=True)
        scene.setWindowFlags(Qt.WindowType.Window | Qt.WindowType.FramelessWindowHint | flags)
        scene.setWindowTitle(self.tr("Screensaver"))
        scene.blank = self._blank
        self.scenes.append(scene)
        for each in self.scenes:
            each.animation.sharing = len(self.scenes)
        return scene

    def _cover(self, screen: QScreen) -> None:
        scene = self._covered[screen] = self._add(Qt.WindowType.WindowStaysOnTopHint)
        scene.setCursor(Qt.CursorShape.BlankCursor)
        scene.setMouseTracking(True)
        if QGuiApplication.modalWindow():  # an open dialog would otherwise take all input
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
        self._picker.stop()
        for scene in self.scenes:
            scene.go_blank()
        self.blanked.emit()

    def _on_idle_time(self, seconds: float) -> None:
        if seconds < min(time.monotonic() - self._began - _INPUT_GRACE, _INPUT_GRACE):
            self.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.stop()
            return True
        if event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            at = event.globalPosition()
            if self._pointer is None or time.monotonic() < self._began + _INPUT_GRACE / 2:
                self._pointer = at
            elif (at - self._pointer).manhattanLength() > _JITTER:
                self.stop()
        return False


def start_screensaver(context: Context) -> Screensaver:
    """Cover every monitor until there is input. One that is running already is returned."""
    running = (saver for saver in context.findChildren(Screensaver) if saver.running)
    return next(running, None) or Screensaver(context).cover_screens()
