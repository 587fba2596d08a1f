"""Which project is asked for how much work."""

import math

from msgspec.structs import replace

from ...model.fetch import Ask, WorkRequest
from ...model.plans import Backlog
from ...model.projects import Project
from ...policy import reasons
from ...policy.backoff import DAY
from ...policy.disk import disk_used
from ...policy.fetch import IMMINENT, NextTask, Order, Source, plan_orders, usable_instances
from ...policy.simulation import Setting
from ...protocol.codes import CPU, RpcReason, SuspendReason, TaskState
from ...protocol.gui import Reason
from .. import jobs
from ..messages.projects import ProjectRemoved
from ..state import State
from ..transaction import Stage, Tx, earliest, handler, planner
from . import droughts, forecasting
from .computer import needs_consent

PATIENCE = 5.0  # with a request in flight, before another project is asked for the same work
WAIT_FOR_UPLOADS = 120.0
SHORT_DELAY = 600.0  # a project that asks for no longer a delay keeps its part of the buffer
MOST_TASKS = 2000  # per project; a request is not made for more
SUPPLY_LIFE = 3 * DAY  # a project's tasks may have changed since

_UNSUITED = ("no_apps", "not_allowed")
_NO_BACKLOG = Backlog()


@planner(Stage.FORECAST, lambda s: (s.readings, s.allowance))
def watch_disk(tx: Tx) -> None:
    disk, allowed = tx.state.readings.value.disk, tx.state.allowance.value.disk
    tx.state.disk_full.put(disk is not None and allowed is not None and disk_used(disk) >= allowed)


@planner(
    Stage.FETCH,
    lambda s: (
        s.forecast,
        s.queue_steps,
        s.queue_exits,
        s.projects,
        s.contacts,
        s.exchanges,
        s.droughts,
        s.disk_full,
        s.allowance,
        s.modes,
        s.isolation,
    ),
)
def plan_fetch(tx: Tx) -> float | None:
    state, now = tx.state, tx.now
    setting = jobs.setting_of(state, now)
    projects = [project for project in state.projects if not project.non_cpu_intensive]
    bars = {project.id: _project_barred(state, project) for project in state.projects}
    orders: dict[str, dict[str, Order]] = {project.id: {} for project in projects}
    wake_times: list[float | None] = []
    for resource, outlook in state.forecast.value.outlooks.items():
        sources = [_source(state, each, resource, setting, bars[each.id]) for each in projects]
        planned = plan_orders(resource, outlook, sources, setting.low, setting.high)
        paused = _paused(state, resource)
        for project, order in planned.items():
            held_back = paused and not bars[project]
            orders[project][resource] = Order(order.request, False, paused) if held_back else order
        wake_times += [source.resting.until for source in sources if source.resting]
    overtaken = forecasting.is_overtaken(state, now)
    for each in state.projects:
        own = orders.get(each.id) or {CPU: _light_order(state, each, bars[each.id], now)}
        ask = _after_uploads(state, _ask(each, own), now)
        state.asks.put(_before_the_forecast(state, ask) if overtaken else ask)
        wake_times.append(ask.reason.until if ask.reason else None)
    for contact in state.contacts:
        in_flight = contact.project in state.exchanges
        wake_times.append(contact.last_sent_at + PATIENCE if in_flight else contact.not_before)
    return earliest(*(time for time in wake_times if time and time > now))


def _ask(project: Project, orders: dict[str, Order]) -> Ask:
    requests = tuple(order.request for order in orders.values() if order.request)
    needed = any(order.needed for order in orders.values())
    causes = {resource: order.reason for resource, order in orders.items() if order.reason}
    telling = min(causes.values(), key=lambda reason: reason.code in _UNSUITED, default=None)
    return Ask(project.id, requests, needed, None if needed else telling, causes)


def _before_the_forecast(state: State, ask: Ask) -> Ask:
    """Work that the forecast does not know of must not be asked for a second time."""
    known = state.forecast.value.counts.get(ask.project, 0)
    grown = state.unfinished_of.count(ask.project) > known
    return replace(ask, requests=() if grown else ask.requests, needed=False)


def _after_uploads(state: State, ask: Ask, now: float) -> Ask:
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
        started_at = state.life.value.started_at
        if any(each.resource == resource and each.at >= started_at for each in state.supplies):
            return reasons.FETCHED_ONCE
    return None


def _gpus_open(state: State, project: Project, resource: str) -> int:
    """The devices that no exclusion closes to the whole project."""
    exclusions = state.options.value.exclude_gpu
    return sum(
        not any(each.covers(project.id, "", resource, gpu.number) for each in exclusions)
        for gpu in state.machine.value.gpus
        if gpu.type == resource
    )


def _resting(state: State, project: Project, resource: str, now: float) -> Reason | None:
    contact = state.contacts[project.id]
    if contact.not_before > now + (0.0 if contact.failures else SHORT_DELAY):
        return reasons.backed_off(contact.failures > 0, contact.not_before)
    idle = state.forecast.value.outlooks[resource].covered < IMMINENT
    return droughts.reason(state, project.id, resource, idle, now)


def _source(
    state: State, project: Project, resource: str, setting: Setting, barred: Reason | None
) -> Source:
    now, place, options = setting.now, (project.id, resource), state.options.value
    contact, exchange = state.contacts[project.id], state.exchanges.get(project.id)
    backlog = state.forecast.value.backlogs.get(place) or _NO_BACKLOG
    kinds = [kind for kind in state.kinds_for[place] if not kind.light]
    usable = usable_instances(kinds, backlog, resource, setting.limits, setting.high)
    if resource != CPU:
        usable = min(usable, _gpus_open(state, project, resource))
    standing, next_task = state.standings.get(place), _next_task(state, project, resource, setting)
    resting, failing = _resting(state, project, resource, now), droughts.failing(state, place)
    by_hand = contact.pending is RpcReason.USER
    return Source(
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
        and now < contact.last_sent_at + PATIENCE
        and any(request.resource == resource for request in exchange.asked),
        on_trial=failing or options.fetch_minimal_work or (next_task is None and not by_hand),
        generous=by_hand and options.fetch_on_update,
    )


def _next_task(state: State, project: Project, resource: str, setting: Setting) -> NextTask | None:
    supply = state.supplies.get((project.id, resource))
    kind = supply and state.kinds.get(supply.version)
    if not (supply and kind):
        return None
    return NextTask(
        seconds=supply.operations * kind.speed.rate / setting.availability[resource],
        time_allowed=supply.time_allowed - min(setting.margin, supply.time_allowed / 10),
        width=kind.width,
        speed=kind.speed,
        recent=setting.now - supply.at < SUPPLY_LIFE,
    )


def _light_order(state: State, project: Project, barred: Reason | None, now: float) -> Order:
    """A project that is not CPU-intensive is kept at one task."""
    if barred or project.id in state.unfinished_of:
        return Order(reason=barred or reasons.HAS_LIGHT_TASK)
    order = Order(WorkRequest(CPU, 1.0))
    reason = _paused(state, CPU) or _resting(state, project, CPU, now)
    return replace(order, needed=reason is None, reason=reason)


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.asks.discard(event.project)
