"""Calls into Windows, named like "kernel32.CloseHandle". A failure is an OSError."""

import contextlib
import ctypes
import errno
from collections.abc import Iterator
from typing import Any

from ...host.probe import ProbeUnavailable
from ...host.windows import api

Pointer = ctypes.c_void_p
Word, Dword, Size = ctypes.c_uint16, ctypes.c_uint32, ctypes.c_size_t

_OPEN_ELSEWHERE = (32, 33, 1224)  # a sharing violation, a locked range, a mapped file
_ERRNOS = {
    **dict.fromkeys(_OPEN_ELSEWHERE, errno.EBUSY),
    39: errno.ENOSPC,
    206: errno.ENAMETOOLONG,
    1295: errno.ENOSPC,  # a quota
    1450: errno.ENOMEM,
    1455: errno.ENOMEM,  # the paging file is too small
}


def failure(code: int | None = None, about: object = None) -> OSError:
    code = api.last_error() if code is None else code
    error = api.failure(ctypes.c_int32(code).value)
    words = (error.strerror or "").rstrip(". ").replace("%1", "It")
    if code in _OPEN_ELSEWHERE:
        words = "Another program has the file open"
    number = _ERRNOS.get(code, error.errno)
    return OSError(number, words) if about is None else OSError(number, words, str(about))


def raw(name: str, returns: Any, *arguments: object) -> Any:
    """Every argument is a number no wider than a pointer, or else is passed by address."""
    try:
        function = api.function(name, returns, *[Pointer] * len(arguments))
    except ProbeUnavailable as error:
        raise OSError(errno.ENOSYS, str(error)) from None
    return function(*map(_passed, arguments))


def _passed(argument: object) -> object:
    if isinstance(argument, ctypes.Structure | ctypes._SimpleCData):
        return ctypes.byref(argument)
    return argument


def attempt(name: str, *arguments: object) -> bool:
    return bool(raw(name, ctypes.c_int32, *arguments))


def call(name: str, *arguments: object, about: object = None) -> None:
    """For one that returns false on failure."""
    if not attempt(name, *arguments):
        raise failure(about=about)


def make(name: str, *arguments: object, about: object = None) -> int:
    """For one that returns a handle or an address."""
    if (made := raw(name, Pointer, *arguments)) in (None, api.INVALID_HANDLE):
        raise failure(about=about)
    return int(made)


def coded(name: str, *arguments: object, about: object = None, allow: int = 0) -> int:
    """For one that returns its error code."""
    if (code := raw(name, Dword, *arguments)) not in (0, allow):
        raise failure(code, about)
    return int(code)


def native(name: str, *arguments: object, about: object = None) -> None:
    """For one that returns an NTSTATUS."""
    if (status := raw(name, ctypes.c_int32, *arguments)) < 0:
        raise failure(raw("ntdll.RtlNtStatusToDosError", Dword, status), about)


@contextlib.contextmanager
def closing(handle: int | None) -> Iterator[int]:
    assert handle
    try:
        yield handle
    finally:
        api.close(handle)


def fields(**kinds: Any) -> list[tuple[str, Any]]:
    return list(kinds.items())


class CountedText(ctypes.Structure):
    """UNICODE_STRING"""

    _fields_ = fields(length=Word, room=Word, text=ctypes.c_wchar_p)

    @classmethod
    def of(cls, text: str) -> "CountedText":
        if (length := len(wide(text))) > 0xFFFC:
            raise failure(206, text[:80])
        return cls(length, length + 2, text)


def wide(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")
