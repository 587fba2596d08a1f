"""Creates a process that is in its job from the first instruction, and inherits nothing else."""

import contextlib
import ctypes
import errno
from collections.abc import Mapping
from typing import NamedTuple

from ...host.windows import api
from .calls import Dword, Pointer, Size, Word, attempt, call, closing, fields, make, raw, wide

IDLE, BELOW_NORMAL, NORMAL = 0x40, 0x4000, 0x20

_LONGEST_COMMAND = 32766
_WIDE_ENVIRONMENT, _EXTENDED, _NO_WINDOW, _OWN_GROUP = 0x400, 0x80000, 0x8000000, 0x200
_NO_CONSOLE = 8
_NO_BUSY_POINTER, _USE_STREAMS = 0x80, 0x100
_HANDLE_LIST, _JOB_LIST = 0x20002, 0x2000D
_READ_AND_WRITE, _SHARED, _EXISTING = 0xC0000000, 3, 3
_MEMORY_PRIORITY, _LOW = 0, 2


class Startup(ctypes.Structure):
    """STARTUPINFOEXW"""

    _fields_ = fields(
        size=Dword,
        reserved=Pointer,
        desktop=ctypes.c_wchar_p,
        title=Pointer,
        geometry=Dword * 7,
        flags=Dword,
        show=Word * 2,
        for_the_library=Pointer,
        streams=Pointer * 3,
        attributes=Pointer,
    )


class _Started(ctypes.Structure):
    _fields_ = fields(process=Pointer, thread=Pointer, pid=Dword, tid=Dword)


class Command(NamedTuple):
    program: str
    line: str
    directory: str
    environment: Mapping[str, str]
    priority: int  # a class, or 0 for ours
    desktop: str | None
    console: bool


def priority_class(nice: int | None) -> int:
    """As on Linux, nothing runs above normal."""
    return 0 if nice is None else IDLE if nice >= 19 else BELOW_NORMAL if nice > 0 else NORMAL


def spawn(command: Command, token: int | None, job: int, stderr: int) -> tuple[int, int]:
    """The process's handle and its id."""
    if len(wide(command.line)) // 2 > _LONGEST_COMMAND:
        raise OSError(errno.E2BIG, f"Its command line is over {_LONGEST_COMMAND} characters")
    settings = sorted(command.environment.items(), key=lambda setting: setting[0].upper())
    block = wide("".join(f"{name}={value}\0" for name, value in settings) + "\0")
    flags = _WIDE_ENVIRONMENT | _EXTENDED | _OWN_GROUP | command.priority
    flags |= _NO_WINDOW if command.console else _NO_CONSOLE
    with contextlib.ExitStack() as held:
        opened = make("kernel32.CreateFileW", "NUL", _READ_AND_WRITE, _SHARED, 0, _EXISTING, 0, 0)
        nothing = held.enter_context(closing(opened))
        for handle in (nothing, stderr):
            call("kernel32.SetHandleInformation", handle, 1, 1)
        lists = {_HANDLE_LIST: (Pointer * 2)(nothing, stderr), _JOB_LIST: (Pointer * 1)(job)}
        attempt("kernel32.InitializeProcThreadAttributeList", None, len(lists), 0, size := Size())
        attributes = ctypes.create_string_buffer(size.value)
        call("kernel32.InitializeProcThreadAttributeList", attributes, len(lists), 0, size)
        held.callback(raw, "kernel32.DeleteProcThreadAttributeList", None, attributes)
        for kind, handles in lists.items():
            value = (handles, ctypes.sizeof(handles), None, None)
            call("kernel32.UpdateProcThreadAttribute", attributes, 0, kind, *value)
        startup = Startup(
            size=ctypes.sizeof(Startup),
            desktop=command.desktop,
            flags=_NO_BUSY_POINTER | _USE_STREAMS,
            streams=(nothing, nothing, stderr),
            attributes=ctypes.addressof(attributes),
        )
        what = (command.program, ctypes.create_unicode_buffer(command.line), None, None, True)
        how = (flags, block, command.directory, startup, started := _Started())
        if token:
            call("advapi32.CreateProcessAsUserW", token, *what, *how)
        else:
            call("kernel32.CreateProcessW", *what, *how)
    api.close(started.thread)
    if command.priority == IDLE:  # its pages go before the volunteer's when memory is short
        with contextlib.suppress(OSError):
            call(
                "kernel32.SetProcessInformation", started.process, _MEMORY_PRIORITY, Dword(_LOW), 4
            )
    return started.process, started.pid


def exit_code(process: int) -> int:
    call("kernel32.GetExitCodeProcess", process, code := Dword())
    return code.value
