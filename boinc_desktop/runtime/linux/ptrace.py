"""Reads and changes a system call at which a traced thread has stopped. See ptrace(2)."""

import ctypes
import io
import os
import struct
from typing import NamedTuple

from . import libc
from .syscalls import ARCHITECTURES, ARM, ARM64, I386, NUMBERS, X86_64, number_of

CONT, SYSCALL, SEIZE, LISTEN = 7, 24, 0x4206, 0x4208
EVENT_SECCOMP, EVENT_STOP = 7, 128
SYSCALL_STOP = 0x85  # in a signal's place

# Mark system-call stops; follow fork, vfork and clone; report exec and the filter's stops; and kill
# every traced process if the tracer ends.
OPTIONS = 0x1 | 0x2 | 0x4 | 0x8 | 0x10 | 0x80 | 0x100000

_GET_REGISTERS, _SET_REGISTERS, _GET_SYSCALL_INFO = 0x4204, 0x4205, 0x420E
_GENERAL_REGISTERS = 1
_SYSCALL_INFO = struct.Struct("4xI8xQQ6Q")  # architecture, stack pointer, number, arguments
_RED_ZONE = 128  # below the stack pointer, and still in use
_PATH_MAX = 4096
_NAMES = {
    (architecture, number): name
    for name, numbers in NUMBERS.items()
    for architecture, number in zip(ARCHITECTURES, numbers, strict=True)
}


class _Places(NamedTuple):
    """Where a call's parts are among the general registers."""

    width: int
    arguments: tuple[int, ...]
    result: int
    number: int = -1  # needed only for socketcall


# By the call's architecture and the size of the registers, since 64-bit code can make 32-bit calls.
_PLACES = {
    (X86_64, 216): _Places(8, (14, 13, 12, 7, 9, 8), 10),
    (I386, 216): _Places(8, (5, 11, 12, 13, 14, 4), 10, 15),
    (I386, 68): _Places(4, (0, 1, 2, 3, 4, 5), 6, 11),
    (ARM64, 272): _Places(8, (0, 1, 2, 3, 4, 5), 0),
    (ARM, 72): _Places(4, (0, 1, 2, 3, 4, 5), 0),
}


def request(what: int, thread: int, data: int = 0) -> None:
    libc.call("ptrace", what, thread, 0, data)


class Call:
    """A system call that is about to be made.

    Change `name` or `arguments`, or set a `result` to answer in the kernel's place. Then `apply`.
    """

    def __init__(self, thread: int) -> None:
        info = ctypes.create_string_buffer(_SYSCALL_INFO.size)
        libc.call("ptrace", _GET_SYSCALL_INFO, thread, len(info), ctypes.addressof(info))
        self._architecture, stack, number, *arguments = _SYSCALL_INFO.unpack(info.raw)
        self.thread = thread
        self.name = self._given_name = _NAMES.get((self._architecture, number), "")
        self.arguments: list[int] = arguments
        self.result: int | None = None
        self._given = tuple(arguments)
        self._unused_stack: int = stack - _RED_ZONE

    @property
    def changed(self) -> bool:
        same = (self.name, tuple(self.arguments)) == (self._given_name, self._given)
        return not same or self.result is not None

    def read(self, address: int, count: int) -> bytes:
        """Up to `count` bytes of the thread's memory, as far as it can be read."""
        try:
            with self._memory("rb") as memory:
                return os.pread(memory.fileno(), count, address)
        except (OSError, OverflowError):
            return b""

    def path(self, position: int) -> bytes:
        return self.read(self.arguments[position], _PATH_MAX).partition(b"\0")[0]

    def point(self, position: int, data: bytes) -> None:
        """Make an argument point to `data`, which is put below the thread's stack."""
        self._unused_stack = (self._unused_stack - len(data) - 1) & ~0xF
        try:
            with self._memory("r+b") as memory:
                os.pwrite(memory.fileno(), data + b"\0", self._unused_stack)
        except (OSError, OverflowError):
            return
        self.arguments[position] = self._unused_stack

    def apply(self) -> None:
        """Let the thread make the changed call, and stop again for `finish`."""
        if self.result is not None:
            self.arguments[0] = -1  # no descriptor and no family, so the kernel does nothing
        self._set(self.name, self.arguments)
        request(SYSCALL, self.thread)

    def finish(self) -> None:
        """Give the thread its own arguments back, once the call has been made."""
        self._set(self._given_name, self._given, finished=True)

    def _set(
        self, name: str, arguments: list[int] | tuple[int, ...], finished: bool = False
    ) -> None:
        registers = ctypes.create_string_buffer(512)
        vector = (ctypes.c_size_t * 2)(ctypes.addressof(registers), len(registers))
        about = self.thread, _GENERAL_REGISTERS, ctypes.addressof(vector)
        libc.call("ptrace", _GET_REGISTERS, *about)
        places = _PLACES[self._architecture, vector[1]]
        words = memoryview(registers).cast("B").cast("Q" if places.width == 8 else "I")
        values = dict(zip(places.arguments, arguments, strict=True))
        if self.name != self._given_name:
            values[places.number] = number_of(name, self._architecture) or 0
        if finished:  # on ARM the result takes the place of the first argument
            values[places.result] = words[places.result] if self.result is None else self.result
        for place, value in values.items():
            words[place] = value % (1 << 8 * places.width)
        libc.call("ptrace", _SET_REGISTERS, *about)

    def _memory(self, mode: str) -> io.FileIO:
        return io.FileIO(f"/proc/{self.thread}/mem", mode)
