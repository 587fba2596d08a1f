"""Which project is asked for how much work."""

from ...model.fetch import Ask, Drought, WorkRequest
from ...model.keys import ProjectId
from ...policy.backoff import DAY, drought_length
from ...policy.estimates import remaining
from ...protocol.codes import CPU, TaskState
from ..messages.contact import ReplyAccepted, Update
from ..messages.projects import ProjectCleared, ProjectRemoved
from ..messages.tasks import TaskEnded
from ..transaction import Stage, Tx, earliest, handler, planner


@planner(
    Stage.FETCH,
    lambda s: (s.tasks, s.projects, s.contacts, s.exchanges, s.droughts, s.allowance, s.prefs),
)
def plan_fetch(tx: Tx) -> float | None:
    state, prefs, allowed = tx.state, tx.state.prefs.value, tx.state.allowance.value
    queued = busy = 0.0
    for task in state.unfinished_of:
        if not (task.suspended or state.projects[task.project].suspended):
            spec = state.versions[task.version].spec
            queued += remaining(task.workunit, spec, task.saved) * spec.avg_ncpus
            busy += spec.avg_ncpus
    low = max(180.0, prefs.work_buf_min_days * DAY) * allowed.cpus
    shortfall = low + prefs.work_buf_additional_days * DAY * allowed.cpus - queued
    idle = max(0.0, allowed.cpus - busy)
    request = WorkRequest(CPU, max(shortfall, idle), idle)
    wake_at = None
    for project in state.projects:
        wanted = request.seconds > 0 and not (project.suspended or project.no_new_tasks)
        drought = state.droughts.get((project.id, CPU))
        dry = drought is not None and drought.until > tx.now
        if drought and dry:
            wake_at = earliest(wake_at, drought.until)
        needed = wanted and not dry and (queued < low or idle > 0)
        needed = needed and not allowed.computing.blocked_by
        state.asks.put(Ask(project.id, (request,) if wanted else (), needed))
    return wake_at


def _lengthen_drought(tx: Tx, project: ProjectId, resource: str) -> None:
    held = tx.state.droughts.get((project, resource))
    if held is None or held.until <= tx.now:
        count = held.count + 1 if held else 1
        until = tx.now + drought_length(count, tx.rng)
        tx.state.droughts.put(Drought(project, resource, count, until))


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    project = event.exchange.project
    usable = any(tx.state.tasks[key].unfinished for key in event.new_tasks)
    for request in event.exchange.asked:
        if usable:
            tx.state.droughts.discard((project, request.resource))
        else:
            _lengthen_drought(tx, project, request.resource)


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    if event.task.state is TaskState.COMPUTE_ERROR:
        _lengthen_drought(tx, event.task.project, CPU)


@handler
def on_update(tx: Tx, event: Update) -> None:
    tx.state.droughts.discard((event.project, CPU))


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    tx.state.droughts.discard((event.project, CPU))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.asks.discard(event.project)
