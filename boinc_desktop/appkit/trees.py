"""Inspects and removes what a program has left, whatever its kind and mode."""

from __future__ import annotations

import contextlib
import os
import stat
from pathlib import Path


def kind_of(path: Path) -> str:
    """One of file, directory, symlink, other and absent."""
    try:
        found = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return "absent"
    if getattr(found, "st_reparse_tag", 0) and stat.S_ISDIR(found.st_mode):
        return "other"  # a junction, on Windows, leads elsewhere
    kinds = {stat.S_IFREG: "file", stat.S_IFDIR: "directory", stat.S_IFLNK: "symlink"}
    return kinds.get(stat.S_IFMT(found.st_mode), "other")


def set_mode(path: Path, mode: int) -> None:
    with contextlib.suppress(PermissionError):  # the client may own it
        if stat.S_IMODE(path.stat().st_mode) != mode:
            path.chmod(mode)


def open_to_owner(path: Path) -> None:
    mode = path.stat().st_mode
    set_mode(path, stat.S_IMODE(mode) | (0o700 if stat.S_ISDIR(mode) else 0o600))


def remove(path: Path) -> None:
    """Remove whatever is there, even if it is read-only. No link is followed."""
    kind = kind_of(path)
    if kind == "directory":
        open_to_owner(path)
        for child in list(path.iterdir()):
            remove(child)
        path.rmdir()
    elif kind != "absent":
        if kind == "file" and os.name == "nt":
            open_to_owner(path)
        path.unlink()


def size_of(directory: Path) -> int:
    """The bytes in the files below `directory`."""
    size = 0
    for parent, _, names in os.walk(directory):
        for name in names:
            with contextlib.suppress(OSError):
                size += Path(parent, name).lstat().st_size
    return size
