"""Security identifiers and access lists. Both are handled as text, in Windows's own notation.

The access tokens that apps run with.
"""

import contextlib
import ctypes
import hashlib
import struct
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ...host.windows import api
from . import files
from .calls import Dword, Pointer, call, closing, coded, fields, raw

EVERYONE, USERS, RESTRICTED = "S-1-1-0", "S-1-5-32-545", "S-1-5-12"
SYSTEM, ADMINISTRATORS, LOW_INTEGRITY = "S-1-5-18", "S-1-5-32-544", "S-1-16-4096"
MAY_READ, MAY_CHANGE, MAY_ALL = 0x1200A9, 0x1301BF, 0x1F01FF
OPEN_TO_LOW = "S:(ML;;NW;;;LW)"

DACL = 4
_LABEL, _UNPROTECTED, _PROTECTED = 0x10, 0x20000000, 0x80000000
_FILE, _WINDOW = 1, 7
_GRANT, _DENY = 1, 3
_TO_ALL_BELOW = 3
_WRITE_OWNER = 0x80000  # which covers the integrity label


class Attributes(ctypes.Structure):
    """SECURITY_ATTRIBUTES"""

    _fields_ = fields(size=Dword, descriptor=Pointer, inherited=Dword)


class _Trustee(ctypes.Structure):
    _fields_ = fields(other=Pointer, operation=Dword, form=Dword, kind=Dword, sid=Pointer)


class _Entry(ctypes.Structure):
    """EXPLICIT_ACCESS_W"""

    _fields_ = fields(rights=Dword, mode=Dword, inheritance=Dword, trustee=_Trustee)


def invented(*words: object) -> str:
    """An identifier that belongs to no account. A restricted token can carry it, as a key."""
    digest = hashlib.sha256(ascii(("boinc-desktop", *map(str, words))).encode()).digest()
    return "S-1-5-21-" + "-".join(map(str, struct.unpack_from("<4I", digest)))


@contextlib.contextmanager
def _freed(memory: Pointer) -> Iterator[int]:
    try:
        yield memory.value or 0
    finally:
        raw("kernel32.LocalFree", Pointer, memory.value)


def binary(sid: str) -> contextlib.AbstractContextManager[int]:
    call("advapi32.ConvertStringSidToSidW", sid, made := Pointer())
    return _freed(made)


def text_of(sid: int) -> str:
    call("advapi32.ConvertSidToStringSidW", sid, text := Pointer())
    with _freed(text) as address:
        return ctypes.wstring_at(address)


def sid_of(account: str) -> str:
    sid, domain = ctypes.create_string_buffer(68), ctypes.create_unicode_buffer(256)
    sizes = Dword(len(sid)), Dword(len(domain))
    lookup = (None, account, sid, sizes[0], domain, sizes[1], Dword())
    call("advapi32.LookupAccountNameW", *lookup, about=account)
    return text_of(ctypes.addressof(sid))


def descriptor(text: str) -> contextlib.AbstractContextManager[int]:
    convert = "advapi32.ConvertStringSecurityDescriptorToSecurityDescriptorW"
    call(convert, text, 1, made := Pointer(), None)
    return _freed(made)


@contextlib.contextmanager
def attributes(text: str) -> Iterator[Attributes]:
    with descriptor(text) as made:
        yield Attributes(ctypes.sizeof(Attributes), made)


def only_for(*sids: str, rights: str = "GA", inheritance: str = "") -> str:
    return "D:" + "".join(f"(A;{inheritance};{rights};;;{sid})" for sid in dict.fromkeys(sids))


def list_in(made: int, kind: str = "Dacl") -> int | None:
    call(f"advapi32.GetSecurityDescriptor{kind}", made, Dword(), found := Pointer(), Dword())
    return found.value


def _named(target: Path | int) -> tuple[str, str | int, int]:
    if isinstance(target, int):
        return "{}SecurityInfo", target, _WINDOW
    return "{}NamedSecurityInfoW", files.verbatim(target), _FILE


def _set(target: Path | int, what: int, dacl: int | None) -> None:
    function, *which = _named(target)
    coded(function.format("advapi32.Set"), *which, what, None, None, dacl, None, about=target)


@contextlib.contextmanager
def _present(target: Path | int) -> Iterator[tuple[int | None, str]]:
    function, *which = _named(target)
    dacl, whole, text = Pointer(), Pointer(), Pointer()
    get = function.format("advapi32.Get")
    coded(get, *which, DACL, None, None, dacl, None, whole, about=target)
    with _freed(whole) as address:
        convert = "advapi32.ConvertSecurityDescriptorToStringSecurityDescriptorW"
        call(convert, address, 1, DACL, text, None)
        with _freed(text) as words:
            yield dacl.value, ctypes.wstring_at(words)


def extend(
    target: Path | int, rights: Mapping[str, int], deny: bool = False, low: bool = False
) -> None:
    """Add rights to a directory and all in it, or to a window station, unless it has them.

    With `low`, programs of low integrity may write to it.
    """
    below = 0 if isinstance(target, int) else _TO_ALL_BELOW
    with _present(target) as (dacl, text), contextlib.ExitStack() as held:
        if dacl is None or all(f";{sid})" in text for sid in rights):  # None is open to all
            return
        if low:
            _open_to_low(target)
        entries = (_Entry * len(rights))()
        for entry, (sid, mask) in zip(entries, rights.items(), strict=True):
            entry.rights, entry.mode, entry.inheritance = mask, _DENY if deny else _GRANT, below
            entry.trustee.sid = held.enter_context(binary(sid))
        coded("advapi32.SetEntriesInAclW", len(entries), entries, dacl, joined := Pointer())
        _set(target, DACL, held.enter_context(_freed(joined)))


def _open_to_low(target: Path | int) -> None:
    with contextlib.ExitStack() as held:
        text, which = OPEN_TO_LOW, (target, _WINDOW)
        if isinstance(target, Path):
            handle = files.open_as(files.IS_DIRECTORY, target, None, files.READ | _WRITE_OWNER)
            text, which = "S:(ML;OICI;NW;;;LW)", (held.enter_context(closing(handle)), _FILE)
        label = list_in(held.enter_context(descriptor(text)), "Sacl")
        coded("advapi32.SetSecurityInfo", *which, _LABEL, None, None, None, label, about=target)


def inherit_anew(path: Path) -> None:
    """Have a file take the rights of the directory that it is in now, and keep its own."""
    with _present(path) as (dacl, _):
        if dacl is not None:
            _set(path, DACL | _UNPROTECTED, dacl)


def reserve(directory: Path, *sids: str) -> None:
    """Close a directory to all but these, the system and administrators."""
    wanted = only_for(SYSTEM, ADMINISTRATORS, *sids, rights="FA", inheritance="OICI")
    with descriptor(wanted) as made:
        _set(directory, DACL | _PROTECTED, list_in(made))


_ALL_ACCESS = 0xF01FF
_USER, _DEFAULT_DACL, _INTEGRITY, _LOGON = 1, 6, 25, 28
_NO_PRIVILEGES, _NOT_ELEVATED = 1, 4
_FOR_INTEGRITY = 0x20
_BATCH = 4
# What the system's own files, registry keys and devices are open to.
_COMMON = (EVERYONE, USERS, RESTRICTED)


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
    return text_of(answer[position] or 0)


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
            return _Member(held.enter_context(binary(sid)), attributes)

        allowed, made = (_Member * len(keys))(*map(member, keys)), Pointer()
        taken = (_NO_PRIVILEGES | _NOT_ELEVATED, 1, member(ADMINISTRATORS), 0, None)
        call("advapi32.CreateRestrictedToken", token, *taken, len(keys), allowed, made)
        new = held.enter_context(closing(made.value))
        _keep_in_reach(new, private)
        label = member(LOW_INTEGRITY, _FOR_INTEGRITY)
        call("advapi32.SetTokenInformation", new, _INTEGRITY, label, ctypes.sizeof(label) + 12)
        yield new


def share_with_us(token: int) -> None:
    """For another account's token: its processes must be open to us, to be frozen and measured."""
    _keep_in_reach(token)


def _keep_in_reach(token: int, *keys: str) -> None:
    rights = only_for(SYSTEM, our_user(), user_of(token), *keys)
    with descriptor(rights) as made:
        dacl = Pointer(list_in(made))
        call("advapi32.SetTokenInformation", token, _DEFAULT_DACL, dacl, ctypes.sizeof(dacl))
        call("advapi32.SetKernelObjectSecurity", token, DACL, made)
