"""The answer to `bd_get_health`: what an overview of many computers needs beside the change feed.

A core works it out, so that no viewer has to fetch its history and its forecast. For a stock client
the viewer does the same from what it has observed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Struct

from .codec import Tag, record
from .gui_rpc_extensions import MissView, PastTask, outcome_of

FAILING_STREAK = 3  # failures of one app in a row, which are no longer chance
MISS_HORIZON = 86_400.0  # a forecast miss is listed once its deadline is this near

_DAY, _WEEK = 86_400.0, 7 * 86_400.0


@record("bd_failures")
class Failures(Struct, frozen=True):
    """Counts of failed tasks, reported or not. Aborted ones are not among them."""

    today: Annotated[int, Tag("bd_today")] = 0
    week: Annotated[int, Tag("bd_week")] = 0
    last_task: Annotated[str, Tag("bd_last_task")] = ""  # of that week
    last_time: Annotated[float, Tag("bd_last_time")] = 0.0
    streak: Annotated[int, Tag("bd_streak")] = 0  # see `longest_streak`; 0 once it is a day old
    streak_app: Annotated[str, Tag("bd_streak_app")] = ""
    streak_task: Annotated[str, Tag("bd_streak_task")] = ""  # its last


@record("bd_health")
class Health(Struct, frozen=True):
    version: Annotated[str, Tag("bd_version")] = ""
    failures: Annotated[Failures, Tag("bd_failures")] = Failures()
    misses: Annotated[tuple[MissView, ...], Tag("bd_miss")] = ()


def failures_in(newest_first: Sequence[PastTask], midnight: float, now: float) -> Failures:
    """The failures of a history. `midnight` is when the viewer's day began."""
    week = [task for task in newest_first if task.completed_time > now - _WEEK]
    failed = [task for task in week if outcome_of(task) == "failed"]
    if not failed:
        return Failures()
    streak = longest_streak(week, now - _DAY)
    return Failures(
        sum(task.completed_time >= midnight for task in failed),
        len(failed),
        failed[0].result_name,
        failed[0].completed_time,
        len(streak),
        (streak[0].bd_app or streak[0].app_name) if streak else "",
        streak[0].result_name if streak else "",
    )


def longest_streak(newest_first: Sequence[PastTask], after: float = 0.0) -> list[PastTask]:
    """The longest run of one app's failures that no success has ended, if its last is `after`."""
    streaks: dict[object, list[PastTask]] = {}
    ended = set()
    for task in newest_first:
        app, outcome = (task.project_url, task.app_name), outcome_of(task)
        if outcome == "finished":
            ended.add(app)
        elif outcome == "failed" and app not in ended:
            streaks.setdefault(app, []).append(task)
    recent = (streak for streak in streaks.values() if streak[0].completed_time >= after)
    return max(recent, key=len, default=[])


def latest(newest_first: Sequence[PastTask], count: int) -> list[PastTask]:
    """The last `count` tasks, and the last `count` failures. A `count` of 0 gives all."""
    seen = Counter[str]()
    kept = []
    for place, task in enumerate(newest_first):
        seen[outcome := outcome_of(task)] += 1
        if not count or place < count or (outcome == "failed" and seen[outcome] <= count):
            kept.append(task)
    return kept


def by_recency(tasks: Iterable[PastTask]) -> list[PastTask]:
    return sorted(tasks, key=lambda task: -task.completed_time)
