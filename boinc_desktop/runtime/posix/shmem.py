"""The two kinds of shared memory that apps use on Linux."""

import contextlib
import ctypes
import os

from ..linux import libc
from ..shmem import SEGMENT_BYTES, SEGMENT_FILE

_CREATE_NEW = 0o3000
_REMOVE = 0


class FileSegment:
    """Never mapped: an app that truncated the file would then crash its reader."""

    def __init__(self, slot: int) -> None:
        self._file = os.open(SEGMENT_FILE, os.O_RDWR | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=slot)

    def read(self, offset: int, size: int) -> bytes:
        return os.pread(self._file, size, offset)

    def write(self, offset: int, data: bytes) -> None:
        with contextlib.suppress(OSError):  # a truncated file on a full disk
            os.pwrite(self._file, data, offset)

    def close(self) -> None:
        os.close(self._file)


class SysVSegment:
    """For apps older than version 6 of the BOINC library."""

    def __init__(self, key: int) -> None:
        self._id = libc.call("shmget", key, SEGMENT_BYTES, _CREATE_NEW | 0o600)
        self._address = libc.call_for_address("shmat", self._id, None, 0)

    def read(self, offset: int, size: int) -> bytes:
        return ctypes.string_at(self._address + offset, size)

    def write(self, offset: int, data: bytes) -> None:
        ctypes.memmove(self._address + offset, data, len(data))

    def close(self) -> None:
        with contextlib.suppress(OSError):
            libc.call("shmctl", self._id, _REMOVE, None)
