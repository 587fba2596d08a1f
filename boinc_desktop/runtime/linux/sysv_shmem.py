"""System V shared memory, which apps built with BOINC's library before version 6 use."""

import contextlib
import ctypes

from ..shmem import SEGMENT_BYTES
from . import libc

_IPC_CREAT, _IPC_EXCL = 0o1000, 0o2000
_IPC_RMID = 0


class SysVSegment:
    def __init__(self, key: int) -> None:
        self._id = libc.call("shmget", key, SEGMENT_BYTES, _IPC_CREAT | _IPC_EXCL | 0o600)
        self._address = libc.call_for_address("shmat", self._id, None, 0)

    def read(self, offset: int, size: int) -> bytes:
        return ctypes.string_at(self._address + offset, size)

    def write(self, offset: int, data: bytes) -> None:
        ctypes.memmove(self._address + offset, data, len(data))

    def close(self) -> None:
        with contextlib.suppress(OSError):
            libc.call("shmctl", self._id, _IPC_RMID, None)
