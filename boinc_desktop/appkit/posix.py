"""The system calls that an app needs on Linux and macOS."""

from __future__ import annotations

import errno
import fcntl
import mmap
import os
import signal
import threading
from collections.abc import Callable
from pathlib import Path

_SEGMENT = "boinc_mmap_file"
_INTERRUPT_SIGNAL = signal.SIGURG  # apps seldom use it, and it harms no child that receives it


def attach_segment(slot: Path, size: int, name: str) -> mmap.mmap:
    with (slot / _SEGMENT).open("r+b") as file:
        return mmap.mmap(file.fileno(), size)


def try_lock(path: Path) -> bool:
    """Take the lock that BOINC's library takes, and hold it until the process ends."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT, 0o664)
    try:
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        os.close(descriptor)
        if error.errno in (errno.EACCES, errno.EAGAIN):
            return False
        raise
    return True


def process_exists(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except PermissionError:
        pass
    except ProcessLookupError:
        return False
    return True


def main_thread_interrupter(handler: Callable[[], None]) -> Callable[[], None]:
    """A function with which any thread makes the main thread call `handler`."""
    signal.signal(_INTERRUPT_SIGNAL, lambda _number, _frame: handler())
    signal.siginterrupt(_INTERRUPT_SIGNAL, False)
    main = threading.get_ident()
    return lambda: signal.pthread_kill(main, _INTERRUPT_SIGNAL)
