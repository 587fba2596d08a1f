"""From each computer's daily records to the series of a chart."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from ....protocol.gui import ProjectView
from ....protocol.history import DayFigures
from ...words import DAY, HOUR

Values = tuple[float | None, ...]

DAILY = ("hours", "tasks")  # the other measures are fields of credit, which carry over
_EARLIEST = 1e9  # before BOINC, so from a clock that was never set
_LARGEST = 1e18


class Record(Struct, frozen=True):
    """One project on one computer."""

    computer: str
    project: str
    account: tuple[str, int]  # the same on every computer that works for it
    days: Mapping[int, DayFigures]


def record_of(
    computer: str, project: ProjectView, days: Iterable[DayFigures], now: float, ahead: float = 0.0
) -> Record:
    """Days that a wrong clock wrote are left out. Today's credit is the project's last word.

    The days are dated by a clock that is `ahead` of UTC.
    """
    now += ahead
    kept = {int(each.day // DAY): each for each in days if _EARLIEST < each.day <= now}
    profile, today = project.profile, int(now // DAY)
    if profile.hostid:
        held = kept.get(today, DayFigures())
        kept[today] = DayFigures(
            today * DAY,
            profile.user_total_credit,
            profile.user_expavg_credit,
            profile.host_total_credit,
            profile.host_expavg_credit,
            held.bd_tasks,
            held.bd_seconds,
        )
        first = min(kept)
        if int((profile.host_create_time + ahead) // DAY) == first:
            kept[first - 1] = _before_joining(kept[first])
    account = (project.master_url.partition("://")[2], profile.userid)
    return Record(computer, profile.project_name or project.master_url, account, kept)


def _before_joining(first: DayFigures) -> DayFigures:
    """A computer starts from no credit, so all that it had on its first day was earned on it."""
    earlier = max(first.user_total_credit - first.host_total_credit, 0.0)
    return DayFigures(first.day - DAY, earlier, first.user_expavg_credit)


def span(records: Sequence[Record], length: int) -> range:
    """The last `length` days (0 is all): no more than are recorded, but a week at least."""
    days = [day for record in records for day in record.days]
    if not days:
        return range(0)
    end = max(days) + 1
    return range(min(max(min(days), end - length if length else 0), end - 7), end)


def combined(records: Sequence[Record], measure: str, days: range) -> Values:
    """The sum of the records. An account counts once, however many computers report it."""
    if measure.startswith("user_"):
        accounts: defaultdict[object, dict[int, DayFigures]] = defaultdict(dict)
        for record in sorted(records, key=_latest_total):
            accounts[record.account].update(record.days)
        parts = [_values(each, measure, days) for each in accounts.values()]
    else:
        parts = [_values(record.days, measure, days) for record in records]
    # A project whose record starts later stands at its first figure, or the sum would leap there.
    firsts = [next((value for value in part if value is not None), 0.0) for part in parts]
    return tuple(
        None
        if all(value is None for value in day)
        else sum(first if v is None else v for v, first in zip(day, firsts, strict=True))
        for day in zip(*parts, strict=True)
    )


def _latest_total(record: Record) -> float:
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
    return value if 0 <= value < _LARGEST else 0.0


def total(records: Sequence[Record], measure: str, days: range) -> float:
    """What these days added."""
    if measure in DAILY:
        return sum(value or 0.0 for value in combined(records, measure, days))
    with_eve = range(days.start - 1, days.stop)
    known = [value for value in combined(records, measure, with_eve) if value is not None]
    return max(0.0, known[-1] - known[0]) if known else 0.0
