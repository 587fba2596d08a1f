"""Running a program with an administrator's permission, for which Windows asks."""

import ctypes
import subprocess
from collections.abc import Sequence
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LPCWSTR, LPVOID

from . import api

_KEEP_PROCESS, _SYNCHRONOUS, _NO_ERROR_BOX = 0x40, 0x100, 0x400
_APARTMENT_WITHOUT_DDE = 6
_FOREVER = 0xFFFFFFFF


class Order(ctypes.Structure):
    """SHELLEXECUTEINFOW"""

    _fields_ = (
        *(("size", DWORD), ("mask", DWORD), ("window", HWND)),
        *(("verb", LPCWSTR), ("program", LPCWSTR), ("arguments", LPCWSTR)),
        *(("unused", LPVOID * 8), ("process", HANDLE)),  # zero there hides the program's window
    )


def run_elevated(command: Sequence[str]) -> None:
    """Returns when it has ended. A refusal is an `OSError`. It shares no stream with us."""
    api.function("ole32.CoInitializeEx", DWORD, LPVOID, DWORD)(None, _APARTMENT_WITHOUT_DDE)
    # Without a window, the question would only blink in the task bar.
    window = api.function("user32.GetForegroundWindow", HWND)()
    what = ("runas", command[0], subprocess.list2cmdline(command[1:]))
    order = Order(ctypes.sizeof(Order), _KEEP_PROCESS | _SYNCHRONOUS | _NO_ERROR_BOX, window, *what)
    if not api.function("shell32.ShellExecuteExW", BOOL, LPVOID)(ctypes.byref(order)):
        raise api.failure()
    api.function("kernel32.WaitForSingleObject", DWORD, HANDLE, DWORD)(order.process, _FOREVER)
    api.close(order.process)
