"""Which project is asked for how much work.

What each project has lately sent for each resource, and how long one is left alone for it.
"""

import math
from collections import defaultdict

from msgspec.structs import replace

from ...model.keys import ProjectId
from ...model.projects import Project
from ...model.scheduling import (
    Backlog,
    FetchPlan,
    ProjectResource,
    ResourceBackoff,
    TypicalTask,
    WorkRequest,
)
from ...model.tasks import Task
from ...policy import reasons
from ...policy.app_config import resource_of
from ...policy.backoff import DAY, drought_length
from ...policy.limits import disk_used
from ...policy.rr_sim import SimParams
from ...policy.task_exit import FAILURES_BEFORE_BACKOFF, Backoff, backoff_for
from ...policy.work_fetch import (
    IMMINENT,
    FetchCandidate,
    FetchDecision,
    NextTask,
    plan_orders,
    usable_instances,
)
from ...protocol.codes import CPU, RpcReason, SuspendReason, TaskState
from ...protocol.gui_rpc import Reason
from .. import sched_inputs
from ..messages.lifecycle import ClockJumped, Started
from ..messages.projects import GrantsGained, ProjectCleared, ProjectRemoved
from ..messages.scheduler_rpc import ReplyAccepted, Update
from ..messages.tasks import TaskEnded, TaskFailed
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, handler, planner
from . import forecast
from .host import needs_consent

LONGEST = 1.5 * DAY
LONGEST_WHILE_IDLE = 3600.0


def tasks_are_failing(state: State, place: ProjectResource) -> bool:
    drought = state.resource_backoffs.get(place)
    return drought is not None and drought.failures >= FAILURES_BEFORE_BACKOFF


def backoff_reason(
    state: State, project: ProjectId, resource: str, idle: bool, now: float
) -> Reason | None:
    """Hardware that stands `idle` shortens the wait for a project that has had work for it."""
    drought = state.resource_backoffs.get((project, resource))
    if drought is None:
        return None
    until = drought.until
    if drought.failures >= FAILURES_BEFORE_BACKOFF:
        return reasons.tasks_failing(resource, until) if until > now else None
    if idle and (project, resource) in state.typical_tasks:
        until = min(until, drought.since + max(LONGEST_WHILE_IDLE, (until - drought.since) / 12))
    return reasons.no_work(resource, until) if until > now else None


def _held(state: State, place: ProjectResource) -> ResourceBackoff:
    return state.resource_backoffs.get(place) or ResourceBackoff(*place, count=0, until=0.0)


def _begin(tx: Tx, drought: ResourceBackoff, count: int) -> None:
    until = tx.now + drought_length(count, tx.rng)
    tx.state.resource_backoffs.put(replace(drought, since=tx.now, until=until))


def _resource(state: State, task: Task) -> str:
    version = state.versions.get(task.version)
    return resource_of(version.spec) if version else CPU


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    state, project = tx.state, event.exchange.project
    arrivals: defaultdict[str, list[Task]] = defaultdict(list)
    for task in (state.tasks[key] for key in event.new_tasks):
        overdue = 0 < task.result.report_deadline <= tx.now
        if task.unfinished and not overdue:
            arrivals[_resource(state, task)].append(task)
    for resource, tasks in arrivals.items():
        _note_supply(tx, resource, tasks)
        _end(tx, (project, resource))
    for resource in (request.resource for request in event.exchange.asked):
        if resource not in arrivals and not backoff_reason(state, project, resource, True, tx.now):
            drought = _held(state, (project, resource))
            _begin(tx, replace(drought, count=drought.count + 1), drought.count + 1)


def _note_supply(tx: Tx, resource: str, tasks: list[Task]) -> None:
    typical = sorted(tasks, key=lambda task: task.result.report_deadline)[len(tasks) // 2]
    deadline = typical.result.report_deadline
    allowed = deadline - tx.now if deadline > 0 else 365 * DAY
    operations = max(0.0, typical.workunit.rsc_fpops_est)
    supply = TypicalTask(typical.project, resource, typical.version, operations, allowed, tx.now)
    tx.state.typical_tasks.put(supply)


def _end(tx: Tx, place: ProjectResource) -> None:
    """Work has come. While tasks fail, no more is fetched until another back-off is over."""
    if tasks_are_failing(tx.state, place):
        _back_off_for_failures(tx, replace(_held(tx.state, place), count=0))
    elif (drought := _held(tx.state, place)).failures:
        tx.state.resource_backoffs.put(replace(drought, count=0, since=0.0, until=0.0))
    else:
        tx.state.resource_backoffs.discard(place)


def _back_off_for_failures(tx: Tx, drought: ResourceBackoff) -> None:
    count = drought.failure_backoffs + 1
    _begin(tx, replace(drought, failure_backoffs=count), count)


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    """A success ends any back-off: the project may also limit the tasks in progress."""
    task = event.task
    if task.verdict and task.verdict.succeeded:
        tx.state.resource_backoffs.discard((task.project, _resource(tx.state, task)))


@handler
def on_task_failed(tx: Tx, event: TaskFailed) -> None:
    """The back-off doubles with each reply that brings work, however many tasks fail meanwhile."""
    task = event.task
    if Backoff.FETCH_LESS in backoff_for(task.verdict):
        drought = _held(tx.state, (task.project, _resource(tx.state, task)))
        drought = tx.state.resource_backoffs.put(replace(drought, failures=drought.failures + 1))
        if drought.failures == FAILURES_BEFORE_BACKOFF:
            _back_off_for_failures(tx, drought)


@handler
def on_update(tx: Tx, event: Update) -> None:
    _end_all(tx, event.project)


@handler
def on_grants_gained(tx: Tx, event: GrantsGained) -> None:
    _end_all(tx, event.project)


def _end_all(tx: Tx, project: ProjectId) -> None:
    for drought in tx.state.resource_backoffs:
        if drought.project == project:
            tx.state.resource_backoffs.discard((project, drought.resource))


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    for table in (tx.state.resource_backoffs, tx.state.typical_tasks):
        for place in [place for place in table.keys() if place[0] == event.project]:
            table.discard(place)


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    for drought in tx.state.resource_backoffs:
        if drought.until:
            since, until = drought.since + event.seconds, drought.until + event.seconds
            tx.state.resource_backoffs.put(replace(drought, since=since, until=until))
    for supply in tx.state.typical_tasks:
        tx.state.typical_tasks.put(replace(supply, at=supply.at + event.seconds))


@handler
def on_started(tx: Tx, event: Started) -> None:
    """Forget what was noted while the clock was ahead."""
    for drought in tx.state.resource_backoffs:
        if drought.since > tx.now or drought.until > tx.now + LONGEST:
            tx.state.resource_backoffs.put(replace(drought, since=0.0, until=0.0))
    for supply in tx.state.typical_tasks:
        if supply.at > tx.now:
            tx.state.typical_tasks.put(replace(supply, at=0.0))


TIMEOUT = 5.0  # with a request in flight, before another project is asked for the same work
WAIT_FOR_UPLOADS = 120.0
SHORT_DELAY = 600.0  # a project that asks for no longer a delay keeps its part of the buffer
MOST_TASKS = 2000  # per project; a request is not made for more
SUPPLY_LIFE = 3 * DAY  # a project's tasks may have changed since

_UNSUITED = ("no_apps", "not_allowed")
_NO_BACKLOG = Backlog()


@planner(PlannerStage.FORECAST, lambda s: (s.readings, s.allowance))
def watch_disk(tx: Tx) -> None:
    disk, allowed = tx.state.readings.value.disk, tx.state.allowance.value.disk
    tx.state.disk_full.put(disk is not None and allowed is not None and disk_used(disk) >= allowed)


@planner(
    PlannerStage.FETCH,
    lambda s: (
        s.forecast,
        s.queue_steps,
        s.queue_exits,
        s.projects,
        s.scheduler_rpcs,
        s.rpcs_in_flight,
        s.resource_backoffs,
        s.disk_full,
        s.allowance,
        s.modes,
        s.isolation,
    ),
)
def plan_fetch(tx: Tx) -> float | None:
    state, now = tx.state, tx.now
    setting = sched_inputs.setting_of(state, now)
    projects = [project for project in state.projects if not project.non_cpu_intensive]
    bars = {project.id: _project_barred(state, project) for project in state.projects}
    orders: dict[str, dict[str, FetchDecision]] = {project.id: {} for project in projects}
    wake_times: list[float | None] = []
    for resource, outlook in state.forecast.value.outlooks.items():
        sources = [_source(state, each, resource, setting, bars[each.id]) for each in projects]
        planned = plan_orders(resource, outlook, sources, setting.low, setting.high)
        paused = _paused(state, resource)
        for project, order in planned.items():
            held_back = paused and not bars[project]
            orders[project][resource] = (
                FetchDecision(order.request, False, paused) if held_back else order
            )
        wake_times += [source.resting.until for source in sources if source.resting]
    overtaken = forecast.is_overtaken(state, now)
    for each in state.projects:
        own = orders.get(each.id) or {CPU: _light_order(state, each, bars[each.id], now)}
        ask = _after_uploads(state, _ask(each, own), now)
        state.fetch_plans.put(_before_the_forecast(state, ask) if overtaken else ask)
        wake_times.append(ask.reason.until if ask.reason else None)
    for contact in state.scheduler_rpcs:
        in_flight = contact.project in state.rpcs_in_flight
        wake_times.append(contact.last_sent_at + TIMEOUT if in_flight else contact.not_before)
    return earliest(*(time for time in wake_times if time and time > now))


def _ask(project: Project, orders: dict[str, FetchDecision]) -> FetchPlan:
    requests = tuple(order.request for order in orders.values() if order.request)
    needed = any(order.needed for order in orders.values())
    causes = {resource: order.reason for resource, order in orders.items() if order.reason}
    telling = min(causes.values(), key=lambda reason: reason.code in _UNSUITED, default=None)
    return FetchPlan(project.id, requests, needed, None if needed else telling, causes)


def _before_the_forecast(state: State, ask: FetchPlan) -> FetchPlan:
    """Work that the forecast does not know of must not be asked for a second time."""
    known = state.forecast.value.counts.get(ask.project, 0)
    grown = state.unfinished_of.count(ask.project) > known
    return replace(ask, requests=() if grown else ask.requests, needed=False)


def _after_uploads(state: State, ask: FetchPlan, now: float) -> FetchPlan:
    """A request that is in no hurry waits a moment for a result that it can then report."""
    outlooks = state.forecast.value.outlooks
    if not ask.needed or any(outlooks[each.resource].covered < IMMINENT for each in ask.requests):
        return ask
    ended = [
        now if task.slot is not None else task.completed_at
        for task in state.tasks_of[ask.project]
        if not (task.unfinished or task.ready_to_report)
    ]
    until = min(ended, default=-math.inf) + WAIT_FOR_UPLOADS
    return replace(ask, needed=False, reason=reasons.uploading(until)) if until > now else ask


def _paused(state: State, resource: str) -> Reason | None:
    """During a pause no request is made just for work."""
    if needs_consent(state):
        return reasons.NO_CONSENT
    allowed = state.allowance.value
    gate = allowed.computing if resource == CPU or allowed.computing.blocked_by else allowed.gpu
    return (gate.reason or reasons.PAUSED) if gate.blocked_by else None


def _project_barred(state: State, project: Project) -> Reason | None:
    allowed = state.allowance.value
    if project.suspended:
        return reasons.PROJECT_SUSPENDED
    if project.no_new_tasks or project.detach_when_done:
        return reasons.NO_NEW_TASKS
    if project.ended:
        return reasons.ENDED
    if not allowed.start_new_tasks:
        return reasons.FINISHING
    if state.disk_full.value:
        return reasons.NO_DISK
    unfinished = state.unfinished_of.count(project.id)
    if unfinished >= max(MOST_TASKS, 10 * allowed.cpus):
        return reasons.TOO_MANY_TASKS
    most_uploads = 4 * allowed.cpus + 16
    finished = state.tasks_of.count(project.id) - unfinished
    if finished - state.reportable_of.count(project.id) > most_uploads:
        uploading = sum(task.state is TaskState.UPLOADING for task in state.tasks_of[project.id])
        if uploading > most_uploads:
            return reasons.UPLOADS_STUCK
    return None


def _resource_barred(state: State, project: Project, resource: str) -> Reason | None:
    if resource in project.resources_without_apps:
        return reasons.no_apps(resource)
    allowed, options = state.allowance.value, state.options.value
    if resource in project.refused_resources:
        return reasons.not_allowed(resource)
    gpus_off = allowed.gpu.blocked_by is SuspendReason.USER_REQUEST
    if resource != CPU and (
        (gpus_off and not allowed.computing.blocked_by) or not _gpus_open(state, project, resource)
    ):
        return reasons.not_allowed(resource)
    if options.fetch_minimal_work:
        started_at = state.lifecycle.value.started_at
        if any(each.resource == resource and each.at >= started_at for each in state.typical_tasks):
            return reasons.FETCHED_ONCE
    return None


def _gpus_open(state: State, project: Project, resource: str) -> int:
    """The devices that no exclusion closes to the whole project."""
    exclusions = state.options.value.exclude_gpu
    return sum(
        not any(each.covers(project.id, "", resource, gpu.number) for each in exclusions)
        for gpu in state.host.value.gpus
        if gpu.type == resource
    )


def _resting(state: State, project: Project, resource: str, now: float) -> Reason | None:
    contact = state.scheduler_rpcs[project.id]
    if contact.not_before > now + (0.0 if contact.failures else SHORT_DELAY):
        return reasons.backed_off(contact.failures > 0, contact.not_before)
    idle = state.forecast.value.outlooks[resource].covered < IMMINENT
    return backoff_reason(state, project.id, resource, idle, now)


def _source(
    state: State, project: Project, resource: str, setting: SimParams, barred: Reason | None
) -> FetchCandidate:
    now, place, options = setting.now, (project.id, resource), state.options.value
    contact, exchange = state.scheduler_rpcs[project.id], state.rpcs_in_flight.get(project.id)
    backlog = state.forecast.value.backlogs.get(place) or _NO_BACKLOG
    kinds = [kind for kind in state.version_usage_for[place] if not kind.light]
    usable = usable_instances(kinds, backlog, resource, setting.limits, setting.high)
    if resource != CPU:
        usable = min(usable, _gpus_open(state, project, resource))
    standing, next_task = (
        state.share_balances.get(place),
        _next_task(state, project, resource, setting),
    )
    resting, failing = _resting(state, project, resource, now), tasks_are_failing(state, place)
    by_hand = contact.pending is RpcReason.USER
    return FetchCandidate(
        project.id,
        project.share,
        usable,
        backlog,
        owed=standing.owed if standing else 0.0,
        next_task=next_task,
        barred=barred
        or _resource_barred(state, project, resource)
        or (resting if failing else None),
        resting=resting,
        ready_in=math.inf if exchange else max(0.0, contact.not_before - now),
        awaited=exchange is not None
        and now < contact.last_sent_at + TIMEOUT
        and any(request.resource == resource for request in exchange.asked),
        on_trial=failing or options.fetch_minimal_work or (next_task is None and not by_hand),
        generous=by_hand and options.fetch_on_update,
    )


def _next_task(
    state: State, project: Project, resource: str, setting: SimParams
) -> NextTask | None:
    supply = state.typical_tasks.get((project.id, resource))
    kind = supply and state.version_usage.get(supply.version)
    if not (supply and kind):
        return None
    return NextTask(
        seconds=supply.operations * kind.speed.rate / setting.availability[resource],
        time_allowed=supply.time_allowed - min(setting.margin, supply.time_allowed / 10),
        width=kind.width,
        speed=kind.speed,
        recent=setting.now - supply.at < SUPPLY_LIFE,
    )


def _light_order(
    state: State, project: Project, barred: Reason | None, now: float
) -> FetchDecision:
    """A project that is not CPU-intensive is kept at one task."""
    if barred or project.id in state.unfinished_of:
        return FetchDecision(reason=barred or reasons.HAS_LIGHT_TASK)
    order = FetchDecision(WorkRequest(CPU, 1.0))
    reason = _paused(state, CPU) or _resting(state, project, CPU, now)
    return replace(order, needed=reason is None, reason=reason)


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.fetch_plans.discard(event.project)
