"""Hours, tasks and credit by day, and the share of the computer that each project got.

A measure is "hours", "tasks" or a credit field of `DayFigures`. Hours and tasks belong to their
day. Credit is a running figure, which carries over days without a record.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from ..protocol.gui_rpc import ProjectView
from ..protocol.gui_rpc_extensions import DayFigures, ProjectStatistics
from .replica import Replica
from .task_status import elapsed

Values = tuple[float | None, ...]

HOUR, DAY = 3600, 86400
DAILY = ("hours", "tasks")  # the other measures carry over
_EARLIEST = 1e9  # a time before BOINC, which comes from a clock that was never set
_LARGEST_FIGURE = 1e18
_RECENT = 7 * DAY

CREDITS = ("user_total_credit", "user_expavg_credit", "host_total_credit", "host_expavg_credit")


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


def records_of(
    computer: str,
    projects: Iterable[ProjectView],
    statistics: Sequence[ProjectStatistics],
    now: float,
) -> list[ProjectRecord]:
    """The records of those of a computer's projects that have any figures."""
    days = {each.master_url: each.days for each in statistics}
    ahead = next((each.bd_utc_offset for each in statistics), 0.0)
    records = (record_of(computer, p, days.get(p.master_url, ()), now, ahead) for p in projects)
    return [record for record in records if record.days]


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


def shares(
    replica: Replica, statistics: Sequence[ProjectStatistics], now: float, ours: bool
) -> dict[str, tuple[float, float | None]]:
    """By a project's URL, the fraction of the computer that it is meant to get, and that it got.

    The second is of the time computed lately, or for a stock client of its recent credit. It is
    None until something has been computed.
    """
    projects = replica.projects.all
    work = dict.fromkeys(projects, 0.0)
    for task in replica.tasks.all.values():
        if task.active_task and task.project_url in work:
            work[task.project_url] += elapsed(task)
    for each in statistics:
        if each.master_url in work:
            # The days include running tasks, but may have been read when a task last ended.
            lately = sum(d.bd_seconds for d in each.days if d.day > now - _RECENT)
            work[each.master_url] = max(work[each.master_url], lately)
    if not ours:
        work = {url: project.rec or 0.0 for url, project in projects.items()}
    meant = {url: 0.0 if p.suspended_via_gui else p.resource_share for url, p in projects.items()}
    all_meant, all_work = sum(meant.values()) or 1.0, sum(work.values())
    return {u: (meant[u] / all_meant, work[u] / all_work if all_work else None) for u in projects}
