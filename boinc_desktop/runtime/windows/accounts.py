"""The two accounts that apps run under in a service install. One of them has no network."""

import contextlib
import ctypes
import errno
import json
import secrets
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from ...host.windows import api
from ...host.windows.service import account_sid
from ..files import write_atomically
from . import firewall, security
from .calls import CountedText, Dword, Pointer, Size, coded, fields, native, raw

PASSWORD_FILE = "app_accounts.json"
OFFLINE, ONLINE = NAMES = ("boinc-desktop-app", "boinc-desktop-net")

_HIDDEN = r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\Winlogon\SpecialAccounts\UserList"
_OF_APPS = (
    "SeBatchLogonRight",
    "SeDenyInteractiveLogonRight",
    "SeDenyRemoteInteractiveLogonRight",
    "SeDenyNetworkLogonRight",
)
_OF_THE_SERVICE = ("SeAssignPrimaryTokenPrivilege", "SeIncreaseQuotaPrivilege")
_ORDINARY = 1
_FLAGS = 0x1 | 0x40 | 0x200 | 0x10000  # a normal account; its password is fixed and never expires
_EXISTS, _NO_SUCH_USER, _NEW_PASSWORD = 2224, 2221, 1003
_CREATE_AND_LOOK_UP = 0x810


class User(ctypes.Structure):
    """USER_INFO_1"""

    _fields_ = fields(
        name=ctypes.c_wchar_p,
        password=ctypes.c_wchar_p,
        password_age=Dword,
        privilege=Dword,
        home=Pointer,
        comment=ctypes.c_wchar_p,
        flags=Dword,
        script=Pointer,
    )


class Accounts(Struct, frozen=True):
    passwords: dict[str, str]
    sids: list[str]

    def __repr__(self) -> str:
        return f"Accounts(sids={self.sids})"  # without the passwords

    def log_on(self, online: bool) -> contextlib.AbstractContextManager[int]:
        name = ONLINE if online else OFFLINE
        return security.of_account(name, self.passwords[name])


def load(root: Path) -> Accounts | None:
    """None where no installer has made any."""
    try:
        stored = json.loads((root / PASSWORD_FILE).read_bytes())
        passwords = {name: str(stored[name]) for name in NAMES}
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise OSError(errno.EINVAL, f"{PASSWORD_FILE} is damaged") from None
    accounts = Accounts(passwords, [])
    for online in (False, True):
        with accounts.log_on(online) as token:
            accounts.sids.append(security.user_of(token))
    return accounts


def create(root: Path, service: str) -> None:
    """As an administrator, once the service exists. A repeat renews the passwords."""
    core = security.sid_of(f"NT SERVICE\\{service}")
    root.mkdir(parents=True, exist_ok=True)
    security.reserve(root, core)
    _grant(core, _OF_THE_SERVICE)
    # The ending meets any rule about kinds of characters.
    passwords = {name: f"{secrets.token_urlsafe(32)}-aZ7" for name in NAMES}
    for name, password in passwords.items():
        user = User(name, password, 0, _ORDINARY, None, "Runs BOINC Desktop's tasks", _FLAGS)
        if coded("netapi32.NetUserAdd", None, 1, user, None, about=name, allow=_EXISTS):
            change = (None, name, _NEW_PASSWORD, ctypes.c_wchar_p(password), None)
            coded("netapi32.NetUserSetInfo", *change, about=name)
        api.change_setting(api.MACHINE, _HIDDEN, name, 0)
        _grant(security.sid_of(name), _OF_APPS)
    write_atomically(root / PASSWORD_FILE, json.dumps(passwords).encode())
    firewall.block(security.sid_of(OFFLINE))


def remove() -> None:
    with contextlib.suppress(OSError), _policy() as policy, security.binary(account_sid()) as sid:
        native("advapi32.LsaRemoveAccountRights", policy, sid, True, None, 0)
    for name in NAMES:
        with (
            contextlib.suppress(OSError),
            _policy() as policy,
            security.binary(security.sid_of(name)) as sid,
        ):
            native("advapi32.LsaRemoveAccountRights", policy, sid, True, None, 0)
        coded("netapi32.NetUserDel", None, name, about=name, allow=_NO_SUCH_USER)
        api.change_setting(api.MACHINE, _HIDDEN, name, None)
    firewall.unblock()


@contextlib.contextmanager
def _policy() -> Iterator[int | None]:
    native("advapi32.LsaOpenPolicy", None, (Size * 6)(), _CREATE_AND_LOOK_UP, policy := Pointer())
    try:
        yield policy.value
    finally:
        raw("advapi32.LsaClose", Dword, policy.value)


def _grant(account: str, rights: tuple[str, ...]) -> None:
    names = [CountedText.of(right) for right in rights]
    with _policy() as policy, security.binary(account) as sid:
        listed = (CountedText * len(names))(*names)
        native("advapi32.LsaAddAccountRights", policy, sid, listed, len(names))
