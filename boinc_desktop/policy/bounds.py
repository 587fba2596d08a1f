"""When a task is aborted for taking too much, or for being too late."""

from ..model.tasks import Progress, Task, Verdict
from ..protocol.codes import Exit, TaskState
from ..protocol.work import Workunit
from .backoff import DAY

# As in BOINC's ACTIVE_TASK::init: so short a bound is a project's mistake, and is replaced.
SHORTEST_TIME_BOUND = 120.0
FALLBACK_TIME_BOUND = 12 * 3600.0


def time_bound(workunit: Workunit, flops: float) -> float:
    bound = workunit.rsc_fpops_bound / flops
    return bound if bound >= SHORTEST_TIME_BOUND else FALLBACK_TIME_BOUND


def overrun(workunit: Workunit, progress: Progress, seconds: float) -> Verdict | None:
    """`seconds` is its time bound."""
    if progress.elapsed > seconds:
        why = f"it ran for longer than the {seconds:,.0f} s that its project allows"
        return Verdict(TaskState.ABORTED, Exit.TIME_LIMIT, why)
    if 0 < workunit.rsc_disk_bound < progress.disk:
        used, bound = megabytes(progress.disk), megabytes(workunit.rsc_disk_bound)
        why = f"it filled {used} of disk, and its project allows {bound}"
        return Verdict(TaskState.ABORTED, Exit.DISK_LIMIT, why)
    return None


def too_large(memory: float, most_memory: float) -> Verdict | None:
    """A task that no state of the computer has room for can never finish."""
    if 0 < most_memory < memory:
        why = f"it needs {megabytes(memory)} of memory, and you allow {megabytes(most_memory)}"
        return Verdict(TaskState.ABORTED, Exit.MEMORY_LIMIT, why)
    return None


def given_up_at(task: Task, max_overdue_days: float) -> float | None:
    """A late result may still be of use, so a started task goes on unless the volunteer objects."""
    deadline = task.result.report_deadline
    if deadline <= 0:
        return None
    if task.slot is None:
        return deadline
    return deadline + max_overdue_days * DAY if max_overdue_days >= 0 else None


def too_late(task: Task) -> Verdict:
    if task.slot is None:
        return Verdict(TaskState.ABORTED, Exit.UNSTARTED_LATE, "it was not started by its deadline")
    return Verdict(
        TaskState.ABORTED, Exit.OVERDUE, "it is further past its deadline than you allow"
    )


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.{int(size < 1e7)}f} MB"
