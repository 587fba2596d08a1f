"""The Windows side of `posix/users.py`, where most of it has nothing to do.

Files have no modes here. They inherit the rights that `directories.py` puts on their directory.
"""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from . import security

SHARED_DIRECTORY = 0


class AppUser(NamedTuple):
    uid: int  # 1 for the dedicated accounts, 0 for our own
    gid: int

    @property
    def separate(self) -> bool:
        return self.uid != 0

    def give(self, descriptor: int, mode: int) -> None: ...

    def give_tree(self, path: Path, directory: int) -> None: ...


def ourselves() -> AppUser:
    return AppUser(0, 0)


def adopt(path: Path, mode: int) -> None: ...


def is_adopted(found: os.stat_result, mode: int) -> bool:
    return True


def let_apps_read(directory: Path, user: AppUser, names: Iterable[str]) -> None:
    """Give the files their directory's rights. A download, being moved here, has its old ones."""
    for name in names:
        with contextlib.suppress(OSError):  # not every file system keeps rights
            security.inherit_again(directory / name)


def let_apps_write(directory: Path, user: AppUser, outputs: Iterable[str]) -> None: ...


def tells_owners_apart(user: AppUser) -> bool:
    return False


def made_by_an_app(found: os.stat_result) -> bool:
    """Whether a file's status shows that an app made it. On Windows it names no owner."""
    return False


def overwrite_in_place(path: Path, content: bytes) -> bool:
    return False
