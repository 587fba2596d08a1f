"""Keeps the forecast up to date, and aborts tasks that are too late.

The forecast is the result of `policy.rr_sim`, which costs time in proportion to the queue. So it is
kept until an input changes, a good part of the queue is gone, or it has grown old. With a long
queue, a changed input is also ignored for a moment after each forecast.
"""

from ...model.scheduling import Forecast, ForecastBasis, ForecastDetails
from ...policy import task_exit
from ...policy.rr_sim import SimParams, SimResult, backlogs, predict
from ...policy.task_exit import failure
from ...policy.work_fetch import IMMINENT
from .. import needs, sched_inputs
from ..messages.lifecycle import ClockJumped, UtcOffsetChanged
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, handler, planner
from . import active_tasks, clock, tasks

LONGEST_LIFETIME = 1800.0  # well inside the margin before a deadline
SHORTEST_LIFETIME = 60.0
SHORT_QUEUE = 200
# Seconds; forecasts of a long queue then take well under 1% of a core.
DETAILS_DELAY_PER_TASK = 0.01
# Seconds; a run of replies then leaves the core nearly all of its time.
BASIS_DELAY_PER_TASK = 0.001


@planner(
    PlannerStage.FORECAST,
    lambda s: (
        s.reschedule_requests,
        s.task_completions,
        s.forecast_invalidations,
        s.forecast,
        s.typical_tasks,
        s.projects,
        s.allowance,
        s.prefs,
        s.options,
        s.host,
    ),
)
def keep_forecast(tx: Tx) -> float | None:
    state, forecast = tx.state, tx.state.forecast.value
    expired = forecast.expires_at is not None and not forecast.at <= tx.now < forecast.expires_at
    if not expired and is_outdated(state, tx.now):
        return earliest(forecast.expires_at, forecast.basis_ignored_until)
    if expired or forecast.basis != _basis(state) or _queue_has_shrunk(state, forecast):
        return state.forecast.put(_make(tx)).expires_at
    if forecast.details == _details(state):
        return forecast.expires_at
    if tx.now < forecast.details_ignored_until:
        return earliest(forecast.expires_at, forecast.details_ignored_until)
    return state.forecast.put(_make(tx)).expires_at


def is_outdated(state: State, now: float) -> bool:
    """Whether the forecast's basis has changed, but it is too recent to be made again yet."""
    forecast = state.forecast.value
    return (
        forecast.at <= now < forecast.basis_ignored_until
        and forecast.resources.keys() == sched_inputs.sched_limits(state).instances().keys()
        and forecast.basis != _basis(state)
    )


def _basis(state: State) -> ForecastBasis:
    projects = tuple((project.id, project.share, project.suspended) for project in state.projects)
    return ForecastBasis(projects, state.typical_tasks.version, state.host.value.gpus)


def _details(state: State) -> ForecastDetails:
    allowed = state.allowance.value
    return ForecastDetails(
        state.forecast_invalidations.value,
        state.prefs.version,
        state.options.version,
        sched_inputs.sched_limits(state),
        round(allowed.cpu_duty, 1),
        round(allowed.gpu_duty, 1),
    )


def _queue_has_shrunk(state: State, forecast: Forecast) -> bool:
    now = {project: state.unfinished_of.count(project) for project in forecast.counts}
    if sum(now.values()) < 0.9 * sum(forecast.counts.values()):
        return True
    return any(now[project] < count / 2 for project, count in forecast.counts.items())


def _make(tx: Tx) -> Forecast:
    state = tx.state
    next_deadline = _abort_late_tasks(tx)
    postponed = [t.postponed_until for t in state.unfinished_of if t.postponed_until > tx.now]
    active_tasks.charge_running_tasks(tx)
    params = sched_inputs.sim_params(state, tx.now)
    moving, stuck = sched_inputs.queue(state, params)
    result = predict(moving, params)
    counts = {project.id: state.unfinished_of.count(project.id) for project in state.projects}
    excess = max(0, len(moving) + len(stuck) - SHORT_QUEUE)
    expiry = (
        tx.now + _lifetime(result, params, bool(state.transfers)) if any(counts.values()) else None
    )
    return Forecast(
        at=tx.now,
        expires_at=earliest(expiry, next_deadline, *postponed),
        resources=result.resources,
        backlogs=backlogs(moving + stuck, result, params),
        edf=result.edf,
        basis=_basis(state),
        details=_details(state),
        details_ignored_until=tx.now + excess * DETAILS_DELAY_PER_TASK,
        basis_ignored_until=tx.now + excess * BASIS_DELAY_PER_TASK,
        counts=counts,
    )


def _lifetime(result: SimResult, params: SimParams, transferring: bool) -> float:
    """Seconds until a resource runs low enough to ask for work, or a download may have stalled."""
    passes = [
        each.saturated_time - mark + 1
        for each in result.resources.values()
        for mark in (params.low, IMMINENT)
        if each.saturated_time >= mark
    ]
    return max(SHORTEST_LIFETIME, min([IMMINENT if transferring else LONGEST_LIFETIME, *passes]))


def _abort_late_tasks(tx: Tx) -> float | None:
    """End the tasks that are too late or give up waiting, and return when the next one will."""
    overdue_days = tx.state.options.value.max_overdue_days
    times, some_wait = [], needs.any_task_waits(tx.state)
    for task in tx.state.unfinished_of:
        running = task.key in tx.state.active_tasks
        waiting = needs.hand_back(tx.state, task) if some_wait else None
        end = waiting or task_exit.late_abort(task, running, overdue_days)
        if end is None:
            continue
        if (at := clock.surely_reached_at(tx.state, end[0])) > tx.now:
            times.append(at)
        elif isinstance(end, needs.HandBack):
            tasks.set_outcome(tx, task.key, end.outcome, end.stderr)
        else:
            tasks.set_outcome(tx, task.key, failure(end[1]))
    return earliest(*times)


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    tx.state.forecast.update(basis=None)


@handler
def on_utc_offset_changed(tx: Tx, event: UtcOffsetChanged) -> None:
    tx.state.forecast.update(basis=None)
