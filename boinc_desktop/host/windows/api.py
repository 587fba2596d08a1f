"""Calling Windows, and reading its registry."""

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

MACHINE, USER = "HKEY_LOCAL_MACHINE", "HKEY_CURRENT_USER"
INVALID_HANDLE = THIS_PROCESS = wintypes.HANDLE(-1).value
_SEARCH_SYSTEM32 = 0x800
_NOT_INHERITED = 0x80


@functools.cache
def library(name: str) -> Any:
    """From the system's own folder only, so that no file beside a program can stand in for it."""
    return _windows.WinDLL(name, use_last_error=True, winmode=_SEARCH_SYSTEM32)


@functools.cache
def function(name: str, returns: Any, *takes: Any) -> Any:
    """Call `name`, such as "kernel32.CloseHandle". A missing one raises `ProbeUnavailable`."""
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


def failure(code: int | None = None) -> OSError:
    error: OSError = _windows.WinError(last_error() if code is None else code)
    return error


def require(succeeded: object, what: str) -> None:
    if not succeeded:
        raise ProbeUnavailable(f"{what} failed: {failure().strerror}")


def close(handle: int) -> None:
    function("kernel32.CloseHandle", wintypes.BOOL, wintypes.HANDLE)(handle)


def owner_of(window: int) -> int:
    """The pid; 0 if there is no such window."""
    pid, takes = wintypes.DWORD(), (wintypes.HWND, wintypes.LPVOID)
    function("user32.GetWindowThreadProcessId", wintypes.DWORD, *takes)(window, ctypes.byref(pid))
    return pid.value


def descriptor_of(handle: int) -> int:
    """It takes the handle over."""
    return int(_runtime.open_osfhandle(handle, _NOT_INHERITED))


def setting(hive: str, key: str, name: str) -> Any:
    """None if it is absent or may not be read."""
    try:
        with _registry.OpenKey(getattr(_registry, hive), key) as opened:
            return _registry.QueryValueEx(opened, name)[0]
    except OSError:
        return None


def text_setting(hive: str, key: str, name: str) -> str:
    value = setting(hive, key, name)
    return value if isinstance(value, str) else ""


def subkeys(hive: str, key: str) -> list[str]:
    try:
        with _registry.OpenKey(getattr(_registry, hive), key) as opened:
            count = _registry.QueryInfoKey(opened)[0]
            return [_registry.EnumKey(opened, index) for index in range(count)]
    except OSError:
        return []


def change_setting(hive: str, key: str, name: str, value: str | int | None) -> None:
    """None deletes it."""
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
