"""`Scene`: a task's picture and caption on black.

The caption is drawn as plain text, since a server may have written it.
"""

import math
import time

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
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
from .art import Animation
from .task_picker import TaskPicker, TaskSummary

WIDTH, HEIGHT = 26, 27  # in units of the body text's size
_LONGEST_TEXT = 300

_BUDGET = 0.02  # of a core while something moves, for all monitors together
_DRIFT_SECONDS = 1130.0, 770.0  # for a swing across and a swing down
_SMALLEST_TEXT = 7.0  # pixels; a thumbnail has the picture alone


def draw_caption(summary: TaskSummary, family: QFont, unit: float, ratio: float) -> QPixmap:
    """The caption as a pixmap that is only as tall as its content."""
    pixmap = QPixmap(round(WIDTH * unit * ratio), round(HEIGHT * unit * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        writer = _CaptionWriter(painter, family, unit)
        writer.write(summary.subject, 0.95, DARK.accent, after=0.3)
        writer.write(summary.title, 2.1, DARK.text, lines=2, after=0.6)
        writer.write(summary.about, 1, DARK.muted, lines=4, after=0.3)
        if summary.fraction is not None:
            writer.bar(summary.fraction)
        writer.write(summary.status, 0.95, DARK.muted, lines=3)
        writer.figures(summary.figures)
        writer.write(summary.account, 0.95, DARK.muted, after=0.6)
        writer.write(summary.source, 0.85, DARK.muted, lines=2)
    return pixmap.copy(0, 0, pixmap.width(), max(1, round(writer.y * ratio)))


class _CaptionWriter:
    """Draws the caption's parts from top to bottom. `y` is how far it has got."""

    def __init__(self, painter: QPainter, family: QFont, unit: float) -> None:
        self._painter, self._font, self._unit = painter, QFont(family), unit
        self.y = 0.0

    def write(self, text: str, size: float, color: str, lines: int = 1, after: float = 0) -> None:
        if text:
            self.y += self._text(text, size, color, 0, WIDTH, lines) + after * self._unit

    def bar(self, fraction: float) -> None:
        unit, painter = self._unit, self._painter
        self.y += 1.1 * unit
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
        """Draw elided text at `y`, and return the height used."""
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


class Scene(QWidget):
    """Shows what `picker` chooses. If it `drifts`, it moves slowly to spare the screen."""

    def __init__(self, picker: TaskPicker, drifts: bool = False) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.summary = TaskSummary("")
        self.blank = False
        self.animation = Animation(self, _BUDGET)
        self._picker, self._drifts = picker, drifts
        self._caption, self._caption_area = QPixmap(), QRect()
        picker.updated.connect(self._on_summary)

    def go_blank(self) -> None:
        self.blank = True
        self.animation.stop()
        self.update()

    def _on_summary(self) -> None:
        self.summary = summary = self._picker.summary
        self.setAccessibleName(summary.title)
        self.setAccessibleDescription(summary.status or summary.about)
        before = QRegion(self.animation.area).united(self._caption_area)
        self._arrange()
        self.update(before.united(self.animation.area).united(self._caption_area))
        if not self.blank:
            self.animation.show(summary.science, summary.drawn, summary.running, summary.fold)

    def _arrange(self) -> None:
        """Place the caption beside the picture, or below it on an upright screen."""
        width, height, wide = self.width(), self.height(), self.width() >= self.height()
        art, gap = 30, 4
        across, down = art + gap + WIDTH, art
        if not wide:
            across, down = art, art + gap + HEIGHT
        unit = min(width / across, height / down) * (0.7 if self._drifts else 0.9)
        if unit < _SMALLEST_TEXT:
            side = round(0.9 * min(width, height))
            self.animation.area = QRect((width - side) // 2, (height - side) // 2, side, side)
            self._caption, self._caption_area = QPixmap(), QRect()
            return
        swing_x, swing_y = (
            0.85 * math.sin(math.tau * time.monotonic() / period) if self._drifts else 0.0
            for period in _DRIFT_SECONDS
        )
        left = round((width - across * unit) / 2 * (1 + swing_x))
        top = round((height - down * unit) / 2 * (1 + swing_y))
        side, beyond = round(art * unit), round((art + gap) * unit)
        self.animation.area = QRect(left, top, side, side)
        self._caption = draw_caption(self.summary, self.font(), unit, self.devicePixelRatioF())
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
            self.animation.paint(painter)
