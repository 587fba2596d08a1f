"""File locks. A file is locked by keeping it open for writing, as science apps do with theirs.

Windows does not say who has a file open, so the holder writes its pid there.
"""

import contextlib
import os
import time
from ctypes.wintypes import DWORD, HANDLE, LPCWSTR, LPVOID
from pathlib import Path

from . import api

_GENERIC_READ, _GENERIC_WRITE = 0x80000000, 0x40000000
_FILE_SHARE_READ = 1
_OPEN_EXISTING, _OPEN_ALWAYS = 3, 4
_FILE_FLAG_OPEN_REPARSE_POINT = 0x00200000
_ERROR_SHARING_VIOLATION = 32
_TRIES, _PAUSE = 20, 0.01


def take(path: Path) -> int | None:
    """A descriptor that holds the lock, or None if another process has it."""
    for _ in range(_TRIES):  # `owner` and virus scanners keep writers out for a moment
        if (handle := _open(path, _GENERIC_WRITE, _OPEN_ALWAYS)) is not None:
            break
        time.sleep(_PAUSE)
    else:
        return None
    descriptor = api.fd_from_handle(handle)
    with contextlib.suppress(OSError):  # the lock must be had on a full disk too
        os.write(descriptor, b"%-10d" % os.getpid())
    return descriptor


def owner(path: Path) -> int | None:
    """The pid of the lock's holder: 0 if it wrote none, and None if the file is not locked."""
    if (handle := _open(path, _GENERIC_READ, _OPEN_EXISTING)) is not None:
        api.close_handle(handle)
        return None
    try:
        with path.open("rb") as file:
            return max(int(file.read(10)), 0)
    except (OSError, ValueError):
        return 0


def _open(path: Path, access: int, disposition: int) -> int | None:
    """Open the file, shared with readers only. None on a sharing violation."""
    takes = LPCWSTR, DWORD, DWORD, LPVOID, DWORD, DWORD, HANDLE
    create = api.function("kernel32.CreateFileW", HANDLE, *takes)
    handle = create(
        str(path), access, _FILE_SHARE_READ, None, disposition, _FILE_FLAG_OPEN_REPARSE_POINT, None
    )
    if handle != api.INVALID_HANDLE_VALUE:
        return int(handle)
    if api.last_error() == _ERROR_SHARING_VIOLATION:
        return None
    raise api.win_error()
