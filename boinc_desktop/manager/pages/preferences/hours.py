"""The hours for computing or for the network: the week grid, its brushes, and typed times."""

from PySide6.QtWidgets import QLineEdit

from ....protocol.prefs import DayPrefs
from ... import presets
from ...controls import Chips, Choice, not_on_stock, offer
from ...presets import Preset
from ...reflow import Flow
from ...theme import M
from ...widgets import Button, Label, column, panel, row
from ...words import tr
from . import week
from .draft import Draft
from .rows import Origin, Part
from .typed import read_time
from .week import ON, Level, Week
from .week_grid import WeekGrid, day_name, days_in_order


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
        self.days = Choice(tr("Days"), spans + [((d,), day_name(d)) for d in days_in_order()])
        self.start, self.end = self._time(tr("From"), "22:30"), self._time(tr("Until"), "6:00")
        self.set_times = Button(tr("Set hours"))
        self.set_times.clicked.connect(self._set_times)
        self.error = Label(role="error")
        how = tr("Drag over the hours. By keyboard: arrows move, Shift marks and Space paints.")
        span = panel(row(self.start, Label("\N{EN DASH}", wrap=False), self.end))
        times = Flow(self.days, span, self.set_times)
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
