"""Gives an app a /tmp and sockets of its own where no namespace does, by tracing it.

The seccomp filter stops a thread at each call that names a file or an address, and a process of
ours looks at the call. A name in /tmp, /var/tmp or /dev/shm is changed to one in the task's
temporary directory. That is only a convenience: Landlock judges the call as it is then made. Calls
that connect or listen are left to `own_sockets`, which is a guard.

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
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NoReturn

from . import libc, ptrace, syscalls
from .own_sockets import OwnSockets

_TEMPORARY = (b"/tmp/", b"/var/tmp/", b"/dev/shm/")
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


class TemporaryNames:
    """Maps names in the shared temporary directories into `target`.

    The `shown` paths, such as a data directory in /tmp, keep their meaning.
    """

    def __init__(self, target: str, shown: Collection[Path]) -> None:
        self._target = os.fsencode(target)
        self._kept = {_entry(os.fsencode(path)) for path in shown}

    def moved(self, path: bytes) -> bytes:
        if (entry := _entry(path)) is None or entry in self._kept:
            return path
        return self._target + path[len(entry[0]) - 1 :]


def _entry(path: bytes) -> tuple[bytes, bytes] | None:
    """The temporary directory that a path is in, and the name in that which it goes through."""
    for top in _TEMPORARY:
        if (path + b"/").startswith(top):
            return top, path[len(top) :].partition(b"/")[0]
    return None


class Tracer:
    """The tracing process of one task. It ends with the last process that it traces.

    `prepare` is called in it first. Without `names`, only sockets are looked after.
    """

    def __init__(
        self, names: TemporaryNames | None, sockets: OwnSockets, prepare: Callable[[], None]
    ) -> None:
        self._names, self._sockets = names, sockets
        self._changed: dict[int, ptrace.Call] = {}  # by thread, until the call returns
        self._connecting: list[ptrace.Call] = []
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
                    self._next_stop()
        except Exception as error:
            print(f"A task's tracer failed: {error!r}", file=sys.stderr, flush=True)
        finally:
            os._exit(0)

    def _next_stop(self) -> None:
        waiting, self._connecting = self._connecting, []
        for call in waiting:
            with contextlib.suppress(ProcessLookupError):
                self._decide(call)
        thread, status = os.waitpid(-1, _ANY_THREAD | (os.WNOHANG if self._connecting else 0))
        if not thread:
            return time.sleep(_RETRY_INTERVAL)
        changed = self._changed.pop(thread, None)  # after an exec there is nothing to give back
        if not os.WIFSTOPPED(status):
            self._connecting = [call for call in self._connecting if call.thread != thread]
            return None
        number, event = os.WSTOPSIG(status), status >> 16
        with contextlib.suppress(ProcessLookupError):  # it can be killed at any moment
            if event == ptrace.EVENT_SECCOMP:
                self._decide(_without_socketcall(ptrace.Call(thread)))
            elif event == ptrace.EVENT_STOP and number in _STOP_SIGNALS:
                ptrace.request(ptrace.LISTEN, thread)
            elif changed and number == ptrace.SYSCALL_STOP:
                changed.finish()
                ptrace.request(ptrace.CONT, thread)
            else:
                ptrace.request(ptrace.CONT, thread, 0 if event else number)
        return None

    def _decide(self, call: ptrace.Call) -> None:
        if call.name in syscalls.PATH_POSITIONS:
            self._move_paths(call)
        elif call.name == "bind":
            self._sockets.bind(call, self._moved)
        elif call.name == "socket":
            self._sockets.make_harmless(call)
        elif call.name == "listen":
            call.result = self._sockets.listen(call)
        elif call.name == "connect":
            call.result = self._sockets.connect(call, self._moved)
            if call.result is None:
                return self._connecting.append(call)
        if not call.changed:
            return ptrace.request(ptrace.CONT, call.thread)
        call.apply()
        self._changed[call.thread] = call
        return None

    def _moved(self, path: bytes) -> bytes:
        return self._names.moved(path) if self._names else path

    def _move_paths(self, call: ptrace.Call) -> None:
        for position in syscalls.PATH_POSITIONS[call.name]:
            path = call.path(position)
            # Before version 2.34, glibc uses /dev/shm only if statfs calls it a tmpfs.
            checking = call.name.startswith("statfs") and path == b"/dev/shm/"
            if not checking and (moved := self._moved(path)) != path:
                call.point(position, moved)


def _without_socketcall(call: ptrace.Call) -> ptrace.Call:
    """Turn a socketcall into the call that it stands for, which the filter then judges."""
    if call.name == "socketcall" and (meant := syscalls.SOCKETCALLS.get(call.arguments[0] & 0xFF)):
        call.name, count = meant
        words = call.read(call.arguments[1] & 0xFFFFFFFF, 4 * count).ljust(24, b"\0")
        call.arguments = list(struct.unpack("6I", words))
    return call
