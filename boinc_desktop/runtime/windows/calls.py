"""Calls into Windows through ctypes, and the OSError that any failed call becomes.

A function is named like "kernel32.CloseHandle". There is one way to call for each way in which
Win32 reports a failure. `about` is the file or account that the error is to name.
"""

import contextlib
import ctypes
import errno
from collections.abc import Iterator
from typing import Any

from ...host.probe import ProbeUnavailable
from ...host.windows import api

Pointer = ctypes.c_void_p
Word, Dword, Size = ctypes.c_uint16, ctypes.c_uint32, ctypes.c_size_t

# ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION and ERROR_USER_MAPPED_FILE
_OPEN_ELSEWHERE = (32, 33, 1224)
_ERRNOS = {  # where Python's own mapping gives EINVAL or a misleading number
    **dict.fromkeys(_OPEN_ELSEWHERE, errno.EBUSY),
    39: errno.ENOSPC,  # ERROR_HANDLE_DISK_FULL
    206: errno.ENAMETOOLONG,  # ERROR_FILENAME_EXCED_RANGE
    1295: errno.ENOSPC,  # ERROR_DISK_QUOTA_EXCEEDED
    1450: errno.ENOMEM,  # ERROR_NO_SYSTEM_RESOURCES
    1455: errno.ENOMEM,  # ERROR_COMMITMENT_LIMIT: the paging file is too small
}


def os_error(code: int | None = None, about: object = None) -> OSError:
    """The error for a Win32 error code, by default the last one, worded to fit in a sentence."""
    code = api.last_error() if code is None else code
    error = api.win_error(ctypes.c_int32(code).value)
    text = (error.strerror or "").rstrip(". ").replace("%1", "It")
    if code in _OPEN_ELSEWHERE:
        text = "Another program has the file open"
    number = _ERRNOS.get(code, error.errno)
    return OSError(number, text) if about is None else OSError(number, text, str(about))


@contextlib.contextmanager
def os_errors(about: object = None, allow: int = 0) -> Iterator[None]:
    """Raise pywin32's errors, which are no OSErrors, as such. The code `allow` is suppressed."""
    import pywintypes  # late, because the fuzz tests import this module on Linux

    try:
        yield
    except pywintypes.error as error:
        if not allow or error.winerror != allow:
            raise os_error(error.winerror, about) from None


def invoke(name: str, returns: Any, *arguments: object) -> Any:
    """Call a function and return its result unchecked.

    Every argument is a number no wider than a pointer, or else is passed by address.
    """
    try:
        function = api.function(name, returns, *[Pointer] * len(arguments))
    except ProbeUnavailable as error:
        raise OSError(errno.ENOSYS, str(error)) from None
    return function(*map(_as_argument, arguments))


def _as_argument(argument: object) -> object:
    if isinstance(argument, ctypes.Structure | ctypes._SimpleCData):
        return ctypes.byref(argument)
    return argument


def attempt(name: str, *arguments: object) -> bool:
    """Call a function that returns a BOOL, and return that."""
    return bool(invoke(name, ctypes.c_int32, *arguments))


def call(name: str, *arguments: object, about: object = None) -> None:
    """Call a function that returns false on failure."""
    if not attempt(name, *arguments):
        raise os_error(about=about)


def call_for_handle(name: str, *arguments: object, about: object = None) -> int:
    """Call a function that returns a handle or an address."""
    if (handle := invoke(name, Pointer, *arguments)) in (None, api.INVALID_HANDLE_VALUE):
        raise os_error(about=about)
    return int(handle)


def call_for_code(name: str, *arguments: object, allow: int = 0) -> None:
    """Call a function that returns its error code. The code `allow` counts as success."""
    if (code := invoke(name, Dword, *arguments)) not in (0, allow):
        raise os_error(code)


def call_nt(name: str, *arguments: object, about: object = None) -> None:
    """Call a function that returns an NTSTATUS."""
    if (status := invoke(name, ctypes.c_int32, *arguments)) < 0:
        raise os_error(invoke("ntdll.RtlNtStatusToDosError", Dword, status), about)


def detach(handle: Any) -> int:
    """Take a handle over from pywin32, which would close it along with its object."""
    return int(handle.Detach())


@contextlib.contextmanager
def closing(handle: int) -> Iterator[int]:
    assert handle
    try:
        yield handle
    finally:
        api.close_handle(handle)


def fields(**types: Any) -> list[tuple[str, Any]]:
    """The `_fields_` of a ctypes structure."""
    return list(types.items())


def utf16(text: str) -> bytes:
    """A string as Windows stores it. A file's name may hold unpaired surrogates."""
    return text.encode("utf-16-le", "surrogatepass")
