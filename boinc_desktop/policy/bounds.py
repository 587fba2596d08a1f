"""When a task is aborted for taking too much, or for being too late."""

from ..model.tasks import Cause, Progress, Task, Verdict
from ..protocol.work import Workunit
from .backoff import DAY
from .endings import failure

# As in BOINC's ACTIVE_TASK::init: so short a bound is a project's mistake, and is replaced.
SHORTEST_TIME_BOUND = 120.0
FALLBACK_TIME_BOUND = 12 * 3600.0


def time_bound(workunit: Workunit, flops: float) -> float:
    bound = workunit.rsc_fpops_bound / flops
    return bound if bound >= SHORTEST_TIME_BOUND else FALLBACK_TIME_BOUND


def overrun(workunit: Workunit, progress: Progress, seconds: float) -> Verdict | None:
    """The verdict if it has passed its job's disk bound, or its time bound of `seconds`."""
    if progress.elapsed > seconds:
        return failure(Cause.TIME_LIMIT, f"{seconds:,.0f}")
    if 0 < workunit.rsc_disk_bound < progress.disk:
        return failure(Cause.SLOT_LIMIT, *map(megabytes, (progress.disk, workunit.rsc_disk_bound)))
    return None


def too_large(workunit: Workunit, memory: float, limit: float) -> Verdict | None:
    """The verdict if it takes more memory than both its job's bound and the volunteer's limit."""
    bound = workunit.rsc_memory_bound
    if bound > 0 and limit > 0 and memory > max(bound, limit):
        return failure(Cause.MEMORY_LIMIT, *map(megabytes, (memory, bound, limit)))
    return None


def given_up(task: Task, running: bool, max_overdue_days: float) -> tuple[float, Cause] | None:
    """When a late task is aborted, and why.

    A late result may still be of use, so a started task goes on unless the volunteer objects, or
    it cannot go on and its files keep other work out.
    """
    deadline = task.result.report_deadline
    if deadline <= 0:
        return None
    if not (task.started or running):
        return deadline, Cause.UNSTARTED_LATE
    if task.room_needed:
        return deadline, Cause.NO_ROOM
    return (deadline + max_overdue_days * DAY, Cause.OVERDUE) if max_overdue_days >= 0 else None


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.{int(size < 1e7)}f} MB"
