"""What a computer has done, as user interfaces are told of it."""

from typing import Annotated

from msgspec import Struct

from .codec import Cdata, Tag, Text, record
from .codes import Exit

_ABORTS = (Exit.ABORTED_BY_USER, Exit.ABORTED_BY_PROJECT, Exit.UNSTARTED_LATE, Exit.OVERDUE)


@record("old_result")
class PastTask(Struct, frozen=True):
    project_url: str
    result_name: str
    app_name: Text = ""
    exit_status: int = 0
    elapsed_time: float = 0.0
    cpu_time: float = 0.0
    completed_time: float = 0.0
    create_time: float = 0.0  # when the project acknowledged it; 0 until then
    bd_project_name: str = ""
    bd_app: str = ""  # the app's name for people
    bd_outcome: str = ""  # "finished", "failed" or "aborted"
    bd_error: str = ""
    bd_stderr: Cdata = ""  # the end of it, for a failure
    bd_received_time: float = 0.0
    bd_deadline: float = 0.0


def outcome_of(task: PastTask) -> str:
    """One of "finished", "failed" and "aborted". A stock client gives only the exit status."""
    if task.bd_outcome in ("finished", "failed", "aborted"):
        return task.bd_outcome
    status = task.exit_status
    return "aborted" if status in _ABORTS else "failed" if status else "finished"


@record("daily_statistics")
class DayFigures(Struct, frozen=True):
    day: float = 0.0  # the date, as its start in UTC. Our core counts by the local date
    user_total_credit: float = 0.0
    user_expavg_credit: float = 0.0
    host_total_credit: float = 0.0
    host_expavg_credit: float = 0.0
    bd_tasks: int = 0  # finished on this day
    bd_seconds: float = 0.0  # that the tasks which ended on this day ran for


@record("project_statistics")
class ProjectStatistics(Struct, frozen=True):
    master_url: str = ""
    days: Annotated[tuple[DayFigures, ...], Tag("daily_statistics")] = ()
    bd_utc_offset: float = 0.0  # how far the clock that dates its days is ahead of UTC
