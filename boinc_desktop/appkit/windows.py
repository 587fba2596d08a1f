"""The system calls that an app needs on Windows."""

from __future__ import annotations

import ctypes
import errno
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

_windows: Any = ctypes
_INTERRUPT_SIGNAL = 21  # SIGBREAK, which apps seldom use

_MAY_WRITE, _SYNCHRONIZE, _GENERIC_WRITE = 2, 0x100000, 0x40000000
_SHARE_DELETE, _OPEN_ALWAYS = 4, 4
_DENIED, _OPEN_ELSEWHERE, _STILL_WAITING = 5, 32, 0x102
_INVALID = ctypes.c_void_p(-1).value


def call(name: str, *arguments: object, returns: Any = ctypes.c_int32) -> int:
    """`name` is like "kernel32.CloseHandle". Arguments are numbers, texts or arrays."""
    library, _, symbol = name.partition(".")
    function = _windows.WinDLL(library, use_last_error=True)[symbol]
    function.restype, function.argtypes = returns, [ctypes.c_void_p] * len(arguments)
    return function(*arguments) or 0


def handle(name: str, *arguments: object) -> int:
    """Like `call`, for a function that returns a handle or an address. 0 if it fails."""
    made = call(name, *arguments, returns=ctypes.c_void_p)
    return 0 if made == _INVALID else made


def failure() -> OSError:
    error: OSError = _windows.WinError(_windows.get_last_error())
    return error


def attach_segment(slot: Path, size: int, name: str) -> memoryview:
    for scope in ("Global\\", ""):  # a client that is a service may have made it for all sessions
        if mapping := handle("kernel32.OpenFileMappingW", _MAY_WRITE, False, f"{scope}shm_{name}"):
            if address := handle("kernel32.MapViewOfFile", mapping, _MAY_WRITE, 0, 0, size):
                return memoryview((ctypes.c_char * size).from_address(address)).cast("B")
            raise failure()
    raise OSError(errno.ENOENT, f"there is none named shm_{name}")


def try_lock(path: Path) -> bool:
    """Open the file unshared, as BOINC's library does, and hold it until the process ends."""
    arguments = (str(path), _GENERIC_WRITE, _SHARE_DELETE, None, _OPEN_ALWAYS, 0, None)
    if handle("kernel32.CreateFileW", *arguments):
        return True
    if _windows.get_last_error() == _OPEN_ELSEWHERE:
        return False
    raise failure()


def process_exists(pid: int) -> bool:
    if not (process := handle("kernel32.OpenProcess", _SYNCHRONIZE, False, pid)):
        return bool(_windows.get_last_error() == _DENIED)
    running = call("kernel32.WaitForSingleObject", process, 0) == _STILL_WAITING
    call("kernel32.CloseHandle", process)
    return running


def main_thread_interrupter(handler: Callable[[], None]) -> Callable[[], None]:
    """A function with which any thread makes the main thread call `handler`."""
    signal.signal(_INTERRUPT_SIGNAL, lambda _number, _frame: handler())
    return lambda: signal.raise_signal(_INTERRUPT_SIGNAL)


def as_started(command: list[str]) -> list[str]:
    """The command with our interpreter in front if it is a Python script. Windows ignores `#!`."""
    with open(command[0], "rb") as file:
        first = file.readline(256)
    return [sys.executable, *command] if first.startswith(b"#!") and b"python" in first else command
