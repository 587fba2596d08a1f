"""Opens to a task its own parts of the data directory, and keeps its project's programs unchanged.

Each such directory allows one synthetic SID, then denies the SID that all tasks share, and only
then allows the users. The order matters, since an account is among its tasks' restricting SIDs.
"""

import contextlib
import errno
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import ntsecuritycon

from ...host.windows import api
from ..layout import Layout
from . import files, security
from .calls import closing

_FILL = security.MODIFY & ~ntsecuritycon.DELETE  # of the directory itself, which must stay
_CHANGE = security.FULL_CONTROL & ~security.READ_EXECUTE


def deny_to_tasks(root: Path) -> None:
    """Close the data directory to confined apps. It may lie where every user can read.

    There its creator may also lack the right to set integrity labels, so that is granted first.
    """
    security.add_rights(root, {security.our_user(): security.FULL_CONTROL})
    security.add_rights(root, {security.ANY_TASK: security.FULL_CONTROL}, deny=True)


def allow(directory: Path, sid: str, users: Sequence[str]) -> None:
    """Open a directory to the tasks that have `sid`, and to no others."""
    own = f"D:(A;;{_FILL:#x};;;{sid})(A;OICIIO;FA;;;{sid})"
    _set(directory, own + _closed(users), security.INHERITED_LOW_LABEL)


def close(directory: Path, users: Sequence[str]) -> None:
    """Open a directory to these users, but to no confined task of theirs."""
    _set(directory, "D:" + _closed(users), "")


def close_unordered(layout: Layout, users: Sequence[str], account: str) -> None:
    """Close each directory that allows `account` outright, as those of release 0.1.0 do."""
    for directory in (each for top in layout.open_to_apps for each in top.glob("*")):
        with contextlib.suppress(OSError):
            own = "".join(security.own_entries(security.dacl_text(directory)))
            if account in own and security.ANY_TASK not in own:
                close(directory.resolve(), users)


def protect(directory: Path, names: Iterable[tuple[str, int | None]]) -> None:
    """Keep confined apps from changing, deleting or replacing these files.

    Each comes with the inode that it had when it was checked, if it was. Each gets a medium label
    too: Windows runs a program with a low one at low integrity, even for an unconfined task.
    A file whose rights we may not set is left as it is, since a change is noticed anyway.
    """
    denied = f"D:(D;;{_CHANGE:#x};;;{security.ANY_TASK})"
    for name, inode in names:
        with (
            contextlib.suppress(FileNotFoundError, PermissionError),
            contextlib.ExitStack() as held,
        ):
            handle = files.open_as(0, directory / name, None, security.SET_RIGHTS)
            held.callback(os.close, descriptor := api.fd_from_handle(handle))
            if inode not in (None, os.fstat(descriptor).st_ino):
                raise OSError(errno.EAGAIN, f"{name} was replaced after it was checked")
            security.set_own_entries(handle, denied, security.MEDIUM_LABEL)


def _closed(users: Sequence[str]) -> str:
    return security.closed_to_tasks(*users, rights="FA", inheritance="OICI")


def _set(directory: Path, entries: str, label: str) -> None:
    access = security.SET_RIGHTS | files.FILE_GENERIC_READ
    with closing(files.open_as(files.FILE_ATTRIBUTE_DIRECTORY, directory, None, access)) as handle:
        security.set_own_entries(handle, entries, label)
