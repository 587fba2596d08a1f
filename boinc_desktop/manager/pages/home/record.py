"""Home's card of what was given and earned: credit, time, tasks, the team and failures."""

import math
import time
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ....protocol.gui_rpc import ProjectView
from ....protocol.gui_rpc_extensions import ProjectStatistics
from ...actions.desktop import open_web_page
from ...actions.fixes import Fix
from ...connection.link import CoreLink
from ...connection.poll import Poll
from ...context import Context
from ...text.format import DAY, HOUR, MINUTE, credit, duration, number, tr
from ...text.science import science_of
from ...text.translation import joined, listed
from ...widgets.basic import Label, Line, column, plain_tooltip
from ...widgets.theme import XL, XS, L, M, color
from ...widgets.tiles import Columns, Sides
from .notes import Notes, Remark
from .totals import WEEK, Trends, change_in_a_week, given_by, trends_of

_NO_FIGURE = "\N{EN DASH}"
_STEADY = 0.005  # a smaller change is none


class Record(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fleet = context, context.fleet
        self._trends = Trends()
        self._polled: dict[CoreLink, float] = {}  # the time given in all, when the days were read
        self.setProperty("role", "card")
        self.credit, self.recent = Figure(tr("Your credit")), Figure(tr("Recent credit a day"))
        self.time, self.tasks = Figure(tr("Time given"), True), Figure(tr("Tasks finished"), True)
        self.notes, self.lag = Notes(), Notes()
        pairs = ((self.credit, self.recent), (self.time, self.tasks))
        earned, given = (column(Columns(7, pair, gap=XL)) for pair in pairs)
        figures = Sides(earned, given, 36, gap=XL)
        remarks = Sides(column(self.lag, None), column(self.notes, None), 44, gap=XL)
        self.setLayout(column(figures, remarks, gap=M, margin=L))
        self._days: Poll[list[ProjectStatistics]] = Poll(
            self, context.fleet, lambda core, _: core.statistics(), 300, _results_version
        )
        self._days.arrived.connect(self._on_days)

    def _all_projects(self) -> list[ProjectView]:
        return [each for link in self._fleet.live for each in link.replica.projects.all.values()]

    def _on_days(self) -> None:
        self._trends = trends_of(self._days.results)
        self._polled = {link: given_by(link).seconds for link in self._days.results if link.ours}
        self._show_trends()

    def _show_trends(self) -> None:
        """Show what changes only with a poll."""
        trends = self._trends
        self._show_credit(trends)
        finished = sum(project.njobs_success for project in self._all_projects())
        today = self._today(number(trends.tasks[-1] or 0) if trends.tasks else number(0))
        self.tasks.show_figure(number(finished), today, trends.tasks)
        self.refresh()

    def refresh(self) -> None:
        """Show what changes as tasks run."""
        given = {link: given_by(link) for link in self._fleet.live}
        # Today's time goes on from the last poll as the total does.
        since = sum(
            given[link].seconds - then for link, then in self._polled.items() if link in given
        )
        *before, hours = self._trends.hours or [0.0]
        today = (hours or 0.0) * HOUR + max(since, 0)
        days = [*before, math.ceil(today / MINUTE) * MINUTE / HOUR]
        total = duration(sum(each.seconds for each in given.values()))
        self.time.show_figure(total, self._today(_hours(today)), days)
        text = tr(
            "Credit lags finished work: a project first checks each result, often against "
            "another computer's, which can take days."
        )
        if unreported := sum(each.unreported for each in given.values()):
            text = joined(text, self.tr("%Ln task(s) still to be reported.", "", unreported))
        self.lag.show_remarks([Remark(text, icon=("clock", "muted"))])
        self.notes.show_remarks([*self._team(), *self._failed()])

    def _today(self, amount: str) -> str:
        return tr("{amount} today").format(amount=amount) if self._days.results else ""

    def _show_credit(self, trends: Trends) -> None:
        known = [value for value in trends.credit if value is not None]
        if not self._days.results:
            self.credit.show_figure(_NO_FIGURE, "", ())
            self.recent.show_figure(_NO_FIGURE, "", ())
            return
        total = known[-1] if known else 0.0
        today, week = (total - known[-days - 1 :][0] if known else 0.0 for days in (1, WEEK))
        if today > 0:
            gain = tr("+{amount} today").format(amount=credit(today))
        elif week > 0:
            gain = tr("+{amount} in a week").format(amount=credit(week))
        else:
            gain = tr("No new credit this week") if total else tr("No credit yet")
        self.credit.show_figure(credit(total), gain, trends.credit)
        average = (trends.average[-1] if trends.average else None) or 0.0
        self.recent.show_figure(credit(average), _trend_text(trends.average), trends.average)

    def _team(self) -> Iterator[Remark]:
        projects, icon = self._all_projects(), ("account", "muted")
        members = [project for project in projects if project.profile.team_name]
        own = [project for project in projects if not project.attached_via_acct_mgr]
        if members:
            names = listed(dict.fromkeys(project.profile.team_name for project in members))
            page = Fix(tr("Web site"), partial(open_web_page, _team_page(members[0])))
            yield Remark(tr("Your team: {team}").format(team=names), page, icon)
        elif own:
            page = Fix(tr("Find a team"), partial(open_web_page, _team_page(own[0])))
            yield Remark(tr("You are in no team yet."), page, icon)

    def _failed(self) -> Iterator[Remark]:
        links = self._fleet.live
        if count := sum(link.overview.failures.week for link in links):
            last = max(links, key=lambda link: link.overview.failures.last_time).overview.failures
            why = Fix(tr("See why"), partial(self._context.go, "history", last.last_task))
            text = self.tr("%Ln task(s) failed in the last week.", "", count)
            yield Remark(text, why, ("alert", "warning"))
        elif all(link.ours for link in links):
            yield Remark(tr("No task failed in the last week."), icon=("check", "accent"))


def _results_version(link: CoreLink) -> object:
    """A value that changes when the figures by day may have, as they do at midnight."""
    projects = link.replica.projects.all.values()
    return time.localtime().tm_yday, [(p.njobs_success, p.njobs_error, p.profile) for p in projects]


def _hours(seconds: float) -> str:
    """A day's time on all cores, which would read oddly in days."""
    many = tr("{hours} h").format(hours=number(seconds / HOUR))
    return duration(seconds) if seconds < DAY else many


def _team_page(project: ProjectView) -> str:
    """The page about teams that the project names, or else its web site."""
    named = (page.url for page in project.gui_urls or () if "team" in page.url.casefold())
    return next(named, "") or science_of(project.master_url).site


def _trend_text(values: Sequence[float | None]) -> str:
    if (change := change_in_a_week(values)) is None:
        return tr("An average over about a week")
    if abs(change) < _STEADY:
        return tr("Steady for a week")
    text = tr("Up {number}% in a week") if change > 0 else tr("Down {number}% in a week")
    return text.format(number=number(100 * abs(change)))


class Figure(QWidget):
    """A number with its name, how it has changed, and a small chart of its last days."""

    def __init__(self, name: str, bars: bool = False) -> None:
        super().__init__()
        self._name = name
        self.value, self.change = Line(role="display"), Label(role="caption")
        self.chart = Sparkline(bars)
        title = Line(role="caption")
        title.setText(name)
        self.setLayout(layout := column(title, self.value, self.change, None, gap=0))
        layout.addSpacing(XS)
        layout.addWidget(self.chart)
        self.value.setText(_NO_FIGURE)

    def show_figure(self, value: str, change: str, days: Sequence[float | None]) -> None:
        self.value.setText(value)
        self.change.setText(change)
        self.chart.show_days(self._name, days)


class Sparkline(QWidget):
    """A chart without axes: bars from zero, or a line between its least and its most."""

    def __init__(self, bars: bool) -> None:
        super().__init__()
        self._bars = bars
        self.days: Sequence[float | None] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(1.7 * self.fontMetrics().height())

    def show_days(self, name: str, days: Sequence[float | None]) -> None:
        if days != self.days:
            self.days = days
            text = self.tr("The last %n day(s)", "", len(days))
            self.setAccessibleName(name)
            self.setAccessibleDescription(text)
            self.setToolTip(plain_tooltip(text))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, color("line"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if any(self.days):
                (self._paint_bars if self._bars else self._paint_line)(painter)

    def _paint_bars(self, painter: QPainter) -> None:
        values = [value or 0.0 for value in self.days]
        step, scale = self.width() / len(values), self.height() / max(values)
        painter.setBrush(color("accent"))
        for index, value in enumerate(values):
            painter.setOpacity(1 if index == len(values) - 1 else 0.35)
            bar = QRectF(0, 0, min(0.75 * step, L), value * scale)
            bar.moveBottomRight(QPointF((index + 1) * step, self.height()))
            painter.drawRoundedRect(bar, 1.5, 1.5)

    def _paint_line(self, painter: QPainter) -> None:
        known = [(index, value) for index, value in enumerate(self.days) if value is not None]
        low, high = (pick(value for _, value in known) for pick in (min, max))
        low = min(low, 0.98 * high)  # so that a tiny change looks tiny
        area = QRectF(self.rect()).adjusted(1, XS, -XS, -2)
        step, scale = area.width() / max(len(self.days) - 1, 1), area.height() / (high - low)
        points = [
            QPointF(area.left() + index * step, area.bottom() - (value - low) * scale)
            for index, value in known
        ]
        floor = [QPointF(each.x(), self.height()) for each in (points[-1], points[0])]
        painter.setBrush(color("accent_soft"))
        painter.drawPolygon([*points, *floor])
        painter.setBrush(color("accent"))
        painter.drawEllipse(points[-1], 3, 3)
        painter.setPen(QPen(color("accent"), 1.5))
        painter.drawPolyline(points)
