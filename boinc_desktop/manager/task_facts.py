"""What a task is doing, in one word and in one sentence."""

from collections.abc import Collection
from enum import IntEnum

from ..protocol.codes import ProcessState, SchedulerState, SuspendReason, TaskState
from ..protocol.gui import StatusView, TaskView
from .words import duration, sentence, task_count, tr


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


def phase_name(phase: Phase) -> str:
    match phase:
        case Phase.RUNNING:
            return tr("Running")
        case Phase.PAUSED:
            return tr("Paused")
        case Phase.WAITING:
            return tr("Waiting")
        case Phase.SUSPENDED:
            return tr("Suspended")
        case Phase.DOWNLOADING:
            return tr("Downloading")
        case Phase.UPLOADING:
            return tr("Uploading")
        case Phase.DONE:
            return tr("Finished")
        case Phase.FAILED:
            return tr("Failed")
        case Phase.ABORTED:
            return tr("Aborted")


def explanation(task: TaskView, phase: Phase) -> str:
    """Why the task is not running, or nothing if its phase says it all."""
    if given := task.bd_error or (task.bd_reason.text if task.bd_reason else ""):
        return sentence(given)
    if phase == Phase.FAILED:
        return tr("It ended with status {status}.").format(status=task.exit_status)
    if phase == Phase.DONE:
        return tr("It will be reported the next time its project is contacted.")
    if phase.unfinished and task.project_suspended_via_gui:
        return tr("Its project is suspended.")
    return sentence(task.scheduler_wait_reason)


def progress(task: TaskView) -> float:
    if task.state in (TaskState.UPLOADING, TaskState.UPLOADED):
        return 1.0
    return min(max(task.active_task.fraction_done, 0.0), 1.0) if task.active_task else 0.0


def elapsed(task: TaskView) -> float:
    return task.active_task.elapsed_time if task.active_task else task.final_elapsed_time


def loss(tasks: Collection[TaskView]) -> str:
    """What throwing these tasks away would cost."""
    work = sum(map(elapsed, tasks))
    if work < 1:
        return tr("No work is lost.")
    return tr("You lose {tasks} and {time} of work, which earns no credit.").format(
        tasks=task_count(len(tasks)), time=duration(work)
    )
