"""The words beside the picture. All are drawn as plain text, whoever wrote them."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap

from ..theme import DARK
from .story import Story

WIDTH, HEIGHT = 26, 23  # in units of the body text's size
_LONGEST_TEXT = 300


def draw_caption(story: Story, family: QFont, unit: float, ratio: float) -> QPixmap:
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
