"""A picture and its caption on black, painted within a budget of processor time.

The words beside the picture. All are drawn as plain text, whoever wrote them.
"""

import math
import time

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from ..widgets.theme import DARK
from .art import Protein, SeedHead
from .task_picker import TaskPicker, TaskSummary

WIDTH, HEIGHT = 26, 23  # in units of the body text's size
_LONGEST_TEXT = 300


def draw_caption(story: TaskSummary, family: QFont, unit: float, ratio: float) -> QPixmap:
    """As tall as its content."""
    sheet = QPixmap(round(WIDTH * unit * ratio), round(HEIGHT * unit * ratio))
    sheet.setDevicePixelRatio(ratio)
    sheet.fill(Qt.GlobalColor.transparent)
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pen = _Pen(painter, family, unit)
        pen.write(story.science, 0.95, DARK.accent, after=0.3)
        pen.write(story.title, 2.1, DARK.text, lines=2, after=0.6)
        pen.write(story.about, 1, DARK.muted, lines=4)
        if story.fraction is not None:
            pen.bar(story.fraction)
        pen.write(story.status, 0.95, DARK.muted)
        pen.figures(story.figures)
        pen.write(story.account, 0.95, DARK.muted)
    return sheet.copy(0, 0, sheet.width(), max(1, round(pen.y * ratio)))


class _Pen:
    def __init__(self, painter: QPainter, family: QFont, unit: float) -> None:
        self._painter, self._font, self._unit = painter, QFont(family), unit
        self.y = 0.0

    def write(self, text: str, size: float, color: str, lines: int = 1, after: float = 0) -> None:
        if text:
            self.y += self._text(text, size, color, 0, WIDTH, lines) + after * self._unit

    def bar(self, fraction: float) -> None:
        unit, painter = self._unit, self._painter
        self.y += 1.4 * unit
        painter.setPen(Qt.PenStyle.NoPen)
        for share, color in ((1.0, DARK.line), (fraction, DARK.accent)):
            painter.setBrush(QColor(color))
            track = QRectF(0, self.y, WIDTH * unit * share, unit / 4)
            painter.drawRoundedRect(track, unit / 8, unit / 8)
        self.y += 0.8 * unit

    def figures(self, figures: tuple[tuple[str, str], ...]) -> None:
        if not figures:
            return
        top, width = self.y + 1.6 * self._unit, WIDTH / len(figures)
        for column, (value, name) in enumerate(figures):
            self.y = top
            self.y += self._text(value, 1.4, DARK.text, column * width, width)
            self.y += self._text(name, 0.85, DARK.faint, column * width, width)
        self.y += 1.2 * self._unit

    def _text(
        self, text: str, size: float, color: str, left: float, width: float, lines: int = 1
    ) -> float:
        """Returns the height used."""
        unit, painter = self._unit, self._painter
        self._font.setPixelSize(max(1, round(size * unit)))
        metrics = QFontMetricsF(self._font)
        room = width * unit * (1 + 0.75 * (lines - 1))  # wrapped lines are not full
        text = " ".join(text[:_LONGEST_TEXT].split())
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        box = QRectF(left * unit, self.y, width * unit, lines * metrics.lineSpacing() + 1)
        flags = Qt.TextFlag.TextWordWrap if lines > 1 else Qt.TextFlag.TextSingleLine
        painter.setFont(self._font)
        painter.setPen(QColor(color))
        painter.drawText(box, flags, text)
        return min(metrics.boundingRect(box, flags, text).height(), box.height())


_BUDGET = 0.03  # of a core while something moves, for all monitors together
_FASTEST = {Protein: 1 / 24, SeedHead: 1 / 5}  # seconds from frame to frame
_SLOWEST = 0.5
_DRIFT_SECONDS = 1130.0, 770.0  # for a swing across and a swing down
_SMALLEST_TEXT = 7.0  # pixels; a thumbnail has the picture alone


class Scene(QWidget):
    def __init__(self, narrator: TaskPicker, drifts: bool = False) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.story = TaskSummary("")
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
        across, down = art + gap + WIDTH, art
        if not wide:
            across, down = art, art + gap + HEIGHT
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
        self._caption = draw_caption(self.story, self.font(), unit, self.devicePixelRatioF())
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
