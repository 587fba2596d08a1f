"""Widgets that show a science's picture on a dark ground, in the light theme too."""

import functools
import time

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..text.science import Science
from ..widgets.theme import NIGHT, S
from .art import Animation
from .illustrations.drawing import Subject, draw

_STEPS = 10  # of progress, in a thumbnail
_REST_MS = 5  # after drawing one, so that input is handled between two
_BUDGET, _FOLD_BUDGET = 0.0018, 0.012  # of a core


@functools.lru_cache(maxsize=16)
def _drawn(subject: Subject) -> QPixmap:
    return draw(subject).pixmap


class Thumbnail(QWidget):
    """A still illustration, at least `lines` of text wide and high.

    It is drawn when it first comes into view, and one at a time, so that a page full of them opens
    at once.
    """

    _free_at = 0.0  # when the next one may be drawn

    def __init__(self, lines: float, science: Science | None = None) -> None:
        super().__init__()
        self._lines, self._science, self._done = lines, science, 1.0
        self._subject: Subject | None = None
        self._pixmap = QPixmap()
        self._timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._timer.timeout.connect(self._draw)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)

    def show_science(self, science: Science, fraction: float = 1.0) -> None:
        done = round(fraction * _STEPS) / _STEPS
        if (science, done) != (self._science, self._done):
            self._science, self._done = science, done
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._lines * self.fontMetrics().height())

    def _wanted(self) -> Subject | None:
        if not (science := self._science):
            return None
        side = round(0.92 * min(self.width(), self.height()))
        return Subject(science.area, science.seed, self._done, side, self.devicePixelRatioF())

    def _draw(self) -> None:
        if time.monotonic() < Thumbnail._free_at:
            self._timer.start()
        elif subject := self._wanted():
            self._subject, self._pixmap = subject, _drawn(subject)
            Thumbnail._free_at = time.monotonic() + _REST_MS / 1000
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._wanted() != self._subject and not self._timer.isActive():
            self._timer.start()
        place = QRect(self.rect().topLeft(), self._pixmap.deviceIndependentSize().toSize())
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(NIGHT))
            painter.drawRoundedRect(QRectF(self.rect()), S, S)
            painter.drawPixmap(place.topLeft(), self._pixmap)


class LivePicture(QWidget):
    """A task's moving picture, as large as fits. Give it the task through `animation.show`."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.animation = Animation(self, _BUDGET, _FOLD_BUDGET)
        self._ground = QColor(NIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = min(self.width(), self.height())
        left, top = (self.width() - side) // 2, (self.height() - side) // 2
        self.animation.area = QRect(left, top, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), self._ground)
            self.animation.paint(painter)
