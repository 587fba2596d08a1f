"""The access tokens that apps run with."""

import contextlib
import ctypes
from collections.abc import Iterator, Sequence

from ...host.windows import api
from . import security
from .calls import Dword, Pointer, call, closing, fields

_ALL_ACCESS = 0xF01FF
_USER, _DEFAULT_DACL, _INTEGRITY, _LOGON = 1, 6, 25, 28
_NO_PRIVILEGES, _NOT_ELEVATED = 1, 4
_FOR_INTEGRITY = 0x20
_BATCH = 4
# What the system's own files, registry keys and devices are open to.
_COMMON = (security.EVERYONE, security.USERS, security.RESTRICTED)


class _Member(ctypes.Structure):
    """SID_AND_ATTRIBUTES"""

    _fields_ = fields(sid=Pointer, attributes=Dword)


def own() -> contextlib.AbstractContextManager[int]:
    call("advapi32.OpenProcessToken", api.THIS_PROCESS, _ALL_ACCESS, token := Pointer())
    return closing(token.value)


def of_account(name: str, password: str) -> contextlib.AbstractContextManager[int]:
    call("advapi32.LogonUserW", name, ".", password, _BATCH, 0, token := Pointer(), about=name)
    return closing(token.value)


def _identifier(token: int, kind: int, position: int) -> str:
    answer = (Pointer * 64)()
    call("advapi32.GetTokenInformation", token, kind, answer, ctypes.sizeof(answer), Dword())
    return security.text_of(answer[position] or 0)


def user_of(token: int) -> str:
    return _identifier(token, _USER, 0)


def our_user() -> str:
    with own() as token:
        return user_of(token)


@contextlib.contextmanager
def restricted(token: int, private: str, shared: Sequence[str]) -> Iterator[int]:
    """A token that opens only what both its user and one of the keys may, at low integrity.

    What it creates is open to the `private` key alone, so that tasks cannot reach each other.
    """
    keys = [*_COMMON, private, *shared]
    with contextlib.suppress(OSError):  # the session's named objects are open to this one
        keys.append(_identifier(token, _LOGON, 1))
    with contextlib.ExitStack() as held:

        def member(sid: str, attributes: int = 0) -> _Member:
            return _Member(held.enter_context(security.binary(sid)), attributes)

        allowed, made = (_Member * len(keys))(*map(member, keys)), Pointer()
        taken = (_NO_PRIVILEGES | _NOT_ELEVATED, 1, member(security.ADMINISTRATORS), 0, None)
        call("advapi32.CreateRestrictedToken", token, *taken, len(keys), allowed, made)
        new = held.enter_context(closing(made.value))
        _keep_in_reach(new, private)
        label = member(security.LOW_INTEGRITY, _FOR_INTEGRITY)
        call("advapi32.SetTokenInformation", new, _INTEGRITY, label, ctypes.sizeof(label) + 12)
        yield new


def share_with_us(token: int) -> None:
    """For another account's token: its processes must be open to us, to be frozen and measured."""
    _keep_in_reach(token)


def _keep_in_reach(token: int, *keys: str) -> None:
    rights = security.only_for(security.SYSTEM, our_user(), user_of(token), *keys)
    with security.descriptor(rights) as made:
        dacl = Pointer(security.list_in(made))
        call("advapi32.SetTokenInformation", token, _DEFAULT_DACL, dacl, ctypes.sizeof(dacl))
        call("advapi32.SetKernelObjectSecurity", token, security.DACL, made)
