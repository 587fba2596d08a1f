"""Access lists, and the access tokens that apps run with.

Security identifiers (SIDs) and descriptors are passed around as text, in Windows's own notation
(SDDL). A confined app has a restricted token: Windows grants it an access only if an object's list
allows that both to the token's user and to one of its restricting SIDs. Some of those SIDs are
synthetic, belonging to no account, so that one slot can be opened to one task.
"""

from __future__ import annotations

import contextlib
import hashlib
import re
import struct
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import ntsecuritycon
import win32api
import win32security
import winerror
from win32security import (
    DACL_SECURITY_INFORMATION,
    LABEL_SECURITY_INFORMATION,
    SDDL_REVISION_1,
    SE_FILE_OBJECT,
    SE_WINDOW_OBJECT,
    UNPROTECTED_DACL_SECURITY_INFORMATION,
)
from win32security import ConvertSidToStringSid as sid_text
from win32security import ConvertStringSidToSid as binary_sid

from . import files
from .calls import closing, detach, os_error, os_errors

if TYPE_CHECKING:
    from _win32typing import PyACL, PySECURITY_ATTRIBUTES, PySECURITY_DESCRIPTOR

EVERYONE, USERS, RESTRICTED = "S-1-1-0", "S-1-5-32-545", "S-1-5-12"
SYSTEM, ADMINISTRATORS, LOW_INTEGRITY = "S-1-5-18", "S-1-5-32-544", "S-1-16-4096"

# What Explorer calls "Read & execute", "Modify" and "Full control".
READ_EXECUTE = ntsecuritycon.FILE_GENERIC_READ | ntsecuritycon.FILE_GENERIC_EXECUTE
MODIFY = READ_EXECUTE | ntsecuritycon.FILE_GENERIC_WRITE | ntsecuritycon.DELETE
FULL_CONTROL = ntsecuritycon.FILE_ALL_ACCESS
# What a handle needs for `set_own_entries`. The last covers the integrity label.
SET_RIGHTS = ntsecuritycon.READ_CONTROL | ntsecuritycon.WRITE_DAC | ntsecuritycon.WRITE_OWNER

LOW_LABEL = "S:(ML;;NW;;;LW)"  # programs of low integrity may write to an object with this label
INHERITED_LOW_LABEL, MEDIUM_LABEL = "S:(ML;OICI;NW;;;LW)", "S:(ML;;NW;;;ME)"
_OWNER_RIGHTS = "S-1-3-4"
_LUA_TOKEN = 4  # a flag of CreateRestrictedToken that pywin32 does not name
_UNSET: Any = None  # a part of a descriptor that a call leaves alone
_SYSTEM_READERS = (EVERYONE, USERS, RESTRICTED)  # whom the system's own objects are open to

# SIDs and descriptors


def synthetic_sid(*words: object) -> str:
    """A SID that belongs to no account, and is always the same for the same words."""
    digest = hashlib.sha256(ascii(("boinc-desktop", *map(str, words))).encode()).digest()
    return "S-1-5-21-" + "-".join(map(str, struct.unpack_from("<4I", digest)))


ANY_TASK = synthetic_sid("any task")  # a restricting SID of every confined app


def sid_of(account: str) -> str:
    with os_errors(account):
        return sid_text(win32security.LookupAccountName(None, account)[0])


def only_for(*sids: str, rights: str = "GA", inheritance: str = "") -> str:
    """The SDDL of an access list that allows `rights` to these SIDs and nothing to others."""
    return "D:" + "".join(f"(A;{inheritance};{rights};;;{sid})" for sid in dict.fromkeys(sids))


def closed_to_tasks(*users: str, rights: str = "GA", inheritance: str = "") -> str:
    """Entries that allow these users, but no confined app that an earlier entry has not allowed.

    The last one takes away an owner's right to change the list, as tasks share their user.
    """
    allowed = only_for(*users, rights=rights, inheritance=inheritance).removeprefix("D:")
    owner = f"(A;{inheritance};RC;;;{_OWNER_RIGHTS})"
    return f"(D;{inheritance};{rights};;;{ANY_TASK}){allowed}{owner}"


def own_entries(sddl: str) -> list[str]:
    """The entries that are not inherited. Of an entry's flags, only ID has a D."""
    return re.findall(r"\(\w+;[^D;]*;[^)]*\)", sddl)


@os_errors()
def descriptor(sddl: str) -> PySECURITY_DESCRIPTOR:
    return win32security.ConvertStringSecurityDescriptorToSecurityDescriptor(sddl, SDDL_REVISION_1)


@os_errors()
def as_text(found: PySECURITY_DESCRIPTOR, what: int = DACL_SECURITY_INFORMATION) -> str:
    return win32security.ConvertSecurityDescriptorToStringSecurityDescriptor(
        found, SDDL_REVISION_1, what
    )


def descriptor_bytes(sddl: str) -> bytes:
    """A self-relative descriptor, for calls through ctypes."""
    buffer: Any = descriptor(sddl)
    return bytes(buffer)


def text_of_bytes(self_relative: bytes) -> str:
    """The access list of a descriptor that came through ctypes."""
    construct: Any = win32security.SECURITY_DESCRIPTOR
    return as_text(construct(self_relative))


def attributes(sddl: str) -> PySECURITY_ATTRIBUTES:
    made = win32security.SECURITY_ATTRIBUTES()
    made.SECURITY_DESCRIPTOR = descriptor(sddl)
    made.bInheritHandle = False  # pywin32's default is true
    return made


# Access lists. A target is the path of a file or directory, or the handle of a window station.


def owner_of(path: Path) -> str:
    what = win32security.OWNER_SECURITY_INFORMATION
    with os_errors(path):
        return sid_text(_descriptor_of(path, what).GetSecurityDescriptorOwner())


def dacl_text(target: Path | int) -> str:
    """The target's access list as SDDL."""
    with os_errors(target):
        return as_text(_descriptor_of(target))


def add_rights(target: Path | int, rights: Mapping[str, int], deny: bool = False) -> None:
    """Add an entry for each SID in `rights`, unless the access list names them all already.

    A directory passes the entries on to all in it.
    """
    is_file = isinstance(target, Path)
    inheritance = win32security.SUB_CONTAINERS_AND_OBJECTS_INHERIT if is_file else 0
    with os_errors(target):
        dacl, present = _dacl_of(target), dacl_text(target)
        if dacl is None or all(f";{sid})" in present for sid in rights):
            return
        entries: Any = [
            {
                "AccessPermissions": mask,
                "AccessMode": win32security.DENY_ACCESS if deny else win32security.GRANT_ACCESS,
                "Inheritance": inheritance,
                "Trustee": {
                    "TrusteeForm": win32security.TRUSTEE_IS_SID,
                    "TrusteeType": win32security.TRUSTEE_IS_UNKNOWN,
                    "Identifier": binary_sid(sid),
                },
            }
            for sid, mask in rights.items()
        ]
        dacl.SetEntriesInAcl(entries)
        _set_dacl(target, dacl)


@os_errors()
def set_own_entries(file: int, sddl: str, label: str) -> None:
    """Give an open file or directory these entries, in this order, before those that it inherits.

    It gets the integrity `label` too, if one is given. Nothing is done if it has the entries
    already, since Windows would go through all that is in a directory.
    """
    present = win32security.GetSecurityInfo(file, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION)
    if present.GetSecurityDescriptorDacl() is None:  # the drive keeps no access lists
        return
    if own_entries(as_text(present)) != own_entries(as_text(wanted := descriptor(sddl))):
        if label:
            _set_label(file, SE_FILE_OBJECT, label)
        _inherit(file, wanted.GetSecurityDescriptorDacl())


def inherit_again(path: Path) -> None:
    """Have a file inherit the rights of the directory that it is in now, and keep its own.

    One with no integrity label gets a low one, if the directory has a label.
    """
    what = DACL_SECURITY_INFORMATION | LABEL_SECURITY_INFORMATION
    with os_errors(path), closing(files.open_as(0, path, None, SET_RIGHTS)) as file:
        found = win32security.GetSecurityInfo(file, SE_FILE_OBJECT, what)
        if (dacl := found.GetSecurityDescriptorDacl()) is not None:
            _inherit(file, dacl)
        of_directory = _descriptor_of(path.parent.resolve(), what)
        if "(ML;" in as_text(of_directory, what) and "(ML;" not in as_text(found, what):
            _set_label(file, SE_FILE_OBJECT, LOW_LABEL)


@os_errors()
def label_station_low(station: int) -> None:
    _set_label(station, SE_WINDOW_OBJECT, LOW_LABEL)


def make_private(directory: Path, *sids: str) -> None:
    """Close a directory to all but these SIDs, the system and administrators."""
    wanted = descriptor(only_for(SYSTEM, ADMINISTRATORS, *sids, rights="FA", inheritance="OICI"))
    protected = win32security.PROTECTED_DACL_SECURITY_INFORMATION
    with os_errors(directory):
        _set_dacl(directory, wanted.GetSecurityDescriptorDacl(), protected)


def _descriptor_of(
    target: Path | int, what: int = DACL_SECURITY_INFORMATION
) -> PySECURITY_DESCRIPTOR:
    if isinstance(target, int):
        return win32security.GetSecurityInfo(target, SE_WINDOW_OBJECT, what)
    found = win32security.GetNamedSecurityInfo(files.verbatim(target), SE_FILE_OBJECT, what)
    if found is None:
        raise os_error(winerror.ERROR_NO_SECURITY_ON_OBJECT, target)
    return found


def _dacl_of(target: Path | int) -> PyACL | None:
    """None if the target has no access list, and so is open to all."""
    return _descriptor_of(target).GetSecurityDescriptorDacl()


def _set_dacl(target: Path | int, dacl: PyACL, flags: int = 0) -> None:
    what = DACL_SECURITY_INFORMATION | flags
    if isinstance(target, int):
        win32security.SetSecurityInfo(target, SE_WINDOW_OBJECT, what, _UNSET, _UNSET, dacl, _UNSET)
    else:
        name = files.verbatim(target)
        win32security.SetNamedSecurityInfo(name, SE_FILE_OBJECT, what, None, None, dacl, None)


def _inherit(file: int, dacl: PyACL) -> None:
    what = DACL_SECURITY_INFORMATION | UNPROTECTED_DACL_SECURITY_INFORMATION
    win32security.SetSecurityInfo(file, SE_FILE_OBJECT, what, _UNSET, _UNSET, dacl, _UNSET)


def _set_label(handle: int, kind: int, sddl: str) -> None:
    what, sacl = LABEL_SECURITY_INFORMATION, descriptor(sddl).GetSecurityDescriptorSacl()
    win32security.SetSecurityInfo(handle, kind, what, _UNSET, _UNSET, _UNSET, sacl)


# Tokens


@os_errors()
def own_token() -> contextlib.AbstractContextManager[int]:
    process = win32api.GetCurrentProcess()
    return closing(detach(win32security.OpenProcessToken(process, win32security.TOKEN_ALL_ACCESS)))


def log_on(name: str, password: str) -> contextlib.AbstractContextManager[int]:
    """The token of a local account, logged on as a batch job."""
    how = win32security.LOGON32_LOGON_BATCH, win32security.LOGON32_PROVIDER_DEFAULT
    with os_errors(name):
        return closing(detach(win32security.LogonUser(name, ".", password, *how)))


@os_errors()
def user_of(token: int) -> str:
    return sid_text(win32security.GetTokenInformation(token, win32security.TokenUser)[0])


def our_user() -> str:
    with own_token() as token:
        return user_of(token)


@os_errors()
def logon_sid(token: int) -> str | None:
    """The SID of the token's logon session, to which the session's named objects are open.

    It is looked for among the groups, because pywin32 misreads the answer to TokenLogonSid.
    """
    mask = win32security.SE_GROUP_LOGON_ID
    groups = win32security.GetTokenInformation(token, win32security.TokenGroups)
    return next((sid_text(sid) for sid, flags in groups if flags & mask == mask), None)


@contextlib.contextmanager
def restricted_token(token: int, private: str, shared: Sequence[str]) -> Iterator[int]:
    """A copy of `token` with no privileges, low integrity, and these among its restricting SIDs.

    What it creates is open to the `private` SID alone, so that tasks cannot reach each other.
    """
    restricting = filter(None, [*_SYSTEM_READERS, private, *shared, logon_sid(token)])
    with os_errors():
        made = win32security.CreateRestrictedToken(
            ExistingTokenHandle=token,
            Flags=win32security.DISABLE_MAX_PRIVILEGE | _LUA_TOKEN,
            SidsToDisable=_with_attributes([ADMINISTRATORS]),
            PrivilegesToDelete=(),
            SidsToRestrict=_with_attributes(list(restricting)),
        )
    with closing(detach(made)) as restricted:
        open_to_core(restricted, private)
        with os_errors():
            label = binary_sid(LOW_INTEGRITY), win32security.SE_GROUP_INTEGRITY
            win32security.SetTokenInformation(restricted, win32security.TokenIntegrityLevel, label)
        yield restricted


@os_errors()
def open_to_core(token: int, *sids: str) -> None:
    """Open a token, and whatever it creates, to the core, the system and the tasks with `sids`.

    The core must be able to open an app's processes, to suspend and measure them.
    """
    rights = descriptor(only_for(*sids) + closed_to_tasks(SYSTEM, our_user(), user_of(token)))
    dacl = rights.GetSecurityDescriptorDacl()
    win32security.SetTokenInformation(token, win32security.TokenDefaultDacl, dacl)
    win32security.SetKernelObjectSecurity(token, DACL_SECURITY_INFORMATION, rights)


def _with_attributes(sids: Sequence[str]) -> tuple[Any, ...]:
    """An array of SID_AND_ATTRIBUTES, with no attributes set."""
    return tuple((binary_sid(sid), 0) for sid in sids)
