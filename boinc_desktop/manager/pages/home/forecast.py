"""Home's forecast of the next day.

The forecast is the core's round-robin simulation. Each resource is a `Band` of the timeline, and
each stretch for which a task is expected to run is a `Block` in it.
"""

import math
import time
from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from ....control.client import Client
from ....control.status import StatusKind
from ....protocol.codes import SuspendReason
from ....protocol.gui_rpc_extensions import (
    FORECAST_SECONDS,
    ForecastView,
    ResourceForecastView,
)
from ...actions.fixes import Fix
from ...connection.fleet import FEW
from ...connection.link import CoreLink
from ...connection.poll import Poll
from ...context import Context
from ...text.format import DAY, HOUR, MINUTE, clock, moment, tr
from ...widgets import theme
from ...widgets.basic import Label, plain_tooltip
from ...widgets.inputs import Section
from ...widgets.theme import CAPTION, XS, S, color, series
from .notes import Note, Remark

_TALLEST_BAND = 7  # in lines of text


class Block(Struct, frozen=True):
    """A stretch for which a task is expected to run.

    Times are by this computer's clock. `lane` and `width` are in cores or GPUs.
    """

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
    """One resource of one computer. `lanes` is how many cores or GPUs high it is."""

    title: str
    lanes: float
    blocks: tuple[Block, ...]


def band_of(
    link: CoreLink, forecast: ResourceForecastView, title: str, shades: dict[str, int]
) -> Band:
    """Lay a resource's spans out, each in the first lane that is free when it starts."""
    offset, late = link.clock_offset, {(miss.project_url, miss.task) for miss in forecast.misses}
    blocks: list[Block] = []
    running: list[Block] = []
    for span in sorted(forecast.spans, key=lambda span: span.start):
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
    lanes = max([forecast.instances, 1, *(block.lane + block.width for block in blocks)])
    return Band(title, lanes, tuple(blocks))


def _one_line(name: str) -> str:
    return " ".join(name[:100].split())


class Timeline(QWidget):
    """Paints the bands. Pointing at a task, or reaching it by arrow keys, shows its times."""

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(self.tr("Forecast"))
        self.bands: Sequence[Band] = ()
        self.pointed: Block | None = None
        self._now, self._seconds_shown = 0.0, FORECAST_SECONDS

    def show_bands(self, bands: Sequence[Band]) -> None:
        self.bands, self._now, self.pointed = bands, time.time(), None
        last = max((block.end for band in bands for block in band.blocks), default=self._now)
        # Use the shortest scale that holds all the work, so that a little is still easy to see.
        scales = (5 * MINUTE, HOUR, 6 * HOUR, FORECAST_SECONDS)
        self._seconds_shown = next((r for r in scales if last - self._now <= r), FORECAST_SECONDS)
        areas = self._areas()
        bottom = areas[-1].bottom() if areas else 0
        self.setFixedHeight(math.ceil(bottom) + 2 * self.fontMetrics().height() + S + XS)
        self.update()

    def block_rects(self) -> list[tuple[Block, QRectF]]:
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
        return self.width() * min(max((when - self._now) / self._seconds_shown, 0), 1)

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
            for block, rect in self.block_rects():
                self._paint_block(painter, block, rect)
            for band, area in zip(self.bands, areas, strict=True):
                self._paint_deadlines(painter, band, area)
            self._paint_legend(painter)

    def _paint_legend(self, painter: QPainter) -> None:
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
                name = metrics.elidedText(_one_line(name), Qt.TextElideMode.ElideRight, share)
            painter.setPen(color("muted"))
            painter.drawText(QPointF(left + side + 2, top + metrics.ascent()), name)
            left += metrics.horizontalAdvance(name) + 2 * side

    def _paint_hours(self, painter: QPainter, areas: list[QRectF]) -> None:
        metrics = painter.fontMetrics()
        room = metrics.horizontalAdvance(clock(self._now)) + 3 * S
        steps = (1, 2, 10, 15, 30, 60, 120, 180, 360, 720)  # in minutes
        step = next(
            (n for n in steps if self.width() * n * 60 / self._seconds_shown >= room), steps[-1]
        )
        tick = datetime.fromtimestamp(self._now).replace(hour=0, minute=0, second=0, microsecond=0)
        baseline = areas[-1].bottom() + XS + metrics.ascent()
        painter.setPen(color("muted"))
        painter.drawText(QPointF(0, baseline), self.tr("Now"))
        while (when := tick.timestamp()) < self._now + self._seconds_shown:
            tick += timedelta(minutes=step)
            if room <= (x := self._x(when)) <= self.width() - room / 2:
                for area in areas:
                    painter.fillRect(QRectF(round(x), area.top(), 1, area.height()), color("line"))
                text = clock(when)
                painter.drawText(QPointF(x - metrics.horizontalAdvance(text) / 2, baseline), text)

    def _paint_block(self, painter: QPainter, block: Block, rect: QRectF) -> None:
        across, down = min(rect.width() / 8, 1), min(rect.height() / 8, 1)
        rect = rect.adjusted(0, down, -across, -down)
        shade = QColor(series(block.shade))
        if self.pointed and block.task != self.pointed.task:
            shade.setAlphaF(0.45)
        if block.late:
            painter.setPen(QPen(color("danger"), 1.5, Qt.PenStyle.DashLine))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawRoundedRect(rect, 3, 3)
        metrics = painter.fontMetrics()
        if rect.height() >= metrics.height() and rect.width() > 3 * metrics.height():
            room = rect.adjusted(XS + 2, 0, -XS, 0)
            name = _one_line(block.project)
            name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(room.width()))
            painter.setPen(color("on_accent"))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, name)

    def _paint_deadlines(self, painter: QPainter, band: Band, area: QRectF) -> None:
        side, marks = self.fontMetrics().height() - 2, dict[int, bool]()
        for block in band.blocks:
            if block.deadline < self._now + self._seconds_shown:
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
        self._point(
            next((block for block, area in self.block_rects() if area.contains(at)), None), at
        )

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None, QPointF())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Right.value: 1, Qt.Key.Key_Left.value: -1}.get(event.key())
        if not (step and (rects := self.block_rects())):
            super().keyPressEvent(event)
            return
        at = next((n + step for n, (block, _) in enumerate(rects) if block is self.pointed), 0)
        block, area = rects[at % len(rects)]
        self._point(block, area.center())


class ForecastPanel(Section):
    """The card with the timeline, and a warning of deadlines that may be missed."""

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
        self._poll: Poll[ForecastView] = Poll(
            self, context.fleet, _read, 120, _forecast_version, True
        )
        self._poll.wanted = lambda link: link in self._drawn()
        self._poll.arrived.connect(self._show)
        context.fleet.changed.connect(self._show)
        self._show()

    def _drawn(self) -> list[CoreLink]:
        """Of many computers, the first few."""
        return [link for link in self._context.fleet.live if link.ours][:FEW]

    def _show(self) -> None:
        results = self._poll.results
        forecasts = [
            (link, one)
            for link in results
            if not _paused_unforeseen(link)
            for one in results[link].resources
        ]
        names = {
            link.replica.project_name(u) for link in results for u in link.replica.projects.all
        }
        shades = {name: index for index, name in enumerate(sorted(names))}
        bands = [band_of(k, o, self._title(k, o), shades) for k, o in forecasts if o.spans]
        self.timeline.show_bands(bands)
        self.timeline.setVisible(bool(bands))
        self.caption.set_text(self._caption(forecasts) if bands else self._why_empty())
        late = sum(len(forecast.misses) for _, forecast in forecasts)
        text = QCoreApplication.translate(
            "Forecast", "%Ln task(s) may not be finished in time.", None, late
        )
        first = next((miss.task for _, forecast in forecasts for miss in forecast.misses), "")
        show = Fix(self.tr("Show tasks"), lambda: self._context.go("tasks", first))
        self.misses.show_remark(Remark(text, show, ("alert", "warning")))
        self.misses.setVisible(late > 0)

    def _title(self, link: CoreLink, forecast: ResourceForecastView) -> str:
        gpu = self.tr("{maker} GPU").format(maker=forecast.resource.removesuffix("_gpu"))
        name = self.tr("Cores") if forecast.resource == "CPU" else gpu
        return f"{link.name} · {name}" if self._context.fleet.several else name

    def _caption(self, forecasts: list[tuple[CoreLink, ResourceForecastView]]) -> str:
        if sum(link.ours for link in self._context.fleet.live) > FEW:
            return self.tr("These are the first few computers. Choose any other to see it.")
        now = time.time()
        end = max(span.end - link.clock_offset for link, one in forecasts for span in one.spans)
        cut = any(one.spans_until < link.now() + DAY - 600 for link, one in forecasts if one.spans)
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
        if any(map(_paused_unforeseen, self._poll.results)):
            return self.tr("The forecast returns when computing resumes.")
        if not self._poll.results:
            return self.tr("The standard BOINC client makes no forecast.")
        return self.tr("Nothing is planned. Tasks appear here once they can run.")


def _forecast_version(link: CoreLink) -> object:
    """A value that changes when the forecast is likely to have."""
    status, running = link.replica.status, [task.name for task in link.summary.running]
    return len(link.rows), running, status.task_suspend_reason, status.bd_cpus_allowed


def _paused_unforeseen(link: CoreLink) -> bool:
    """Whether a pause makes the forecast wrong. The simulation foresees only scheduled pauses."""
    scheduled = link.replica.status.task_suspend_reason == SuspendReason.TIME_OF_DAY
    return link.summary.kind is StatusKind.PAUSED and not scheduled


def _read(core: Client, _: ForecastView | None) -> ForecastView:
    return core.forecast()
