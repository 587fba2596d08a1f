"""The history and statistics as CSV that a spreadsheet reads as data and never as formulas."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime

from ..protocol.gui_rpc_extensions import PastTask, outcome_of
from .statistics import CREDITS, DAY, HOUR, ProjectRecord

HISTORY_HEADINGS = (
    *("computer", "project", "application", "task", "outcome", "exit_status", "error"),
    *("elapsed_s", "cpu_s", "received_utc", "ended_utc", "reported_utc", "deadline_utc"),
    "stderr",
)
STATISTICS_HEADINGS = ("day", "computer", "project", "hours", "tasks", *CREDITS)

# Full-width signs start a formula in East Asian spreadsheets.
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


class Timestamp:
    """A time in UTC, for a cell. Unlike a string, it is not escaped, so it is read as a time."""

    def __init__(self, when: float, form: str = "%Y-%m-%d %H:%M:%S") -> None:
        self._text = datetime.fromtimestamp(when, UTC).strftime(form) if 0 < when < 1e10 else ""

    def __str__(self) -> str:
        return self._text


Cell = str | int | float | Timestamp | None


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """The rows as UTF-8, with the byte-order mark that Excel needs to recognise it."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_escaped, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _escaped(value: Cell) -> Cell:
    """Put an apostrophe before text that a spreadsheet would evaluate."""
    if not isinstance(value, str):
        return value
    value = value.replace("\0", "")
    # A spreadsheet would also turn a name such as 1e5, 007 or 3-4 into a number or a date.
    start = value.lstrip()
    numeric = start[:1].isdigit() and all(c in "0123456789eE.,:/-+% " for c in start)
    return f"'{value}" if numeric or start.startswith(_FORMULA_STARTS) else value


def history_row(computer: str, project: str, task: PastTask, error: str) -> list[Cell]:
    times = (task.bd_received_time, task.completed_time, task.create_time, task.bd_deadline)
    return [
        *(computer, project, task.bd_app or task.app_name, task.result_name, outcome_of(task)),
        *(task.exit_status, error, round(task.elapsed_time, 2), round(task.cpu_time, 2)),
        *map(Timestamp, times),
        task.bd_stderr,
    ]


def statistics_rows(
    records: Sequence[ProjectRecord], days: range, stock: Collection[str]
) -> Iterator[list[Cell]]:
    """A row for each day and record. The computers named in `stock` count no hours or tasks."""
    for day in days:
        for record in records:
            if figures := record.days.get(day):
                done: list[Cell] = [round(figures.bd_seconds / HOUR, 4), figures.bd_tasks]
                yield [
                    Timestamp(day * DAY, "%Y-%m-%d"),
                    record.computer,
                    record.project,
                    *([None, None] if record.computer in stock else done),
                    *(getattr(figures, name) for name in CREDITS),
                ]
