"""What a task is doing, worked out alike for our core and the stock client."""

from enum import IntEnum

from ..protocol.codes import ProcessState, SchedulerState, SuspendReason, TaskState
from ..protocol.gui_rpc import StatusView, TaskView


class TaskPhase(IntEnum):
    """A task's state as a volunteer sees it. Lists of tasks are sorted in this order."""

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
        return self <= TaskPhase.DOWNLOADING


_ENDED = {
    TaskState.UPLOADING: TaskPhase.UPLOADING,
    TaskState.UPLOADED: TaskPhase.DONE,
    TaskState.COMPUTE_ERROR: TaskPhase.FAILED,
    TaskState.UPLOAD_FAILED: TaskPhase.FAILED,
    TaskState.ABORTED: TaskPhase.ABORTED,
}


def is_paused(status: StatusView) -> bool:
    """Whether computing is suspended. The CPU throttle's short stops do not count."""
    return status.task_suspend_reason not in (SuspendReason.NONE, SuspendReason.CPU_THROTTLE)


def phase_of(task: TaskView, paused: bool) -> TaskPhase:
    """The task's phase. `paused` is whether all computing is suspended."""
    if task.state in _ENDED:
        return _ENDED[task.state]
    if task.suspended_via_gui or task.project_suspended_via_gui:
        return TaskPhase.SUSPENDED
    if task.state != TaskState.DOWNLOADED:
        return TaskPhase.DOWNLOADING
    active = task.active_task
    if active and paused:
        return TaskPhase.PAUSED
    # A throttled task is stopped for part of every second, but stays scheduled.
    alive = (ProcessState.EXECUTING, ProcessState.SUSPENDED)
    if active and active.scheduler_state == SchedulerState.SCHEDULED:
        return TaskPhase.RUNNING if active.active_task_state in alive else TaskPhase.WAITING
    return TaskPhase.WAITING


def progress(task: TaskView) -> float:
    """The fraction done, from 0 to 1."""
    if task.state in (TaskState.UPLOADING, TaskState.UPLOADED):
        return 1.0
    return min(max(task.active_task.fraction_done, 0.0), 1.0) if task.active_task else 0.0


def elapsed(task: TaskView) -> float:
    """The seconds that the task has run."""
    return task.active_task.elapsed_time if task.active_task else task.final_elapsed_time
