"""One client per data directory. The stock client takes the same lock."""

import os
import sys
from pathlib import Path
from typing import Self

if sys.platform == "win32":
    from .windows import locks
else:
    from .posix import locks

_held: set[Path] = set()  # the system shows a process every lock but its own


class LockError(Exception):
    """The directory cannot be had. The text is for the volunteer."""


class AlreadyRunning(LockError):
    def __init__(self, directory: Path, pid: int | None) -> None:
        process = f" (process {pid})" if pid else ""
        super().__init__(f"Another BOINC client{process} is already using {directory}")
        self.pid = pid


class Lock:
    """Held until it is released or the process ends."""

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
    """The same for a science app's lock file."""
    try:
        return None if path.is_symlink() else locks.owner(path)
    except OSError:
        return None


def _lockfile(directory: Path) -> Path:
    return directory.resolve() / "lockfile"
