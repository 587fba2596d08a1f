"""What the server needs of Windows."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def claim(path: Path) -> Iterator[bool]:
    """An open file cannot be renamed here, so the lock is on another, which goes when it closes."""
    if sys.platform != "win32":
        raise NotImplementedError
    import msvcrt

    with contextlib.ExitStack() as held:
        try:
            lock = os.open(f"{path}%", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
            held.callback(os.close, lock)
            msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
            ours = True
        except PermissionError:
            ours = False
        yield ours
