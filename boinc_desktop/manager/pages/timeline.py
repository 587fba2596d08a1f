"""The next day, painted: what is expected to run on each core, and the deadlines."""

import math
import time
from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec import Struct
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from ...protocol.forecast import FORECAST_SECONDS, ResourceForecast
from .. import icons
from ..link import CoreLink
from ..theme import CAPTION, XS, S, color, series
from ..widgets import plain_tooltip
from ..words import HOUR, MINUTE, clock, moment, tr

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


def band_of(link: CoreLink, outlook: ResourceForecast, title: str, shades: dict[str, int]) -> Band:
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
                icons.draw(painter, "flag", mark, color("text"))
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
                icons.draw(painter, "flag", flag, tone)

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
