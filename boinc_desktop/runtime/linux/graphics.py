"""A supervisor's process for an app's graphics program, which lives as long as its display."""

import contextlib
import errno
import os
import select
import socket

from ...host.spawning import last_line
from .. import runner_protocol
from ..posix.spawn import describe
from .process_tree import ProcessTree
from .sandbox import Sandbox, Site
from .x11_socket import Display

_MOST_COMPLAINT = 300


def show(
    job: runner_protocol.StartApp, core: socket.socket, site: Site, alarm: int
) -> list[runner_protocol.Message]:
    """Returns the last words for the core, whose hanging up also ends the program."""
    family = ProcessTree()
    hear, complain = os.pipe()
    try:
        try:
            display = Display(job.display, bytes.fromhex(job.cookie))
            sandbox = Sandbox(job, site)
            relay = display.lead_in()
            pid = sandbox.start(complain)
        except OSError as error:
            return [runner_protocol.Refused(describe(error), error.errno or errno.EAGAIN)]
        core.sendall(runner_protocol.encode(runner_protocol.Running(pid)))
        complaint = b""
        while (status := family.reap().get(pid)) is None:
            watched: list[socket.socket | int] = [
                core,
                display.watch,
                alarm,
                hear,
                *relay.readers(),
            ]
            readable, writable, _ = select.select(watched, relay.writers(), [])
            if core in readable or (display.watch in readable and _has_ended(display.watch)):
                return []
            if hear in readable:
                complaint = (complaint + os.read(hear, 1 << 16))[-_MOST_COMPLAINT:]
            if alarm in readable:
                os.read(alarm, 4096)
            relay.advance(readable, writable)
        if select.select([hear], [], [], 0)[0]:
            complaint = (complaint + os.read(hear, 1 << 16))[-_MOST_COMPLAINT:]
        code = os.waitstatus_to_exitcode(status)
        said = runner_protocol.FromApp(0, last_line(complaint))
        return [said, runner_protocol.Ended(max(code, 0), max(-code, 0))]
    finally:
        family.end()


def _has_ended(watch: socket.socket) -> bool:
    with contextlib.suppress(OSError):
        return not watch.recv(1 << 16)
    return True
