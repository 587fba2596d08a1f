"""A chart by day. The pointer or the arrow keys pick a day; dragging or + zooms in."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..theme import CAPTION, XS, M, S, color
from ..theme import series as series_color
from ..words import number
from .axis import decimals
from .plot import Plot

_Align = Qt.AlignmentFlag
_Key = Qt.Key
_WIDEST_BAR = 44
_COLORS = 6  # after which the theme's repeat, and dashes tell lines apart
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Chart(QWidget):
    zoomed = Signal(object)  # the range of days wanted, or None for all of them again

    def __init__(self) -> None:
        super().__init__()
        self.plot = Plot()
        self.marks = self.plot.marks()
        self.picked: int | None = None
        self._dragged_from: int | None = None
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * CAPTION)
        self.setFont(font)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(11 * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_plot(self, title: str, plot: Plot) -> None:
        self.setAccessibleName(title)
        if plot != self.plot:
            same_days = plot.days == self.plot.days
            self.plot, self.marks, self._dragged_from = plot, plot.marks(), None
            self._pick(self.picked if same_days else None)

    def _pick(self, place: int | None) -> None:
        plot, text = self.plot, ""
        self.picked = None
        if place is not None and plot.days:
            self.picked = place = min(max(place, 0), len(plot.days) - 1)
            values = (f"{series.name}: {value}" for series, value in plot.readings(place))
            text = "\n".join((plot.date(place, full=True), *values))
        self.setAccessibleDescription(text)
        self.update()

    def _labels(self) -> list[str]:
        return [number(mark, decimals(self.marks)) for mark in self.marks]

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(map(metrics.horizontalAdvance, self._labels())) + M
        return QRectF(self.rect()).adjusted(left, metrics.height() / 2, -XS, -metrics.height() - S)

    def _x(self, area: QRectF, place: float) -> float:
        return area.left() + area.width() * (place + 0.5) / len(self.plot.days)

    def _y(self, area: QRectF, value: float) -> float:
        low, high = self.marks[0], self.marks[-1]
        return area.bottom() - area.height() * (value - low) / (high - low)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        fraction = (event.position().x() - area.left()) / max(area.width(), 1)
        self._pick(math.floor(fraction * len(self.plot.days)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._dragged_from = self.picked if event.button() == Qt.MouseButton.LeftButton else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        start, self._dragged_from = self._dragged_from, None
        if start is not None and self.picked is not None and start != self.picked:
            first, last = sorted((start, self.picked))
            self.zoomed.emit(self.plot.days[first : last + 1])

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.picked is None:
            self._pick(len(self.plot.days))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        days, key = self.plot.days, event.key()
        at = len(days) - 1 if self.picked is None else self.picked
        moves: dict[int, int] = {
            _Key.Key_Left: at - 1,
            _Key.Key_Right: at + 1,
            _Key.Key_Home: 0,
            _Key.Key_End: len(days),
        }
        if key in moves:
            self._pick(moves[key])
        elif key in (_Key.Key_Plus, _Key.Key_Equal):
            reach = max(1, len(days) // 4)
            self.zoomed.emit(days[max(0, at - reach) : at + reach + 1])
        elif key in (_Key.Key_Minus, _Key.Key_Escape):
            self.zoomed.emit(None)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.plot.days:
            return
        area = self._area()
        with QPainter(self) as painter:
            if self.picked is not None:
                start = self.picked if self._dragged_from is None else self._dragged_from
                first, last = sorted((start, self.picked))
                left, right = self._x(area, first - 0.5), self._x(area, last + 0.5)
                band = QRectF(left, area.top(), max(right - left, 1), area.height())
                painter.fillRect(band, color("hover"))
            self._paint_axes(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            (self._paint_bars if self.plot.bars else self._paint_lines)(painter, area)
            if self.picked is not None:
                self._paint_readings(painter, area, self.picked)

    def _paint_axes(self, painter: QPainter, area: QRectF) -> None:
        metrics, count = self.fontMetrics(), len(self.plot.days)
        line = metrics.height()
        painter.setPen(color("muted"))
        for mark, label in zip(self.marks, self._labels(), strict=True):
            y = round(self._y(area, mark))
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), color("line"))
            place = QRectF(0, y - line / 2, area.left() - S, line)
            painter.drawText(place, _Align.AlignRight | _Align.AlignVCenter, label)
        width = metrics.horizontalAdvance(self.plot.date(count - 1)) + M
        step = math.ceil(1.5 * width * count / max(area.width(), 1))
        for day in range(count - 1, -1, -step):
            left = min(self._x(area, day) - width / 2, self.width() - width)
            place = QRectF(max(left, 0), area.bottom() + S, width, line)
            painter.drawText(place, _Align.AlignCenter, self.plot.date(day))

    def _paint_bars(self, painter: QPainter, area: QRectF) -> None:
        width = min(max(0.7 * area.width() / len(self.plot.days), 1), _WIDEST_BAR)
        heights = [0.0] * len(self.plot.days)
        painter.setPen(Qt.PenStyle.NoPen)
        for series in self.plot.series:
            painter.setBrush(series_color(series.tone))
            for day, value in enumerate(series.values):
                if value:
                    bottom = self._y(area, heights[day])
                    heights[day] += value
                    tall = max(bottom - self._y(area, heights[day]) - 1, 1)
                    bar = QRectF(self._x(area, day) - width / 2, bottom - tall, width, tall)
                    painter.drawRoundedRect(bar, 2, 2)

    def _paint_lines(self, painter: QPainter, area: QRectF) -> None:
        for series in self.plot.series:
            points = {
                day: QPointF(self._x(area, day), self._y(area, value))
                for day, value in enumerate(series.values)
                if value is not None
            }
            tint = series_color(series.tone)
            painter.setPen(QPen(tint, 2, _DASHES[series.tone // _COLORS % len(_DASHES)]))
            painter.drawPolyline(list(points.values()))
            painter.setPen(QPen(color("surface"), 1.5))
            painter.setBrush(tint)
            for day in points.keys() & {max(points, default=None), self.picked}:
                painter.drawEllipse(points[day], XS, XS)

    def _paint_readings(self, painter: QPainter, area: QRectF, day: int) -> None:
        metrics, title = self.fontMetrics(), self.plot.date(day, full=True)
        line, measure = metrics.height() + 2, metrics.horizontalAdvance
        readings = self.plot.readings(day)[: max(1, int(area.height() // line) - 2)]
        widths = (measure(series.name) + measure(value) + 3 * M for series, value in readings)
        width = min(max([measure(title), *widths]) + 2 * M, self.width() / 2)
        on_left = self._x(area, day) > area.center().x()
        left = self._x(area, day - 0.5) - S - width if on_left else self._x(area, day + 0.5) + S
        left = min(max(left, 1), self.width() - width - 1)
        box = QRectF(round(left) + 0.5, area.top() + 0.5, width, line * (len(readings) + 1) + 2 * S)
        painter.setPen(color("outline"))
        painter.setBrush(color("surface"))
        painter.drawRoundedRect(box, S, S)
        text = QRectF(box.left() + M, box.top() + S, width - 2 * M, line)
        painter.setPen(color("muted"))
        painter.drawText(text, _Align.AlignVCenter, title)
        painter.setPen(color("text"))
        for series, value in readings:
            text.translate(0, line)
            swatch = QRectF(text.left(), text.center().y() - XS, S, S)
            painter.fillRect(swatch, series_color(series.tone))
            room = int(text.width()) - measure(value) - 2 * M
            name = metrics.elidedText(series.name, Qt.TextElideMode.ElideRight, room)
            painter.drawText(text.adjusted(S + XS + 2, 0, 0, 0), _Align.AlignVCenter, name)
            painter.drawText(text, _Align.AlignVCenter | _Align.AlignRight, value)
