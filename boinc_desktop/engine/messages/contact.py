"""Requests to a project's master page and scheduler."""

from ...model.keys import Key, ProjectId
from ...model.projects import Exchange
from ...protocol.codes import RpcReason
from ...protocol.scheduler import SchedulerReply, SchedulerRequest
from . import Effect, Event, message


@message
class Update(Event):
    project: ProjectId
    reason: RpcReason = RpcReason.USER


@message
class FetchMaster(Effect):
    project: ProjectId
    attempt: int
    url: str


@message
class CallScheduler(Effect):
    project: ProjectId
    attempt: int
    urls: tuple[str, ...]  # to be tried in this order
    request: SchedulerRequest


@message
class MasterFetched(Event):
    project: ProjectId
    attempt: int
    scheduler_urls: tuple[str, ...]


@message
class SchedulerReplied(Event):
    project: ProjectId
    attempt: int
    reply: SchedulerReply
    problems: tuple[str, ...] = ()  # parts of the reply that were skipped


@message
class ContactFailed(Event):
    project: ProjectId
    attempt: int
    error: str


@message
class ReplyAccepted(Event):
    """The project's row and its work are up to date with `reply`."""

    exchange: Exchange
    reply: SchedulerReply
    new_tasks: tuple[Key, ...]
