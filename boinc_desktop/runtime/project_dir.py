"""Keeps apps from tampering with the project directory that they write their outputs to.

`FileChecker` notices altered programs and inputs, and `left_by_apps` finds what they have added.
`project_settings` guards the volunteer's settings there.
"""

import contextlib
import errno
import os
import stat
import threading
from collections.abc import Container, Iterable
from pathlib import Path
from typing import NamedTuple

from ..model.keys import Key
from ..model.launch import Launch, Role, SlotFile
from ..protocol.config_reader import MAX_FILE_BYTES
from .files import adopt, digest, mode_of, open_regular
from .layout import Layout
from .system import users

SETTINGS = ("app_config.xml", "app_info.xml")  # which only the volunteer may write

_SETTINGS_STEMS = ("app_config", "app_info")
_MOST_REMEMBERED = 2000  # files that were found intact
_WORTH_REMEMBERING = 1 << 20  # a smaller input is simply hashed again

made_by_an_app = users.made_by_an_app


class Stamp(NamedTuple):
    """The parts of a file's status that change whenever the file does."""

    device: int
    inode: int
    size: int
    modified: int
    changed: int

    @classmethod
    def of(cls, found: os.stat_result) -> "Stamp":
        return cls(found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)


Stamps = dict[str, Stamp]  # by the file's name


class FileChecker:
    """Checks a task's programs and inputs against their checksums, before and after each run.

    A program or a large input is not hashed again while its stamp stays the same.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._verified: dict[Key, tuple[Stamp, str]] = {}  # the last used comes last
        self._lock = threading.Lock()

    def check(self, launch: Launch) -> tuple[Stamps, list[str]]:
        """The stamps of the task's intact files, and the names of the damaged ones."""
        stamps, damaged = {}, []
        for file in launch.files:
            if file.role is Role.OUTPUT:
                continue
            if stamp := self._check_file(Key(launch.key.project, file.name), file):
                stamps[file.name] = stamp
            elif file.content is None:
                raise OSError(errno.EAGAIN, f"{file.name} is missing or is not a plain file")
            else:
                damaged.append(file.name)
        return stamps, damaged

    def changes(self, launch: Launch, stamps: Stamps) -> tuple[list[SlotFile], list[SlotFile]]:
        """The files that were deleted, and those that were altered or replaced, since `stamps`."""
        deleted, altered = [], []
        for file in (file for file in launch.files if file.name in stamps):
            key, before = Key(launch.key.project, file.name), stamps[file.name]
            try:
                now = Stamp.of(self._layout.file(key).lstat())
                if now != before and file.content:
                    intact = self._check_file(key, file)
                    altered += [] if intact and intact.inode == before.inode else [file]
            except FileNotFoundError:
                deleted.append(file)
            except OSError:
                continue  # it cannot be read for now, which is no change
        return deleted, altered

    def _check_file(self, key: Key, file: SlotFile) -> Stamp | None:
        """The file's stamp if it is intact, else None."""
        try:
            opened = open_regular(self._layout.file(key))
        except OSError as error:
            if error.errno in (errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EBUSY):
                raise
            return None
        with opened:
            found = os.fstat(opened.fileno())
            known = self._verified.get(key)
            if file.content is None or known == (Stamp.of(found), file.content.sha256):
                return self._remember(key, file, found)
            if found.st_size != file.content.size:
                return None
            if file.signed and not users.is_adopted(found, mode_of(executable=True)):
                with contextlib.suppress(PermissionError):
                    adopt(self._layout, key, executable=True)
                found = os.fstat(opened.fileno())
            intact = digest(opened).sha256 == file.content.sha256
            return self._remember(key, file, found) if intact else None

    def _remember(self, key: Key, file: SlotFile, found: os.stat_result) -> Stamp:
        stamp = Stamp.of(found)
        if file.content and (file.signed or stamp.size >= _WORTH_REMEMBERING):
            with self._lock:
                self._verified.pop(key, None)
                self._verified[key] = stamp, file.content.sha256
                if len(self._verified) > _MOST_REMEMBERED:
                    del self._verified[next(iter(self._verified))]
        return stamp


def inodes_of(directory: Path, names: Iterable[str]) -> dict[str, int]:
    """The inode of each of these names that is a plain file."""
    inodes = {}
    for name in names:
        with contextlib.suppress(OSError):
            if stat.S_ISREG((found := (directory / name).lstat()).st_mode):
                inodes[name] = found.st_ino
    return inodes


def left_by_apps(directory: Path, user: users.AppUser, keep: Container[str]) -> list[Path]:
    """What apps have put in a project's directory, other than the names in `keep`.

    Where apps run as the core's own user, that is all but the volunteer's settings and copies of
    those. With an app_info.xml it is then nothing, as the volunteer's programs may need any file.
    """
    app_info = b""
    with contextlib.suppress(OSError), open_regular(directory / "app_info.xml") as file:
        app_info = file.read(MAX_FILE_BYTES)
    left = []
    for path in directory.iterdir():
        found = path.lstat()
        if (
            path.name in keep
            or path.name in SETTINGS
            or b">%s<" % os.fsencode(path.name) in app_info
        ):
            continue
        if users.tells_owners_apart(user):
            left += [path] if found.st_uid == user.uid else []
        elif not (app_info or path.name.startswith(_SETTINGS_STEMS)):
            left.append(path)
    return left
