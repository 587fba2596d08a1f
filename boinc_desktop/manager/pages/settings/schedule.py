"""The editor of the hours for computing, or for the network.

The volunteer paints on a grid of the week with the mouse or the keyboard, or types a span of
times. `control/week.py` converts between what is painted and the preferences.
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

from ....control import week
from ....control.presets import Preset
from ....control.week import DAY, ON, Usage, WeekTable
from ....protocol.prefs import DayPrefs, Group
from ...text.effort import effort_name
from ...text.format import tr
from ...text.translation import tr_declared
from ...widgets.basic import Button, Label, column, panel, row
from ...widgets.inputs import Chips, ComboBox, not_on_stock, offer
from ...widgets.layouts import FlowLayout
from ...widgets.theme import M, S, color
from .draft import Draft, SavedSettings
from .editor import Editor, Mark
from .rows import read_time, show_time

GridCell = tuple[int, int]  # row and hour

_MOVES = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Home: (0, -24),
    Qt.Key.Key_End: (0, 24),
}


def days_in_order() -> list[int]:
    """The days of the week, starting with the locale's first. 0 is Sunday."""
    return [(QLocale().firstDayOfWeek().value + step) % 7 for step in range(7)]


def day_name(day: int, short: bool = False) -> str:
    form = QLocale.FormatType.ShortFormat if short else QLocale.FormatType.LongFormat
    return QLocale().standaloneDayName(day or 7, form)


class WeekGrid(QWidget):
    """Seven rows of 24 hours. A cell is filled as high as the share of the processor allowed."""

    painted = Signal(list)  # of (day, hour)
    pointed = Signal(str)  # a description of the current cell

    def __init__(self, name_of: Callable[[Usage], str]) -> None:
        super().__init__()
        self._name_of = name_of
        self._week: WeekTable = [[ON] * DAY for _ in range(7)]
        self._days = days_in_order()
        self._current: GridCell = (0, 0)
        self._anchor: GridCell | None = None  # the other corner of a block being marked
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def present(self, week: WeekTable) -> None:
        self._week = week
        self._announce()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(20 * line, round(12.5 * line))

    def cell_area(self, row: int, hour: int, area: QRectF | None = None) -> QRectF:
        """Where an hour is drawn. Give `_area()` if it is known, as that takes a moment."""
        area = area or self._area()
        width, height = area.width() / 24, area.height() / 7
        return QRectF(area.x() + hour * width, area.y() + row * height, width, height)

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(day_name(day, True)) for day in range(7)) + S
        return QRectF(self.rect()).adjusted(left, metrics.height() + 2, -1, -1)

    def _cell_at(self, point: QPointF) -> GridCell:
        area = self._area()
        row = int((point.y() - area.y()) / area.height() * 7)
        return _clamped(row, int((point.x() - area.x()) / area.width() * 24))

    def _marked(self) -> tuple[range, range]:
        """The rows and the hours of the marked block, or of the current cell."""
        (row, hour), (other_row, other_hour) = self._current, self._anchor or self._current
        rows = range(min(row, other_row), max(row, other_row) + 1)
        return rows, range(min(hour, other_hour), max(hour, other_hour) + 1)

    def _paint_marked(self) -> None:
        rows, hours = self._marked()
        self._anchor = None
        self.painted.emit([(self._days[row], hour) for row in rows for hour in hours])

    def _announce(self) -> None:
        """Describe the current cell to the caption and to screen readers, and repaint."""
        day, hour = self._days[self._current[0]], self._current[1]
        usages = Counter(self._week[day][hour * 60 : hour * 60 + 60])
        text = self.tr("{day}, {start} to {end}: {effort}").format(
            day=day_name(day),
            start=show_time(hour * 60),
            end=show_time(hour * 60 + 60),
            effort=" / ".join(map(self._name_of, usages)),
        )
        self.setAccessibleDescription(text)
        self.pointed.emit(text)
        if self.hasFocus():
            QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Focus))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._area().contains(event.position()):
            self._anchor = self._current = self._cell_at(event.position())
            self._announce()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._anchor:
            self._current = self._cell_at(event.position())
            self._announce()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._anchor:
            self._current = self._cell_at(event.position())
            self._paint_marked()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if move := _MOVES.get(Qt.Key(event.key())):
            marking = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._anchor = (self._anchor or self._current) if marking else None
            self._current = _clamped(self._current[0] + move[0], self._current[1] + move[1])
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
                left = self.cell_area(0, hour, area).x()
                painter.drawText(QRectF(left, 0, area.width(), area.y()), show_time(hour * 60))
            for day_row, day in enumerate(self._days):
                line = self.cell_area(day_row, 0, area)
                label = QRectF(0, line.y(), area.x(), line.height())
                painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, day_name(day, True))
            painter.setPen(Qt.PenStyle.NoPen)
            for day_row, day in enumerate(self._days):
                for hour in range(24):
                    usages = self._week[day][hour * 60 : hour * 60 + 60]
                    _draw_hour(
                        painter, self.cell_area(day_row, hour, area).adjusted(1, 1, -1, -1), usages
                    )
            if self.hasFocus() or self._anchor:
                rows, hours = self._marked()
                painter.setPen(QPen(color("text"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                block = self.cell_area(rows[0], hours[0]).united(
                    self.cell_area(rows[-1], hours[-1])
                )
                painter.drawRoundedRect(block, 3, 3)


def _draw_hour(painter: QPainter, cell: QRectF, usages: list[Usage]) -> None:
    whole = usages.count(ON) == len(usages)  # as most are, so it is worth being quick about
    painter.setBrush(color("accent" if whole else "line"))
    painter.drawRoundedRect(cell, 3, 3)
    if whole:
        return
    painter.setBrush(color("accent"))
    left = cell.x()
    for usage, count in Counter(usages).items():
        width = cell.width() * count / 60
        if usage:
            height = cell.height() * max(0.25, usage[0] * usage[1] / 10_000)
            painter.drawRoundedRect(QRectF(left, cell.bottom() - height, width, height), 3, 3)
        left += width


def _clamped(day_row: int, hour: int) -> GridCell:
    return min(max(day_row, 0), 6), min(max(hour, 0), 23)


class ScheduleEditor(Editor):
    """The grid with its brushes, and the fields for typing a span of times."""

    def __init__(self, draft: Draft, network: bool) -> None:
        title = tr_declared(Group.NETWORK_HOURS if network else Group.COMPUTING_HOURS)
        super().__init__(draft, week.tags(network))
        self._network = network
        self._week: WeekTable = []
        names = {"off": tr("Off")}
        if not network:
            names |= {p.value: effort_name(p) for p in (Preset.QUIET, Preset.BALANCED)}
        self.brushes = Chips(tr("Paint with"), names | {"on": tr("On")})
        self.mark, self._differs = Mark(title, self._reset), Label(role="caption")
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
        top = row(brush, self.brushes, self.mark, grow=self.brushes)
        self.setLayout(column(top, self._differs, picture, times, self.error, gap=M))
        self.error.hide()
        self.setFocusProxy(self.grid)
        self.draw()

    def _time(self, name: str, example: str) -> QLineEdit:
        edit = QLineEdit(placeholderText=example, maxLength=10)
        edit.setAccessibleName(name)
        edit.setFixedWidth(4 * self.fontMetrics().height())
        edit.returnPressed.connect(self._set_times)
        return edit

    def _usage(self, brush: str) -> Usage:
        return week.usage_of(brush, self.draft.layers.host.p_ncpus)

    def _name_of(self, usage: Usage) -> str:
        chips = reversed(self.brushes.buttons.items())
        names = (chip.accessibleName() for key, chip in chips if self._usage(key) == usage)
        return next(names, tr("Limited"))

    def _local_days(self) -> tuple[DayPrefs, ...]:
        return self.draft.layers.local.day_prefs

    def _week_of(self, saved: SavedSettings) -> WeekTable:
        return week.read(saved.layers.working, self._network)

    def draw(self) -> None:
        draft, layers = self.draft, self.draft.layers
        self._week = week.read(layers.working, self._network)
        self.grid.present(self._week)
        by_day = any(getattr(day, self.tags[0]) is not None for day in self._local_days())
        local = by_day or not layers.overridden.isdisjoint(self.tags)
        limited = any(set(day) != {ON} for day in self._week)
        source = "local" if local else layers.inherited_source * limited
        repainted = draft.dirty and self._week != self._week_of(draft.saved)
        self.mark.present(source, self.unsaved or repainted)
        self._differs.set_text(self.difference(self._week_of))
        for key, chip in self.brushes.buttons.items():
            lacking = key not in ("on", "off") and not draft.layers.has_extensions
            offer(chip, not_on_stock() if lacking else "")
            if lacking and chip.isChecked():
                self.brushes.set_value("off")

    def _put_week(self) -> None:
        web = self.draft.layers.inherited
        self.draft.put(week.to_prefs(self._week, self._network, self._local_days(), web))

    def _paint(self, cells: list[tuple[int, int]]) -> None:
        usage = self._usage(self.brushes.value)
        for day, hour in cells:
            self._week[day][hour * 60 : hour * 60 + 60] = [usage] * 60
        self._put_week()

    def _set_times(self) -> None:
        """Turn the chosen days off outside the typed span, and on within it. Lower limits stay."""
        try:
            start, end = read_time(self.start.text()), read_time(self.end.text())
        except ValueError as error:
            self.error.set_text(str(error))
            return
        self.error.set_text("")
        days = self.days.value
        assert isinstance(days, tuple)
        week.allow_only(self._week, days, week.minutes(start / 60, end / 60))
        self._put_week()

    def _reset(self) -> None:
        self.draft.put(week.to_inherit(self._network, self._local_days()))
