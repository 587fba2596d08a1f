"""A task's state, progress and device in a word or two, and the sentence that explains it."""

import re
from collections.abc import Collection

from ...control.task_status import TaskPhase, elapsed, progress
from ...protocol.codes import ExitStatus, TaskState
from ...protocol.gui_rpc import TaskView
from .format import duration, number, percent, sentence, task_count, tr

# Running times from which progress gets one more decimal, so that it moves every ten seconds or so.
_SLOW = (1e3, 1e4, 1e5)
# The end of a task's resources, such as "0.5 CPUs + 1 NVIDIA GPU (device 0)".
_GPU = re.compile(r"\+ (?:([\d.]+) )?(.+?)(?: \(devices? ([\d, ]+)\))?$")


def phase_name(phase: TaskPhase) -> str:
    match phase:
        case TaskPhase.RUNNING:
            return tr("Running")
        case TaskPhase.PAUSED:
            return tr("Computing paused")
        case TaskPhase.WAITING:
            return tr("Waiting")
        case TaskPhase.SUSPENDED:
            return tr("Paused")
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
            return tr("Pausing at checkpoint")
        case TaskPhase.RUNNING if task.edf_scheduled:
            return tr("Running, urgent")
        case TaskPhase.SUSPENDED if not task.suspended_via_gui:
            return tr("Project paused")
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
            return tr("Just received")
        case TaskPhase.DONE:
            return tr("Acknowledged") if task.got_server_ack else tr("Ready to report")
        case TaskPhase.FAILED if task.exit_status == ExitStatus.DOWNLOAD_FAILED:
            return tr("Download failed")
        case TaskPhase.FAILED if task.state == TaskState.UPLOAD_FAILED:
            return tr("Upload failed")
    return phase_name(phase)


def progress_figure(task: TaskView) -> str:
    """The percentage done, with decimals if it moves slowly, and marked if it is an estimate."""
    if not task.active_task:
        return percent(progress(task))
    whole = elapsed(task) + task.estimated_cpu_time_remaining
    decimals = sum(whole >= seconds for seconds in _SLOW)
    if task.bd_progress_estimated:
        return tr("≈ {percent}").format(percent=percent(progress(task), min(decimals, 1)))
    return percent(progress(task), decimals)


def device_name(task: TaskView) -> str:
    """The GPU that a task runs on, or else how many of the processor's cores it takes."""
    if gpu := _GPU.search(task.resources[:200]):
        count, name, devices = gpu.groups()
        name = name if count in (None, "1") else name.removesuffix("s")
        return f"{name} {devices}" if devices else name
    if task.bd_cpus <= 1:
        return tr("CPU")
    return tr("CPU, {count} cores").format(count=number(task.bd_cpus, int(task.bd_cpus % 1 > 0)))


def explanation(task: TaskView, phase: TaskPhase) -> str:
    """Why the task is not running, or nothing if its phase says it all."""
    if task.bd_error:
        return sentence(task.bd_error, task.bd_error_wording)
    if task.bd_reason and task.bd_reason.text:
        return sentence(task.bd_reason.text, task.bd_reason.wording)
    if phase == TaskPhase.RUNNING and task.bd_suspending:
        return tr("It will pause as soon as it has saved its progress.")
    if phase == TaskPhase.DONE:
        return tr("It will be reported the next time its project is contacted.")
    if phase.unfinished and task.project_suspended_via_gui:
        return tr("Its project is paused.")
    if task.bd_progress_estimated:
        return tr("Its app reports no progress, so it is estimated from the time it has run.")
    return sentence(task.scheduler_wait_reason)


def progress_text(task: TaskView) -> str:
    """The task's progress as a percentage, marked if it is only an estimate."""
    done = percent(progress(task))
    return tr("{percent} (estimated)").format(percent=done) if task.bd_progress_estimated else done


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
