"""Grants: the volunteer's answers, the tasks that wait for one, and the notices that ask.

`engine.needs` has the rules.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from ...model.keys import Key, ProjectId
from ...model.launch import Grant, host_needs
from ...model.needs import (
    Declined,
    KeptTask,
    ProjectNeeds,
    SentWithoutVirtualizer,
    in_words,
    names_of,
)
from ...model.tasks import Task
from ...policy.grants import missed_by_scheduler, offer
from ...protocol import templates
from ...protocol.scheduler import SchedulerReply
from ...protocol.wording import sentences
from .. import needs
from ..messages.lifecycle import ClockJumped, NoticeCleared, NoticeRaised
from ..messages.projects import GrantsGained, NeedsListed, ProjectRemoved, SetGrants
from ..messages.tasks import TaskEnded, TaskKept, TaskRemoved
from ..state import State
from ..transaction import PlannerStage, Tx, handler, planner
from . import projects, tasks

_GRANT, _VIRTUALIZER = "grant", "virtualizer"


@handler
def on_set_grants(tx: Tx, event: SetGrants) -> None:
    state, project = tx.state, projects.require(tx, event.project)
    considered = project.grants | needs.project_needs(state, project.id).asked
    refused = (considered - event.undecided) | (event.declined - needs.declined(state, project.id))
    for grant in refused - event.grants:
        state.declined.put(Declined(project.id, grant, tx.now))
    for grant in event.grants:
        state.declined.discard((project.id, grant))
    projects.set_grants(tx, project.id, event.grants)
    tasks.invalidate_forecast(tx)
    allowed = ", ".join(names_of(event.grants)) or "nothing"
    tx.log(f"Allowed beyond the sandbox, from each task's next start: {allowed}", project.id)
    if event.grants - project.grants:
        tx.announce(GrantsGained(project.id))


@handler
def on_needs_listed(tx: Tx, event: NeedsListed) -> None:
    if event.needs.project in tx.state.projects:
        tx.state.listed_needs.put(event.needs)


def note_new_tasks(tx: Tx, project: ProjectId, new_tasks: Iterable[Key]) -> None:
    """Note which VM and container tasks came although their project was told of no virtualizer."""
    state, announced = tx.state, needs.announced_virtualizers(tx.state, project)
    for version in dict.fromkeys(state.tasks[key].version for key in new_tasks):
        if host_needs(state.versions[version].plan_class) <= announced:
            state.sent_without_virtualizer.discard(version)
        else:
            state.sent_without_virtualizer.put(SentWithoutVirtualizer(version))


def note_shown(tx: Tx, task: Task, complaints: frozenset[Grant]) -> None:
    """Note what a task's app has complained of, if the sandbox kept that from it."""
    if grants := complaints & needs.withheld_from_run(tx.state, task):
        shown = needs.shown_by(tx.state, task.project)
        apps = {task.workunit.app_name} if Grant.CONTAINERS in grants else set()
        tx.state.shown_needs.put(
            replace(shown, grants=shown.grants | grants, container_apps=shown.container_apps | apps)
        )


def take_complaints(tx: Tx, project: ProjectId, reply: SchedulerReply) -> SchedulerReply:
    """Note a need for each virtualizer that a scheduler misses only because it is not granted.

    Nothing else shows that need of a project outside the catalogue. The reply is returned without
    those messages, which would tell the volunteer to install what is there.
    """
    state, messages = tx.state, []
    hidden = needs.virtualizers(state) - needs.allowed(state, project)
    for message in reply.messages:
        if (missed := missed_by_scheduler(message.plain)) and missed in hidden:
            shown = needs.shown_by(state, project)
            state.shown_needs.put(replace(shown, grants=shown.grants | {missed}))
        else:
            messages.append(message)
    return replace(reply, messages=tuple(messages))


def keep(tx: Tx, kept: KeptTask, elapsed: float) -> None:
    """Have a task that starts over wait for what it lacked, unless that has come meanwhile."""
    task = tx.state.tasks[kept.key]
    if lack := needs.still_lacking(tx.state, task, kept.lack):
        tx.state.kept_tasks.put(replace(kept, lack=lack))
        tx.announce(TaskKept(kept.version, elapsed))


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    tx.state.kept_tasks.discard(event.task.key)


@handler
def on_task_removed(tx: Tx, event: TaskRemoved) -> None:
    tx.state.kept_tasks.discard(event.task.key)


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.listed_needs.discard(event.project)
    tx.state.shown_needs.discard(event.project)
    tx.state.project_needs.discard(event.project)
    for grant in Grant:
        tx.state.declined.discard((event.project, grant))


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    for row in tx.state.declined:
        tx.state.declined.put(replace(row, at=row.at + event.seconds))


@planner(
    PlannerStage.LIMITS,
    lambda s: (
        s.versions,
        s.projects,
        s.host,
        s.isolation,
        s.modes,
        s.listed_needs,
        s.declined,
        s.kept_tasks,
        s.sent_without_virtualizer,
        s.shown_needs,
    ),
)
def work_out_needs(tx: Tx) -> None:
    """Work out which tasks wait for what, and ask for the grants that are still undecided."""
    state = tx.state
    before = needs.waits_version(state)
    for table in (state.waiting_versions, state.sent_without_virtualizer):
        for key in table.keys() - state.versions.keys():
            table.discard(key)
    for version in state.versions:
        if waiting := needs.waiting_version(state, version):
            state.waiting_versions.put(waiting)
        else:
            state.waiting_versions.discard(version.key)
    for kept in state.kept_tasks:
        if lack := needs.still_lacking(state, state.tasks[kept.key], kept.lack):
            state.kept_tasks.change(kept.key, lack=lack)
        else:
            state.kept_tasks.discard(kept.key)
    if before != needs.waits_version(state):
        tasks.invalidate_forecast(tx)
    for project in state.projects:
        _ask(tx, state.project_needs.put(needs.project_needs(state, project.id)))


def _ask(tx: Tx, needed: ProjectNeeds) -> None:
    project, asked = tx.state.projects[needed.project], needed.asked
    if not asked:
        tx.announce(NoticeCleared(_GRANT, project.id))
        return
    of_all = asked & needed.stopping
    shown = asked & {g for kept in tx.state.kept_of.each(project.id) for g in kept.lack.grants}
    problems: list[str] = []
    if of_all:
        problems += [templates.ALL_TASKS_NEED_GRANTS(project=project.name, needs=in_words(of_all))]
    if of_some := asked - of_all - shown:
        problems += [templates.APPS_NEED_GRANTS(project=project.name, needs=in_words(of_some))]
    if shown:
        problems += [templates.TASK_KEPT(), templates.APP_LACKED_GRANTS(needs=in_words(shown))]
    if asked - of_all:
        problems += [templates.AWAITS_ANSWER()]
    text = offer(sentences(*problems), project.url, asked)
    tx.announce(NoticeRaised(_GRANT, text, project.id, offers=names_of(asked)))


@planner(
    PlannerStage.LAST,
    lambda s: (s.forecast_invalidations, s.reschedule_requests, s.kept_tasks, s.options),
)
def ask_for_virtualizers(tx: Tx) -> None:
    """Say which virtualizer to install, while tasks wait for nothing else."""
    state = tx.state
    absent = _absent_virtualizers(state)
    for project in state.projects.keys():
        if project in absent:
            text = sentences(*(_why_absent(state, g) for g in Grant if g in absent[project]))
            tx.announce(NoticeRaised(_VIRTUALIZER, text, project))
        elif (project, _VIRTUALIZER) in state.notices:
            tx.announce(NoticeCleared(_VIRTUALIZER, project))


def _why_absent(state: State, virtualizer: Grant) -> str:
    options, name = state.options.value, in_words([virtualizer])
    turned_off = {
        Grant.VIRTUALBOX: options.dont_use_vbox,
        Grant.CONTAINERS: options.dont_use_docker or options.dont_use_podman,
    }
    if virtualizer in needs.unsupported(state):
        return templates.VIRTUALIZER_ONLY_ON_LINUX(virtualizer=name)
    if turned_off[virtualizer]:
        return templates.VIRTUALIZER_TURNED_OFF(virtualizer=name)
    return templates.INSTALL_VIRTUALIZER(virtualizer=name)


def _absent_virtualizers(state: State) -> dict[ProjectId, set[Grant]]:
    lacks = [(kept.version, kept.lack) for kept in state.kept_tasks]
    for waiting in state.waiting_versions:
        queue = state.tasks_by_version.each(waiting.version)
        if not waiting.detecting and any(task.unfinished for task in queue):
            lacks.append((waiting.version, waiting.lack))
    absent: dict[ProjectId, set[Grant]] = {}
    for version, lack in lacks:
        if not lack.grants:
            absent.setdefault(version.project, set()).update(lack.virtualizers)
    return absent
