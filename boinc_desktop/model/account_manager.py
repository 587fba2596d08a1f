"""The account manager that looks after this computer."""

from msgspec import Struct

from ..protocol.scheduler import Keywords


class AccountManager(Struct, frozen=True):
    url: str = ""  # empty when there is none
    name: str = ""
    login: str = ""
    password_hash: str = ""  # dropped once the manager has given an authenticator
    authenticator: str = ""
    signing_key: str = ""
    user_name: str = ""
    opaque: str = ""
    previous_host_cpid: str = ""
    dynamic: bool = False
    keywords: Keywords = Keywords()
    no_project_notices: bool = False
    send_tasks_all: bool = False
    send_tasks_active: bool = False
    last_at: float = 0.0  # of the last request
    next_at: float = 0.0
    failures: int = 0
    password_refused: bool = False


class ManagerCall(Struct, frozen=True):
    """The request in flight, or how the last one went."""

    attempt: int = 0  # 0 when none is in flight
    to: AccountManager = AccountManager()
    emptied: frozenset[str] = frozenset()  # projects that were reported with no task left
    error: int = 0
    messages: tuple[str, ...] = ()


class Hunger(Struct, frozen=True):
    """A dynamic manager is called early while the projects that it chose leave us idle."""

    since: float = 0.0  # 0 while there is work
    calls: int = 0
