"""What the plans say about a task, a project or idle hardware, for the views."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ..model.keys import ProjectId
from ..model.scheduling import VersionUsage, WaitReason
from ..model.tasks import ProcessPhase, Task, Version
from ..policy import reasons
from ..policy.estimates import remaining
from ..policy.resource_shares import MOST_OWED
from ..protocol.codes import CPU, TaskState
from ..protocol.gui_rpc import IdleView, Reason
from ..protocol.work import AppVersion
from . import sched_inputs
from .handlers.host import needs_consent
from .state import State


class TaskOutlook(Struct, frozen=True):
    remaining: float = 0.0
    cpus: float = 1.0
    reason: Reason | None = None  # why it is not running
    resources: str = ""  # such as "4 CPUs"; empty for one CPU
    urgent: bool = False
    too_large: bool = False
    gpu_missing: bool = False


def effective_version(state: State, version: Version) -> AppVersion:
    """As app_config.xml has it."""
    return sched_inputs.spec_of(state, version.key)


def task_outlook(state: State, task: Task, now: float) -> TaskOutlook:
    kind = state.version_usage.get(task.version)
    if kind is None:
        return TaskOutlook()
    if not task.unfinished:
        return TaskOutlook(0.0, kind.cpus, resources=reasons.resources(kind))
    key = task.key
    sample = state.live_progress.get(key)
    left, _ = remaining(task.workunit, kind, sample.progress if sample else task.saved)
    reason = _why_waiting(state, task, kind, left, now)
    return TaskOutlook(
        left,
        kind.cpus,
        reason,
        reasons.resources(kind),
        urgent=key in state.forecast.value.urgent,
        too_large=reason is not None and reason.code == WaitReason.MEMORY.value,
        gpu_missing=sched_inputs.gpu_missing(state, kind) is not None,
    )


def hopeless_after(task: Task, kind: VersionUsage, left: float) -> float:
    deadline = task.result.report_deadline
    return deadline - left * kind.speed.hope if deadline > 0 else math.inf


def circumstances(state: State) -> object:
    """With its own row and the time, this settles the view of every task that has no slot."""
    allowed, forecast = state.allowance.value, state.forecast.value
    return (
        [
            (kind, sched_inputs.kind_held(state, kind), sched_inputs.gpu_missing(state, kind))
            for kind in state.version_usage
        ],
        [(project.id, project.url, project.suspended) for project in state.projects],
        state.plan.value.unstarted,
        state.apps.version,
        allowed.pause_at_checkpoint,
        allowed.start_new_tasks,
        allowed.most_memory,
        forecast.urgent,
        state.trials.version,
        [sched_inputs.taking_turns_for_disk(state, kind.key) for kind in state.version_usage],
    )


def _why_waiting(
    state: State, task: Task, kind: VersionUsage, left: float, now: float
) -> Reason | None:
    plan, run = state.plan.value, state.active_tasks.get(task.key)
    if run and run.phase is ProcessPhase.RUNNING:
        return None
    if task.suspended:
        return reasons.TASK_SUSPENDED
    if held := sched_inputs.kind_held(state, kind) or sched_inputs.task_held(state, task, now):
        return held
    if task.slot is None and now > hopeless_after(task, kind, left):
        return reasons.HOPELESS
    obstacle = plan.unstarted.get(kind.key) if task.slot is None else plan.started.get(task.key)
    return reasons.obstructed(obstacle, kind) if obstacle else reasons.RESTARTING


def project_priority(state: State, project: ProjectId, now: float) -> float:
    """On the stock scale: 0 is the highest, and -1 means that it has had its share."""
    if state.projects[project].share <= 0:
        return -1000.0
    parts = [
        standing.owed / (MOST_OWED * count)
        for resource, count in sched_inputs.limits_of(state).instances().items()
        if (standing := state.share_balances.get((project, resource)))
    ]
    return min(0.0, max(parts, default=0.0) - 1)


def idle_resources(state: State, now: float) -> tuple[IdleView, ...]:
    allowed = state.allowance.value
    idle = []
    if (kept_free := sched_inputs.cpus_present(state) - allowed.cpus) > 0:
        idle.append(IdleView(CPU, kept_free, allowed.cpus_reason or reasons.CPU_LIMIT))
    for resource, count in sched_inputs.limits_of(state).instances().items():
        spare = count if needs_consent(state) else state.plan.value.spare.get(resource, count)
        if spare >= (1 if resource == CPU else 0.1):
            why = next(filter(None, _why_idle(state, resource, now)))
            idle.append(IdleView(resource, spare // 1 if resource == CPU else spare, why))
    return tuple(idle)


def _why_idle(state: State, resource: str, now: float) -> Iterator[Reason | None]:
    """Possible causes, the most direct first."""
    allowed, plan = state.allowance.value, state.plan.value
    yield reasons.NO_CONSENT if needs_consent(state) else None
    for gate in (allowed.computing,) if resource == CPU else (allowed.computing, allowed.gpu):
        yield (gate.reason or reasons.PAUSED) if gate.blocked_by else None
    yield reasons.PAUSING if allowed.pause_at_checkpoint else None
    started = [
        (state.tasks[key].version, cause)
        for key, cause in plan.started.items()
        if key in state.tasks
    ]
    for version, obstacle in (*started, *plan.unstarted.items()):
        kind = state.version_usage.get(version)
        if kind and kind.resource == resource:
            yield reasons.of_next_task(reasons.obstructed(obstacle, kind))
    yield None if allowed.start_new_tasks else reasons.FINISHING
    for kind in state.version_usage:
        if kind.resource == resource and not state.projects[kind.key.project].suspended:
            yield _why_kind_waits(state, kind, now)
    yield None if state.projects else reasons.NO_PROJECTS
    yield allowed.network.reason if allowed.network.blocked_by else None
    yield _why_no_work(state, resource)


def _why_kind_waits(state: State, kind: VersionUsage, now: float) -> Reason | None:
    for task in state.tasks_by_version[kind.key]:
        if task.unfinished and task.state is TaskState.DOWNLOADING:
            return reasons.TASKS_DOWNLOADING
        if task.unfinished and task.suspended:
            return reasons.TASKS_SUSPENDED
        held = task.unfinished and (
            sched_inputs.kind_held(state, kind) or sched_inputs.task_held(state, task, now)
        )
        if held:
            return reasons.of_next_task(held)
    return None


def _why_no_work(state: State, resource: str) -> Reason:
    """The reason of the project that will be asked first."""
    causes = [
        (reason.until or float("inf"), ask.project, reason)
        for ask in state.fetch_plans
        if (reason := ask.reasons.get(resource))
    ]
    if not causes or any(ask.needed and resource not in ask.reasons for ask in state.fetch_plans):
        return reasons.ASKING
    _, project, reason = min(causes)
    return replace(reason, text=f"{state.projects[project].name}: {reason.text}")
