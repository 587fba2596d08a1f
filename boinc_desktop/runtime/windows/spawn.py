"""Creates a process that is in its job from the first instruction, and inherits only its streams.

Both need STARTUPINFOEX, which pywin32 lacks.

CPU tasks run at idle priority, and GPU tasks and wrappers below normal.
"""

import contextlib
import ctypes
import errno
from collections.abc import Mapping
from typing import NamedTuple

import win32con
import win32process

from ...host.windows import api
from .calls import (
    Dword,
    Pointer,
    Size,
    Word,
    attempt,
    call,
    call_for_handle,
    closing,
    fields,
    invoke,
    utf16,
)

_MAX_COMMAND_LINE = 32766
_EXTENDED_STARTUPINFO_PRESENT = 0x80000
_PROC_THREAD_ATTRIBUTE_HANDLE_LIST, _PROC_THREAD_ATTRIBUTE_JOB_LIST = 0x20002, 0x2000D
_PROCESS_MEMORY_PRIORITY, _MEMORY_PRIORITY_LOW = 0, 2


class StartupInfoEx(ctypes.Structure):
    """STARTUPINFOEXW"""

    _fields_ = fields(
        cb=Dword,
        lpReserved=Pointer,
        lpDesktop=ctypes.c_wchar_p,
        lpTitle=Pointer,
        geometry=Dword * 7,  # dwX to dwFillAttribute
        dwFlags=Dword,
        wShowWindow=Word,
        cbReserved2=Word,
        lpReserved2=Pointer,
        hStdInput=Pointer,
        hStdOutput=Pointer,
        hStdError=Pointer,
        lpAttributeList=Pointer,
    )


class _ProcessInformation(ctypes.Structure):
    """PROCESS_INFORMATION"""

    _fields_ = fields(hProcess=Pointer, hThread=Pointer, dwProcessId=Dword, dwThreadId=Dword)


class Command(NamedTuple):
    program: str
    line: str
    directory: str
    environment: Mapping[str, str]
    priority_class: int  # 0 for the core's own
    desktop: str | None  # None for the core's own
    console: bool  # whether it gets one, which is never shown
    keep_stdout: bool = False  # whether that goes where stderr does


def priority_class(nice: int | None) -> int:
    """The class for a POSIX nice value, or 0 for None. As on Linux, nothing runs above normal."""
    if nice is None:
        return 0
    if nice >= 19:
        return win32process.IDLE_PRIORITY_CLASS
    return (
        win32process.BELOW_NORMAL_PRIORITY_CLASS if nice > 0 else win32process.NORMAL_PRIORITY_CLASS
    )


def spawn(command: Command, token: int | None, job: int, stderr: int) -> tuple[int, int]:
    """Start a process, with the core's own token if none is given. Returns its handle and pid."""
    if len(utf16(command.line)) // 2 > _MAX_COMMAND_LINE:
        raise OSError(errno.E2BIG, f"Its command line is over {_MAX_COMMAND_LINE} characters")
    variables = sorted(command.environment.items(), key=lambda variable: variable[0].upper())
    environment = utf16("".join(f"{name}={value}\0" for name, value in variables) + "\0")
    flags = (
        win32process.CREATE_UNICODE_ENVIRONMENT
        | win32process.CREATE_NEW_PROCESS_GROUP
        | _EXTENDED_STARTUPINFO_PRESENT
        | (win32process.CREATE_NO_WINDOW if command.console else win32process.DETACHED_PROCESS)
        | command.priority_class
    )
    with contextlib.ExitStack() as held:
        null = held.enter_context(closing(_open_null_device()))
        for handle in (null, stderr):
            inherit = win32con.HANDLE_FLAG_INHERIT
            call("kernel32.SetHandleInformation", handle, inherit, inherit)
        lists = {
            _PROC_THREAD_ATTRIBUTE_HANDLE_LIST: (Pointer * 2)(null, stderr),
            _PROC_THREAD_ATTRIBUTE_JOB_LIST: (Pointer * 1)(job),
        }
        attempt("kernel32.InitializeProcThreadAttributeList", None, len(lists), 0, size := Size())
        attributes = ctypes.create_string_buffer(size.value)
        call("kernel32.InitializeProcThreadAttributeList", attributes, len(lists), 0, size)
        held.callback(invoke, "kernel32.DeleteProcThreadAttributeList", None, attributes)
        for kind, handles in lists.items():
            value = (handles, ctypes.sizeof(handles), None, None)
            call("kernel32.UpdateProcThreadAttribute", attributes, 0, kind, *value)
        startup = StartupInfoEx(
            cb=ctypes.sizeof(StartupInfoEx),
            lpDesktop=command.desktop,
            dwFlags=win32process.STARTF_FORCEOFFFEEDBACK | win32process.STARTF_USESTDHANDLES,
            hStdInput=null,
            hStdOutput=stderr if command.keep_stdout else null,
            hStdError=stderr,
            lpAttributeList=ctypes.addressof(attributes),
        )
        what = (command.program, ctypes.create_unicode_buffer(command.line), None, None, True)
        how = (flags, environment, command.directory, startup, started := _ProcessInformation())
        if token:
            call("advapi32.CreateProcessAsUserW", token, *what, *how)
        else:
            call("kernel32.CreateProcessW", *what, *how)
    api.close_handle(started.hThread)
    if command.priority_class == win32process.IDLE_PRIORITY_CLASS:
        _lower_memory_priority(started.hProcess)
    return started.hProcess, started.dwProcessId


def exit_code(process: int) -> int:
    call("kernel32.GetExitCodeProcess", process, code := Dword())
    return code.value


def _open_null_device() -> int:
    access = win32con.GENERIC_READ | win32con.GENERIC_WRITE
    share = win32con.FILE_SHARE_READ | win32con.FILE_SHARE_WRITE
    how = (access, share, None, win32con.OPEN_EXISTING, 0, None)
    return call_for_handle("kernel32.CreateFileW", "NUL", *how)


def _lower_memory_priority(process: int) -> None:
    """Have its pages go before the volunteer's when memory is short."""
    low = Dword(_MEMORY_PRIORITY_LOW)
    with contextlib.suppress(OSError):
        call(
            "kernel32.SetProcessInformation",
            process,
            _PROCESS_MEMORY_PRIORITY,
            low,
            ctypes.sizeof(low),
        )
