"""Calls into Windows's libraries through ctypes, and its registry."""

import contextlib
import ctypes
import functools
import sys
from ctypes import wintypes
from typing import Any

from ..probe import ProbeUnavailable

if sys.platform == "win32":
    import msvcrt
    import winreg

    _windows: Any = ctypes
    _registry: Any = winreg
    _runtime: Any = msvcrt
else:
    _windows: Any = None
    _registry: Any = None
    _runtime: Any = None

HKLM, HKCU = "HKEY_LOCAL_MACHINE", "HKEY_CURRENT_USER"
INVALID_HANDLE_VALUE = CURRENT_PROCESS = wintypes.HANDLE(-1).value
_LOAD_LIBRARY_SEARCH_SYSTEM32 = 0x800
_O_NOINHERIT = 0x80


@functools.cache
def library(name: str) -> Any:
    """Load a DLL, from System32 only, so that no file beside the program can stand in for it."""
    return _windows.WinDLL(name, use_last_error=True, winmode=_LOAD_LIBRARY_SEARCH_SYSTEM32)


@functools.cache
def function(name: str, returns: Any, *takes: Any) -> Any:
    """A function such as "kernel32.CloseHandle". A missing one raises `ProbeUnavailable`."""
    file, _, symbol = name.partition(".")
    try:
        found = library(f"{file}.dll")[symbol]
    except (AttributeError, OSError):
        raise ProbeUnavailable(f"this version of Windows has no {symbol}") from None
    found.restype, found.argtypes = returns, takes
    return found


def callback(returns: Any, *takes: Any) -> Any:
    return _windows.WINFUNCTYPE(returns, *takes)


def last_error() -> int:
    return int(_windows.get_last_error())


def win_error(code: int | None = None) -> OSError:
    error: OSError = _windows.WinError(last_error() if code is None else code)
    return error


def require(succeeded: object, what: str) -> None:
    """Raise `ProbeUnavailable`, with the last error, unless the call `what` succeeded."""
    if not succeeded:
        raise ProbeUnavailable(f"{what} failed: {win_error().strerror}")


def close_handle(handle: int) -> None:
    function("kernel32.CloseHandle", wintypes.BOOL, wintypes.HANDLE)(handle)


def pid_of_window(window: int) -> int:
    """The pid of a window's process, or 0 if there is no such window."""
    pid, takes = wintypes.DWORD(), (wintypes.HWND, wintypes.LPVOID)
    function("user32.GetWindowThreadProcessId", wintypes.DWORD, *takes)(window, ctypes.byref(pid))
    return pid.value


def fd_from_handle(handle: int) -> int:
    """A file descriptor that takes the handle over."""
    return int(_runtime.open_osfhandle(handle, _O_NOINHERIT))


def reg_value(hive: str, key: str, name: str) -> Any:
    """A value from the registry, or None if it is absent or may not be read."""
    try:
        with _registry.OpenKey(getattr(_registry, hive), key) as opened:
            return _registry.QueryValueEx(opened, name)[0]
    except OSError:
        return None


def reg_string(hive: str, key: str, name: str) -> str:
    """A string from the registry, or an empty one."""
    value = reg_value(hive, key, name)
    return value if isinstance(value, str) else ""


def reg_subkeys(hive: str, key: str) -> list[str]:
    try:
        with _registry.OpenKey(getattr(_registry, hive), key) as opened:
            count = _registry.QueryInfoKey(opened)[0]
            return [_registry.EnumKey(opened, index) for index in range(count)]
    except OSError:
        return []


def set_reg_value(hive: str, key: str, name: str, value: str | int | None) -> None:
    """Set a value in the registry. None deletes it."""
    if value is None:
        with (
            contextlib.suppress(FileNotFoundError),
            _registry.OpenKey(getattr(_registry, hive), key, 0, _registry.KEY_SET_VALUE) as opened,
        ):
            _registry.DeleteValue(opened, name)
        return
    kind = _registry.REG_SZ if isinstance(value, str) else _registry.REG_DWORD
    with _registry.CreateKeyEx(getattr(_registry, hive), key, 0, _registry.KEY_SET_VALUE) as opened:
        _registry.SetValueEx(opened, name, 0, kind, value)
