"""The core's end of the runner."""

import asyncio
import contextlib
import errno
import os
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ..model.launch import Isolation, Level
from . import trees, wire
from .layout import Layout

RUNNER_FLAG = "--be-the-runner"  # a bundle has no interpreter to call, so it starts itself

_PATIENCE = 60.0


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._open = True

    def send(self, message: wire.Message) -> None:
        if self._open and not self._writer.is_closing():
            self._writer.write(wire.encode(message))

    async def receive(self) -> wire.Message | None:
        """None once the keeper is gone."""
        try:
            return wire.decode(await self._reader.readline())
        except (OSError, ValueError):
            return None

    def hang_up(self) -> None:
        """Have the task killed. `receive` gives None when that is done."""
        self._open = False
        with contextlib.suppress(OSError):
            self._writer.write_eof()

    def close(self) -> None:
        self._writer.transport.abort()


class Runner:
    """Starts the runner's process, and again if it should be killed."""

    def __init__(self, layout: Layout, levels: Sequence[Level]) -> None:
        self._layout, self._levels = layout, levels
        self._process: subprocess.Popen[bytes] | None = None
        self._socket: socket.socket | None = None
        self._hello: wire.Hello | None = None
        self._starting = asyncio.Lock()

    async def ready(self) -> wire.Hello:
        async with self._starting:
            if self._hello is None or self._process is None or self._process.poll() is not None:
                await self.close()
                self._hello = await self._start()
            return self._hello

    async def connect(self) -> Connection:
        """Get a keeper for one task."""
        await self.ready()
        assert self._socket
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                socket.send_fds(self._socket, [b"+"], [theirs.fileno()])
            except OSError as error:
                ours.close()
                raise OSError(errno.EAGAIN, "the runner does not answer") from error
        return Connection(*await asyncio.open_unix_connection(sock=ours))

    async def close(self) -> None:
        process, self._process, self._hello = self._process, None, None
        if self._socket:
            self._socket.close()
        if process:
            try:
                await asyncio.to_thread(process.wait, 5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    async def _start(self) -> wire.Hello:
        trial = self._layout.trial
        for directory in (*self._layout.open_to_apps, trial.root, *trial.open_to_apps):
            _make_passable(directory)
        for directory in (trial.project("trial"), trial.slot(0), trial.scratch(0)):
            _make_passable(directory)
        self._socket, theirs = socket.socketpair()
        self._socket.setblocking(False)
        command, environment = _command()
        with theirs:
            self._process = subprocess.Popen(
                [*command, str(self._layout.root), *(level.value for level in self._levels)],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                cwd="/",
                env=environment,
                start_new_session=True,
            )
        try:
            async with asyncio.timeout(_PATIENCE):
                line = await asyncio.get_running_loop().sock_recv(self._socket, 1 << 16)
            hello = wire.decode(line)
        except (OSError, ValueError) as error:
            raise OSError(errno.EAGAIN, "the runner did not start") from error
        finally:
            trees.remove(trial.root)
        assert isinstance(hello, wire.Hello)
        return hello


def isolation_of(hello: wire.Hello) -> Isolation:
    return Isolation(Level(hello.level), hello.uid != os.geteuid(), hello.detail)


def _make_passable(directory: Path) -> None:
    directory.mkdir(exist_ok=True)
    if (mode := directory.stat().st_mode) & 0o055 != 0o055:
        directory.chmod(mode | 0o055)


def _command() -> tuple[list[str], dict[str, str]]:
    if getattr(sys, "frozen", False):
        return [sys.executable, RUNNER_FLAG], dict(os.environ)
    # Without site-packages it starts faster, and it needs nothing from there.
    home = str(Path(__file__).parents[2])
    command = [sys.executable, "-S", "-P", "-m", f"{__package__}.linux.runner"]
    return command, os.environ | {"PYTHONPATH": home}
