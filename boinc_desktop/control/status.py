"""Decides what a core is doing and why it is not doing more, for the manager and the command line.

The texts are messages of `protocol.templates`. A front end supplies its own way to write a number
and a time, and the manager translates the result.
"""

import math
from collections import Counter
from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from ..protocol import templates
from ..protocol.codes import CPU, Mode, SuspendReason
from ..protocol.gui_rpc import IdleView, Reason, StatusView, TaskView
from ..protocol.wording import wording_of
from .client import Activity
from .replica import Replica
from .task_status import TaskPhase, is_paused, phase_of

_SUSPEND_REASONS = {
    SuspendReason.BATTERIES: templates.STOCK_ON_BATTERY,
    SuspendReason.USER_ACTIVE: templates.IN_USE,
    SuspendReason.USER_REQUEST: templates.STOCK_ASKED,
    SuspendReason.TIME_OF_DAY: templates.STOCK_OUTSIDE_HOURS,
    SuspendReason.BENCHMARKS: templates.STOCK_BENCHMARKS,
    SuspendReason.DISK: templates.STOCK_DISK_LIMIT,
    SuspendReason.NO_RECENT_INPUT: templates.STOCK_NO_RECENT_INPUT,
    SuspendReason.INITIAL_DELAY: templates.STOCK_JUST_STARTED,
    SuspendReason.EXCLUSIVE_APP: templates.STOCK_EXCLUSIVE_APP,
    SuspendReason.CPU_BUSY: templates.STOCK_CPU_BUSY,
    SuspendReason.NETWORK_QUOTA: templates.STOCK_QUOTA,
    SuspendReason.NOT_ON_WIFI: templates.METERED,
}

# The causes that come from a preference, and that the run mode "always" overrides.
RULES = frozenset(
    {
        SuspendReason.BATTERIES,
        SuspendReason.BATTERY_CHARGING,
        SuspendReason.USER_ACTIVE,
        SuspendReason.TIME_OF_DAY,
        SuspendReason.NO_RECENT_INPUT,
        SuspendReason.EXCLUSIVE_APP,
        SuspendReason.CPU_BUSY,
        SuspendReason.NETWORK_QUOTA,
        SuspendReason.NOT_ON_WIFI,
    }
)


class StatusKind(Enum):
    RUNNING = auto()
    PAUSED = auto()
    WAITING = auto()
    ATTENTION = auto()


class Formats(Struct, frozen=True):
    """How a front end writes a count and a Unix time."""

    number: Callable[[float], str]
    time: Callable[[float], str]


class IdleHardware(Struct, frozen=True):
    """Cores or GPUs that stand idle for one reason."""

    text: str  # such as "2 cores are idle."
    reason: Reason
    resource: str


class CoreStatus(Struct, frozen=True):
    """What a core is doing. Its times, and those of its reasons, are by the front end's clock."""

    kind: StatusKind
    headline: templates.Translatable  # without a full stop
    pause_reason: Reason | None = None  # unless it is the run mode that pauses computing
    running: tuple[TaskView, ...] = ()
    busy_cores: int = 0
    idle: tuple[IdleHardware, ...] = ()


def is_stopped(status: StatusView) -> bool:
    """Whether computing is suspended, by a preference or by the run mode."""
    return is_paused(status) or status.task_mode is Mode.NEVER


def mode_of(status: StatusView, activity: Activity) -> tuple[Mode, float]:
    """The mode in force, and the seconds until it ends, which are 0 for a permanent mode."""
    mode, permanent, delay = {
        "run": (status.task_mode, status.task_mode_perm, status.task_mode_delay),
        "gpu": (status.gpu_mode, status.gpu_mode_perm, status.gpu_mode_delay),
        "network": (status.network_mode, status.network_mode_perm, status.network_mode_delay),
    }[activity]
    return mode, delay if mode != permanent else 0.0


def pausing_rule(status: StatusView, activity: Activity) -> SuspendReason | None:
    """The rule that pauses an activity, if one does. One that pauses computing is not the GPU's."""
    cause = {
        "run": status.task_suspend_reason,
        "gpu": SuspendReason.NONE if is_stopped(status) else status.gpu_suspend_reason,
        "network": status.network_suspend_reason,
    }[activity]
    return cause if cause in RULES and mode_of(status, activity)[0] is Mode.AUTO else None


def runs_anyway_for(status: StatusView, activity: Activity) -> float:
    """The seconds for which an activity still overrides the rules, or 0."""
    mode, seconds = mode_of(status, activity)
    return seconds if mode is Mode.ALWAYS else 0.0


def suspend_reason(cause: SuspendReason) -> Reason:
    """A reason in words, for one that came only as BOINC's code."""
    text = _SUSPEND_REASONS.get(cause, templates.STOCK_OTHER_PAUSE)()
    return Reason(cause.name.lower(), str(text), wording=wording_of(text))


def status_of(
    replica: Replica, now: float, formats: Formats, clock_offset: float = 0.0
) -> CoreStatus:
    """The status of one core, whose clock is `clock_offset` ahead of `now`."""
    status = replica.status
    if not replica.projects.all:
        return CoreStatus(StatusKind.WAITING, templates.STATUS_NO_PROJECT())
    if is_stopped(status):
        return _paused(status, now, formats, clock_offset)
    tasks = replica.tasks.all.values()
    running = tuple(t for t in tasks if t.active_task and phase_of(t, False) is TaskPhase.RUNNING)
    idle = tuple(_idle(each, formats, clock_offset) for each in status.bd_idle)
    if running:
        cores = max(1, math.ceil(round(sum(task.bd_cpus for task in running), 3)))
        cores = min(cores, status.bd_cpus or cores)
        headline = _running(len(running), cores, status.bd_cpus, formats)
        return CoreStatus(StatusKind.RUNNING, headline, None, running, cores, idle)
    if status.bd_needs_consent:
        return CoreStatus(StatusKind.ATTENTION, templates.STATUS_NEEDS_CONSENT())
    return CoreStatus(StatusKind.WAITING, _waiting(replica, formats), idle=idle)


def _tasks(count: int, formats: Formats) -> str:
    return templates.ONE_TASK() if count == 1 else templates.TASKS(count=formats.number(count))


def _running(tasks: int, cores: int, total: int, formats: Formats) -> templates.Translatable:
    if total < 2:
        return templates.STATUS_RUNNING(tasks=_tasks(tasks, formats))
    return templates.STATUS_RUNNING_ON_CORES(
        tasks=_tasks(tasks, formats), busy=formats.number(cores), total=formats.number(total)
    )


def _waiting(replica: Replica, formats: Formats) -> templates.Translatable:
    projects = replica.projects.all.values()
    phases = Counter(phase_of(task, False) for task in replica.tasks.all.values())
    if count := phases[TaskPhase.DOWNLOADING]:
        return templates.STATUS_DOWNLOADING(tasks=_tasks(count, formats))
    if count := phases[TaskPhase.WAITING]:
        return templates.STATUS_WAITING(tasks=_tasks(count, formats))
    if any(project.scheduler_rpc_in_progress for project in projects):
        return templates.STATUS_CONTACTING()
    if all(project.suspended_via_gui for project in projects):
        return templates.STATUS_PROJECTS_SUSPENDED()
    if count := phases[TaskPhase.SUSPENDED]:
        return templates.STATUS_TASKS_SUSPENDED(tasks=_tasks(count, formats))
    return templates.STATUS_NO_TASKS()


def _paused(status: StatusView, now: float, formats: Formats, clock_offset: float) -> CoreStatus:
    if status.task_mode is Mode.NEVER:
        # A timed pause on top of a lasting one does not end the pause.
        ends = status.task_mode_delay > 0 and status.task_mode_perm is not Mode.NEVER
        reason, until = None, now + status.task_mode_delay if ends else None
        headline = templates.STATUS_PAUSED_UNTIL_RESUMED()
    else:
        given = status.bd_reason or suspend_reason(status.task_suspend_reason)
        reason = _by_our_clock(given, clock_offset)
        until, headline = reason.until, templates.STATUS_PAUSED_FOR_NOW()
    if until and until > now:
        headline = templates.STATUS_PAUSED_UNTIL(time=formats.time(until))
    return CoreStatus(StatusKind.PAUSED, headline, reason)


def _idle(idle: IdleView, formats: Formats, clock_offset: float) -> IdleHardware:
    one, many = templates.ONE_GPU_IDLE, templates.GPUS_IDLE
    if idle.resource in ("", CPU):
        one, many = templates.ONE_CORE_IDLE, templates.CORES_IDLE
    count = max(1, round(idle.count))
    text = one() if count == 1 else many(count=formats.number(count))
    return IdleHardware(text, _by_our_clock(idle.reason, clock_offset), idle.resource)


def _by_our_clock(reason: Reason, clock_offset: float) -> Reason:
    return replace(reason, until=reason.until - clock_offset) if reason.until else reason
