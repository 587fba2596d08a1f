"""What a task is doing, worked out alike for our core and the stock client."""

from enum import IntEnum

from ..protocol.codes import ProcessState, SchedulerState, SuspendReason, TaskState
from ..protocol.gui import StatusView, TaskView


class Phase(IntEnum):
    """In the order in which tasks are listed."""

    RUNNING = 0
    PAUSED = 1
    WAITING = 2
    SUSPENDED = 3
    DOWNLOADING = 4
    UPLOADING = 5
    DONE = 6
    FAILED = 7
    ABORTED = 8

    @property
    def unfinished(self) -> bool:
        return self <= Phase.DOWNLOADING


_ENDED = {
    TaskState.UPLOADING: Phase.UPLOADING,
    TaskState.UPLOADED: Phase.DONE,
    TaskState.COMPUTE_ERROR: Phase.FAILED,
    TaskState.UPLOAD_FAILED: Phase.FAILED,
    TaskState.ABORTED: Phase.ABORTED,
}


def is_paused(status: StatusView) -> bool:
    return status.task_suspend_reason not in (SuspendReason.NONE, SuspendReason.CPU_THROTTLE)


def phase_of(task: TaskView, paused: bool) -> Phase:
    if task.state in _ENDED:
        return _ENDED[task.state]
    if task.suspended_via_gui or task.project_suspended_via_gui:
        return Phase.SUSPENDED
    if task.state != TaskState.DOWNLOADED:
        return Phase.DOWNLOADING
    active = task.active_task
    if active and paused:
        return Phase.PAUSED
    # A throttled task is stopped for part of every second, but stays scheduled.
    alive = (ProcessState.EXECUTING, ProcessState.SUSPENDED)
    if active and active.scheduler_state == SchedulerState.SCHEDULED:
        return Phase.RUNNING if active.active_task_state in alive else Phase.WAITING
    return Phase.WAITING


def progress(task: TaskView) -> float:
    if task.state in (TaskState.UPLOADING, TaskState.UPLOADED):
        return 1.0
    return min(max(task.active_task.fraction_done, 0.0), 1.0) if task.active_task else 0.0


def elapsed(task: TaskView) -> float:
    return task.active_task.elapsed_time if task.active_task else task.final_elapsed_time
