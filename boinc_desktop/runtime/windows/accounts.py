"""The two local accounts that apps run under in a service install. One of them has no network.

They do what `boinc_project` does in the stock client's service install.

They may log on only as batch jobs. With no sandbox, apps still use an account if it works, and
VirtualBox and container tasks get no restricted token.
"""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import win32net
import win32netcon
import win32security
from msgspec import Struct

from ...host.windows import api
from ...host.windows.service import account_sid
from . import firewall, passwords, security
from .calls import os_errors
from .passwords import ACCOUNT_NAMES, OFFLINE, ONLINE

_HIDDEN_USERS = r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\Winlogon\SpecialAccounts\UserList"
_APP_RIGHTS = (
    "SeBatchLogonRight",
    "SeDenyInteractiveLogonRight",
    "SeDenyRemoteInteractiveLogonRight",
    "SeDenyNetworkLogonRight",
)
# CreateProcessAsUser needs these for another account's token.
_SERVICE_RIGHTS = ("SeAssignPrimaryTokenPrivilege", "SeIncreaseQuotaPrivilege")
_USER_FLAGS = (
    win32netcon.UF_SCRIPT  # which NetUserAdd requires
    | win32netcon.UF_NORMAL_ACCOUNT
    | win32netcon.UF_PASSWD_CANT_CHANGE
    | win32netcon.UF_DONT_EXPIRE_PASSWD
)
_NERR_USER_NOT_FOUND, _NERR_USER_EXISTS = 2221, 2224
_THIS_COMPUTER: Any = None


class Accounts(Struct, frozen=True):
    passwords: dict[str, str]
    sids: list[str]

    def __repr__(self) -> str:
        return f"Accounts(sids={self.sids})"  # without the passwords

    def log_on(self, online: bool) -> contextlib.AbstractContextManager[int]:
        """The token of the account with the network, or of the one without."""
        name = ONLINE if online else OFFLINE
        return security.log_on(name, self.passwords[name])


def load(root: Path) -> Accounts | None:
    """The accounts, once both have logged on. None if no installer has made them."""
    if (stored := passwords.read(root)) is None:
        return None
    accounts = Accounts(stored, [])
    for online in (False, True):
        with accounts.log_on(online) as token:
            accounts.sids.append(security.user_of(token))
    return accounts


def create(root: Path, service: str) -> None:
    """Create the accounts, or renew their passwords. It needs an administrator and the service."""
    core = security.sid_of(f"NT SERVICE\\{service}")
    root.mkdir(parents=True, exist_ok=True)
    security.make_private(root, core)
    _add_rights(core, _SERVICE_RIGHTS)
    new = passwords.generate()
    for name, password in new.items():
        _add_user(name, password)
        api.set_reg_value(api.HKLM, _HIDDEN_USERS, name, 0)
        _add_rights(security.sid_of(name), _APP_RIGHTS)
    passwords.write(root, new)
    firewall.block(security.sid_of(OFFLINE))
    with contextlib.suppress(OSError):  # the accounts serve without it, and the start-up test tells
        firewall.let_add_filters(core, True)


def remove() -> None:
    """Undo `create`, or as much of it as was done."""
    with contextlib.suppress(OSError):
        _remove_rights(account_sid())
    with contextlib.suppress(OSError):
        firewall.let_add_filters(account_sid(), False)
    for name in ACCOUNT_NAMES:
        with contextlib.suppress(OSError):
            _remove_rights(security.sid_of(name))
        with os_errors(name, allow=_NERR_USER_NOT_FOUND):
            win32net.NetUserDel(_THIS_COMPUTER, name)
        api.set_reg_value(api.HKLM, _HIDDEN_USERS, name, None)
    firewall.unblock()


def _add_user(name: str, password: str) -> None:
    """If the user exists, only the password is set. The numbers are levels of USER_INFO."""
    user = {
        "name": name,
        "password": password,
        "priv": win32netcon.USER_PRIV_USER,
        "comment": "Runs BOINC Desktop's tasks",
        "flags": _USER_FLAGS,
    }
    with os_errors(name, allow=_NERR_USER_EXISTS):
        win32net.NetUserAdd(_THIS_COMPUTER, 1, user)
        return
    with os_errors(name):
        win32net.NetUserSetInfo(_THIS_COMPUTER, name, 1003, {"password": password})


def _add_rights(sid: str, rights: tuple[str, ...]) -> None:
    with _lsa_policy() as policy:
        win32security.LsaAddAccountRights(policy, win32security.ConvertStringSidToSid(sid), rights)


def _remove_rights(sid: str) -> None:
    with _lsa_policy() as policy:
        account = win32security.ConvertStringSidToSid(sid)
        win32security.LsaRemoveAccountRights(policy, account, AllRights=True, UserRights=())


@contextlib.contextmanager
def _lsa_policy() -> Iterator[Any]:
    access = win32security.POLICY_CREATE_ACCOUNT | win32security.POLICY_LOOKUP_NAMES
    with os_errors():
        policy: Any = win32security.LsaOpenPolicy(_THIS_COMPUTER, access)
        try:
            yield policy
        finally:
            policy.Close()
