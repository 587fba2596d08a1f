"""Events and effects for account managers and keyword preferences."""

from ...model.projects import AccountManager
from ...protocol.account_manager import ManagerReply, ManagerRequest
from ...protocol.scheduler import Keywords
from . import Effect, Event


class JoinManager(Event, frozen=True):
    """Log in to an account manager. The present one stays until the login has succeeded."""

    url: str
    login: str
    password_hash: str


class ManagerImported(Event, frozen=True):
    """The stock client's files name an account manager."""

    manager: AccountManager


class SyncManager(Event, frozen=True):
    """Call the account manager now."""


class LeaveManager(Event, frozen=True):
    """Stop using the account manager. Its projects stay attached."""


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
