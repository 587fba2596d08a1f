"""Carries out the choice of what runs."""

import math
from collections.abc import Mapping

from ...model.keys import Key, ProjectId
from ...model.launch import Control
from ...model.plans import Job, Obstacle, Place
from ...model.tasks import Phase, Run
from ...policy import holding, shares
from ...policy.run_set import Choice, Seat, choose
from ...policy.simulation import Setting
from ...protocol.codes import CPU
from .. import jobs
from ..state import State
from ..transaction import Stage, Tx, earliest, planner
from . import runs, standings, tasks
from .computer import needs_consent

WAIT_FOR_SWAP = 600.0
FIRST_DEPTH = 2.0

_ALIVE = (Phase.RUNNING, Phase.PAUSED)


@planner(Stage.LIMITS, lambda s: (s.readings, s.machine))
def watch_memory(tx: Tx) -> None:
    state = tx.state
    available, total = state.readings.value.memory_available, state.machine.value.info.m_nbytes
    state.memory_short.put(holding.memory_is_short(available, total, state.memory_short.value))


@planner(Stage.LIMITS, lambda s: (s.run_sizes,))
def watch_sizes(tx: Tx) -> None:
    """Tasks grow and shrink all the time, but that calls for a new choice only near a limit."""
    state, plan, allowed = tx.state, tx.state.plan.value, tx.state.allowance.value
    at_most = state.memory_seated.value + sum(run.memory for run in state.runs)
    if (
        Obstacle.MEMORY in (*plan.started.values(), *plan.unstarted.values())
        or at_most > (allowed.memory or math.inf)
        or _over_swap_limit(state)
    ):
        state.memory_upsets.put(state.memory_upsets.value + 1)


@planner(
    Stage.RUNS,
    lambda s: (
        s.queue_steps,
        s.queue_upsets,
        s.run_seating,
        s.memory_upsets,
        s.kinds,
        s.forecast,
        s.project_claims,
        s.allowance,
        s.memory_short,
        s.life,
        s.modes,
        s.isolation,
    ),
)
def run_tasks(tx: Tx) -> float | None:
    state = tx.state
    if state.life.value.stopping or needs_consent(state):
        for run in state.runs:
            runs.steer(tx, run, Control.QUIT)
        return None
    standings.book_running(tx)
    _keep_to_swap_limit(tx)
    setting = jobs.setting_of(state, tx.now)
    choice = _choose(state, setting)
    state.plan.put(choice.plan)
    state.memory_seated.put(sum(seat.job.memory for seat in choice.seats.values()))
    for run in state.runs:
        if run.key not in choice.seats and run.phase in _ALIVE:
            _hold(tx, run)
    for seat in choice.seats.values():
        _seat(tx, seat, tx.now + setting.slice_length)
    _keep_to_memory_limit(tx, setting.limits.memory)
    slices = (run.slice_ends for run in state.runs if run.phase is Phase.RUNNING)
    return earliest(*(time for time in slices if time and time > tx.now))


def _choose(state: State, setting: Setting) -> Choice:
    def among(candidates: list[Job]) -> Choice:
        urgent = state.forecast.value.urgent
        return choose(candidates, setting.limits, urgent, _claims(candidates, setting))

    # A few jobs of each kind mostly suffice, and then give the same choice as all that could run.
    instances = setting.limits.instances()
    full = {kind.key: jobs.full_depth(kind, instances) for kind in state.kinds}
    depths = dict(full) if state.forecast.value.urgent else dict.fromkeys(full, FIRST_DEPTH)
    while True:
        choice = among(jobs.shortlist(state, setting, depths=depths))
        count = state.tasks_running.count
        if not (short := [k for k in choice.drained if depths[k] < min(full[k], count(k))]):
            break
        depths |= {key: 4 * depths[key] for key in short}
    if Obstacle.MEMORY in choice.plan.unstarted.values():
        choice = among(jobs.shortlist(state, setting, smallest_too=True))
    return choice


def _claims(candidates: list[Job], setting: Setting) -> Mapping[Place, float]:
    claims: dict[Place, float] = {}
    for resource, count in setting.limits.instances().items():
        present: dict[ProjectId, float] = {
            job.key.project: setting.shares[job.key.project]
            for job in candidates
            if job.kind.resource == resource and not job.kind.light
        }
        due = shares.claims(setting.owed.get(resource, {}), present, count, setting.slice_length)
        claims |= {(project, resource): claim for project, claim in due.items()}
    return claims


def _hold(tx: Tx, run: Run) -> None:
    state = tx.state
    task = state.tasks[run.key]
    if task.unfinished and (task.memory_needed or task.room_needed):
        runs.steer(tx, run, Control.QUIT)
    elif task.unfinished:
        checkpointed = task.saved.checkpoint_cpu_time > 0
        keep = state.prefs.value.leave_apps_in_memory
        control = holding.how_to_hold(bool(run.devices), checkpointed, state.allowance.value, keep)
        runs.steer(tx, run, control)


def _seat(tx: Tx, seat: Seat, slice_ends: float) -> None:
    key = seat.job.key
    run = tx.state.runs.get(key)
    if run is None:
        if _gpus_still_held(tx.state, seat):
            return
        run = runs.start(tx, key, seat.devices)
    settled = run.phase is Phase.RUNNING and run.slice_ends and run.filler == seat.filler
    if run.phase in _ALIVE and not settled:
        fresh = run.phase is Phase.PAUSED or run.slice_ends is None
        runs.steer(tx, run, Control.RESUME)
        runs.give_slice(tx, key, slice_ends if fresh else run.slice_ends, seat.filler)


def _gpus_still_held(state: State, seat: Seat) -> bool:
    """An app on its way out still has the video memory that its successor needs."""
    resource = seat.job.kind.resource
    return resource != CPU and any(
        run.phase in (Phase.QUITTING, Phase.ABORTING)
        and not set(run.devices).isdisjoint(seat.devices)
        and state.kinds[state.tasks[run.key].version].resource == resource
        for run in state.runs
    )


def _residents(state: State) -> list[holding.Resident]:
    def loss(key: Key) -> float:
        sample = state.samples.get(key)
        return sample.progress.elapsed - state.tasks[key].saved.elapsed if sample else 0.0

    return [
        holding.Resident(run.key, run.phase is Phase.RUNNING, run.memory, run.swap, loss(run.key))
        for run in state.runs
        if run.phase in _ALIVE
    ]


def _keep_to_memory_limit(tx: Tx, limit: float) -> None:
    state = tx.state
    if not any(run.phase is Phase.PAUSED for run in state.runs):
        return
    for key in holding.evicted_for_memory(_residents(state), limit, state.memory_short.value):
        tx.log(f"Task {key.name} leaves memory, which is needed", key.project)
        runs.steer(tx, state.runs[key], Control.QUIT)


def _over_swap_limit(state: State) -> bool:
    limit = state.allowance.value.swap
    return limit is not None and sum(run.swap for run in state.runs) > limit


def _keep_to_swap_limit(tx: Tx) -> None:
    state, limit = tx.state, tx.state.allowance.value.swap
    if limit is None or not _over_swap_limit(state):
        return
    for key in holding.evicted_for_swap(_residents(state), limit):
        tasks.postpone(tx, key, WAIT_FOR_SWAP, "tasks use more swap space than you allow")
        runs.steer(tx, state.runs[key], Control.QUIT)
