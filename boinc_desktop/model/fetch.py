"""Asking projects for work."""

from dataclasses import dataclass

from ..protocol.gui import Reason
from .keys import ProjectId


@dataclass(frozen=True, slots=True)
class WorkRequest:
    resource: str
    seconds: float
    instances: float = 0.0
    queue_delay: float = 0.0


@dataclass(frozen=True, slots=True)
class Ask:
    """What a request to this project would ask for, were one made now."""

    project: ProjectId
    requests: tuple[WorkRequest, ...] = ()
    needed: bool = False  # worth a request of its own
    reason: Reason | None = None  # why not


@dataclass(frozen=True, slots=True)
class Drought:
    """A project had no usable work for a resource, so it is left alone for a while."""

    project: ProjectId
    resource: str
    count: int
    until: float
