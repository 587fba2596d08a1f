"""What the computers shown have given and earned, as numbers."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from ....control.statistics import combined, record_of, span
from ....protocol.codes import TaskState
from ....protocol.gui_rpc_extensions import ProjectStatistics
from ...connection.link import CoreLink

WEEK, _DAYS_SHOWN = 7, 30

Statistics = Mapping[CoreLink, Sequence[ProjectStatistics]]


class Trends(Struct, frozen=True):
    """A figure for each day up to today, and at least a week of them. None is a day not known."""

    credit: Sequence[float | None] = ()
    average: Sequence[float | None] = ()
    tasks: Sequence[float | None] = ()
    hours: Sequence[float | None] = ()


class Given(Struct, frozen=True):
    """What one computer has done, by its replica."""

    seconds: float  # that all its tasks have run, ended or not
    unreported: int  # finished tasks


def trends_of(statistics: Statistics) -> Trends:
    records = [
        record_of(link.name, project, each.days, link.now(), each.bd_utc_offset)
        for link, projects in statistics.items()
        for each in projects
        if (project := link.replica.projects.all.get(each.master_url))
    ]
    days = span(records, _DAYS_SHOWN)
    measures = ("user_total_credit", "user_expavg_credit", "tasks", "hours")
    return Trends(*(combined(records, measure, days) for measure in measures))


def given_by(link: CoreLink) -> Given:
    seconds, unreported = sum(p.elapsed_time for p in link.replica.projects.all.values()), 0
    for task in link.replica.tasks.all.values():
        if task.state is TaskState.DOWNLOADED:
            if task.active_task:
                seconds += task.active_task.elapsed_time
        elif task.state in (TaskState.UPLOADING, TaskState.UPLOADED):
            unreported += not task.got_server_ack
    return Given(seconds, unreported)


def change_in_a_week(values: Sequence[float | None]) -> float | None:
    """Today's value as a fraction more or less than last week's. None if that was nothing."""
    before, now = (values[-WEEK - 1], values[-1]) if len(values) > WEEK else (None, None)
    return now / before - 1 if before and now is not None else None
