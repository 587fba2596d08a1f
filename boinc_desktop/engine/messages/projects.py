"""Attaching and steering projects."""

from ...model.keys import ProjectId
from ...model.launch import Grant
from ...protocol.accounts import AccountFile
from . import Effect, Event, message


@message
class Attach(Event):
    url: str
    authenticator: str
    name: str = ""


@message
class Detach(Event):
    project: ProjectId
    by_volunteer: bool = True


@message
class Reset(Event):
    """Drop the project's tasks, apps and files."""

    project: ProjectId


@message
class SteerProject(Event):
    """None leaves a setting as it is."""

    project: ProjectId
    suspended: bool | None = None
    no_new_tasks: bool | None = None
    detach_when_done: bool | None = None


@message
class SetShare(Event):
    """None goes back to the share set at the project's web site."""

    project: ProjectId
    share: float | None


@message
class SetGrants(Event):
    project: ProjectId
    grants: frozenset[Grant]


@message
class GrantsGained(Event):
    """The project's apps may now do more, so their past failures say little."""

    project: ProjectId


@message
class NeedsKnown(Event):
    """From the catalogue or from app versions."""

    project: ProjectId
    grants: frozenset[Grant]


@message
class ProjectAdded(Event):
    project: ProjectId


@message
class ProjectMoved(Event):
    """From http to https."""

    project: ProjectId


@message
class ProjectCleared(Event):
    """By a reset or on the way to removal. The project's row still exists."""

    project: ProjectId


@message
class ProjectRemoved(Event):
    project: ProjectId


@message
class WriteAccount(Effect):
    """Also makes the project's directory."""

    project: ProjectId
    account: AccountFile


@message
class CleanProject(Effect):
    """Delete what apps have left in the project's directory."""

    project: ProjectId


@message
class EraseProject(Effect):
    project: ProjectId
