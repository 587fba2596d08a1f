"""Account managers and keyword preferences."""

from ...model.projects import AccountManager
from ...protocol.account_manager import ManagerReply, ManagerRequest
from ...protocol.scheduler import Keywords
from . import Effect, Event


class JoinManager(Event, frozen=True):
    """Any present manager stays until the new one has let us in."""

    url: str
    login: str
    password_hash: str


class ManagerImported(Event, frozen=True):
    """From the stock client's files."""

    manager: AccountManager


class SyncManager(Event, frozen=True):
    pass


class LeaveManager(Event, frozen=True):
    """The projects stay."""


class SetKeywords(Event, frozen=True):
    keywords: Keywords


class CallManager(Effect, frozen=True):
    attempt: int
    url: str
    request: ManagerRequest


class ManagerReplied(Event, frozen=True):
    attempt: int
    reply: ManagerReply
    problems: tuple[str, ...] = ()  # parts of the reply that were skipped


class ManagerFailed(Event, frozen=True):
    attempt: int
    code: int
    error: str
