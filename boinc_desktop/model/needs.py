"""What tasks need beyond the sandbox, and what the volunteer has said to that.

A virtualizer is VirtualBox, or Docker or Podman. It goes by the grant that lets a project use it.
"""

from collections.abc import Collection

from msgspec import Struct

from ..protocol import templates
from ..protocol.host import HostInfo
from ..protocol.wording import joined_by
from .keys import Key, ProjectId, VersionKey
from .launch import Grant
from .tasks import TaskOutcome, Version

_WORDS = {
    Grant.NETWORK: templates.GRANT_NETWORK(),
    Grant.ACCOUNT_KEY: templates.GRANT_ACCOUNT_KEY(),
    Grant.VIRTUALBOX: "VirtualBox",
    Grant.CONTAINERS: templates.GRANT_CONTAINERS(),
}


def in_words(grants: Collection[Grant]) -> str:
    return joined_by(templates.AND, (_WORDS[grant] for grant in Grant if grant in grants))


def if_allowed(grant: Grant) -> str:
    """What a grant would open, for a volunteer who has not given it."""
    return templates.IF_ALLOWED(needs=_WORDS[grant], opens=grant.opens)


def names_of(grants: Collection[Grant]) -> tuple[str, ...]:
    return tuple(sorted(grant.value for grant in grants))


def unsupported_on(platform: str) -> frozenset[Grant]:
    """The virtualizers that we cannot use on a platform, even if they are installed.

    On Windows BOINC's Docker wrapper needs a WSL distribution that the stock client looks after,
    and on macOS a helper program of that client's.
    """
    stock_only = platform.startswith("windows") or platform.endswith("darwin")
    return frozenset({Grant.CONTAINERS} if stock_only else ())


def virtualizers_of(info: HostInfo, platform: str) -> dict[Grant, str]:
    """The virtualizers that tasks can use on a computer, each with its version."""
    versions = {Grant.VIRTUALBOX: info.virtualbox_version, Grant.CONTAINERS: info.docker_version}
    return {
        g: found for g, found in versions.items() if found and g not in unsupported_on(platform)
    }


class TaskNeed(Struct, frozen=True):
    """The catalogue's word that certain tasks of a project cannot do without these grants.

    It covers every task, unless it names an app or a part of a plan class or platform.
    """

    grants: frozenset[Grant]
    app: str = ""
    plan_class: str = ""
    platform: str = ""
    cvmfs: bool = False  # they also read /cvmfs

    @property
    def covers_all(self) -> bool:
        return not (self.app or self.plan_class or self.platform)

    def covers(self, version: Version) -> bool:
        return (
            self.app in ("", version.spec.app_name)
            and self.plan_class in version.plan_class
            and self.platform in version.spec.platform
        )


class ListedNeeds(Struct, frozen=True):
    """What the catalogue says of a project's apps for this computer."""

    project: ProjectId
    grants: frozenset[Grant] = frozenset()  # that any of them may need
    task_needs: tuple[TaskNeed, ...] = ()


class ShownNeeds(Struct, frozen=True):
    """What a project's apps or its scheduler have complained of lacking, though none declares it.

    It outlasts the complaint, so that the question stays until it is answered.
    """

    project: ProjectId
    grants: frozenset[Grant] = frozenset()
    container_apps: frozenset[str] = frozenset()  # those that tried to start a container


class ProjectNeeds(Struct, frozen=True):
    """The grants that a project's apps need at the sandbox level in force, by any account."""

    project: ProjectId
    needed: frozenset[Grant] = frozenset()
    asked: frozenset[Grant] = frozenset()  # neither given nor declined
    stopping: frozenset[Grant] = frozenset()  # not given, and needed by every task


class Declined(Struct, frozen=True):
    """A grant that the volunteer has refused or taken back. It is not asked for again."""

    project: ProjectId
    grant: Grant
    at: float


class Lack(Struct, frozen=True):
    """The grants and virtualizers that a task waits for."""

    grants: frozenset[Grant] = frozenset()
    virtualizers: frozenset[Grant] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.grants or self.virtualizers)


class WaitingVersion(Struct, frozen=True):
    """An app version whose tasks do not start, because of a need that it declares."""

    version: VersionKey
    lack: Lack
    detecting: bool = False  # they only wait to learn whether the virtualizer is there
    excluded: bool = False  # requests name no virtualizer for it, so no more of its tasks come


class SentWithoutVirtualizer(Struct, frozen=True):
    """A VM or container app version that came although the request named no such virtualizer.

    Its project does not go by what we announce, so its tasks may well bring their own.
    """

    version: VersionKey


class KeptTask(Struct, frozen=True):
    """A task that failed for a lack which its stderr shows, and waits to run from the start."""

    key: Key
    version: VersionKey
    lack: Lack
    outcome: TaskOutcome  # reported, with `stderr`, if it never gets its second run
    stderr: bytes


class RunGrants(Struct, frozen=True):
    """The grants with which a task in a slot was last started."""

    key: Key
    grants: frozenset[Grant]
