"""The named shared memory through which the core talks to an app.

BOINC's counterpart is `create_shmem` in `lib/shmem.cpp`. pywin32 has no CreateFileMapping.

Its name is random, so that it never meets a stock client's.
"""

import ctypes

import win32con
import winerror

from ...host.windows import api
from ..shmem import SEGMENT_BYTES, segment_name
from . import security
from .calls import Dword, attempt, call_for_handle, fields, os_error

_FILE_MAP_WRITE = 2


class _SecurityAttributes(ctypes.Structure):
    """SECURITY_ATTRIBUTES"""

    _fields_ = fields(nLength=Dword, lpSecurityDescriptor=ctypes.c_char_p, bInheritHandle=Dword)


class NamedSegment:
    """A new segment with the access list `sddl`."""

    def __init__(self, key: int, sddl: str) -> None:
        name = f"shm_{segment_name(key)}"
        rights = security.descriptor_bytes(sddl + security.LOW_LABEL)
        attributes = _SecurityAttributes(ctypes.sizeof(_SecurityAttributes), rights, False)
        how = (api.INVALID_HANDLE_VALUE, attributes, win32con.PAGE_READWRITE, 0, SEGMENT_BYTES)
        self._handle = call_for_handle("kernel32.CreateFileMappingW", *how, name)
        try:
            if api.last_error() == winerror.ERROR_ALREADY_EXISTS:  # with its creator's rights
                raise os_error(about=name)
            view = (self._handle, _FILE_MAP_WRITE, 0, 0, 0)
            self._address = call_for_handle("kernel32.MapViewOfFile", *view)
        except OSError:
            api.close_handle(self._handle)
            raise

    def read(self, offset: int, size: int) -> bytes:
        return ctypes.string_at(self._address + offset, size)

    def write(self, offset: int, data: bytes) -> None:
        ctypes.memmove(self._address + offset, data, len(data))

    def close(self) -> None:
        attempt("kernel32.UnmapViewOfFile", self._address)
        api.close_handle(self._handle)
