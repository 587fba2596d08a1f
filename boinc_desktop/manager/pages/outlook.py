"""The parts of Home that are fetched: today's figures and the forecast."""

import time
from collections.abc import Iterable

from msgspec import Struct
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ...control.client import Client
from ...control.vitals import vitals
from ...protocol.codes import SuspendReason
from ...protocol.forecast import ForecastView, ResourceForecast
from ...protocol.history import ProjectStatistics
from ...protocol.vitals import Vitals
from ..context import Context
from ..controls import Section, not_on_stock
from ..fixes import Fix
from ..link import CoreLink
from ..poll import Poll
from ..summary import Mood
from ..widgets import Label, Pool, column, plain_tooltip
from ..words import DAY, credit, duration, moment, number
from .cards import Note, Tile
from .timeline import Timeline, band_of

_NONE = "\N{EN DASH}"


class Day(Struct, frozen=True):
    tasks: int = 0
    seconds: float = 0.0
    credit: float = 0.0


def today(link: CoreLink, statistics: Iterable[ProjectStatistics]) -> Day:
    """Our core counts by its computer's date, and a stock client by the date in UTC."""
    tasks, seconds, earned = 0, 0.0, 0.0
    for each in statistics:
        start = (link.now() + each.bd_utc_offset) // DAY * DAY
        days = [day for day in each.days if day.day <= start]
        if not days or days[-1].day < start:
            continue
        tasks, seconds = tasks + days[-1].bd_tasks, seconds + days[-1].bd_seconds
        project = link.replica.projects.all.get(each.master_url)
        if len(days) > 1:
            earned += max(days[-1].host_total_credit - days[-2].host_total_credit, 0)
        elif project and project.profile.host_create_time + each.bd_utc_offset >= start:
            earned += days[-1].host_total_credit
    return Day(tasks, seconds, earned)


class Today(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.tiles = Pool(Tile)
        self.setLayout(column(self.tiles))
        self._days: Poll[list[ProjectStatistics]] = Poll(
            self, context.fleet, lambda core, _: core.statistics(), 300, _achieved
        )
        self._vitals: Poll[Vitals] = Poll(
            self, context.fleet, lambda core, _: vitals(core), 15, ours_only=True
        )
        self._days.arrived.connect(self._show)
        self._vitals.arrived.connect(self._show)
        self._show()

    def _show(self) -> None:
        days = {link: today(link, each) for link, each in self._days.results.items()}
        counted = [day for link, day in days.items() if link.ours]
        tasks, seconds = sum(d.tasks for d in counted), sum(d.seconds for d in counted)
        figures = [
            (number(tasks) if counted else _NONE, self.tr("Tasks finished today")),
            (duration(seconds) if counted else _NONE, self.tr("Time given today")),
            (
                credit(sum(d.credit for d in days.values())) if days else _NONE,
                self.tr("Credit today"),
            ),
        ]
        readings = self._vitals.results.values()
        for name, degrees in (
            (self.tr("Processor"), [r.cpu_temperature for r in readings if r.cpu_temperature]),
            (self.tr("GPU"), [r.gpu_temperature for r in readings if r.gpu_temperature]),
        ):
            if degrees:
                figures.append((self.tr("{number} °C").format(number=number(max(degrees))), name))
        tiles = self.tiles.take(len(figures), len(figures))
        since = self.tr("Counted since midnight.")
        if len(counted) < len(days):
            now = time.time()
            text = self.tr("The standard BOINC client counts since {time}.")
            since = text.format(time=moment(now // DAY * DAY, now))
        for tile, figure in zip(tiles, figures, strict=True):
            tile.show_figure(*figure)
        for tile in tiles[:3]:
            lacking = days and tile.figure.text() == _NONE
            tile.setToolTip(plain_tooltip(not_on_stock() if lacking else since))


def _achieved(link: CoreLink) -> object:
    projects = link.replica.projects.all.values()
    return [(p.njobs_success, p.njobs_error, p.profile.host_total_credit) for p in projects]


def _plan(link: CoreLink) -> object:
    """What changes when the forecast is likely to have."""
    status, running = link.replica.status, [task.name for task in link.summary.running]
    return len(link.rows), running, status.task_suspend_reason, status.bd_cpus_allowed


def _held(link: CoreLink) -> bool:
    """Of all pauses, the core's simulation foresees only those of the schedule."""
    scheduled = link.replica.status.task_suspend_reason == SuspendReason.TIME_OF_DAY
    return link.summary.mood is Mood.PAUSED and not scheduled


class Forecast(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(QCoreApplication.translate("Forecast", "Coming up"))
        self._context = context
        self.caption = Label(self.tr("Working out the forecast…"), "muted")
        self.timeline = Timeline()
        self.misses = Note()
        for part in (self.caption, self.timeline, self.misses):
            self.body.addWidget(part)
        self.timeline.hide()
        self.misses.hide()
        self._poll: Poll[ForecastView] = Poll(self, context.fleet, _read, 120, _plan, True)
        self._poll.arrived.connect(self._show)
        context.fleet.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        results = self._poll.results
        outlooks = [
            (link, one) for link in results if not _held(link) for one in results[link].resources
        ]
        names = {
            link.replica.project_name(u) for link in results for u in link.replica.projects.all
        }
        shades = {name: place for place, name in enumerate(sorted(names))}
        bands = [band_of(k, o, self._title(k, o), shades) for k, o in outlooks if o.spans]
        self.timeline.show_bands(bands)
        self.timeline.setVisible(bool(bands))
        self.caption.say(self._caption(outlooks) if bands else self._why_empty())
        late = sum(len(outlook.misses) for _, outlook in outlooks)
        text = QCoreApplication.translate(
            "Forecast", "%Ln task(s) may not be finished in time.", None, late
        )
        first = next((miss.task for _, outlook in outlooks for miss in outlook.misses), "")
        show = Fix(self.tr("Show tasks"), lambda: self._context.go("tasks", first))
        self.misses.show_note(text, ("alert", "warning"), show)
        self.misses.setVisible(late > 0)

    def _title(self, link: CoreLink, outlook: ResourceForecast) -> str:
        gpu = self.tr("{maker} GPU").format(maker=outlook.resource.removesuffix("_gpu"))
        name = self.tr("Cores") if outlook.resource == "CPU" else gpu
        return f"{link.name} · {name}" if self._context.fleet.several else name

    def _caption(self, outlooks: list[tuple[CoreLink, ResourceForecast]]) -> str:
        now = time.time()
        end = max(span.end - link.clock_offset for link, one in outlooks for span in one.spans)
        cut = any(one.spans_until < link.now() + DAY - 600 for link, one in outlooks if one.spans)
        if cut:
            return self.tr("There are too many tasks to draw them all.")
        if end >= now + DAY - 600:
            return self.tr("The work in hand lasts more than a day.")
        text = self.tr("The work in hand lasts until about {time}.")
        return text.format(time=moment(end, now))

    def _why_empty(self) -> str:
        if errors := self._poll.errors:
            return next(iter(errors.values()))
        if self._poll.loading:
            return self.tr("Working out the forecast…")
        if any(map(_held, self._poll.results)):
            return self.tr("The forecast returns when computing resumes.")
        if not self._poll.results:
            return self.tr("The standard BOINC client makes no forecast.")
        return self.tr("Nothing is planned. Tasks appear here once they can run.")


def _read(core: Client, _: ForecastView | None) -> ForecastView:
    return core.forecast()
