"""A supervisor's process: starts one app, and serves the core until the app or the core is gone."""

import contextlib
import errno
import math
import os
import select
import signal
import socket
import time

from .. import runner_protocol, trees
from ..posix.shmem import FileSegment
from ..posix.spawn import describe
from ..shmem import Channels
from ..supervisor import ProcessUsage, Supervisor
from . import graphics
from .port_relay import Outlets
from .process_tree import ClosedDirectories, ProcessTree
from .sandbox import Sandbox, Site
from .sysv_shmem import SysVSegment


class Link:
    """The socket to the core. Sending never blocks until `finish`."""

    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self.unsent = b""
        self._partial = b""

    def receive(self) -> list[runner_protocol.Message]:
        if not (data := self.socket.recv(1 << 16)):
            raise ConnectionResetError
        *lines, self._partial = (self._partial + data).split(b"\n")
        return [runner_protocol.decode(line) for line in lines]

    def send(self, *messages: runner_protocol.Message) -> None:
        self.unsent += b"".join(map(runner_protocol.encode, messages))
        if self.unsent:
            with contextlib.suppress(BlockingIOError):
                self.unsent = self.unsent[self.socket.send(self.unsent, socket.MSG_DONTWAIT) :]

    def finish(self, *messages: runner_protocol.Message) -> None:
        """Waits for the core to hang up: an order that found us gone would cost it these words."""
        self.socket.sendall(self.unsent + b"".join(map(runner_protocol.encode, messages)))
        self.socket.shutdown(socket.SHUT_WR)
        while self.socket.recv(1 << 16):
            pass


def wake_on_children() -> int:
    """A descriptor that becomes readable when a child ends."""
    alarm, bell = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(bell, warn_on_full_buffer=False)
    return alarm


def serve(connection: socket.socket, site: Site) -> None:
    link = Link(connection)
    with contextlib.suppress(ConnectionError):
        while not (orders := link.receive()):
            pass
        job = orders.pop(0)
        assert isinstance(job, runner_protocol.StartApp)
        if job.display >= 0:
            last_words = graphics.show(job, connection, site, wake_on_children())
        else:
            with contextlib.ExitStack() as clean_up:
                last_words = _run(job, orders, link, site, clean_up)
        link.finish(*last_words)


def _run(
    job: runner_protocol.StartApp,
    orders: list[runner_protocol.Message],
    link: Link,
    site: Site,
    clean_up: contextlib.ExitStack,
) -> list[runner_protocol.Message]:
    family, alarm = ProcessTree(), wake_on_children()
    try:
        slot, closed = _hold_directories(job, site, clean_up)
        clean_up.callback(family.end)
        flags = os.O_WRONLY | os.O_APPEND | os.O_NOFOLLOW | os.O_NONBLOCK
        stderr = os.open("stderr.txt", flags, dir_fd=slot)
        outlets = Outlets(runner_protocol.SERVICES)
        sandbox = Sandbox(job, site)
        segment = FileSegment(slot) if job.sysv_key == -1 else SysVSegment(job.sysv_key)
        clean_up.callback(segment.close)
    except OSError as error:
        return [
            runner_protocol.Refused(
                f"its sandbox could not be set up: {describe(error)}", errno.EAGAIN
            )
        ]
    try:
        pid = sandbox.start(stderr)
    except OSError as error:
        return [runner_protocol.Refused(describe(error), error.errno or 0)]
    family.settle(sandbox.helpers, closed)
    family.demote(job.nice)
    link.send(runner_protocol.Running(pid))

    supervisor = Supervisor(job, family, Channels(segment), time.monotonic())
    while True:
        now = time.monotonic()
        for order in orders:
            if isinstance(order, runner_protocol.Expose):
                with contextlib.suppress(OSError):  # the task matters more than its graphics
                    link.send(runner_protocol.Exposed(order.service, outlets.open(*order)))
            else:
                supervisor.obey(order, now)
        news, wake_at = supervisor.advance(now, listening=not link.unsent)
        if news or link.unsent:
            link.send(*news)
            family.demote(job.nice)
        if (status := family.reap().get(pid)) is not None:
            break
        wait = None if math.isinf(wake_at) else max(0.0, wake_at - time.monotonic())
        blocked = [link.socket] if link.unsent else []
        readers = [end for relay in outlets.relays for end in relay.readers()]
        writers = [end for relay in outlets.relays for end in relay.writers()]
        watched: list[socket.socket | int] = [link.socket, alarm, *readers]
        ready, free, _ = select.select(watched, blocked + writers, [], wait)
        for relay in outlets.relays:
            relay.advance(ready, free)
        orders = link.receive() if link.socket in ready else []
        if alarm in ready:
            os.read(alarm, 4096)
    code = os.waitstatus_to_exitcode(status)
    final = supervisor.news(ProcessUsage(family.usage().cpu_time, 0, 0))
    return [*final, runner_protocol.Ended(max(code, 0), max(-code, 0))]


def _hold_directories(
    job: runner_protocol.StartApp, site: Site, clean_up: contextlib.ExitStack
) -> tuple[int, list[ClosedDirectories]]:
    """Whatever modes the app gives its files, the core must be able to collect and delete them."""
    layout = site.layout
    slot, scratch, project = (
        os.open(path, os.O_RDONLY | os.O_DIRECTORY)
        for path in (layout.slot(job.slot), layout.scratch(job.slot), layout.project(job.project))
    )
    clean_up.callback(trees.share, slot)
    clean_up.callback(trees.share, scratch)
    for name in job.outputs:
        clean_up.callback(trees.share_file, project, name)
    if (core := os.fstat(project).st_uid) not in (
        0,
        os.geteuid(),
    ):  # the core is neither root nor us
        clean_up.callback(trees.share, project)
    return slot, [ClosedDirectories(top, core) for top in (slot, scratch)]
