"""A keeper's process: starts one app, and serves the core until the app or the core is gone."""

import contextlib
import errno
import os
import select
import socket
import time
from collections.abc import Iterator

from .. import wire
from ..channels import Channels
from ..keeper import BEAT, Keeper, Usage
from ..layout import Layout
from ..linux.segments import FileSegment  # these two make only POSIX calls
from ..linux.spawn import describe, spawn
from . import sandbox
from .family import Family


def serve(connection: socket.socket, layout: Layout) -> None:
    batches = _orders(connection)
    with contextlib.suppress(ConnectionError):
        while not (orders := next(batches)):
            pass
        job = orders.pop(0)
        assert isinstance(job, wire.Job)
        if job.sysv_key != -1:
            _send(connection, wire.Refused("apps this old cannot run on macOS", errno.ENOEXEC))
            return
        try:
            slot = os.open(layout.slot(job.slot), os.O_RDONLY | os.O_DIRECTORY)
            channels, pid = Channels(FileSegment(slot)), _start(job, layout, slot)
        except OSError as error:
            _send(connection, wire.Refused(describe(error), error.errno or 0))
            return
        family = Family(pid)
        try:
            _send(connection, wire.Running(pid))
            keeper = Keeper(job, family, channels, time.monotonic())
            while not (ended := os.wait4(pid, os.WNOHANG))[0]:
                now = time.monotonic()
                for order in orders:
                    keeper.obey(order, now)
                has_room = bool(select.select([], [connection], [], 0)[1])
                news, wake_at = keeper.advance(now, listening=has_room)
                _send(connection, *news)
                wait = min(max(wake_at - time.monotonic(), 0), BEAT)
                orders = next(batches) if select.select([connection], [], [], wait)[0] else []
            used = max(family.usage().cpu_time, ended[2].ru_utime + ended[2].ru_stime)
        finally:
            family.kill()
        code = os.waitstatus_to_exitcode(ended[1])
        _send(connection, *keeper.news(Usage(used, 0, 0)), wire.Ended(max(code, 0), max(-code, 0)))
        connection.shutdown(socket.SHUT_WR)
        for _ in batches:  # an order that found us gone would cost the core those last words
            pass


def _start(job: wire.Job, layout: Layout, slot: int) -> int:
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


def _orders(connection: socket.socket) -> Iterator[list[wire.Message]]:
    partial = b""
    while data := connection.recv(1 << 16):
        *lines, partial = (partial + data).split(b"\n")
        yield [wire.decode(line) for line in lines]
    raise ConnectionResetError


def _send(connection: socket.socket, *messages: wire.Message) -> None:
    if messages:
        connection.sendall(b"".join(map(wire.encode, messages)))
