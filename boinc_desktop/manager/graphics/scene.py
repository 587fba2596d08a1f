"""A picture and its caption on black, painted within a budget of processor time."""

import math
import time

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from . import caption
from .art import Protein, SeedHead
from .story import Narrator, Story

_BUDGET = 0.03  # of a core while something moves, for all monitors together
_FASTEST = {Protein: 1 / 24, SeedHead: 1 / 5}  # seconds from frame to frame
_SLOWEST = 0.5
_DRIFT_SECONDS = 1130.0, 770.0  # for a swing across and a swing down
_SMALLEST_TEXT = 7.0  # pixels; a thumbnail has the picture alone


class Scene(QWidget):
    def __init__(self, narrator: Narrator, drifts: bool = False) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.story = Story("")
        self.blank = False
        self.sharing = 1  # how many scenes share the budget
        self._narrator, self._drifts = narrator, drifts
        self._protein, self._seeds = Protein(), SeedHead()
        self._art: Protein | SeedHead = self._seeds
        self._art_area, self._caption_area = QRect(), QRect()
        self._caption = QPixmap()
        self._now = time.monotonic()
        self._frame_cost = 0.0
        self._frames = QTimer(self, singleShot=True)
        self._frames.timeout.connect(self._advance)
        narrator.told.connect(self._listen)

    def go_blank(self) -> None:
        self.blank = True
        self._frames.stop()
        self.update()

    def _listen(self) -> None:
        self.story, self._now = story, now = self._narrator.story, time.monotonic()
        self.setAccessibleName(story.title)
        self.setAccessibleDescription(story.status or story.about)
        self._art = self._protein if story.fold else self._seeds
        if story.fold:
            self._protein.show(story.fold, now)
        self._seeds.show(story.fraction or 0.0, story.running)
        before = QRegion(self._art_area).united(self._caption_area)
        self._arrange()
        self.update(before.united(self._art_area).united(self._caption_area))
        if not self._frames.isActive():
            self._frames.start(round(1000 * _FASTEST[type(self._art)]))

    def _advance(self) -> None:
        self._now, began = time.monotonic(), time.thread_time()
        moving = self._art.moving(self._art_area, self._now)
        if self.blank or moving.isEmpty() or not self.isVisible():
            return
        self.repaint(moving)
        self._frame_cost += (time.thread_time() - began - self._frame_cost) / 4
        affordable = min(self._frame_cost * self.sharing / _BUDGET, _SLOWEST)
        self._frames.start(round(1000 * max(affordable, _FASTEST[type(self._art)])))

    def _arrange(self) -> None:
        """Side by side, or one above the other on an upright screen."""
        width, height, wide = self.width(), self.height(), self.width() >= self.height()
        art, gap = 30, 4
        across, down = art + gap + caption.WIDTH, art
        if not wide:
            across, down = art, art + gap + caption.HEIGHT
        unit = min(width / across, height / down) * (0.7 if self._drifts else 0.9)
        if unit < _SMALLEST_TEXT:
            side = round(0.9 * min(width, height))
            self._art_area = QRect((width - side) // 2, (height - side) // 2, side, side)
            self._caption, self._caption_area = QPixmap(), QRect()
            return
        swing_x, swing_y = (
            0.85 * math.sin(math.tau * self._now / period) if self._drifts else 0.0
            for period in _DRIFT_SECONDS
        )
        left = round((width - across * unit) / 2 * (1 + swing_x))
        top = round((height - down * unit) / 2 * (1 + swing_y))
        side, beyond = round(art * unit), round((art + gap) * unit)
        self._art_area = QRect(left, top, side, side)
        self._caption = caption.draw_caption(
            self.story, self.font(), unit, self.devicePixelRatioF()
        )
        size = self._caption.deviceIndependentSize().toSize()
        beside = QPoint(left + beyond, top + (side - size.height()) // 2)
        below = QPoint(left + (side - size.width()) // 2, top + beyond)
        self._caption_area = QRect(beside if wide else below, size).adjusted(0, 0, 1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Qt.GlobalColor.black)
            if self.blank:
                return
            painter.drawPixmap(self._caption_area.topLeft(), self._caption)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._art.paint(painter, self._art_area, self._now)
