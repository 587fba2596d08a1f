"""The one true sentence about a core, for Home and the tray."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..control.replica import Replica
from ..protocol.codes import Mode, SuspendReason
from ..protocol.gui import IdleView, Reason, StatusView, TaskView
from .task_facts import Phase, is_paused, phase_of
from .words import counted, moment, number, sentence, task_count, tr


class Mood(Enum):
    RUNNING = auto()
    PAUSED = auto()
    WAITING = auto()
    ATTENTION = auto()


@dataclass(frozen=True, slots=True)
class Summary:
    mood: Mood
    headline: str
    detail: str = ""
    running: tuple[TaskView, ...] = ()
    busy_cores: int = 0
    idle: tuple[str, ...] = ()  # why there is not more running


def summarize(replica: Replica, now: float) -> Summary:
    status = replica.status
    if not replica.projects.all:
        return Summary(Mood.WAITING, tr("No project yet"))
    if is_paused(status) or status.task_mode == Mode.NEVER:
        return _paused(status, now)
    tasks = replica.tasks.all.values()
    phases = [phase_of(task, paused=False) for task in tasks]
    running = tuple(t for t, phase in zip(tasks, phases, strict=True) if phase == Phase.RUNNING)
    idle = tuple(_idle(one, now) for one in status.bd_idle)
    if running:
        cores = max(1, math.ceil(round(sum(task.bd_cpus for task in running), 3)))
        cores = min(cores, status.bd_cpus or cores)
        headline = _running(len(running), cores, status.bd_cpus)
        return Summary(Mood.RUNNING, headline, _served(replica, running), running, cores, idle)
    if status.bd_needs_consent:
        return Summary(Mood.ATTENTION, tr("Waiting for your decision"))
    return replace(_waiting(replica, Counter(phases)), idle=idle)


def _running(tasks: int, cores: int, total: int) -> str:
    if total < 2:
        return tr("Running {tasks}").format(tasks=task_count(tasks))
    return tr("Running {tasks} on {busy} of {total} cores").format(
        tasks=task_count(tasks), busy=number(cores), total=number(total)
    )


def _served(replica: Replica, running: tuple[TaskView, ...]) -> str:
    urls = {task.project_url for task in running}
    name = replica.project_name(running[0].project_url)
    return counted(len(urls), tr("For {project}").format(project=name), tr("For {count} projects"))


def _waiting(replica: Replica, phases: Counter[Phase]) -> Summary:
    projects = replica.projects.all.values()
    if phases[Phase.DOWNLOADING]:
        headline = tr("Downloading {tasks}").format(tasks=task_count(phases[Phase.DOWNLOADING]))
    elif phases[Phase.WAITING]:
        headline = tr("{tasks} waiting to run").format(tasks=task_count(phases[Phase.WAITING]))
    elif calling := [p for p in projects if p.scheduler_rpc_in_progress]:
        name = replica.project_name(calling[0].master_url)
        return Summary(Mood.WAITING, tr("Contacting a project"), name)
    elif all(project.suspended_via_gui for project in projects):
        headline = tr("Every project is suspended")
    elif phases[Phase.SUSPENDED]:
        headline = tr("{tasks} suspended").format(tasks=task_count(phases[Phase.SUSPENDED]))
    else:
        headline = tr("No tasks to run")
    return Summary(Mood.WAITING, headline)


def _paused(status: StatusView, now: float) -> Summary:
    if status.task_mode == Mode.NEVER:
        # A timed pause on top of a lasting one does not end the pause.
        if status.task_mode_delay > 0 and status.task_mode_perm != Mode.NEVER:
            until = moment(now + status.task_mode_delay, now)
            headline = tr("Paused until {time}").format(time=until)
            return Summary(Mood.PAUSED, headline, tr("Computing then resumes by itself."))
        return Summary(Mood.PAUSED, tr("Paused until you resume"))
    reason = status.bd_reason or Reason(text=_stock_reason(status.task_suspend_reason))
    if reason.until and reason.until > now:
        headline = tr("Paused until {time}").format(time=moment(reason.until, now))
        return Summary(Mood.PAUSED, headline, sentence(reason.text))
    return Summary(Mood.PAUSED, tr("Paused for now"), sentence(reason.text))


def _stock_reason(reason: SuspendReason) -> str:
    return {
        SuspendReason.BATTERIES: tr("The computer is on battery."),
        SuspendReason.USER_ACTIVE: tr("The computer is in use."),
        SuspendReason.TIME_OF_DAY: tr("It is outside your computing hours."),
        SuspendReason.BENCHMARKS: tr("The processor's speed is being measured."),
        SuspendReason.DISK: tr("The disk limit is reached."),
        SuspendReason.NO_RECENT_INPUT: tr("The computer has not been used for a while."),
        SuspendReason.INITIAL_DELAY: tr("The computer has only just started."),
        SuspendReason.EXCLUSIVE_APP: tr("A program that you gave priority is running."),
        SuspendReason.CPU_BUSY: tr("Other programs need the processor."),
    }.get(reason, tr("The system has asked for a pause."))


def reason_text(reason: Reason, now: float) -> str:
    if reason.until and reason.until > now:
        return tr("{reason} Until {time}.").format(
            reason=sentence(reason.text), time=moment(reason.until, now)
        )
    return sentence(reason.text)


def _idle(idle: IdleView, now: float) -> str:
    count = max(1, round(idle.count))
    if idle.resource in ("", "CPU"):
        what = counted(count, tr("1 core is idle."), tr("{count} cores are idle."))
    else:
        what = counted(count, tr("1 GPU is idle."), tr("{count} GPUs are idle."))
    return f"{what} {reason_text(idle.reason, now)}"
