"""What the computers shown have given and earned, as numbers."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from ....control.client import Client
from ....protocol.codes import TaskState
from ....protocol.gui_rpc_extensions import PastTask, ProjectStatistics, outcome_of
from ...connection.link import CoreLink
from ...text.format import DAY
from ..statistics import combined, record_of, span

DAYS_SHOWN, WEEK = 30, 7

Statistics = Mapping[CoreLink, Sequence[ProjectStatistics]]


class Trends(Struct, frozen=True):
    """A figure for each day up to today, and at least a week of them. None is a day not known."""

    credit: Sequence[float | None] = ()
    average: Sequence[float | None] = ()
    tasks: Sequence[float | None] = ()
    seconds: Sequence[float] = ()  # today's lacks the tasks that are under way


class InHand(Struct, frozen=True):
    """What the tasks on a computer add to its projects' totals."""

    seconds: float  # that the unfinished ones have run
    unreported: int  # finished ones


class Failures(Struct, frozen=True):
    """A computer's failed tasks, as they were when its projects counted `errors`."""

    errors: int  # which include aborted tasks
    failed: Sequence[tuple[float, str]]  # the time and name of each, the newest first


def trends_of(statistics: Statistics) -> Trends:
    records, seconds = [], [0.0] * DAYS_SHOWN
    for link, projects in statistics.items():
        for each in projects:
            if project := link.replica.projects.all.get(each.master_url):
                now, ahead = link.now(), each.bd_utc_offset
                records.append(record_of(link.name, project, each.days, now, ahead))
                _add_time(seconds, each, (now + ahead) // DAY)
    days = span(records, DAYS_SHOWN)
    measures = ("user_total_credit", "user_expavg_credit", "tasks")
    credit, average, tasks = (combined(records, measure, days) for measure in measures)
    return Trends(credit, average, tasks, seconds[-max(len(days), WEEK) :])


def _add_time(seconds: list[float], project: ProjectStatistics, today: float) -> None:
    """Add each day's time to `seconds`, whose last item is today's.

    A task's time is recorded on the day that it ends. What was carried into a day goes back to the
    one before it.
    """
    before = -1
    for day in project.days:
        index = int(len(seconds) - 1 - (today - day.day // DAY))
        if 0 <= index < len(seconds):
            seconds[index] += day.bd_seconds - day.bd_carried
            if before >= 0:
                seconds[before] += day.bd_carried
            before = index


def in_hand(link: CoreLink) -> InHand:
    seconds, unreported = 0.0, 0
    for task in link.replica.tasks.all.values():
        if task.state is TaskState.DOWNLOADED:
            if task.active_task:
                seconds += task.active_task.elapsed_time
        elif task.state in (TaskState.UPLOADING, TaskState.UPLOADED):
            unreported += not task.got_server_ack
    return InHand(seconds, unreported)


def read_failures(core: Client, last: Failures | None) -> Failures:
    """It blocks. The history is long, so it is read only when there is a new error."""
    errors = sum(project.njobs_error for project in core.projects())
    if last and last.errors == errors:
        return last
    history: list[PastTask] = core.history() if errors else []
    failed = (task for task in history if outcome_of(task) == "failed")
    return Failures(errors, [(task.completed_time, task.result_name) for task in failed])


def change_in_a_week(values: Sequence[float | None]) -> float | None:
    """Today's value as a fraction more or less than last week's. None if that was nothing."""
    before, now = (values[-WEEK - 1], values[-1]) if len(values) > WEEK else (None, None)
    return now / before - 1 if before and now is not None else None
