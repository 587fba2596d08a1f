"""The owners and modes of files, where apps may run as another user than the core.

`windows/users.py` has the same functions. BOINC's counterpart is `client/sandbox.cpp`.
"""

import contextlib
import errno
import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from . import trees
from .files import open_regular

SHARED_DIRECTORY = 0o2775
_SHARED_AND_STICKY = 0o3775  # apps may add files, but replace or delete only their own


class AppUser(NamedTuple):
    """The user that apps run as."""

    uid: int
    gid: int

    @property
    def separate(self) -> bool:
        return self.uid != os.geteuid()

    def give(self, descriptor: int, mode: int) -> None:
        """Let apps use this file as their own: by owner if we are root, else by group."""
        if self.separate:
            os.fchown(descriptor, self.uid if os.geteuid() == 0 else -1, self.gid)
        os.fchmod(descriptor, mode if self.separate else mode & 0o755)

    def give_tree(self, path: Path, directory: int) -> None:
        """Let apps use the open `directory` at `path`. Root also hands over what is in it."""
        found = os.fstat(directory)
        if os.geteuid() == 0 and found.st_uid != self.uid:
            trees.hand_over(path, *self)
        if os.geteuid() in (0, found.st_uid):
            self.give(directory, SHARED_DIRECTORY)


def ourselves() -> AppUser:
    return AppUser(os.geteuid(), os.getegid())


def adopt(path: Path, mode: int) -> None:
    """Set a file's mode, and as root take it over from the app user."""
    with open_regular(path) as file:
        if os.geteuid() == 0:
            os.fchown(file.fileno(), 0, -1)
        os.fchmod(file.fileno(), mode)


def is_adopted(found: os.stat_result, mode: int) -> bool:
    return found.st_mode & 0o777 == mode and found.st_uid == os.geteuid()


def let_apps_read(directory: Path, user: AppUser, names: Iterable[str]) -> None:
    """Let apps read a project's directory. Only Windows needs the `names` of their files."""
    if user.separate and (mode := directory.stat().st_mode) & 0o055 != 0o055:
        with contextlib.suppress(PermissionError):
            directory.chmod(mode | 0o055)


def let_apps_write(directory: Path, user: AppUser, outputs: Iterable[str]) -> None:
    """Let apps add files to a project's directory.

    Root also hands over what apps made there under another user, such as a stock client's.
    """
    if not user.separate:
        return
    if os.geteuid() == 0:
        if directory.stat().st_gid != user.gid:
            for entry in directory.iterdir():
                if stat.S_ISDIR(entry.lstat().st_mode):
                    trees.hand_over(entry, *user)
                    os.lchown(entry, *user)
        for name in outputs:
            with contextlib.suppress(OSError), open_regular(directory / name) as file:
                if os.fstat(file.fileno()).st_nlink == 1:
                    user.give(file.fileno(), 0o664)
    os.chown(directory, os.geteuid(), user.gid)
    directory.chmod(_SHARED_AND_STICKY)


def tells_owners_apart(user: AppUser) -> bool:
    """Whether a file's owner shows that an app made it."""
    return user.separate


def made_by_an_app(found: os.stat_result) -> bool:
    """Whether the app user owns this file. Only on Linux can apps have a separate user."""
    if sys.platform != "linux" or found.st_uid == os.geteuid():
        return False
    from ..linux.app_user import app_user

    user = app_user()
    return user is not None and found.st_uid == user[0]


def overwrite_in_place(path: Path, content: bytes) -> bool:
    """Overwrite a file in place. False, with nothing done, if an app may have put it there."""
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError:
        return False
    try:
        found = os.fstat(descriptor)
        if not stat.S_ISREG(found.st_mode) or found.st_nlink > 1 or made_by_an_app(found):
            return False
        # Blanks claim the room first, so that a full disk leaves the old text whole.
        for data, offset in ((b" " * (len(content) - found.st_size), found.st_size), (content, 0)):
            if os.pwrite(descriptor, data, offset) < len(data):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        os.ftruncate(descriptor, len(content))
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
    return True
