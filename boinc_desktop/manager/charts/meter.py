"""A bar divided into parts, and the legend that names them."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..phrases import listed
from ..theme import XS, M, S, color
from ..theme import series as series_color
from ..widgets import Line, Pool, column, row

Tone = str | int  # a colour of the theme, or the place of a series


def _paint(tone: Tone) -> QColor:
    return series_color(tone) if isinstance(tone, int) else color(tone)


class Part(Struct, frozen=True):
    name: str
    tone: Tone
    amount: float = 0.0
    text: str = ""  # the amount in words


class Meter(QWidget):
    def __init__(self, thickness: int = S) -> None:
        super().__init__()
        self.parts: Sequence[Part] = ()
        self._whole = 1.0
        self.setFixedHeight(thickness)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_parts(self, parts: Sequence[Part], whole: float) -> None:
        if (parts, whole) != (self.parts, self._whole):
            self.parts, self._whole = parts, whole
            self.setAccessibleName(listed(f"{part.name} {part.text}" for part in parts))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, outline, left = QRectF(self.rect()), QPainterPath(), 0.0
        radius = min(area.height() / 2, S)
        outline.addRoundedRect(area, radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, color("line"))
            for part in self.parts:
                if part.amount > 0 and self._whole > 0:
                    width = max(XS, area.width() * min(part.amount / self._whole, 1))
                    painter.setClipRect(QRectF(left, 0, width, area.height()))
                    painter.fillPath(outline, _paint(part.tone))
                    left += width


class _Swatch(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tone: Tone = "line"
        self.setFixedSize(M, M)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_paint(self.tone))
            painter.drawRoundedRect(self.rect(), 3, 3)


class _Key(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.swatch, self.name, self.amount = _Swatch(), Line(role="caption"), Line(role="strong")
        words = column(self.name, self.amount, gap=0)
        self.setLayout(row(self.swatch, words, grow=words))


class Legend(Pool[_Key]):
    def __init__(self) -> None:
        super().__init__(_Key, S)
        self._most = 1

    def _fitting(self) -> int:
        return max(1, min(self._most, self.width() // (8 * self.fontMetrics().height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.take(len(self.items), self._fitting())

    def show_parts(self, parts: Sequence[Part], columns: int = 4) -> None:
        self._most = columns
        for key, part in zip(self.take(len(parts), self._fitting()), parts, strict=True):
            key.swatch.tone = part.tone
            key.swatch.update()
            key.name.say(part.name)
            key.amount.say(part.text)
