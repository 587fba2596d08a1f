"""The hours for computing or for the network: the week grid, its brushes, and typed times.

Seven days of 24 hours, painted by mouse or keyboard. A cell is as full as its effort.
"""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from ....protocol.prefs import DayPrefs
from ...actions import presets
from ...actions.presets import Preset
from ...text.format import tr
from ...widgets.basic import Button, Label, column, panel, row
from ...widgets.inputs import Chips, ComboBox, not_on_stock, offer
from ...widgets.layouts import FlowLayout
from ...widgets.theme import M, S, color
from . import week
from .draft import Draft
from .rows import Origin, Part, read_time, show_time
from .week import DAY, ON, Level, Week

Cell = tuple[int, int]  # row and hour

_MOVES = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Home: (0, -24),
    Qt.Key.Key_End: (0, 24),
}


def days_in_order() -> list[int]:
    """From the locale's first day. 0 is Sunday."""
    return [(QLocale().firstDayOfWeek().value + step) % 7 for step in range(7)]


def day_name(day: int, short: bool = False) -> str:
    form = QLocale.FormatType.ShortFormat if short else QLocale.FormatType.LongFormat
    return QLocale().standaloneDayName(day or 7, form)


class WeekGrid(QWidget):
    painted = Signal(list)  # of (day, hour)
    pointed = Signal(str)  # what the current cell holds

    def __init__(self, name_of: Callable[[Level], str]) -> None:
        super().__init__()
        self._name_of = name_of
        self._week: Week = [[ON] * DAY for _ in range(7)]
        self._days = days_in_order()
        self._at: Cell = (0, 0)
        self._anchor: Cell | None = None  # while a block is being marked
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def present(self, week: Week) -> None:
        self._week = week
        self._announce()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(20 * line, round(12.5 * line))

    def cell_area(self, row: int, hour: int) -> QRectF:
        area = self._area()
        width, height = area.width() / 24, area.height() / 7
        return QRectF(area.x() + hour * width, area.y() + row * height, width, height)

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(day_name(day, True)) for day in range(7)) + S
        return QRectF(self.rect()).adjusted(left, metrics.height() + 2, -1, -1)

    def _cell_at(self, point: QPointF) -> Cell:
        area = self._area()
        row = int((point.y() - area.y()) / area.height() * 7)
        return _within(row, int((point.x() - area.x()) / area.width() * 24))

    def _marked(self) -> tuple[range, range]:
        (row, hour), (other_row, other_hour) = self._at, self._anchor or self._at
        rows = range(min(row, other_row), max(row, other_row) + 1)
        return rows, range(min(hour, other_hour), max(hour, other_hour) + 1)

    def _paint_marked(self) -> None:
        rows, hours = self._marked()
        self._anchor = None
        self.painted.emit([(self._days[row], hour) for row in rows for hour in hours])

    def _announce(self) -> None:
        day, hour = self._days[self._at[0]], self._at[1]
        levels = Counter(self._week[day][hour * 60 : hour * 60 + 60])
        text = self.tr("{day}, {start} to {end}: {effort}").format(
            day=day_name(day),
            start=show_time(hour * 60),
            end=show_time(hour * 60 + 60),
            effort=" / ".join(map(self._name_of, levels)),
        )
        self.setAccessibleDescription(text)
        self.pointed.emit(text)
        if self.hasFocus():
            QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Focus))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._area().contains(event.position()):
            self._anchor = self._at = self._cell_at(event.position())
            self._announce()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._anchor:
            self._at = self._cell_at(event.position())
            self._announce()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._anchor:
            self._at = self._cell_at(event.position())
            self._paint_marked()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if move := _MOVES.get(Qt.Key(event.key())):
            marking = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._anchor = (self._anchor or self._at) if marking else None
            self._at = _within(self._at[0] + move[0], self._at[1] + move[1])
            self._announce()
        elif event.key() == Qt.Key.Key_Space:
            self._paint_marked()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self._area()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(color("muted"))
            for hour in range(0, 24, 3 if area.width() > 24 * area.y() else 6):
                left = self.cell_area(0, hour).x()
                painter.drawText(QRectF(left, 0, area.width(), area.y()), show_time(hour * 60))
            for place, day in enumerate(self._days):
                line = self.cell_area(place, 0)
                label = QRectF(0, line.y(), area.x(), line.height())
                painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, day_name(day, True))
            painter.setPen(Qt.PenStyle.NoPen)
            for place, day in enumerate(self._days):
                for hour in range(24):
                    levels = self._week[day][hour * 60 : hour * 60 + 60]
                    _draw_hour(painter, self.cell_area(place, hour).adjusted(1, 1, -1, -1), levels)
            if self.hasFocus() or self._anchor:
                rows, hours = self._marked()
                painter.setPen(QPen(color("text"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                block = self.cell_area(rows[0], hours[0]).united(
                    self.cell_area(rows[-1], hours[-1])
                )
                painter.drawRoundedRect(block, 3, 3)


def _draw_hour(painter: QPainter, cell: QRectF, levels: list[Level]) -> None:
    painter.setBrush(color("line"))
    painter.drawRoundedRect(cell, 3, 3)
    painter.setBrush(color("accent"))
    left = cell.x()
    for level, count in Counter(levels).items():
        width = cell.width() * count / 60
        if level:
            height = cell.height() * max(0.25, level[0] * level[1] / 10_000)
            painter.drawRoundedRect(QRectF(left, cell.bottom() - height, width, height), 3, 3)
        left += width


def _within(place: int, hour: int) -> Cell:
    return min(max(place, 0), 6), min(max(hour, 0), 23)


class Hours(Part):
    def __init__(self, draft: Draft, network: bool) -> None:
        title = tr("Hours for the network") if network else tr("Hours for computing")
        super().__init__(week.tags(network), f"{title} {tr('Schedule')} {tr('Every day')}")
        self._draft, self._network = draft, network
        self._week: Week = []
        names = {"off": tr("Off")}
        if not network:
            names |= {p.value: presets.name(p) for p in (Preset.QUIET, Preset.BALANCED)}
        self.brushes = Chips(tr("Paint with"), names | {"on": tr("On")})
        self.origin = Origin(title, self._reset)
        self.grid = WeekGrid(self._name_of)
        self.grid.setAccessibleName(title)
        self.grid.painted.connect(self._paint)
        current = Label(role="caption")
        self.grid.pointed.connect(current.setText)
        spans: list[tuple[object, str]] = [
            (tuple(range(7)), tr("Every day")),
            ((1, 2, 3, 4, 5), tr("Monday to Friday")),
            ((6, 0), tr("Saturday and Sunday")),
        ]
        self.days = ComboBox(tr("Days"), spans + [((d,), day_name(d)) for d in days_in_order()])
        self.start, self.end = self._time(tr("From"), "22:30"), self._time(tr("Until"), "6:00")
        self.set_times = Button(tr("Set hours"))
        self.set_times.clicked.connect(self._set_times)
        self.error = Label(role="error")
        how = tr("Drag over the hours. By keyboard: arrows move, Shift marks and Space paints.")
        span = panel(row(self.start, Label("\N{EN DASH}", wrap=False), self.end))
        times = FlowLayout(self.days, span, self.set_times)
        picture = column(self.grid, current, Label(how, "caption"), gap=2)
        brush = Label(self.brushes.accessibleName(), "muted", wrap=False)
        top = row(brush, self.brushes, self.origin, grow=self.brushes)
        self.setLayout(column(top, picture, times, self.error, gap=M))
        self.error.hide()
        draft.changed.connect(self._draw)

    def _time(self, name: str, example: str) -> QLineEdit:
        edit = QLineEdit(placeholderText=example, maxLength=10)
        edit.setAccessibleName(name)
        edit.setFixedWidth(4 * self.fontMetrics().height())
        edit.returnPressed.connect(self._set_times)
        return edit

    def _level(self, brush: str) -> Level:
        if brush in ("off", "on"):
            return ON if brush == "on" else None
        cores = self._draft.layers.host.p_ncpus
        shape = presets.shape(Preset(brush), cores)
        # On three cores or fewer, Balanced takes them all while nobody is there.
        count = shape.away if shape.away < cores else shape.in_use
        return presets.cores_as_percent(count, cores), shape.time_pct

    def _name_of(self, level: Level) -> str:
        chips = reversed(self.brushes.buttons.items())
        names = (chip.accessibleName() for key, chip in chips if self._level(key) == level)
        return next(names, tr("Limited"))

    def _own_days(self) -> tuple[DayPrefs, ...]:
        own = self._draft.edits.values.get("day_prefs", self._draft.layers.local.day_prefs)
        return tuple(own or ())

    def _draw(self) -> None:
        draft = self._draft
        self._week = week.read(draft.prefs, self._network)
        self.grid.present(self._week)
        by_day = any(getattr(day, self.tags[0]) is not None for day in self._own_days())
        local = by_day or any(map(draft.is_local, self.tags))
        self.origin.present("local" if local else draft.source(self.tags[0]))
        for key, chip in self.brushes.buttons.items():
            lacking = key not in ("on", "off") and "bd_effort" not in draft.layers.sources
            offer(chip, not_on_stock() if lacking else "")
            if lacking and chip.isChecked():
                self.brushes.set_value("off")

    def _keep(self) -> None:
        web = self._draft.layers.inherited
        self._draft.put(week.written(self._week, self._network, self._own_days(), web))

    def _paint(self, cells: list[tuple[int, int]]) -> None:
        level = self._level(self.brushes.value)
        for day, hour in cells:
            self._week[day][hour * 60 : hour * 60 + 60] = [level] * 60
        self._keep()

    def _set_times(self) -> None:
        try:
            start, end = read_time(self.start.text()), read_time(self.end.text())
        except ValueError as error:
            self.error.say(str(error))
            return
        self.error.say("")
        within, days = set(week.minutes(start / 60, end / 60)), self.days.value
        assert isinstance(days, tuple)
        for day in days:
            before = enumerate(self._week[day])
            self._week[day] = [level or ON if m in within else None for m, level in before]
        self._keep()

    def _reset(self) -> None:
        days = week.with_days(self._own_days(), self._network, {})
        self._draft.put({**dict.fromkeys(self.tags), "day_prefs": days})
