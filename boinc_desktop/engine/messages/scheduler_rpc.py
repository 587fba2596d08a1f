"""Events and effects for requests to a project's master page and scheduler."""

from ...model.keys import ProjectId
from ...protocol.codes import RpcReason
from ...protocol.scheduler import SchedulerReply, SchedulerRequest
from . import Effect, Event


class Update(Event, frozen=True):
    """Contact the project's scheduler now, whatever its back-off."""

    project: ProjectId
    reason: RpcReason = RpcReason.USER


class FetchMaster(Effect, frozen=True):
    project: ProjectId
    attempt: int
    url: str


class CallScheduler(Effect, frozen=True):
    project: ProjectId
    attempt: int
    urls: tuple[str, ...]  # to be tried in this order
    request: SchedulerRequest


class MasterFetched(Event, frozen=True):
    project: ProjectId
    attempt: int
    scheduler_urls: tuple[str, ...]


class SchedulerReplied(Event, frozen=True):
    project: ProjectId
    attempt: int
    reply: SchedulerReply
    problems: tuple[str, ...] = ()  # parts of the reply that were skipped


class SchedulerRpcFailed(Event, frozen=True):
    project: ProjectId
    attempt: int
    error: str
