"""Grants: what a project's apps may do beyond the sandbox, and the notices that offer them."""

from collections.abc import Iterable

from ...model.keys import ProjectId
from ...model.launch import Grant, Level
from ...model.tasks import Task
from ...policy.grants import declared_needs, in_words, names_of, offer, symptoms
from ...protocol import templates
from ...protocol.work import AppVersion
from ..messages.lifecycle import NoticeCleared, NoticeRaised
from ..messages.projects import GrantsGained, NeedsKnown, SetGrants
from ..state import State
from ..transaction import Tx, handler
from . import projects

_TOPIC = "grant"


def withheld_from(state: State, task: Task, stderr: bytes) -> frozenset[Grant]:
    """The grants that the task lacks and whose lack its stderr complains of."""
    lacking = symptoms(stderr) - state.projects[task.project].grants
    if state.isolation.value.level in (Level.NONE, Level.TOKEN):
        return lacking - {Grant.NETWORK}
    return lacking


@handler
def on_set_grants(tx: Tx, event: SetGrants) -> None:
    gained = event.grants - projects.require(tx, event.project).grants
    projects.set_grants(tx, event.project, event.grants)
    allowed = ", ".join(names_of(event.grants)) or "nothing"
    tx.log(f"Allowed beyond the sandbox, from each task's next start: {allowed}", event.project)
    tx.announce(NoticeCleared(_TOPIC, event.project))
    if gained:
        tx.announce(GrantsGained(event.project))


@handler
def on_needs_known(tx: Tx, event: NeedsKnown) -> None:
    project = tx.state.projects.get(event.project)
    if project and (missing := event.grants - project.grants):
        problem = templates.APPS_NEED_GRANTS(project=project.name, needs=in_words(missing))
        text = offer(problem, project.url, missing)
        tx.announce(NoticeRaised(_TOPIC, text, project.id, offers=names_of(missing)))


def offer_declared_needs(tx: Tx, project: ProjectId, versions: Iterable[AppVersion]) -> None:
    if needs := frozenset().union(*map(declared_needs, versions)):
        tx.announce(NeedsKnown(project, needs))
