"""The status of a core in one headline, with the reasons why more is not running.

Home, Computers and the tray show it.
"""

import math
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from ...control.replica import Replica
from ...control.task_status import TaskPhase, is_paused, phase_of
from ...protocol.codes import Mode, SuspendReason
from ...protocol.gui_rpc import IdleView, Reason, StatusView, TaskView
from .format import counted, moment, number, sentence, task_count, tr
from .translation import joined


class StatusKind(Enum):
    RUNNING = auto()
    PAUSED = auto()
    WAITING = auto()
    ATTENTION = auto()


STATUS_ICONS = {
    StatusKind.RUNNING: ("pulse", "accent"),
    StatusKind.PAUSED: ("pause", "muted"),
    StatusKind.WAITING: ("clock", "muted"),
    StatusKind.ATTENTION: ("alert", "warning"),
}


class IdleReason(Struct, frozen=True):
    """One reason why more is not running, as a sentence and as the core gave it."""

    text: str
    reason: Reason
    resource: str = ""


class Summary(Struct, frozen=True):
    kind: StatusKind
    headline: str
    detail: str = ""
    running: tuple[TaskView, ...] = ()
    busy_cores: int = 0
    idle_reasons: tuple[IdleReason, ...] = ()


def summarize(replica: Replica, now: float, clock_offset: float = 0.0) -> Summary:
    """The status of one core.

    Its clock is `clock_offset` ahead of `now`, which times are given by.
    """
    status = replica.status
    if not replica.projects.all:
        return Summary(StatusKind.WAITING, tr("No project yet"))
    if is_paused(status) or status.task_mode == Mode.NEVER:
        return _paused(status, now, clock_offset)
    tasks = replica.tasks.all.values()
    running = tuple(t for t in tasks if t.active_task and phase_of(t, False) == TaskPhase.RUNNING)
    idle_reasons = tuple(_idle(one, now, clock_offset) for one in status.bd_idle)
    if status.network_mode == Mode.NEVER and all(
        h.reason.code != "user_request" for h in idle_reasons
    ):
        idle_reasons += (IdleReason(tr("You paused the network."), Reason("user_request")),)
    if running:
        cores = max(1, math.ceil(round(sum(task.bd_cpus for task in running), 3)))
        cores = min(cores, status.bd_cpus or cores)
        detail = _projects_served(replica, running)
        if status.bd_finishing:
            detail = tr("Computing stops once they are finished.")
        elif status.bd_pausing:
            detail = tr("Each pauses at its next checkpoint.")
        headline = _running(len(running), cores, status.bd_cpus)
        return Summary(StatusKind.RUNNING, headline, detail, running, cores, idle_reasons)
    if status.bd_needs_consent:
        return Summary(StatusKind.ATTENTION, tr("Waiting for your decision"))
    return replace(
        _waiting(replica, Counter(phase_of(t, False) for t in tasks)), idle_reasons=idle_reasons
    )


def combined(summaries: Sequence[Summary]) -> Summary:
    """The status of several computers together."""
    if len(summaries) == 1:
        return summaries[0]
    kinds = Counter(summary.kind for summary in summaries)
    if kinds[StatusKind.PAUSED] == len(summaries):
        return Summary(StatusKind.PAUSED, tr("Every computer is paused"))
    if not kinds[StatusKind.RUNNING]:
        return Summary(StatusKind.WAITING, tr("No computer is running tasks"))
    headline = tr("Running {tasks} on {busy} of {total} computers").format(
        tasks=task_count(sum(len(summary.running) for summary in summaries)),
        busy=number(kinds[StatusKind.RUNNING]),
        total=number(len(summaries)),
    )
    return Summary(StatusKind.RUNNING, headline, busy_cores=sum(s.busy_cores for s in summaries))


def _running(tasks: int, cores: int, total: int) -> str:
    if total < 2:
        return tr("Running {tasks}").format(tasks=task_count(tasks))
    return tr("Running {tasks} on {busy} of {total} cores").format(
        tasks=task_count(tasks), busy=number(cores), total=number(total)
    )


def _projects_served(replica: Replica, running: tuple[TaskView, ...]) -> str:
    urls = {task.project_url for task in running}
    name = replica.project_name(running[0].project_url)
    return counted(len(urls), tr("For {project}").format(project=name), tr("For {count} projects"))


def _waiting(replica: Replica, phases: Counter[TaskPhase]) -> Summary:
    projects = replica.projects.all.values()
    if phases[TaskPhase.DOWNLOADING]:
        headline = tr("Downloading {tasks}").format(tasks=task_count(phases[TaskPhase.DOWNLOADING]))
    elif phases[TaskPhase.WAITING]:
        headline = tr("{tasks} waiting to run").format(tasks=task_count(phases[TaskPhase.WAITING]))
    elif calling := [p for p in projects if p.scheduler_rpc_in_progress]:
        name = replica.project_name(calling[0].master_url)
        return Summary(StatusKind.WAITING, tr("Contacting a project"), name)
    elif all(project.suspended_via_gui for project in projects):
        headline = tr("Every project is suspended")
    elif phases[TaskPhase.SUSPENDED]:
        headline = tr("{tasks} suspended").format(tasks=task_count(phases[TaskPhase.SUSPENDED]))
    else:
        headline = tr("No tasks to run")
    return Summary(StatusKind.WAITING, headline)


def _paused(status: StatusView, now: float, clock_offset: float) -> Summary:
    if status.task_mode == Mode.NEVER:
        # A timed pause on top of a lasting one does not end the pause.
        if status.task_mode_delay > 0 and status.task_mode_perm != Mode.NEVER:
            until = moment(now + status.task_mode_delay, now)
            headline = tr("Paused until {time}").format(time=until)
            return Summary(StatusKind.PAUSED, headline, tr("Computing then resumes by itself."))
        return Summary(StatusKind.PAUSED, tr("Paused until you resume"))
    cause = status.task_suspend_reason
    reason = _local(
        status.bd_reason or Reason(cause.name.lower(), _stock_reason(cause)), clock_offset
    )
    headline = tr("Paused for now")
    if reason.until and reason.until > now:
        headline = tr("Paused until {time}").format(time=moment(reason.until, now))
    idle_reasons = (IdleReason(sentence(reason.text), reason),)
    return Summary(StatusKind.PAUSED, headline, _resumption(cause), idle_reasons=idle_reasons)


def _resumption(cause: SuspendReason) -> str:
    return {
        SuspendReason.BATTERIES: tr("Computing resumes when the computer is plugged in."),
        SuspendReason.USER_ACTIVE: tr("Computing resumes when you are away."),
        SuspendReason.NO_RECENT_INPUT: tr("Computing resumes when the computer is next used."),
        SuspendReason.EXCLUSIVE_APP: tr("Computing resumes when that program ends."),
        SuspendReason.DISK: tr("Computing resumes when there is space."),
    }.get(cause, tr("Computing resumes by itself."))


def _local(reason: Reason, clock_offset: float) -> Reason:
    return replace(reason, until=reason.until - clock_offset) if reason.until else reason


def _stock_reason(reason: SuspendReason) -> str:
    """Words for a suspend reason, for a stock client, which sends only the code."""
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
    """A reason as a sentence, with when it ends if that is known."""
    if reason.until and reason.until > now:
        retried = reason.code in ("no_work", "unreachable", "tasks_failing", "asked_to_wait")
        text = tr("{reason} Next try at {time}.") if retried else tr("{reason} Until {time}.")
        return text.format(reason=sentence(reason.text), time=moment(reason.until, now))
    return sentence(reason.text)


def _idle(idle: IdleView, now: float, clock_offset: float) -> IdleReason:
    count = max(1, round(idle.count))
    if idle.resource in ("", "CPU"):
        what = counted(count, tr("1 core is idle."), tr("{count} cores are idle."))
    else:
        what = counted(count, tr("1 GPU is idle."), tr("{count} GPUs are idle."))
    why = reason_text(_local(idle.reason, clock_offset), now)
    return IdleReason(joined(what, why), idle.reason, idle.resource)
