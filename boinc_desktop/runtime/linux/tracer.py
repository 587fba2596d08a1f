"""Gives an app a /tmp and sockets of its own where no namespace does, by tracing it.

The seccomp filter stops a thread at each call that names a file or an address, and a process of
ours looks at the call. Names are left to `file_names`, which is only a convenience. Calls that
connect or listen are left to `own_sockets`, which is a guard.

Seccomp's own notifications would need no tracer. But a signal can interrupt a call that waits for
one, and programs do not expect EINTR from stat or exec.
"""

import contextlib
import errno
import functools
import os
import signal
import socket
import struct
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn

from . import libc, ptrace, syscalls
from .file_names import FileNames
from .own_sockets import OwnSockets

_STOP_SIGNALS = (signal.SIGSTOP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU)
_ANY_THREAD = 0x40000000  # __WALL
_RETRY_INTERVAL = 0.002  # of a connection that is not made yet
_PID = struct.Struct("i")


@functools.cache
def permitted() -> bool:
    """Whether an ordinary user may trace their own processes here."""
    with contextlib.suppress(FileNotFoundError):
        return int(Path("/proc/sys/kernel/yama/ptrace_scope").read_text()) < 2
    return True


class Tracer:
    """The tracing process of one task. It ends with the last process that it traces.

    `prepare` is called in it first. Without `names`, only sockets are looked after.
    """

    def __init__(
        self, names: FileNames | None, sockets: OwnSockets, prepare: Callable[[], None]
    ) -> None:
        self._names, self._sockets = names, sockets
        self._changed: dict[int, ptrace.Call] = {}  # by thread, until the call returns
        self._waiting: dict[int, Iterator[None]] = {}  # by thread, what is left of `_carry_out`
        self._line, theirs = socket.socketpair()
        self.pid = os.fork() or self._serve(theirs, prepare)
        theirs.close()

    def trace_me(self) -> None:
        """Have the calling process traced, with all that it starts."""
        libc.allow_tracing_by(*_PID.unpack(self._line.recv(_PID.size)))
        self._line.sendall(_PID.pack(os.getpid()))
        if not self._line.recv(1):
            raise OSError(errno.EAGAIN, "ptrace is not permitted")

    def _serve(self, line: socket.socket, prepare: Callable[[], None]) -> NoReturn:
        try:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.closerange(3, line.fileno())
            os.closerange(line.fileno() + 1, os.sysconf("SC_OPEN_MAX"))
            libc.name_process("boinc-tracer")
            prepare()
            libc.drop_privileges()
            libc.forbid_tracing()
            line.sendall(_PID.pack(os.getpid()))
            (app,) = _PID.unpack(line.recv(_PID.size))
            ptrace.request(ptrace.SEIZE, app, ptrace.OPTIONS)
            line.sendall(b"!")
            with contextlib.suppress(ChildProcessError):
                while True:
                    self._take_turn()
        except Exception as error:
            print(f"A task's tracer failed: {error!r}", file=sys.stderr, flush=True)
        finally:
            os._exit(0)

    def _take_turn(self) -> None:
        """Serve each thread that has stopped, and go on with the calls that wait.

        All are collected first. The kernel names the newest, so busy ones would starve the others.
        """
        stops: list[tuple[int, int]] = []
        while True:
            found = os.waitpid(-1, _ANY_THREAD | (os.WNOHANG if stops or self._waiting else 0))
            if not found[0]:
                break
            stops.append(found)
        for thread, status in stops:
            with contextlib.suppress(ProcessLookupError):  # it can be killed at any moment
                self._serve_stop(thread, status)
        for thread in list(self._waiting):
            self._advance(thread)
        if not stops and self._waiting:
            time.sleep(_RETRY_INTERVAL)

    def _serve_stop(self, thread: int, status: int) -> None:
        self._waiting.pop(thread, None)  # it has ended, or another thread's exec has replaced it
        changed = self._changed.pop(thread, None)  # after an exec there is nothing to give back
        if not os.WIFSTOPPED(status):
            return
        number, event = os.WSTOPSIG(status), status >> 16
        if event == ptrace.EVENT_SECCOMP:
            self._waiting[thread] = self._carry_out(_without_socketcall(ptrace.Call(thread)))
            self._advance(thread)
        elif event == ptrace.EVENT_STOP and number in _STOP_SIGNALS:
            ptrace.request(ptrace.LISTEN, thread)
        elif changed and number == ptrace.SYSCALL_STOP:
            changed.finish()
            ptrace.request(ptrace.CONT, thread)
        else:
            ptrace.request(ptrace.CONT, thread, 0 if event else number)

    def _advance(self, thread: int) -> None:
        try:
            next(self._waiting[thread])
        except (StopIteration, ProcessLookupError):
            del self._waiting[thread]

    def _carry_out(self, call: ptrace.Call) -> Iterator[None]:
        """Change or answer a call, and let its thread go on. Yields while a connection is made."""
        if self._names and call.name in syscalls.PATH_POSITIONS:
            self._names.change(call)
        elif call.name == "bind":
            self._sockets.bind(call, self._moved)
        elif call.name in ("socket", "socketpair"):
            self._sockets.make_harmless(call)
        elif call.name == "listen":
            call.result = self._sockets.listen(call)
        elif call.name == "connect":
            call.result = yield from self._sockets.connect(call, self._moved)
        if call.changed:
            call.apply()
            self._changed[call.thread] = call
        else:
            ptrace.request(ptrace.CONT, call.thread)

    def _moved(self, thread: int, path: bytes) -> bytes:
        return self._names.moved(thread, path) if self._names else path


def _without_socketcall(call: ptrace.Call) -> ptrace.Call:
    """Turn a socketcall into the call that it stands for, which the filter then judges."""
    if call.name == "socketcall" and (meant := syscalls.SOCKETCALLS.get(call.arguments[0] & 0xFF)):
        call.name, count = meant
        words = call.read(call.arguments[1] & 0xFFFFFFFF, 4 * count).ljust(24, b"\0")
        call.arguments = list(struct.unpack("6I", words))
    return call
