"""A task's state in a word or two, and the sentence that explains it."""

from collections.abc import Collection

from ...control.task_status import TaskPhase, elapsed
from ...protocol.codes import ExitStatus, TaskState
from ...protocol.gui_rpc import TaskView
from .format import duration, sentence, task_count, tr


def phase_name(phase: TaskPhase) -> str:
    match phase:
        case TaskPhase.RUNNING:
            return tr("Running")
        case TaskPhase.PAUSED:
            return tr("Paused")
        case TaskPhase.WAITING:
            return tr("Waiting")
        case TaskPhase.SUSPENDED:
            return tr("Suspended")
        case TaskPhase.DOWNLOADING:
            return tr("Downloading")
        case TaskPhase.UPLOADING:
            return tr("Uploading")
        case TaskPhase.DONE:
            return tr("Finished")
        case TaskPhase.FAILED:
            return tr("Failed")
        case TaskPhase.ABORTED:
            return tr("Aborted")


def state_name(task: TaskView, phase: TaskPhase) -> str:
    """The phase, made more exact where the task says more."""
    active, code = task.active_task, task.bd_reason.code if task.bd_reason else ""
    match phase:
        case TaskPhase.RUNNING if task.bd_suspending:
            return tr("Until checkpoint")
        case TaskPhase.RUNNING if task.edf_scheduled:
            return tr("Running, urgent")
        case TaskPhase.WAITING if task.coproc_missing:
            return tr("GPU missing")
        case TaskPhase.WAITING if code == "disk_full":
            return tr("Needs disk space")
        case TaskPhase.WAITING if task.scheduler_wait:
            return tr("Postponed")
        case TaskPhase.WAITING if task.network_wait or code == "needs_network":
            return tr("Needs network")
        case TaskPhase.WAITING if code in ("memory", "gpu_memory") or (active and active.too_large):
            return tr("Needs memory")
        case TaskPhase.WAITING if active and active.swap_too_large:
            return tr("Needs swap")
        case TaskPhase.WAITING if active and active.needs_shmem:
            return tr("Needs shared memory")
        case TaskPhase.WAITING:
            return tr("Waiting to run") if active else tr("Ready to start")
        case TaskPhase.DOWNLOADING if task.state == TaskState.NEW:
            return tr("New")
        case TaskPhase.DONE:
            return tr("Acknowledged") if task.got_server_ack else tr("Ready to report")
        case TaskPhase.FAILED if task.exit_status == ExitStatus.DOWNLOAD_FAILED:
            return tr("Download failed")
        case TaskPhase.FAILED if task.state == TaskState.UPLOAD_FAILED:
            return tr("Upload failed")
    return phase_name(phase)


def _exit_text(status: int) -> str:
    causes: dict[int, str] = {
        ExitStatus.ABORTED_BY_USER: tr("You aborted it."),
        ExitStatus.ABORTED_BY_PROJECT: tr("Its project no longer needs it."),
        ExitStatus.UNSTARTED_LATE: tr("It was not started by its deadline."),
        ExitStatus.OVERDUE: tr("It is long past its deadline."),
        ExitStatus.DISK_LIMIT: tr("It used more disk space than its project allows."),
        ExitStatus.TIME_LIMIT: tr("It ran for longer than its project allows."),
        ExitStatus.MEMORY_LIMIT: tr("It used more memory than is allowed."),
        ExitStatus.MISSING_GPU: tr("The GPU that it needs is missing."),
        ExitStatus.DOWNLOAD_FAILED: tr("One of its files could not be downloaded."),
    }
    return causes.get(status) or tr("It ended with status {status}.").format(status=status)


def explanation(task: TaskView, phase: TaskPhase) -> str:
    """Why the task is not running, or nothing if its phase says it all."""
    if task.bd_error:
        return sentence(task.bd_error, task.bd_error_wording)
    if task.bd_reason and task.bd_reason.text:
        return sentence(task.bd_reason.text, task.bd_reason.wording)
    if phase in (TaskPhase.FAILED, TaskPhase.ABORTED):
        return _exit_text(task.exit_status)
    if phase == TaskPhase.RUNNING and task.bd_suspending:
        return tr("It will be suspended as soon as it has saved its progress.")
    if phase == TaskPhase.DONE:
        return tr("It will be reported the next time its project is contacted.")
    if phase.unfinished and task.project_suspended_via_gui:
        return tr("Its project is suspended.")
    return sentence(task.scheduler_wait_reason)


def cpu_time(task: TaskView) -> float:
    return task.active_task.current_cpu_time if task.active_task else task.final_cpu_time


def loss(tasks: Collection[TaskView]) -> str:
    """A sentence on how much work would be lost by discarding these tasks."""
    work = sum(map(elapsed, tasks))
    if work < 1:
        return tr("No work is lost.")
    return tr("You lose {tasks} and {time} of work, which earns no credit.").format(
        tasks=task_count(len(tasks)), time=duration(work)
    )
