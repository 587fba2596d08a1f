"""Asking projects for work."""

from collections.abc import Mapping
from dataclasses import field

from ..protocol.frozen import frozen
from ..protocol.gui import Reason
from .keys import ProjectId, VersionKey


@frozen
class WorkRequest:
    resource: str
    seconds: float
    instances: float = 0.0
    queue_delay: float = 0.0


@frozen
class Ask:
    """What a request to this project would ask for, were one made now."""

    project: ProjectId
    requests: tuple[WorkRequest, ...] = ()
    needed: bool = False  # worth a request of its own
    reason: Reason | None = None  # why not
    reasons: Mapping[str, Reason] = field(default_factory=dict)  # the same for each resource


@frozen
class Drought:
    """A project had no usable work for a resource, so it is left alone for a while."""

    project: ProjectId
    resource: str
    count: int
    until: float
    since: float = 0.0
    failures: int = 0  # of its tasks, in a row
    failure_backoffs: int = 0  # how many back-offs those have caused


@frozen
class Supply:
    """A typical task of the latest that a project sent for a resource."""

    project: ProjectId
    resource: str
    version: VersionKey
    operations: float
    time_allowed: float  # from its arrival to its deadline
    at: float
