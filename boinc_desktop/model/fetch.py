"""Asking projects for work."""

from collections.abc import Mapping

from msgspec import Struct, field

from ..protocol.gui import Reason
from .keys import ProjectId, VersionKey


class WorkRequest(Struct, frozen=True):
    resource: str
    seconds: float
    instances: float = 0.0
    queue_delay: float = 0.0


class Ask(Struct, frozen=True):
    """What a request to this project would ask for, were one made now."""

    project: ProjectId
    requests: tuple[WorkRequest, ...] = ()
    needed: bool = False  # worth a request of its own
    reason: Reason | None = None  # why not
    reasons: Mapping[str, Reason] = field(default_factory=dict)  # the same for each resource


class Drought(Struct, frozen=True):
    """A project had no usable work for a resource, so it is left alone for a while."""

    project: ProjectId
    resource: str
    count: int
    until: float
    since: float = 0.0
    failures: int = 0  # of its tasks, in a row
    failure_backoffs: int = 0  # how many back-offs those have caused


class Supply(Struct, frozen=True):
    """A typical task of the latest that a project sent for a resource."""

    project: ProjectId
    resource: str
    version: VersionKey
    operations: float
    time_allowed: float  # from its arrival to its deadline
    at: float
