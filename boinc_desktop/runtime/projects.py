"""Keeps apps from tampering with the project directory that they write their outputs to."""

import contextlib
import errno
import os
import stat
import threading
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ..model.keys import Key, ProjectId
from ..model.launch import Launch, Role, SlotFile
from .files import adopt, digest, mode_of, open_regular
from .layout import Layout
from .system import users

SETTINGS = ("app_config.xml", "app_info.xml")  # the volunteer's

made_by_an_app = users.made_by_an_app


class Inspector:
    """Checks a task's files before each start. A signed one is hashed again only if it changed."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._sound: dict[Key, tuple[tuple[int, ...], str]] = {}

    def inspect(self, launch: Launch) -> tuple[dict[str, int], list[str]]:
        """The inodes of the files that must be read-only, and the names of damaged ones."""
        inodes, damaged = {}, []
        for file in launch.files:
            key = Key(launch.key.project, file.name)
            if file.role is Role.OUTPUT:
                continue
            found = self._check(key, file)
            if found is None and file.content is None:
                raise OSError(errno.EAGAIN, f"{file.name} is missing or is not a plain file")
            if found is None:
                damaged.append(file.name)
            elif file.signed or file.role is Role.PROGRAM:
                inodes[file.name] = found.st_ino
        return inodes, damaged

    def _check(self, key: Key, file: SlotFile) -> os.stat_result | None:
        try:
            opened = open_regular(self._layout.file(key))
        except OSError as error:
            if error.errno in (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EBUSY):
                raise
            return None
        with opened:
            found = os.fstat(opened.fileno())
            if file.content is None:
                return found
            if found.st_size != file.content.size:
                return None
            if not file.signed or self._sound.get(key) == (_stamp(found), file.content.sha256):
                return found
            if not users.is_adopted(found, mode_of(executable=True)):
                with contextlib.suppress(PermissionError):
                    adopt(self._layout, key, executable=True)
                found = os.fstat(opened.fileno())
            if digest(opened).sha256 != file.content.sha256:
                return None
            self._sound[key] = _stamp(found), file.content.sha256
            return found


def _stamp(found: os.stat_result) -> tuple[int, ...]:
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def inodes_of(directory: Path, names: Iterable[str]) -> dict[str, int]:
    """Of those that are plain files."""
    inodes = {}
    for name in names:
        with contextlib.suppress(OSError):
            if stat.S_ISREG((found := (directory / name).lstat()).st_mode):
                inodes[name] = found.st_ino
    return inodes


class StandIns:
    """Empty files in the place of absent settings while a project's apps run.

    A sandbox can make a file read-only, but it cannot forbid creating one name in a directory.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._users: Counter[ProjectId] = Counter()
        self._lock = threading.Lock()

    def hold(self, project: ProjectId) -> None:
        with self._lock:
            self._users[project] += 1

    def place(self, project: ProjectId) -> dict[str, int]:
        """The inodes of the settings files. One that is a link is left out."""
        directory = self._layout.project(project)
        with self._lock:
            for name in SETTINGS:
                with contextlib.suppress(FileExistsError):
                    os.close(os.open(directory / name, os.O_CREAT | os.O_EXCL, 0o644))
        return inodes_of(directory, SETTINGS)

    def overwrite(self, project: ProjectId, name: str, content: bytes) -> bool:
        """Change a settings file in place if apps are running: a new one would be open to them.

        False if the caller is to replace or delete the file instead.
        """
        path = self._layout.project(project) / name
        with self._lock:
            return bool(self._users[project]) and users.refill(path, content)

    def release(self, project: ProjectId) -> None:
        with self._lock:
            self._users[project] -= 1
            if not self._users[project]:
                remove_stand_ins(self._layout.project(project))


def remove_stand_ins(directory: Path) -> None:
    for name in SETTINGS:
        with contextlib.suppress(OSError):
            if not (directory / name).lstat().st_size:
                (directory / name).unlink()
