"""Charts painted with `QPainter`: lines or bars by day, a stacked bar, and a legend.

Qt Charts is not part of PySide6-Essentials.
"""

import math
from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QDate, QEvent, QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..text.format import HOUR, day_and_month, duration, number, tr
from ..text.translation import listed
from .basic import Line, Pool, column, row
from .theme import CAPTION, XS, M, S, color
from .theme import series as series_color

_DAY_ZERO = QDate(1970, 1, 1)

_Align = Qt.AlignmentFlag
_Key = Qt.Key
_WIDEST_BAR = 44
_COLORS = 6  # in the theme; they then repeat, and dashes tell the lines apart
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)
_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440)  # the steps of an axis of time

Tone = str | int  # a colour of the theme, or the index of a series


def ticks(low: float, high: float, whole: bool = False, most: int = 5) -> list[float]:
    """Round values for an axis: evenly spaced, not negative, and covering `low` to `high`."""
    if high <= 0:
        return [0.0, 1.0]
    if low < high / 2 or high - low < high * 1e-9:
        low = 0.0  # the axis starts above zero only for a small rise on a large total
    rough = max((high - low) / (most - 1), 1.0 if whole else 0.01)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
    first, last = math.floor(low / step), math.ceil(high / step)
    return [step * n for n in range(first, max(last, first + 1) + 1)]


def hour_ticks(high: float, most: int = 5) -> list[float]:
    """Like `ticks` from 0, for hours: steps that a clock has, such as 15 minutes or 6 hours."""
    minutes = next((each for each in _MINUTES if each * (most - 1) >= high * 60), None)
    if high <= 0 or minutes is None:
        return ticks(0, high, whole=True, most=most)
    return [n * minutes / 60 for n in range(math.ceil(high * 60 / minutes) + 1)]


def hours_text(hours: float) -> str:
    """Hours, which are never rounded to days, and minutes too if there are few."""
    return duration(hours * HOUR) if 0 < hours < 10 else tr("{hours} h").format(hours=number(hours))


def decimals(axis_ticks: list[float]) -> int:
    """The decimal places that are needed to tell neighbouring ticks apart."""
    return max(0, -math.floor(math.log10(axis_ticks[1] - axis_ticks[0]) + 1e-6))


class Series(Struct, frozen=True):
    name: str
    tone: int
    values: tuple[float | None, ...]  # one for each day; None where nothing is known


class Plot(Struct, frozen=True):
    """What a `Chart` shows."""

    days: range = range(0)  # since 1970, in UTC
    series: tuple[Series, ...] = ()
    bars: bool = False  # stacked bars, or else lines
    whole: bool = False  # whether fractions make no sense
    format_value: Callable[[float], str] = number
    hours: bool = False  # whether the bars' values are hours

    def axis_ticks(self) -> list[float]:
        if self.bars:
            columns = zip(*(each.values for each in self.series), strict=True)
            stacks = (sum(value or 0.0 for value in day) for day in columns)
            highest = max(stacks, default=0.0)
            return hour_ticks(highest) if self.hours else ticks(0.0, highest, self.whole)
        known = [value for each in self.series for value in each.values if value is not None]
        return ticks(min(known, default=0.0), max(known, default=0.0), self.whole)

    def axis_labels(self, values: list[float]) -> list[str]:
        """Hours with their unit, and large numbers in millions where that tells them apart."""
        if self.hours:
            return [hours_text(value) if value else number(0) for value in values]
        if values[1] - values[0] < 1e5 or values[-1] < 1e6:
            return [number(value, decimals(values)) for value in values]
        places = decimals([value / 1e6 for value in values])
        text = tr("{number} million")
        return [text.format(number=number(v / 1e6, places)) if v else number(0) for v in values]

    def date(self, index: int, full: bool = False) -> str:
        date, locale = _DAY_ZERO.addDays(self.days[index]), QLocale()
        if full:
            return locale.toString(date, QLocale.FormatType.LongFormat)
        if len(self.days) > 200:  # every label has the year, or none
            return locale.toString(date, QLocale.FormatType.ShortFormat)
        return day_and_month(date)

    def readings(self, index: int) -> list[tuple[Series, str]]:
        values = ((each, each.values[index]) for each in self.series)
        return [(each, self.format_value(value)) for each, value in values if value is not None]


class Chart(QWidget):
    """A chart by day. The pointer or the arrow keys pick a day, and dragging or + zooms in."""

    zoomed = Signal(object)  # the range of days wanted, or None for all of them again

    def __init__(self) -> None:
        super().__init__()
        self.plot = Plot()
        self.axis_ticks = self.plot.axis_ticks()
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
            self.plot, self.axis_ticks, self._dragged_from = plot, plot.axis_ticks(), None
            self._pick(self.picked if same_days else None)

    def _pick(self, index: int | None) -> None:
        plot, text = self.plot, ""
        self.picked = None
        if index is not None and plot.days:
            self.picked = index = min(max(index, 0), len(plot.days) - 1)
            values = (f"{series.name}: {value}" for series, value in plot.readings(index))
            text = "\n".join((plot.date(index, full=True), *values))
        self.setAccessibleDescription(text)
        self.update()

    def _labels(self) -> list[str]:
        return self.plot.axis_labels(self.axis_ticks)

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(map(metrics.horizontalAdvance, self._labels())) + M
        return QRectF(self.rect()).adjusted(left, metrics.height() / 2, -XS, -metrics.height() - S)

    def _x(self, area: QRectF, index: float) -> float:
        return area.left() + area.width() * (index + 0.5) / len(self.plot.days)

    def _y(self, area: QRectF, value: float) -> float:
        low, high = self.axis_ticks[0], self.axis_ticks[-1]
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
        for tick, label in zip(self.axis_ticks, self._labels(), strict=True):
            y = round(self._y(area, tick))
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), color("line"))
            rect = QRectF(0, y - line / 2, area.left() - S, line)
            painter.drawText(rect, _Align.AlignRight | _Align.AlignVCenter, label)
        width = metrics.horizontalAdvance(self.plot.date(count - 1)) + 2 * M
        step = math.ceil(1.5 * width * count / max(area.width(), 1))
        for day in range(count - 1, -1, -step):
            left = min(self._x(area, day) - width / 2, self.width() - width)
            rect = QRectF(max(left, 0), area.bottom() + S, width, line)
            painter.drawText(rect, _Align.AlignCenter, self.plot.date(day))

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


def _color_of(tone: Tone) -> QColor:
    return series_color(tone) if isinstance(tone, int) else color(tone)


class BarSegment(Struct, frozen=True):
    name: str
    tone: Tone
    amount: float = 0.0
    text: str = ""  # the amount in words


class StackedBar(QWidget):
    """A horizontal bar that is divided into segments."""

    def __init__(self, thickness: int = S) -> None:
        super().__init__()
        self.parts: Sequence[BarSegment] = ()
        self._whole = 1.0
        self.setFixedHeight(thickness)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_parts(self, parts: Sequence[BarSegment], whole: float) -> None:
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
                    painter.fillPath(outline, _color_of(part.tone))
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
            painter.setBrush(_color_of(self.tone))
            painter.drawRoundedRect(self.rect(), 3, 3)


class _LegendEntry(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.swatch, self.name, self.amount = _Swatch(), Line(role="caption"), Line(role="strong")
        words = column(self.name, self.amount, gap=0)
        self.setLayout(row(self.swatch, words, grow=words))


class Legend(Pool[_LegendEntry]):
    """The names and amounts of a chart's series or of a bar's segments."""

    def __init__(self) -> None:
        super().__init__(_LegendEntry, S)
        self._most = 1

    def _fitting(self) -> int:
        return max(1, min(self._most, self.width() // (8 * self.fontMetrics().height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_count(len(self.items), self._fitting())

    def show_parts(self, parts: Sequence[BarSegment], columns: int = 4) -> None:
        self._most = columns
        for key, part in zip(self.set_count(len(parts), self._fitting()), parts, strict=True):
            key.swatch.tone = part.tone
            key.swatch.update()
            key.name.set_text(part.name)
            key.amount.set_text(part.text)
