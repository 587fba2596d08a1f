"""The lock that allows one client per data directory. The stock client takes the same one.

BOINC's counterpart is `FILE_LOCK`, in `lib/filesys.cpp`.
"""

import os
import sys
from pathlib import Path
from typing import Self

if sys.platform == "win32":
    from .windows import locks
else:
    from .posix import locks

# The locks of this process. The system reports only those of other processes.
_held: set[Path] = set()


class LockError(Exception):
    """The directory cannot be locked. The message is fit to show."""


class AlreadyRunning(LockError):
    def __init__(self, directory: Path, pid: int | None) -> None:
        process = f" (process {pid})" if pid else ""
        super().__init__(f"Another BOINC client{process} is already using {directory}")
        self.pid = pid


class Lock:
    """A data directory's lock. It is held until it is released or the process ends."""

    def __init__(self, path: Path, descriptor: int) -> None:
        self._path = path
        self._descriptor: int | None = descriptor
        _held.add(path)

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
            _held.discard(self._path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.release()


def acquire(directory: Path) -> Lock:
    """Lock the directory, without waiting. Raises `AlreadyRunning` if a client has it."""
    path = _lockfile(directory)
    try:
        descriptor = None if path in _held else locks.take(path)
    except OSError as error:
        raise LockError(f"Cannot lock {path}: {error.strerror}") from error
    if descriptor is None:
        raise AlreadyRunning(directory, holder(directory))
    return Lock(path, descriptor)


def holder(directory: Path) -> int | None:
    """The pid of the client that uses `directory`: 0 if it is in another container.

    None if there is no such client, or this user may not look.
    """
    path = _lockfile(directory)
    if path in _held:
        return os.getpid()
    try:
        return locks.owner(path)
    except OSError:
        return None


def app_holding(path: Path) -> int | None:
    """The pid of the science app that holds the lock file at `path`, as `holder` gives it."""
    try:
        return None if path.is_symlink() else locks.owner(path)
    except OSError:
        return None


def _lockfile(directory: Path) -> Path:
    return directory.resolve() / "lockfile"
