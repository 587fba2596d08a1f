"""What each project has lately sent for each resource, and how long one is left alone for it."""

from collections import defaultdict

from msgspec.structs import replace

from ...model.fetch import Drought, Supply
from ...model.keys import ProjectId
from ...model.plans import Place
from ...model.tasks import Task
from ...policy import reasons
from ...policy.backoff import DAY, drought_length
from ...policy.endings import FAILURES_BEFORE_BACKOFF, Backoff, backoff_for
from ...policy.kinds import resource_of
from ...protocol.codes import CPU
from ...protocol.gui import Reason
from ..messages.contact import ReplyAccepted, Update
from ..messages.life import ClockJumped, Started
from ..messages.projects import GrantsGained, ProjectCleared
from ..messages.tasks import TaskEnded, TaskFailed
from ..state import State
from ..transaction import Tx, handler

LONGEST = 1.5 * DAY
LONGEST_WHILE_IDLE = 3600.0


def failing(state: State, place: Place) -> bool:
    drought = state.droughts.get(place)
    return drought is not None and drought.failures >= FAILURES_BEFORE_BACKOFF


def reason(
    state: State, project: ProjectId, resource: str, idle: bool, now: float
) -> Reason | None:
    """Hardware that stands `idle` shortens the wait for a project that has had work for it."""
    drought = state.droughts.get((project, resource))
    if drought is None:
        return None
    until = drought.until
    if drought.failures >= FAILURES_BEFORE_BACKOFF:
        return reasons.tasks_failing(resource, until) if until > now else None
    if idle and (project, resource) in state.supplies:
        until = min(until, drought.since + max(LONGEST_WHILE_IDLE, (until - drought.since) / 12))
    return reasons.no_work(resource, until) if until > now else None


def _held(state: State, place: Place) -> Drought:
    return state.droughts.get(place) or Drought(*place, count=0, until=0.0)


def _begin(tx: Tx, drought: Drought, count: int) -> None:
    until = tx.now + drought_length(count, tx.rng)
    tx.state.droughts.put(replace(drought, since=tx.now, until=until))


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
        if resource not in arrivals and not reason(state, project, resource, True, tx.now):
            drought = _held(state, (project, resource))
            _begin(tx, replace(drought, count=drought.count + 1), drought.count + 1)


def _note_supply(tx: Tx, resource: str, tasks: list[Task]) -> None:
    typical = sorted(tasks, key=lambda task: task.result.report_deadline)[len(tasks) // 2]
    deadline = typical.result.report_deadline
    allowed = deadline - tx.now if deadline > 0 else 365 * DAY
    operations = max(0.0, typical.workunit.rsc_fpops_est)
    supply = Supply(typical.project, resource, typical.version, operations, allowed, tx.now)
    tx.state.supplies.put(supply)


def _end(tx: Tx, place: Place) -> None:
    """Work has come. While tasks fail, no more is fetched until another back-off is over."""
    if failing(tx.state, place):
        _back_off_for_failures(tx, replace(_held(tx.state, place), count=0))
    elif (drought := _held(tx.state, place)).failures:
        tx.state.droughts.put(replace(drought, count=0, since=0.0, until=0.0))
    else:
        tx.state.droughts.discard(place)


def _back_off_for_failures(tx: Tx, drought: Drought) -> None:
    count = drought.failure_backoffs + 1
    _begin(tx, replace(drought, failure_backoffs=count), count)


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    """A success ends any back-off: the project may also limit the tasks in progress."""
    task = event.task
    if task.verdict and task.verdict.succeeded:
        tx.state.droughts.discard((task.project, _resource(tx.state, task)))


@handler
def on_task_failed(tx: Tx, event: TaskFailed) -> None:
    """The back-off doubles with each reply that brings work, however many tasks fail meanwhile."""
    task = event.task
    if Backoff.FETCH_LESS in backoff_for(task.verdict):
        drought = _held(tx.state, (task.project, _resource(tx.state, task)))
        drought = tx.state.droughts.put(replace(drought, failures=drought.failures + 1))
        if drought.failures == FAILURES_BEFORE_BACKOFF:
            _back_off_for_failures(tx, drought)


@handler
def on_update(tx: Tx, event: Update) -> None:
    _end_all(tx, event.project)


@handler
def on_grants_gained(tx: Tx, event: GrantsGained) -> None:
    _end_all(tx, event.project)


def _end_all(tx: Tx, project: ProjectId) -> None:
    for drought in tx.state.droughts:
        if drought.project == project:
            tx.state.droughts.discard((project, drought.resource))


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    for table in (tx.state.droughts, tx.state.supplies):
        for place in [place for place in table.keys() if place[0] == event.project]:
            table.discard(place)


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    for drought in tx.state.droughts:
        if drought.until:
            since, until = drought.since + event.seconds, drought.until + event.seconds
            tx.state.droughts.put(replace(drought, since=since, until=until))
    for supply in tx.state.supplies:
        tx.state.supplies.put(replace(supply, at=supply.at + event.seconds))


@handler
def on_started(tx: Tx, event: Started) -> None:
    """Forget what was noted while the clock was ahead."""
    for drought in tx.state.droughts:
        if drought.since > tx.now or drought.until > tx.now + LONGEST:
            tx.state.droughts.put(replace(drought, since=0.0, until=0.0))
    for supply in tx.state.supplies:
        if supply.at > tx.now:
            tx.state.supplies.put(replace(supply, at=0.0))
