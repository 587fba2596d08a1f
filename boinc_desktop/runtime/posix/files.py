"""Calls on files that follow no link. A `directory` is what `open_directory` returned.

`windows/files.py` has the same functions. The last three here have work to do only there.
"""

import errno
import os
import stat
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from .trees import DIRECTORY


def open_regular(path: Path | str, directory: int | None = None) -> BinaryIO:
    """Open a plain file to read. A link, pipe, device or directory is an OSError."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=directory)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    return os.fdopen(descriptor, "rb")


def open_directory(path: Path | str, directory: int | None = None) -> int:
    return os.open(path, DIRECTORY, dir_fd=directory)


def close_directory(directory: int) -> None:
    os.close(directory)


def make_directory(name: str, directory: int) -> None:
    os.mkdir(name, dir_fd=directory)


def create(name: str, directory: int) -> int:
    """Create a file that must not exist yet, and return its descriptor."""
    return os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, dir_fd=directory)


def look_up(name: str, directory: int) -> None:
    """Raise OSError unless something has the name."""
    os.stat(name, dir_fd=directory, follow_symlinks=False)


def rename(name: str, to: str, directory: int) -> None:
    os.replace(name, to, src_dir_fd=directory, dst_dir_fd=directory)


def unlink(name: str, directory: int) -> None:
    os.unlink(name, dir_fd=directory)


def replace(source: Path | str, target: Path, directory: int | None = None) -> None:
    os.replace(source, target, src_dir_fd=directory)


def set_mode(descriptor: int, mode: int) -> None:
    os.fchmod(descriptor, mode)


def make_durable(path: Path, mode: int) -> None:
    with open_regular(path) as file:
        os.fchmod(file.fileno(), mode)
        os.fsync(file.fileno())


def sync_file(name: str, directory: int) -> None:
    """Write out a file that may be another user's."""
    with open_regular(name, directory) as file:
        os.fsync(file.fileno())


def sync_directory(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def exact_path(path: Path) -> Path:
    """The form of `path` in which ordinary calls reach the file of exactly that name."""
    return path


def has_other_case(path: Path) -> bool:
    """Whether `path` leads to a file with another name, such as one in other letter case."""
    return False


def check_names(names: Iterable[str]) -> None:
    """Raise OSError unless an app could use all these names in one directory."""
