"""File locks on Windows."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def try_lock(path: Path) -> Iterator[bool]:
    """Lock a path against all other processes and threads, and yield whether that succeeded.

    Windows cannot rename an open file, so the lock is on a second file, which is deleted when it is
    closed.
    """
    if sys.platform != "win32":
        raise NotImplementedError
    import msvcrt

    with contextlib.ExitStack() as held:
        ours = False
        with contextlib.suppress(PermissionError):  # its last holder is deleting it
            lock = os.open(f"{path}%", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
            held.callback(os.close, lock)
            with contextlib.suppress(OSError):  # Wine gives no error number
                msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
                ours = True
        yield ours
