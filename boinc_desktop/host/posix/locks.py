"""Whole-file `fcntl` write locks, the kind that the stock client takes."""

import errno
import fcntl
import os
import struct
import sys
from pathlib import Path

# struct flock, and where it has the lock's type and the pid.
_FLOCK, _TYPE, _PID = ("qqihh", 3, 2) if sys.platform == "darwin" else ("hhqqi4x", 0, 4)


def take(path: Path) -> int | None:
    """A descriptor that holds the lock, or None if another process has it."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK, 0o644)
    try:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        os.close(descriptor)
        if error.errno in (errno.EACCES, errno.EAGAIN):
            return None
        raise
    return descriptor


def owner(path: Path) -> int | None:
    """The pid that holds the lock, or None.

    Never ask about a lock of this process: closing any descriptor of the file releases it.
    """
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    query = struct.pack(_FLOCK, *(fcntl.F_WRLCK if n == _TYPE else 0 for n in range(5)))
    try:
        answer = struct.unpack(_FLOCK, fcntl.fcntl(descriptor, fcntl.F_GETLK, query))
    finally:
        os.close(descriptor)
    return None if answer[_TYPE] == fcntl.F_UNLCK else max(int(answer[_PID]), 0)
