"""Keeps the computer from sleeping, through a power request. `powercfg /requests` shows it."""

import ctypes
from contextlib import ExitStack
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPVOID, LPWSTR, ULONG

from . import api

SOURCE = "Windows"
_SIMPLE_STRING = 1
_SYSTEM_REQUIRED, _EXECUTION_REQUIRED = 1, 3  # under Modern Standby it takes both


class _Reason(ctypes.Structure):  # REASON_CONTEXT
    _fields_ = (("version", ULONG), ("flags", DWORD), ("text", LPWSTR), ("rest", LPVOID * 2))


def inhibit_sleep(why: str) -> ExitStack:
    """Holds until what it returns is closed, or the process ends. It may raise `CannotTell`."""
    create = api.function("kernel32.PowerCreateRequest", HANDLE, LPVOID)
    begin = api.function("kernel32.PowerSetRequest", BOOL, HANDLE, ctypes.c_int)
    end = api.function("kernel32.PowerClearRequest", BOOL, HANDLE, ctypes.c_int)
    request = create(ctypes.byref(_Reason(0, _SIMPLE_STRING, why)))
    api.require(request != api.INVALID_HANDLE, "PowerCreateRequest")
    with ExitStack() as held:
        held.callback(api.close, request)
        for need in (_SYSTEM_REQUIRED, _EXECUTION_REQUIRED):
            api.require(begin(request, need), "PowerSetRequest")
            held.callback(end, request, need)
        return held.pop_all()
