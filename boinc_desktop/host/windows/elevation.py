"""Running a program with an administrator's permission, for which Windows asks."""

import ctypes
import subprocess
from collections.abc import Sequence
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LPCWSTR, LPVOID

from . import api

_SEE_MASK_NOCLOSEPROCESS, _SEE_MASK_NOASYNC, _SEE_MASK_FLAG_NO_UI = 0x40, 0x100, 0x400
_COINIT_APARTMENTTHREADED, _COINIT_DISABLE_OLE1DDE = 0x2, 0x4
_INFINITE = 0xFFFFFFFF


class ShellExecuteInfo(ctypes.Structure):
    """SHELLEXECUTEINFOW"""

    _fields_ = (
        *(("cbSize", DWORD), ("fMask", DWORD), ("hwnd", HWND)),
        *(("lpVerb", LPCWSTR), ("lpFile", LPCWSTR), ("lpParameters", LPCWSTR)),
        ("unused", LPVOID * 8),  # among them nShow, where zero hides the program's window
        ("hProcess", HANDLE),
    )


def run_elevated(command: Sequence[str]) -> None:
    """Run a command to its end. A refusal is an `OSError`. It shares no stream with us."""
    mode = _COINIT_APARTMENTTHREADED | _COINIT_DISABLE_OLE1DDE
    api.function("ole32.CoInitializeEx", DWORD, LPVOID, DWORD)(None, mode)
    # Without a window, the question would only blink in the task bar.
    window = api.function("user32.GetForegroundWindow", HWND)()
    what = ("runas", command[0], subprocess.list2cmdline(command[1:]))
    mask = _SEE_MASK_NOCLOSEPROCESS | _SEE_MASK_NOASYNC | _SEE_MASK_FLAG_NO_UI
    info = ShellExecuteInfo(ctypes.sizeof(ShellExecuteInfo), mask, window, *what)
    if not api.function("shell32.ShellExecuteExW", BOOL, LPVOID)(ctypes.byref(info)):
        raise api.win_error()
    api.function("kernel32.WaitForSingleObject", DWORD, HANDLE, DWORD)(info.hProcess, _INFINITE)
    api.close_handle(info.hProcess)
