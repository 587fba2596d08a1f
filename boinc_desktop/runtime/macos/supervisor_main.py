"""A supervisor's process: starts one app, and serves the core until the app or the core is gone.

An app's processes: its process group, and those that were seen below it before they left.
"""

import contextlib
import errno
import os
import select
import signal
import socket
import time
from collections.abc import Iterator

import psutil

from .. import runner_protocol
from ..layout import Layout
from ..posix.shmem import FileSegment  # these two make only POSIX calls
from ..posix.spawn import describe, spawn
from ..shmem import Channels
from ..supervisor import BEAT, ProcessUsage, Supervisor
from . import sandbox


class ProcessTree:
    def __init__(self, head: int) -> None:
        self._head = head
        self._members = {psutil.Process(head)}
        self._times: dict[psutil.Process, float] = {}

    def freeze(self) -> None:
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)

    def kill(self) -> None:
        self._signal(signal.SIGKILL)

    def usage(self) -> ProcessUsage:
        """The system does not tell the time of ended children, so their last figures stay."""
        self._members = {each for each in self._members if each.is_running()}
        for process in list(self._members):
            with contextlib.suppress(psutil.Error):
                if process.pid == self._head or process.ppid() == 1:
                    self._members.update(process.children(recursive=True))
        resident = 0
        for process in self._members:
            with contextlib.suppress(psutil.Error), process.oneshot():
                self._times[process] = sum(process.cpu_times()[:2])
                resident += process.memory_info().rss
        return ProcessUsage(sum(self._times.values()), resident, 0)

    def _signal(self, number: int) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._head, number)
        for process in self._members:
            with contextlib.suppress(psutil.Error):
                process.send_signal(number)


def serve(connection: socket.socket, layout: Layout) -> None:
    batches = _orders(connection)
    with contextlib.suppress(ConnectionError):
        while not (orders := next(batches)):
            pass
        job = orders.pop(0)
        assert isinstance(job, runner_protocol.StartApp)
        if job.sysv_key != -1:
            _send(
                connection,
                runner_protocol.Refused("apps this old cannot run on macOS", errno.ENOEXEC),
            )
            return
        try:
            slot = os.open(layout.slot(job.slot), os.O_RDONLY | os.O_DIRECTORY)
            channels, pid = Channels(FileSegment(slot)), _start(job, layout, slot)
        except OSError as error:
            _send(connection, runner_protocol.Refused(describe(error), error.errno or 0))
            return
        family = ProcessTree(pid)
        try:
            _send(connection, runner_protocol.Running(pid))
            supervisor = Supervisor(job, family, channels, time.monotonic())
            while not (ended := os.wait4(pid, os.WNOHANG))[0]:
                now = time.monotonic()
                for order in orders:
                    supervisor.obey(order, now)
                has_room = bool(select.select([], [connection], [], 0)[1])
                news, wake_at = supervisor.advance(now, listening=has_room)
                _send(connection, *news)
                wait = min(max(wake_at - time.monotonic(), 0), BEAT)
                orders = next(batches) if select.select([connection], [], [], wait)[0] else []
            used = max(family.usage().cpu_time, ended[2].ru_utime + ended[2].ru_stime)
        finally:
            family.kill()
        code = os.waitstatus_to_exitcode(ended[1])
        _send(
            connection,
            *supervisor.news(ProcessUsage(used, 0, 0)),
            runner_protocol.Ended(max(code, 0), max(-code, 0)),
        )
        connection.shutdown(socket.SHUT_WR)
        for _ in batches:  # an order that found us gone would cost the core those last words
            pass


def _start(job: runner_protocol.StartApp, layout: Layout, slot: int) -> int:
    def prepare() -> None:
        os.setsid()
        os.fchdir(slot)
        if job.nice is not None:
            with contextlib.suppress(PermissionError):  # a priority can only be lowered
                os.setpriority(os.PRIO_PROCESS, 0, job.nice)

    flags = os.O_WRONLY | os.O_APPEND | os.O_NOFOLLOW | os.O_NONBLOCK
    stderr, nothing = os.open("stderr.txt", flags, dir_fd=slot), os.open(os.devnull, os.O_RDWR)
    command, environment = sandbox.command(job, layout), sandbox.environment(job, layout)
    return spawn(command, environment, (nothing, nothing, stderr), prepare)


def _orders(connection: socket.socket) -> Iterator[list[runner_protocol.Message]]:
    partial = b""
    while data := connection.recv(1 << 16):
        *lines, partial = (partial + data).split(b"\n")
        yield [runner_protocol.decode(line) for line in lines]
    raise ConnectionResetError


def _send(connection: socket.socket, *messages: runner_protocol.Message) -> None:
    if messages:
        connection.sendall(b"".join(map(runner_protocol.encode, messages)))
