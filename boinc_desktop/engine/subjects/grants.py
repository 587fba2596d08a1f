"""App versions that keep failing. Some need more than the sandbox gives, and seldom say so."""

from ...model.keys import Key, ProjectId, VersionKey
from ...model.launch import Grant, Level
from ...model.projects import Strikes
from ...model.tasks import Task
from ...policy.grants import (
    HOLD_SECONDS,
    MOST_FAILURES,
    STRIKES,
    declared_needs,
    failed,
    failed_early,
    likely_need,
    offer,
    struck_as,
)
from ...protocol.gui import Reason
from ..messages.contact import ReplyAccepted, Update
from ..messages.life import NoticeCleared, NoticeRaised
from ..messages.projects import NeedsKnown, ProjectCleared, SetGrants
from ..messages.tasks import TaskEnded
from ..state import State
from ..transaction import Stage, Tx, earliest, handler, planner
from . import projects, tasks

_IN_THE_SANDBOX, _FAILING = _HELD = "it keeps failing in the sandbox", "its app keeps failing"
_KNOWN = "grant"  # a notice's topic is this, or this and a version's name


def why_held(state: State, version: VersionKey) -> str:
    """Empty unless it is held."""
    strikes = state.strikes.get(struck_as(version))
    if strikes is None or not strikes.held_until:
        return ""
    return _IN_THE_SANDBOX if strikes.early >= STRIKES else _FAILING


def fetch_block(state: State, project: ProjectId) -> Reason | None:
    """A request cannot rule out one version, so a project is left alone only if it has no other."""
    held = [each for each in state.strikes if each.app.project == project and each.held_until]
    usable = (version.key for version in state.versions_of[project] if not version.fault)
    if not held or not all(why_held(state, version) for version in usable):
        return None
    until = min(each.held_until for each in held)
    if all(each.early < STRIKES for each in held):
        return Reason("tasks_failing", "Its tasks keep failing.", until)
    text = "Its tasks keep failing in the sandbox. They may need a permission."
    return Reason("needs_grant", text, until)


@handler
def on_set_grants(tx: Tx, event: SetGrants) -> None:
    gained = event.grants - projects.require(tx, event.project).grants
    projects.set_grants(tx, event.project, event.grants)
    allowed = ", ".join(sorted(grant.value for grant in event.grants)) or "nothing"
    tx.log(f"Allowed beyond the sandbox, from each task's next start: {allowed}", event.project)
    tx.announce(NoticeCleared(_KNOWN, event.project))
    if gained:
        _pardon_all(tx, event.project)


@handler
def on_needs_known(tx: Tx, event: NeedsKnown) -> None:
    project = tx.state.projects.get(event.project)
    if project and (missing := event.grants - project.grants):
        text = f"Some of {project.name}'s apps need {offer(project.url, missing)}"
        tx.announce(NoticeRaised(_KNOWN, text, project.id, offers=_names(missing)))


def _names(grants: frozenset[Grant]) -> tuple[str, ...]:
    return tuple(sorted(grant.value for grant in grants))


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    project = event.exchange.project
    if needs := frozenset().union(*map(declared_needs, event.reply.app_versions)):
        tx.announce(NeedsKnown(project, needs))
    for strikes in tx.state.strikes:
        if strikes.app.project == project and all(
            struck_as(version.key) != strikes.app for version in tx.state.versions_of[project]
        ):
            _pardon(tx, strikes.app)  # a newer version has taken its place


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    state, task = tx.state, event.task
    app = struck_as(task.version)
    if task.verdict and task.verdict.succeeded:
        _pardon(tx, app)
    elif failed(task):
        before = state.strikes.get(app) or Strikes(app, 0)
        suspect = failed_early(task) and state.isolation.value.level is not Level.NONE
        count, early = before.count + 1, before.early + 1 if suspect else 0
        state.strikes.put(Strikes(app, count, before.held_until, early))
        if (early >= STRIKES or count >= MOST_FAILURES) and not before.held_until:
            _hold(tx, app, task)


def _hold(tx: Tx, app: Key, last: Task) -> None:
    state = tx.state
    project = state.projects[app.project]
    strikes = state.strikes.change(app, held_until=tx.now + HOLD_SECONDS)
    name, topic = last.workunit.app_name, f"{_KNOWN}:{app.name}"
    for task in _tasks_of(state, app):
        if task.key not in state.runs:
            tasks.postpone(tx, task.key, HOLD_SECONDS, why_held(state, last.version))
    if strikes.early < STRIKES:
        text = (
            f"{strikes.count} tasks of {name} in a row failed, so no more are taken "
            "for a day, or until you press Update. "
        )
        tx.announce(NoticeRaised(topic, text + "Tell the project.", project.id))
        return
    version = state.versions.get(last.version)
    missing = likely_need(version.spec if version else None, last.stderr, project.grants)
    text = (
        f"{STRIKES} tasks of {name} in a row failed soon after starting, so no more are taken "
        "for a day, or until you press Update. "
    )
    text += f"They may need {offer(project.url, missing)}" if missing else "Tell the project."
    tx.announce(NoticeRaised(topic, text, project.id, offers=_names(missing)))


def _tasks_of(state: State, app: Key) -> list[Task]:
    return [t for t in state.unfinished_of[app.project] if struck_as(t.version) == app]


def _release(tx: Tx, app: Key) -> None:
    for task in _tasks_of(tx.state, app):
        if task.postponed_because in _HELD:
            tasks.postpone(tx, task.key, 0, "")


def _pardon(tx: Tx, app: Key) -> None:
    if app in tx.state.strikes:
        tx.state.strikes.discard(app)
        tx.announce(NoticeCleared(f"{_KNOWN}:{app.name}", app.project))
        _release(tx, app)


def _pardon_all(tx: Tx, project: ProjectId) -> None:
    for strikes in tx.state.strikes:
        if strikes.app.project == project:
            _pardon(tx, strikes.app)


def _parole(tx: Tx, strikes: Strikes) -> None:
    """One more failure holds the app again. Its notice stays until a task succeeds."""
    tx.state.strikes.change(strikes.app, held_until=0.0)
    _release(tx, strikes.app)


@handler
def on_update(tx: Tx, event: Update) -> None:
    for strikes in tx.state.strikes:
        if strikes.app.project == event.project and strikes.held_until:
            _parole(tx, strikes)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    _pardon_all(tx, event.project)


@planner(Stage.LIMITS, lambda s: (s.strikes, s.life))
def end_holds(tx: Tx) -> float | None:
    for strikes in tx.state.strikes:
        if strikes.held_until and not 0 < strikes.held_until - tx.now <= HOLD_SECONDS:
            _parole(tx, strikes)
    return earliest(*(each.held_until for each in tx.state.strikes if each.held_until))
