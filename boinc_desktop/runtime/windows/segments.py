"""The named shared memory that apps use on Windows."""

import ctypes
from collections.abc import Iterable

from ...host.windows import api
from ..channels import SEGMENT_BYTES, segment_name
from . import security
from .calls import attempt, failure, make

_READ_AND_WRITE, _MAY_WRITE = 4, 2
_EXISTED = 183


class NamedSegment:
    def __init__(self, key: int, users: Iterable[str]) -> None:
        name = f"shm_{segment_name(key)}"
        with security.attributes(security.only_for(*users) + security.OPEN_TO_LOW) as attributes:
            wish = (api.INVALID_HANDLE, attributes, _READ_AND_WRITE, 0, SEGMENT_BYTES, name)
            self._handle = make("kernel32.CreateFileMappingW", *wish)
            existed = api.last_error() == _EXISTED
        try:
            if existed:  # then its maker chose who else may use it
                raise failure(_EXISTED, name)
            self._address = make("kernel32.MapViewOfFile", self._handle, _MAY_WRITE, 0, 0, 0)
        except OSError:
            api.close(self._handle)
            raise

    def read(self, offset: int, size: int) -> bytes:
        return ctypes.string_at(self._address + offset, size)

    def write(self, offset: int, data: bytes) -> None:
        ctypes.memmove(self._address + offset, data, len(data))

    def close(self) -> None:
        attempt("kernel32.UnmapViewOfFile", self._address)
        api.close(self._handle)
