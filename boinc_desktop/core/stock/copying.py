"""Copies directories that apps have written to, without being led anywhere by what they left."""

from __future__ import annotations

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from ...runtime.files import open_regular, sync_directory

_OF_THE_LAST_RUN = frozenset({"boinc_mmap_file", "boinc_lockfile"})
_JUNCTION = 0xA0000003


def _entries(directory: Path) -> Iterator[tuple[Path, os.stat_result]]:
    """Parents before their children."""
    waiting = [directory]
    while waiting:
        for path in sorted(waiting.pop().iterdir()):
            if path.name not in _OF_THE_LAST_RUN and not _is_junction(status := path.lstat()):
                yield path, status
                if stat.S_ISDIR(status.st_mode):
                    waiting.append(path)


def _is_junction(status: os.stat_result) -> bool:
    """A link of Windows that any app may make, and that passes for a directory."""
    return getattr(status, "st_reparse_tag", 0) == _JUNCTION


def size_of(directory: Path) -> int:
    return sum(status.st_size for _, status in _entries(directory))


def copy_tree(source: Path, target: Path) -> None:
    """Links stay links. Pipes, devices, junctions and set-id bits do not. Durable on return."""
    target.mkdir(parents=True)
    directories = [target]
    for path, status in _entries(source):
        copy = target / path.relative_to(source)
        if stat.S_ISDIR(status.st_mode):
            copy.mkdir()
            directories.append(copy)
        elif stat.S_ISLNK(status.st_mode):
            copy.symlink_to(os.readlink(path))
        elif stat.S_ISREG(status.st_mode):
            with open_regular(path) as original, copy.open("xb") as file:
                shutil.copyfileobj(original, file)
                file.flush()
                os.fsync(file.fileno())
            copy.chmod(status.st_mode & 0o755 | 0o600)
            os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))
    for directory in (*directories, target.parent):
        sync_directory(directory)


def give_away(root: Path, uid: int, gid: int, made_since: float) -> None:
    """Hand over what root has just made under `root`."""
    if sys.platform == "win32":
        return
    for _, folders, names, descriptor in os.fwalk(root):
        for name in (*folders, *names):
            status = os.lstat(name, dir_fd=descriptor)
            new = status.st_uid == 0 and status.st_ctime >= made_since
            if new and (stat.S_ISDIR(status.st_mode) or status.st_nlink == 1):
                os.chown(name, uid, gid, dir_fd=descriptor, follow_symlinks=False)
