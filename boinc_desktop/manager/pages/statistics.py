"""The Statistics page: hours, tasks and credit by day (`clientgui/ViewStatistics.cpp` in BOINC).

A measure is "hours", "tasks" or a credit field of `DayFigures`. Hours and tasks belong to their
day. Credit is a running figure, which carries over days without a record.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from ...protocol.gui_rpc import ProjectView
from ...protocol.gui_rpc_extensions import DayFigures
from ..actions.export import Cell, Timestamp, offer_to_save
from ..context import Context
from ..text.format import DAY, HOUR, credit, number, tr
from ..widgets.basic import Button, Label, Line, Pool, column, row
from ..widgets.charts import BarSegment, Chart, Legend, Plot, Series, hours_text
from ..widgets.details import ContentOrPlaceholder, FigureChoice
from ..widgets.inputs import ComboBox
from ..widgets.sheet import Filters, scrolling_sheet
from ..widgets.theme import L
from .base import Page

Values = tuple[float | None, ...]

DAILY = ("hours", "tasks")  # the other measures carry over
_EARLIEST = 1e9  # a time before BOINC, which comes from a clock that was never set
_LARGEST_FIGURE = 1e18

_CREDITS = ("user_total_credit", "user_expavg_credit", "host_total_credit", "host_expavg_credit")


class ProjectRecord(Struct, frozen=True):
    """The daily figures of one project on one computer, by day since 1970."""

    computer: str
    project: str
    account: tuple[str, int]  # the same on every computer that works for it
    days: Mapping[int, DayFigures]


def record_of(
    computer: str, project: ProjectView, days: Iterable[DayFigures], now: float, ahead: float = 0.0
) -> ProjectRecord:
    """A project's record, without days that a wrong clock wrote.

    Today's credit is taken from the last scheduler reply. The days are dated by a clock that is
    `ahead` of UTC.
    """
    now += ahead
    kept = {int(each.day // DAY): each for each in days if _EARLIEST < each.day <= now}
    profile, today = project.profile, int(now // DAY)
    if profile.hostid:
        recorded = kept.get(today, DayFigures())
        kept[today] = DayFigures(
            today * DAY,
            profile.user_total_credit,
            profile.user_expavg_credit,
            profile.host_total_credit,
            profile.host_expavg_credit,
            recorded.bd_tasks,
            recorded.bd_seconds,
        )
        first = min(kept)
        if int((profile.host_create_time + ahead) // DAY) == first:
            kept[first - 1] = _before_joining(kept[first])
    account = (project.master_url.partition("://")[2], profile.userid)
    return ProjectRecord(computer, profile.project_name or project.master_url, account, kept)


def _before_joining(first: DayFigures) -> DayFigures:
    """Figures for the day before a computer's first, so that its first day's credit counts."""
    earlier = max(first.user_total_credit - first.host_total_credit, 0.0)
    return DayFigures(first.day - DAY, earlier, first.user_expavg_credit)


def span(records: Sequence[ProjectRecord], length: int) -> range:
    """The last `length` days (0 is all): no more than are recorded, but a week at least."""
    days = [day for record in records for day in record.days]
    if not days:
        return range(0)
    end = max(days) + 1
    return range(min(max(min(days), end - length if length else 0), end - 7), end)


def combined(records: Sequence[ProjectRecord], measure: str, days: range) -> Values:
    """The sum of the records. An account counts once, however many computers report it."""
    if measure.startswith("user_"):
        accounts: defaultdict[object, dict[int, DayFigures]] = defaultdict(dict)
        for record in sorted(records, key=_latest_total):
            accounts[record.account].update(record.days)
        parts = [_values(each, measure, days) for each in accounts.values()]
    else:
        parts = [_values(record.days, measure, days) for record in records]
    # Before its record starts, a project counts at its first figure, or the sum would jump there.
    firsts = [next((value for value in part if value is not None), 0.0) for part in parts]
    return tuple(
        None
        if all(value is None for value in day)
        else sum(first if v is None else v for v, first in zip(day, firsts, strict=True))
        for day in zip(*parts, strict=True)
    )


def _latest_total(record: ProjectRecord) -> float:
    return record.days[max(record.days)].user_total_credit if record.days else 0.0


def _values(known: Mapping[int, DayFigures], measure: str, days: range) -> Values:
    if measure in DAILY:
        return tuple(_read(known[day], measure) if day in known else 0.0 for day in days)
    before = max((day for day in known if day < days.start), default=None)
    value, values = None if before is None else _read(known[before], measure), []
    for day in days:
        value = _read(known[day], measure) if day in known else value
        values.append(value)
    return tuple(values)


def _read(figures: DayFigures, measure: str) -> float:
    daily = {"hours": figures.bd_seconds / HOUR, "tasks": figures.bd_tasks}
    value: float = daily[measure] if measure in daily else getattr(figures, measure)
    return value if 0 <= value < _LARGEST_FIGURE else 0.0


def total(records: Sequence[ProjectRecord], measure: str, days: range) -> float:
    """How much of the measure was added during these days."""
    if measure in DAILY:
        return sum(value or 0.0 for value in combined(records, measure, days))
    from_day_before = range(days.start - 1, days.stop)
    known = [value for value in combined(records, measure, from_day_before) if value is not None]
    return max(0.0, known[-1] - known[0]) if known else 0.0


class _Figure(QWidget):
    """A chart with its title and legend."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.chart, self.legend = Line(role="strong"), Chart(), Legend()
        self.setLayout(column(self.title, self.chart, self.legend, grow=self.chart))

    def show_plot(self, title: str, plot: Plot) -> None:
        """The legend of bars gives each series' sum, and that of lines its last value."""
        self.title.set_text(title)
        self.chart.show_plot(title, plot)
        parts = []
        for series in plot.series if len(plot.series) > 1 else ():
            known = [value for value in series.values if value is not None] or [0.0]
            amount = plot.format_value(sum(known) if plot.bars else known[-1])
            parts.append(BarSegment(series.name, series.tone, text=amount))
        self.legend.show_parts(parts, columns=6)


class StatisticsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._poll = self.poll(
            lambda core, _: core.statistics(),
            every=300,
            when=lambda link: [p.njobs_success for p in link.replica.projects.all.values()],
        )
        self._zoom: range | None = None
        self._records: list[ProjectRecord] = []
        self._days = range(0)
        self._shown: object = None
        topics = {
            "hours": tr("Time given"),
            "tasks": tr("Tasks finished"),
            "credit": tr("Credit earned here"),
        }
        self.topic = FigureChoice(tr("What to chart"), topics)
        kinds = (
            tr("Account total"),
            tr("Account average"),
            tr("Computer total"),
            tr("Computer average"),
        )
        self.credit = ComboBox(tr("Kind of credit"), list(zip(_CREDITS, kinds, strict=True)))
        self.credit.set_value("host_total_credit")  # which the figure above the chart is of
        self.project = ComboBox(tr("Project"))
        self.arrangement = ComboBox(tr("Arrangement"))
        lengths = [(7, tr("Week")), (30, tr("Month")), (365, tr("Year")), (0, tr("All time"))]
        self.length = ComboBox(tr("Period"), lengths)
        self.length.set_value(30)
        self.length.activated.connect(lambda: self._zoom_to(None))
        self.topic.changed.connect(self.invalidate)
        for choice in (self.credit, self.project, self.arrangement):
            choice.activated.connect(self.invalidate)
            choice.setMaximumWidth(12 * self.fontMetrics().height())
        self.unzoom = Button(tr("Zoom out"), "quiet")
        self.unzoom.clicked.connect(lambda: self._zoom_to(None))
        self.export = Button(tr("Export…"))
        self.export.clicked.connect(
            lambda: offer_to_save(self, context, "statistics.csv", self._rows())
        )
        self.note, self.cards = Label(role="caption"), Pool(self._card, L)
        choices = Filters(self.topic, row(self.credit, self.arrangement))
        foot = row(self.note, self.unzoom, grow=self.note)
        body = column(choices, self.cards, foot, gap=L, grow=self.cards)
        self.content = ContentOrPlaceholder(scrolling_sheet(body), "statistics")
        tools = (self.project, self.length, self.export)
        self.compose(tr("Statistics"), self.content, *tools, flush=True)

    def _card(self) -> _Figure:
        card = _Figure()
        card.chart.zoomed.connect(self._zoom_to)
        return card

    def _zoom_to(self, days: range | None) -> None:
        self._zoom = days
        self.invalidate()

    def refresh(self) -> None:
        poll, choices = self._poll, (self.credit, self.project, self.arrangement, self.length)
        projects = [(link.replica.projects.all, link.now() // HOUR) for link in self.fleet.live]
        chosen = (self.topic.value, self._zoom, [choice.value for choice in choices])
        if (inputs := (poll.results, poll.errors, projects, chosen)) != self._shown:
            self._shown = inputs
            self._draw()

    def _draw(self) -> None:
        records = list(self._gather())
        self._update_choices(records)
        self._records = records = [r for r in records if self.project.value in ("", r.project)]
        length = self.length.value
        self._days = days = self._zoom or span(records, length if isinstance(length, int) else 0)
        self.unzoom.setVisible(self._zoom is not None)
        self.export.setEnabled(bool(records))
        text = tr("The first figures come when a project has answered or a task has ended.")
        self.content.set_state(bool(records), tr("Nothing to chart yet"), text, self._poll)
        if not records:
            return
        self.topic.buttons["hours"].show_value(hours_text(total(records, "hours", days)))
        self.topic.buttons["tasks"].show_value(number(total(records, "tasks", days)))
        self.topic.buttons["credit"].show_value(credit(total(records, "host_total_credit", days)))
        plots = self._plots(records, days)
        for card, (title, plot) in zip(self.cards.set_count(len(plots)), plots, strict=True):
            card.show_plot(title, plot)
        self.note.set_text(self._note())

    def _gather(self) -> Iterator[ProjectRecord]:
        for link, statistics in self._poll.results.items():
            days = {each.master_url: each.days for each in statistics}
            ahead = next((each.bd_utc_offset for each in statistics), 0.0)
            for url, project in link.replica.projects.all.items():
                record = record_of(link.name, project, days.get(url, ()), link.now(), ahead)
                if record.days:
                    yield record

    def _update_choices(self, records: list[ProjectRecord]) -> None:
        self.credit.setVisible(self.topic.value == "credit")
        names = sorted({record.project for record in records}, key=str.casefold)
        self.project.set_options([("", tr("All projects")), *((name, name) for name in names)])
        self.project.setVisible(len(names) > 1)
        arrangements = [
            ("together", tr("Together")),
            ("separate", tr("Separate")),
            ("sum", tr("Sum")),
        ]
        by_computer = [("computers", tr("By computer"))] if self.fleet.several else []
        self.arrangement.set_options(arrangements + by_computer)
        self.arrangement.setVisible(len(records) > 1)

    def _plots(self, records: list[ProjectRecord], days: range) -> list[tuple[str, Plot]]:
        topic, arrangement = self.topic.value, self.arrangement.value
        measure = topic if topic in DAILY else str(self.credit.value)
        title = {
            "hours": tr("Time given, by day"),
            "tasks": tr("Tasks finished, by day"),
            "user_total_credit": tr("Total credit of your account"),
            "user_expavg_credit": tr("Average daily credit of your account"),
            "host_total_credit": tr("Total credit earned here"),
            "host_expavg_credit": tr("Average daily credit earned here"),
        }[measure]
        groups: dict[str, list[ProjectRecord]] = {}
        for record in records:
            name = {"sum": tr("Sum"), "computers": record.computer}.get(
                str(arrangement), record.project
            )
            groups.setdefault(name, []).append(record)
        series = tuple(
            Series(name, tone, combined(groups[name], measure, days))
            for tone, name in enumerate(sorted(groups, key=str.casefold))
        )
        format_value: Callable[[float], str] = (
            hours_text if topic == "hours" else credit if topic == "credit" else number
        )
        sets = (
            [(each.name, (each,)) for each in series]
            if arrangement == "separate"
            else [(title, series)]
        )
        return [
            (
                name,
                Plot(days, each, topic in DAILY, topic == "tasks", format_value, topic == "hours"),
            )
            for name, each in sets
        ]

    def _note(self) -> str:
        if self.topic.value == "credit":
            return tr("Credit is a project's tally of the work it has checked. It is not money.")
        if not all(link.ours for link in self.fleet.live):
            return tr(
                "The standard BOINC client records no hours or tasks, so its figures are those "
                "that this app has seen."
            )
        return tr("A task counts on the day it ended. Drag across the chart to zoom in.")

    def _rows(self) -> Iterator[list[Cell]]:
        yield ["day", "computer", "project", "hours", "tasks", *_CREDITS]
        for day in self._days:
            for record in self._records:
                if figures := record.days.get(day):
                    done: list[Cell] = [round(figures.bd_seconds / HOUR, 4), figures.bd_tasks]
                    yield [
                        Timestamp(day * DAY, "%Y-%m-%d"),
                        record.computer,
                        record.project,
                        *done,
                        *(getattr(figures, name) for name in _CREDITS),
                    ]
