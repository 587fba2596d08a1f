"""The status page: jobs, computers, throughput and errors."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from . import stderr, summaries
from .project import Project
from .schema import JobState

# The seconds that one bar stands for, by the name of the whole span.
SPANS = {"hour": 60, "day": 1440, "month": 43_200}

_BARS = 60
_TICK_EVERY = 15
_SHOWN = 10


@dataclass(slots=True)
class Bar:
    start: float
    validated: int = 0
    failed: int = 0


def facts(project: Project, now: float, span: str) -> dict[str, Any]:
    """What `status.html` shows."""
    step = SPANS[span]
    since = (now // step + 1 - _BARS) * step
    bars = [Bar(since + number * step) for number in range(_BARS)]
    with project.database.reading() as db:
        ended = summaries.throughput(db, since, step)
        errors = summaries.recent_errors(db, _SHOWN)
        hosts = summaries.recent_hosts(db, now, _SHOWN)
    for start, state, count in ended:
        bar = bars[min(round((start - since) / step), _BARS - 1)]
        bar.validated += count * (state == JobState.VALIDATED)
        bar.failed += count * (state == JobState.FAILED)
    for error in errors:
        error["last_words"] = stderr.last_words(error["stderr"] or "")
    pattern = "%d %b" if span == "month" else "%H:%M"
    return {
        "counts": summaries.status(project),
        "span": span,
        "spans": SPANS,
        "bars": bars,
        "tick_every": _TICK_EVERY,
        "top": _round_up(max(bar.validated + bar.failed for bar in bars)),
        "errors": errors,
        "hosts": hosts,
        "clock": lambda when: datetime.fromtimestamp(when, UTC).strftime(pattern),
        "ago": lambda when: _ago(now - when),
    }


def _round_up(count: int) -> int:
    """The top of the chart: a round number whose half is whole."""
    unit = 10 ** int(math.log10(max(count, 1)))
    return int(next(top for n in (1, 2, 4, 6, 8, 10) if (top := n * unit) >= max(count, 2)))


def _ago(seconds: float) -> str:
    for size, unit in ((86400, "d"), (3600, "h"), (60, "min")):
        if seconds >= size:
            return f"{seconds // size:.0f} {unit} ago"
    return "just now"
