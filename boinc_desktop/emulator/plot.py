"""Draws an emulation as SVG: who used each resource when, and how each project fared.

There is a band for each resource. Then each project has a row with its work, requests, outages and
late tasks, and its part of the work beside its share.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..model.keys import ProjectId
from ..policy.backoff import DAY
from ..protocol.codes import CPU
from ..protocol.xml_reader import escape
from .metrics import Metrics, ProjectMetrics

WIDTH, MARGIN = 1280, 32
LEFT, RIGHT = 190, 1060  # of the time axis
COLUMNS = 290
ROW_HEIGHT = 30

INK, MUTED, RULE, IDLE, OFF, ALERT = (
    "#1c2430",
    "#66707f",
    "#dfe3e9",
    "#f3f5f8",
    "#ccd2db",
    "#c62f3e",
)
COLORS = (
    *("#3b76c4", "#eda233", "#35a07c", "#9569c2", "#5cbcd9", "#dd7659"),
    *("#8fae3e", "#d978ad", "#2c4f80", "#a8803f", "#22696b", "#6c6f93"),
)

Columns = list[float]


def timeline(metrics: Metrics, title: str) -> str:
    return _Picture(metrics).draw(title)


class _Picture:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._start, self._end = metrics.spans[0].start, metrics.spans[-1].end
        self._colors = dict(zip(metrics.accounts, itertools.cycle(COLORS)))
        self._parts: list[str] = []
        self._busy: dict[tuple[str, ProjectId], Columns] = defaultdict(lambda: [0.0] * COLUMNS)
        self._allowed: dict[str, Columns] = defaultdict(lambda: [0.0] * COLUMNS)
        self._average()

    def _average(self) -> None:
        for span in self._metrics.spans:
            first, last = (self._fraction(at) * COLUMNS for at in (span.start, span.end))
            for column in range(int(first), min(COLUMNS, math.ceil(last))):
                part = min(last, column + 1) - max(first, column)
                for key, instances in span.busy.items():
                    self._busy[key][column] += part * instances
                for resource, instances in span.allowed.items():
                    self._allowed[resource][column] += part * instances

    def _fraction(self, time: float) -> float:
        return (time - self._start) / (self._end - self._start)

    def _x(self, time: float) -> float:
        return LEFT + (RIGHT - LEFT) * self._fraction(time)

    def draw(self, title: str) -> str:
        days = (self._end - self._start) / DAY
        self._text(MARGIN, 50, _shortened(title, 24), 24, INK, bold=True)
        self._text(MARGIN, 73, f"{days:.4g} emulated day{'s' * (days != 1)}", 14)
        self._figures()
        y = 112.0
        for resource in self._metrics.peaks:
            y = self._resource(resource, y, 170 if resource == CPU else 80) + 18
        self._text(RIGHT + 24, y + 12, "Work done / share", 12)
        y += 20
        for project, account in self._metrics.accounts.items():
            self._project_row(project, account, y)
            y += ROW_HEIGHT
        self._axis(y + 4)
        self._key(y + 58)
        height = round(y + 58 + MARGIN - 6)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
            f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif">\n'
            f"<title>{escape(title)}</title>\n"
            f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>\n'
            + "\n".join(self._parts)
            + "\n</svg>\n"
        )

    def _figures(self) -> None:
        figures = self._metrics.figures()
        shown = {
            "Wasted": f"{figures.wasted_fraction:.2%}",
            "Idle": f"{figures.idle_fraction:.2%}",
            "Share violation": f"{figures.share_violation:.3f}",
            "Monotony": f"{figures.monotony:.3f}",
            "Requests per job": f"{figures.rpcs_per_job:.3f}",
        }
        for place, (label, value) in enumerate(shown.items()):
            x = WIDTH - MARGIN - 150 * (len(shown) - 1 - place)
            self._text(x, 50, value, 22, INK, "end", bold=True)
            self._text(x, 73, label, 13, anchor="end")

    def _resource(self, resource: str, top: float, height: float) -> float:
        spans, bottom = self._metrics.spans, top + height
        most = max(span.allowed.get(resource, 0.0) for span in spans)
        stacks = [self._busy[resource, project] for project in self._metrics.accounts]
        full = max(most, *map(sum, zip(*stacks, strict=True))) or 1.0
        name = "CPUs" if resource == CPU else _shortened(f"{resource} GPU", 16)
        self._text(MARGIN, top + 14, name, 15, INK, bold=True)
        self._text(LEFT - 8, top + 10, f"{full:.3g}", 11, anchor="end")
        self._text(LEFT - 8, bottom, "0", 11, anchor="end")
        self._box(LEFT, top, RIGHT - LEFT, height, OFF)
        self._area(self._allowed[resource], bottom, height / full, IDLE)
        levels = itertools.accumulate(stacks, _added)
        for project, level in reversed(list(zip(self._metrics.accounts, levels, strict=True))):
            if any(self._busy[resource, project]):
                self._area(level, bottom, height / full, self._colors[project])
        if offered := sum(self._allowed[resource]):
            self._text(RIGHT + 24, top + 14, f"{sum(map(sum, stacks)) / offered:.1%} busy", 13, INK)
        return bottom

    def _project_row(self, project: ProjectId, account: ProjectMetrics, top: float) -> None:
        metrics, color, floor = self._metrics, self._colors[project], top + ROW_HEIGHT - 10
        self._box(MARGIN, top + 7, 11, 11, color, rounding=2)
        self._text(MARGIN + 18, top + 17, _shortened(account.name, 19), 13, INK)
        flops = [
            sum(self._busy[name, project][column] * peak for name, peak in metrics.peaks.items())
            for column in range(COLUMNS)
        ]
        self._box(LEFT, floor, RIGHT - LEFT, 1, RULE)
        self._area(flops, floor, (ROW_HEIGHT - 13) / (max(flops) or 1.0), color)
        self._ticks(account.requests_at, floor + 2, MUTED)
        self._ticks(account.failures_at, floor + 2, ALERT)
        for x in dict.fromkeys(round(self._x(time) / 3) * 3 for time in account.late_at):
            self._dot(x, top + 8)
        done = account.flops / (sum(each.flops for each in metrics.accounts.values()) or 1.0)
        due = account.share / (sum(each.share for each in metrics.accounts.values()) or 1.0)
        self._box(RIGHT + 24, top + 9, 80, 8, IDLE)
        self._box(RIGHT + 24, top + 9, 80 * done, 8, color)
        self._box(RIGHT + 23 + 80 * due, top + 6, 2, 14, INK)
        self._text(WIDTH - MARGIN, top + 17, f"{done:.0%} / {due:.0%}", 12, INK, "end")

    def _axis(self, y: float) -> None:
        length = self._end - self._start
        unit, name = (DAY, "Day") if length >= 3 * DAY else (3600.0, "Hour")
        steps = (digit * 10.0**power for power in itertools.count(-3) for digit in (1, 2, 5))
        step = next(each for each in steps if length / unit / each <= 12)
        self._text(MARGIN, y + 19, name, 12)
        self._box(LEFT, y, RIGHT - LEFT, 1, MUTED)
        for count in range(int(length / unit / step + 1e-6) + 1):
            x = self._x(self._start + count * step * unit)
            self._box(x - 0.5, y, 1, 5, MUTED)
            self._text(x, y + 19, f"{count * step:g}", 12, anchor="middle")

    def _key(self, y: float) -> None:
        self._box(LEFT, y - 11, 13, 13, RULE)
        self._box(LEFT + 1, y - 10, 11, 11, IDLE)
        self._box(LEFT + 90, y - 11, 13, 13, OFF)
        self._box(LEFT + 270, y - 9, 1.5, 8, MUTED)
        self._box(LEFT + 390, y - 9, 1.5, 8, ALERT)
        self._dot(LEFT + 545, y - 4)
        labels = {20: "Idle", 110: "Off, or not allowed", 280: "Request", 400: "Project down"}
        for offset, label in (labels | {557: "Task late or given up"}).items():
            self._text(LEFT + offset, y, label, 12)

    def _area(self, values: Sequence[float], floor: float, scale: float, color: str) -> None:
        path, column = f"M{LEFT} {floor:.1f}", 0
        for height, run in itertools.groupby(round(value * scale, 1) for value in values):
            column += len(list(run))
            path += f"V{floor - height:.1f}H{LEFT + (RIGHT - LEFT) * column / COLUMNS:.1f}"
        self._parts.append(f'<path d="{path}V{floor:.1f}Z" fill="{color}"/>')

    def _ticks(self, times: Iterable[float], top: float, color: str) -> None:
        places = dict.fromkeys(int(self._x(time)) for time in times)
        if path := "".join(f"M{x} {top:.0f}h1v4h-1Z" for x in places):
            self._parts.append(f'<path d="{path}" fill="{color}"/>')

    def _dot(self, x: float, y: float) -> None:
        self._parts.append(f'<circle cx="{x}" cy="{y:.1f}" r="3.5" fill="{ALERT}" stroke="#fff"/>')

    def _box(
        self, x: float, y: float, width: float, height: float, color: str, rounding: float = 0
    ) -> None:
        size = f'width="{width:.1f}" height="{height:.1f}" rx="{rounding}"'
        self._parts.append(f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{color}"/>')

    def _text(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        color: str = MUTED,
        anchor: str = "start",
        bold: bool = False,
    ) -> None:
        style = f'font-size="{size}" fill="{color}" text-anchor="{anchor}"'
        weight = ' font-weight="bold"' * bold
        self._parts.append(f'<text x="{x:.1f}" y="{y:.1f}" {style}{weight}>{escape(text)}</text>')


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _added(first: Columns, second: Columns) -> Columns:
    return [a + b for a, b in zip(first, second, strict=True)]
