"""The parts of Home that are fetched: today's figures and the forecast.

The next day, painted: what is expected to run on each core, and the deadlines.
"""

import math
import time
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from ....control.client import Client
from ....control.extensions import vitals
from ....protocol.codes import SuspendReason
from ....protocol.gui_rpc_extensions import (
    FORECAST_SECONDS,
    ForecastView,
    LiveReadings,
    ProjectStatistics,
    ResourceForecastView,
)
from ...actions.fixes import Fix
from ...connection.link import CoreLink
from ...connection.poll import Poll
from ...context import Context
from ...text.format import DAY, HOUR, MINUTE, clock, credit, duration, moment, number, tr
from ...text.status import StatusKind
from ...widgets import theme
from ...widgets.basic import Label, Pool, column, plain_tooltip
from ...widgets.inputs import Section, not_on_stock
from ...widgets.theme import CAPTION, XS, S, color, series
from .cards import FigureTile, Note

_TALLEST_BAND = 7  # in lines of text


class Block(Struct, frozen=True):
    """Times are by this computer's clock. `lane` and `width` are in cores or GPUs."""

    task: str
    project: str
    shade: int
    start: float
    end: float
    deadline: float
    lane: float
    width: float
    late: bool

    def describe(self, now: float) -> str:
        text = tr("{task} for {project}: {start} to {end}. Due {deadline}.")
        if self.late:
            text = tr("{task} for {project}: {start} to {end}. It will miss {deadline}.")
        start, end, due = (moment(when, now) for when in (self.start, self.end, self.deadline))
        return text.format(task=self.task, project=self.project, start=start, end=end, deadline=due)


class Band(Struct, frozen=True):
    title: str
    lanes: float
    blocks: tuple[Block, ...]


def band_of(
    link: CoreLink, outlook: ResourceForecastView, title: str, shades: dict[str, int]
) -> Band:
    """Stack the spans, each in the lowest place that is free when it starts."""
    offset, late = link.clock_offset, {(miss.project_url, miss.task) for miss in outlook.misses}
    blocks: list[Block] = []
    running: list[Block] = []
    for span in sorted(outlook.spans, key=lambda span: span.start):
        start = span.start - offset
        running = sorted((b for b in running if b.end > start + 1), key=lambda b: b.lane)
        lane, width = 0.0, max(span.instances, 0.05)
        for other in running:
            if other.lane - lane >= width - 1e-6:
                break
            lane = other.lane + other.width
        project = link.replica.project_name(span.project_url)
        times = (start, span.end - offset, span.deadline - offset)
        missed = (span.project_url, span.task) in late
        block = Block(span.task, project, shades.get(project, 0), *times, lane, width, missed)
        blocks.append(block)
        running.append(block)
    lanes = max([outlook.instances, 1, *(block.lane + block.width for block in blocks)])
    return Band(title, lanes, tuple(blocks))


def _short(name: str) -> str:
    return " ".join(name[:100].split())


class Timeline(QWidget):
    """Pointing at a task, or reaching it with the arrow keys, gives its times."""

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(self.tr("Forecast"))
        self.bands: Sequence[Band] = ()
        self.pointed: Block | None = None
        self._now, self._reach = 0.0, FORECAST_SECONDS

    def show_bands(self, bands: Sequence[Band]) -> None:
        self.bands, self._now, self.pointed = bands, time.time(), None
        last = max((block.end for band in bands for block in band.blocks), default=self._now)
        # A little work would be a sliver of a whole day.
        reaches = (5 * MINUTE, HOUR, 6 * HOUR, FORECAST_SECONDS)
        self._reach = next((r for r in reaches if last - self._now <= r), FORECAST_SECONDS)
        areas = self._areas()
        bottom = areas[-1].bottom() if areas else 0
        self.setFixedHeight(math.ceil(bottom) + 2 * self.fontMetrics().height() + S + XS)
        self.update()

    def places(self) -> list[tuple[Block, QRectF]]:
        found = []
        for band, area in zip(self.bands, self._areas(), strict=True):
            lane = area.height() / band.lanes
            for block in band.blocks:
                left, right = self._x(block.start), self._x(block.end)
                top, height = area.top() + block.lane * lane, block.width * lane
                found.append((block, QRectF(left, top, max(right - left, 2), height)))
        return found

    def _areas(self) -> list[QRectF]:
        line, top, areas = self.fontMetrics().height(), 0.0, []
        for band in self.bands:
            top += line + XS  # for its title and its deadlines
            height = min(band.lanes * (line + 2), _TALLEST_BAND * line)
            areas.append(QRectF(0, top, self.width(), height))
            top += height + S
        return areas

    def _x(self, when: float) -> float:
        return self.width() * min(max((when - self._now) / self._reach, 0), 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        areas = self._areas()
        if not areas:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * CAPTION)
            painter.setFont(font)
            for band, area in zip(self.bands, areas, strict=True):
                painter.fillRect(area, color("canvas"))
                painter.setPen(color("muted"))
                painter.drawText(QPointF(0, area.top() - XS - 2), band.title)
            self._paint_hours(painter, areas)
            for block, place in self.places():
                self._paint_block(painter, block, place)
            for band, area in zip(self.bands, areas, strict=True):
                self._paint_deadlines(painter, band, area)
            self._paint_key(painter)

    def _paint_key(self, painter: QPainter) -> None:
        metrics, left = painter.fontMetrics(), 0.0
        side, top = metrics.height(), self.height() - metrics.height()
        shades = {block.project: block.shade for band in self.bands for block in band.blocks}
        share = (self.width() - 6 * side) // max(len(shades), 1) - 2 * side
        for name, shade in (*sorted(shades.items()), (self.tr("Deadline"), None)):
            mark = QRectF(left, top, side, side)
            if shade is None:
                theme.draw(painter, "flag", mark, color("text"))
            else:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(series(shade))
                painter.drawRoundedRect(mark.adjusted(2, 3, -4, -3), 2, 2)
                name = metrics.elidedText(_short(name), Qt.TextElideMode.ElideRight, share)
            painter.setPen(color("muted"))
            painter.drawText(QPointF(left + side + 2, top + metrics.ascent()), name)
            left += metrics.horizontalAdvance(name) + 2 * side

    def _paint_hours(self, painter: QPainter, areas: list[QRectF]) -> None:
        metrics = painter.fontMetrics()
        room = metrics.horizontalAdvance(clock(self._now)) + 3 * S
        steps = (1, 2, 10, 15, 30, 60, 120, 180, 360, 720)  # in minutes
        step = next((n for n in steps if self.width() * n * 60 / self._reach >= room), steps[-1])
        tick = datetime.fromtimestamp(self._now).replace(hour=0, minute=0, second=0, microsecond=0)
        baseline = areas[-1].bottom() + XS + metrics.ascent()
        painter.setPen(color("muted"))
        painter.drawText(QPointF(0, baseline), self.tr("Now"))
        while (when := tick.timestamp()) < self._now + self._reach:
            tick += timedelta(minutes=step)
            if room <= (x := self._x(when)) <= self.width() - room / 2:
                for area in areas:
                    painter.fillRect(QRectF(round(x), area.top(), 1, area.height()), color("line"))
                text = clock(when)
                painter.drawText(QPointF(x - metrics.horizontalAdvance(text) / 2, baseline), text)

    def _paint_block(self, painter: QPainter, block: Block, place: QRectF) -> None:
        across, down = min(place.width() / 8, 1), min(place.height() / 8, 1)
        place = place.adjusted(0, down, -across, -down)
        shade = QColor(series(block.shade))
        if self.pointed and block.task != self.pointed.task:
            shade.setAlphaF(0.45)
        if block.late:
            painter.setPen(QPen(color("danger"), 1.5, Qt.PenStyle.DashLine))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawRoundedRect(place, 3, 3)
        metrics = painter.fontMetrics()
        if place.height() >= metrics.height() and place.width() > 3 * metrics.height():
            room = place.adjusted(XS + 2, 0, -XS, 0)
            name = _short(block.project)
            name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(room.width()))
            painter.setPen(color("on_accent"))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, name)

    def _paint_deadlines(self, painter: QPainter, band: Band, area: QRectF) -> None:
        side, marks = self.fontMetrics().height() - 2, dict[int, bool]()
        for block in band.blocks:
            if block.deadline < self._now + self._reach:
                x = round(self._x(block.deadline))
                marks[x] = marks.get(x, False) or block.late
        title = painter.fontMetrics().horizontalAdvance(band.title) + S
        for x, late in marks.items():
            tone = color("danger" if late else "text")
            painter.fillRect(QRectF(x, area.top() - XS, 1, area.height() + XS), tone)
            if x > title:
                flag = QRectF(x - side / 4, area.top() - side - 2, side, side)
                theme.draw(painter, "flag", flag, tone)

    def _point(self, block: Block | None, at: QPointF) -> None:
        if block is not self.pointed:
            self.pointed = block
            text = block.describe(self._now) if block else ""
            self.setAccessibleDescription(text)
            QToolTip.showText(self.mapToGlobal(at.toPoint()), plain_tooltip(text), self)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        self._point(next((block for block, area in self.places() if area.contains(at)), None), at)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None, QPointF())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Right.value: 1, Qt.Key.Key_Left.value: -1}.get(event.key())
        if not (step and (places := self.places())):
            super().keyPressEvent(event)
            return
        at = next((n + step for n, (block, _) in enumerate(places) if block is self.pointed), 0)
        block, area = places[at % len(places)]
        self._point(block, area.center())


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
        self.tiles = Pool(FigureTile)
        self.setLayout(column(self.tiles))
        self._days: Poll[list[ProjectStatistics]] = Poll(
            self, context.fleet, lambda core, _: core.statistics(), 300, _achieved
        )
        self._vitals: Poll[LiveReadings] = Poll(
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
    return link.summary.mood is StatusKind.PAUSED and not scheduled


class ForecastPanel(Section):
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

    def _title(self, link: CoreLink, outlook: ResourceForecastView) -> str:
        gpu = self.tr("{maker} GPU").format(maker=outlook.resource.removesuffix("_gpu"))
        name = self.tr("Cores") if outlook.resource == "CPU" else gpu
        return f"{link.name} · {name}" if self._context.fleet.several else name

    def _caption(self, outlooks: list[tuple[CoreLink, ResourceForecastView]]) -> str:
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
