"""The Statistics page: hours, tasks and credit by day (`clientgui/ViewStatistics.cpp` in BOINC)."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtWidgets import QWidget

from ...control.spreadsheet import STATISTICS_HEADINGS, Cell, statistics_rows
from ...control.statistics import CREDITS, DAILY, ProjectRecord, combined, records_of, span, total
from ..actions.export import offer_to_save
from ..context import Context
from ..text.format import HOUR, credit, number, tr
from ..widgets.basic import Button, Label, Line, Pool, column, row
from ..widgets.charts import BarSegment, Chart, Legend, Plot, Series, hours_text
from ..widgets.details import ContentOrPlaceholder, FigureChoice
from ..widgets.inputs import ComboBox
from ..widgets.sheet import Filters, scrolling_sheet
from ..widgets.theme import L
from .base import Page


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
            "credit": tr("Credit in this period"),
        }
        self.topic = FigureChoice(tr("What to chart"), topics)
        kinds = (
            tr("Account total"),
            tr("Account average"),
            tr("Total earned here"),
            tr("Average earned here"),
        )
        self.credit = ComboBox(tr("Kind of credit"), list(zip(CREDITS, kinds, strict=True)))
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
        self.project.setMaximumWidth(12 * self.fontMetrics().height())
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
            projects = link.replica.projects.all.values()
            yield from records_of(link.name, projects, statistics, link.now())

    def _update_choices(self, records: list[ProjectRecord]) -> None:
        self.credit.setVisible(self.topic.value == "credit")
        names = sorted({record.project for record in records}, key=str.casefold)
        self.project.set_options([("", tr("All projects")), *((name, name) for name in names)])
        self.project.setVisible(len(names) > 1)
        arrangements = [
            ("together", tr("Together")),
            ("separate", tr("Separate")),
            ("sum", tr("Added up")),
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
            name = {"sum": tr("Added up"), "computers": record.computer}.get(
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
        return tr("Drag across the chart to zoom in.")

    def _rows(self) -> list[Sequence[Cell]]:
        return [STATISTICS_HEADINGS, *statistics_rows(self._records, self._days, ())]
