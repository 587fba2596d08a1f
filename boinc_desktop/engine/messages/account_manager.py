"""Account managers and keyword preferences."""

from ...model.account_manager import AccountManager
from ...protocol.account_manager import ManagerReply, ManagerRequest
from ...protocol.scheduler import Keywords
from . import Effect, Event, message


@message
class JoinManager(Event):
    """Any present manager stays until the new one has let us in."""

    url: str
    login: str
    password_hash: str


@message
class ManagerAdopted(Event):
    """From the stock client's files."""

    manager: AccountManager


@message
class SyncManager(Event):
    pass


@message
class LeaveManager(Event):
    """The projects stay."""


@message
class SetKeywords(Event):
    keywords: Keywords


@message
class CallManager(Effect):
    attempt: int
    url: str
    request: ManagerRequest


@message
class ManagerReplied(Event):
    attempt: int
    reply: ManagerReply
    problems: tuple[str, ...] = ()  # parts of the reply that were skipped


@message
class ManagerFailed(Event):
    attempt: int
    code: int
    error: str
