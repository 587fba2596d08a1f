"""Carries out the choice of what runs."""

import math
from collections.abc import Mapping

from ...model.keys import Key, ProjectId
from ...model.launch import Control
from ...model.scheduling import ProjectResource, SchedTask, WaitReason
from ...model.tasks import ActiveTask, ProcessPhase
from ...policy import preemption, resource_shares
from ...policy.cpu_sched import RunList, RunListEntry, choose
from ...policy.rr_sim import SimParams
from ...protocol.codes import CPU
from .. import sched_inputs
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, planner
from . import active_tasks, tasks
from .host import needs_consent
from .resource_shares import book_running

WAIT_FOR_SWAP = 600.0
FIRST_DEPTH = 2.0

_ALIVE = (ProcessPhase.RUNNING, ProcessPhase.PAUSED)


@planner(PlannerStage.LIMITS, lambda s: (s.readings, s.host))
def watch_memory(tx: Tx) -> None:
    state = tx.state
    available, total = state.readings.value.memory_available, state.host.value.info.m_nbytes
    state.memory_short.put(preemption.memory_is_short(available, total, state.memory_short.value))


@planner(PlannerStage.LIMITS, lambda s: (s.active_task_sizes,))
def watch_sizes(tx: Tx) -> None:
    """Tasks grow and shrink all the time, but that calls for a new choice only near a limit."""
    state, plan, allowed = tx.state, tx.state.plan.value, tx.state.allowance.value
    at_most = state.memory_planned.value + sum(run.memory for run in state.active_tasks)
    if (
        WaitReason.MEMORY in (*plan.started.values(), *plan.unstarted.values())
        or at_most > (allowed.memory or math.inf)
        or _over_swap_limit(state)
    ):
        state.memory_invalidations.put(state.memory_invalidations.value + 1)


@planner(
    PlannerStage.RUNS,
    lambda s: (
        s.queue_steps,
        s.forecast_invalidations,
        s.active_task_states,
        s.memory_invalidations,
        s.version_usage,
        s.forecast,
        s.project_claims,
        s.allowance,
        s.memory_short,
        s.lifecycle,
        s.modes,
        s.isolation,
    ),
)
def run_tasks(tx: Tx) -> float | None:
    state = tx.state
    if state.lifecycle.value.stopping or needs_consent(state):
        for run in state.active_tasks:
            active_tasks.steer(tx, run, Control.QUIT)
        return None
    book_running(tx)
    _keep_to_swap_limit(tx)
    setting = sched_inputs.setting_of(state, tx.now)
    choice = _choose(state, setting)
    state.plan.put(choice.plan)
    state.memory_planned.put(sum(seat.job.memory for seat in choice.seats.values()))
    for run in state.active_tasks:
        if run.key not in choice.seats and run.phase in _ALIVE:
            _hold(tx, run)
    for seat in choice.seats.values():
        _seat(tx, seat, tx.now + setting.slice_length)
    _keep_to_memory_limit(tx, setting.limits.memory)
    slices = (run.slice_ends for run in state.active_tasks if run.phase is ProcessPhase.RUNNING)
    return earliest(*(time for time in slices if time and time > tx.now))


def _choose(state: State, setting: SimParams) -> RunList:
    def among(candidates: list[SchedTask]) -> RunList:
        urgent = state.forecast.value.urgent
        return choose(candidates, setting.limits, urgent, _claims(candidates, setting))

    # A few jobs of each kind mostly suffice, and then give the same choice as all that could run.
    instances = setting.limits.instances()
    full = {kind.key: sched_inputs.full_depth(kind, instances) for kind in state.version_usage}
    depths = dict(full) if state.forecast.value.urgent else dict.fromkeys(full, FIRST_DEPTH)
    while True:
        choice = among(sched_inputs.shortlist(state, setting, depths=depths))
        count = state.tasks_by_version.count
        if not (short := [k for k in choice.drained if depths[k] < min(full[k], count(k))]):
            break
        depths |= {key: 4 * depths[key] for key in short}
    if WaitReason.MEMORY in choice.plan.unstarted.values():
        choice = among(sched_inputs.shortlist(state, setting, smallest_too=True))
    return choice


def _claims(candidates: list[SchedTask], setting: SimParams) -> Mapping[ProjectResource, float]:
    claims: dict[ProjectResource, float] = {}
    for resource, count in setting.limits.instances().items():
        present: dict[ProjectId, float] = {
            job.key.project: setting.shares[job.key.project]
            for job in candidates
            if job.kind.resource == resource and not job.kind.light
        }
        due = resource_shares.claims(
            setting.owed.get(resource, {}), present, count, setting.slice_length
        )
        claims |= {(project, resource): claim for project, claim in due.items()}
    return claims


def _hold(tx: Tx, run: ActiveTask) -> None:
    state = tx.state
    task = state.tasks[run.key]
    if task.unfinished and (task.memory_needed or task.room_needed):
        active_tasks.steer(tx, run, Control.QUIT)
    elif task.unfinished:
        checkpointed = task.saved.checkpoint_cpu_time > 0
        keep = state.prefs.value.leave_apps_in_memory
        control = preemption.how_to_hold(
            bool(run.devices), checkpointed, state.allowance.value, keep
        )
        active_tasks.steer(tx, run, control)


def _seat(tx: Tx, seat: RunListEntry, slice_ends: float) -> None:
    key = seat.job.key
    run = tx.state.active_tasks.get(key)
    if run is None:
        if _gpus_still_held(tx.state, seat):
            return
        run = active_tasks.start(tx, key, seat.devices)
    settled = run.phase is ProcessPhase.RUNNING and run.slice_ends and run.filler == seat.filler
    if run.phase in _ALIVE and not settled:
        fresh = run.phase is ProcessPhase.PAUSED or run.slice_ends is None
        active_tasks.steer(tx, run, Control.RESUME)
        active_tasks.give_slice(tx, key, slice_ends if fresh else run.slice_ends, seat.filler)


def _gpus_still_held(state: State, seat: RunListEntry) -> bool:
    """An app on its way out still has the video memory that its successor needs."""
    resource = seat.job.kind.resource
    return resource != CPU and any(
        run.phase in (ProcessPhase.QUITTING, ProcessPhase.ABORTING)
        and not set(run.devices).isdisjoint(seat.devices)
        and state.version_usage[state.tasks[run.key].version].resource == resource
        for run in state.active_tasks
    )


def _residents(state: State) -> list[preemption.Resident]:
    def loss(key: Key) -> float:
        sample = state.live_progress.get(key)
        return sample.progress.elapsed - state.tasks[key].saved.elapsed if sample else 0.0

    return [
        preemption.Resident(
            run.key, run.phase is ProcessPhase.RUNNING, run.memory, run.swap, loss(run.key)
        )
        for run in state.active_tasks
        if run.phase in _ALIVE
    ]


def _keep_to_memory_limit(tx: Tx, limit: float) -> None:
    state = tx.state
    if not any(run.phase is ProcessPhase.PAUSED for run in state.active_tasks):
        return
    for key in preemption.evicted_for_memory(_residents(state), limit, state.memory_short.value):
        tx.log(f"Task {key.name} leaves memory, which is needed", key.project)
        active_tasks.steer(tx, state.active_tasks[key], Control.QUIT)


def _over_swap_limit(state: State) -> bool:
    limit = state.allowance.value.swap
    return limit is not None and sum(run.swap for run in state.active_tasks) > limit


def _keep_to_swap_limit(tx: Tx) -> None:
    state, limit = tx.state, tx.state.allowance.value.swap
    if limit is None or not _over_swap_limit(state):
        return
    for key in preemption.evicted_for_swap(_residents(state), limit):
        tasks.postpone(tx, key, WAIT_FOR_SWAP, "tasks use more swap space than you allow")
        active_tasks.steer(tx, state.active_tasks[key], Control.QUIT)
