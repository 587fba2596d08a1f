"""System calls that the standard library lacks."""

import ctypes
import os
import struct

NEW_MOUNTS = 0x00020000
NEW_IPC = 0x08000000
NEW_HOST_NAME = 0x04000000
NEW_USERS = 0x10000000
NEW_PIDS = 0x20000000
NEW_NETWORK = 0x40000000

_SET_PARENT_DEATH_SIGNAL = 1
_SET_NAME = 15
_SET_CHILD_SUBREAPER = 36
_SET_NO_NEW_PRIVILEGES = 38

_libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *arguments: int | bytes | None) -> int:
    """Call a C function that returns an int, or -1 with errno set."""
    return _checked(name, getattr(_libc, name)(*map(_word, arguments)))


def call_for_address(name: str, *arguments: int | bytes | None) -> int:
    function = getattr(_libc, name)
    function.restype = ctypes.c_ssize_t
    return _checked(name, function(*map(_word, arguments)))


def _word(argument: int | bytes | None) -> object:
    return ctypes.c_long(argument) if isinstance(argument, int) else argument


def _checked(name: str, result: int) -> int:
    if result == -1:
        code = ctypes.get_errno()
        raise OSError(code, f"{name}: {os.strerror(code)}")
    return result


def adopt_orphans() -> None:
    call("prctl", _SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def on_parent_death(signal: int) -> None:
    call("prctl", _SET_PARENT_DEATH_SIGNAL, int(signal), 0, 0, 0)


def name_process(name: str) -> None:
    call("prctl", _SET_NAME, name.encode(), 0, 0, 0)


def renounce_privileges() -> None:
    """Drop every capability, and let no later exec bring one back."""
    call("prctl", _SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    call("capset", struct.pack("Ii", 0x20080522, 0), bytes(24))


def memory_file(data: bytes) -> int:
    descriptor = os.memfd_create("sandbox")
    os.pwrite(descriptor, data, 0)
    return descriptor
