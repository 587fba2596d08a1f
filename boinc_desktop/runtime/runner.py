"""The core's end of the runner, of which each operating system has its own."""

import asyncio
import contextlib
import sys
from collections.abc import Sequence
from typing import Protocol

from ..host.service import service_at
from ..model.launch import Isolation, Level
from . import runner_protocol
from .layout import Layout
from .system import users

RUNNER_FLAG = "--be-the-runner"  # a bundle has no interpreter to call, so it starts itself


class SupervisorConnection(Protocol):
    """To the supervisor of one task."""

    def send(self, message: runner_protocol.Message) -> None: ...

    async def receive(self) -> runner_protocol.Message | None:
        """None once the supervisor is gone."""

    def hang_up(self) -> None:
        """Have the task killed. `receive` gives None when that is done."""

    def close(self) -> None: ...


class StreamConnection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._open = True

    def send(self, message: runner_protocol.Message) -> None:
        if self._open and not self._writer.is_closing():
            self._writer.write(runner_protocol.encode(message))

    async def receive(self) -> runner_protocol.Message | None:
        try:
            return runner_protocol.decode(await self._reader.readline())
        except (OSError, ValueError):
            return None

    def hang_up(self) -> None:
        self._open = False
        with contextlib.suppress(OSError):
            self._writer.write_eof()

    def close(self) -> None:
        self._writer.transport.abort()


class Runner(Protocol):
    """`ready` and `connect` raise an OSError with EAGAIN if no task can be started for now."""

    async def ready(self) -> runner_protocol.Hello:
        """Start or reach the runner, and again if it has gone."""

    async def connect(self) -> SupervisorConnection:
        """Get a supervisor for one task."""

    async def close(self) -> None: ...


def runner_for(layout: Layout, levels: Sequence[Level]) -> Runner:
    if sys.platform == "win32":
        from .windows.runner import ThreadRunner

        return ThreadRunner(layout, levels)
    from .linux.runner_client import ChildRunner, ServedRunner

    if sys.platform == "darwin":
        return ChildRunner(layout, levels, f"{__package__}.macos.runner_main")
    service = service_at(layout.root)
    return ServedRunner(layout, service) if service else ChildRunner(layout, levels)


def isolation_of(hello: runner_protocol.Hello) -> Isolation:
    return Isolation(Level(hello.level), users.AppUser(hello.uid, hello.gid).separate, hello.detail)
