"""The core's end of a Unix socket to a runner, over which each supervisor is handed its own.

A runner that is the core's own child.

The runner of the system service, which has a user of its own and outlives the core.
"""

import abc
import asyncio
import errno
import os
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from ...host.linux.service import is_user, peer_of
from ...host.service import Service
from ...model.launch import Level
from .. import runner_protocol, trees
from ..layout import Layout
from ..runner import RUNNER_FLAG, StreamConnection, SupervisorConnection

_TIMEOUT = 60.0


class SocketRunner(abc.ABC):
    """Reaches the runner again whenever it has gone."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._socket: socket.socket | None = None
        self._hello: runner_protocol.Hello | None = None
        self._starting = asyncio.Lock()

    @abc.abstractmethod
    async def _reach(self) -> socket.socket: ...

    async def ready(self) -> runner_protocol.Hello:
        async with self._starting:
            if self._hello is None or self._is_gone():
                await self.close()
                self._hello = await self._meet()
            return self._hello

    async def connect(self) -> SupervisorConnection:
        await self.ready()
        assert self._socket
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                await _hand_over(self._socket, theirs)
            except BaseException as error:
                ours.close()
                if not isinstance(error, OSError):
                    raise
                raise OSError(errno.EAGAIN, "the runner does not answer") from error
        return StreamConnection(*await asyncio.open_unix_connection(sock=ours))

    async def close(self) -> None:
        self._hello = None
        if self._socket:
            self._socket.close()

    def _is_gone(self) -> bool:
        """A runner says nothing after its greeting."""
        assert self._socket
        try:
            self._socket.recv(1)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    async def _meet(self) -> runner_protocol.Hello:
        trial = self._layout.trial
        for directory in (*self._layout.open_to_apps, trial.root, *trial.open_to_apps):
            _make_passable(directory)
        for directory in (trial.project("trial"), trial.slot(0), trial.scratch(0)):
            _make_passable(directory)
        try:
            self._socket = await self._reach()
            self._socket.setblocking(False)
            return await _greeting(self._socket)
        finally:
            trees.remove(trial.root)


async def _hand_over(runner: socket.socket, end: socket.socket) -> None:
    """The socket holds a few hundred, and a large computer starts more tasks than that at once."""
    async with asyncio.timeout(_TIMEOUT):
        while True:
            try:
                socket.send_fds(runner, [b"+"], [end.fileno()])
            except BlockingIOError:
                await asyncio.sleep(0.05)
            else:
                return


async def _greeting(runner: socket.socket) -> runner_protocol.Hello:
    try:
        async with asyncio.timeout(_TIMEOUT):
            hello = runner_protocol.decode(
                await asyncio.get_running_loop().sock_recv(runner, 1 << 16)
            )
    except (OSError, ValueError) as error:
        raise OSError(errno.EAGAIN, "the runner did not start") from error
    assert isinstance(hello, runner_protocol.Hello)
    return hello


def _make_passable(directory: Path) -> None:
    directory.mkdir(exist_ok=True)
    if (mode := directory.stat().st_mode) & 0o055 != 0o055:
        directory.chmod(mode | 0o055)


class ChildRunner(SocketRunner):
    """`module` is run with the data directory and the levels, and the socket as its input."""

    def __init__(
        self, layout: Layout, levels: Sequence[Level], module: str = f"{__package__}.runner_main"
    ) -> None:
        super().__init__(layout)
        self._levels, self._module = levels, module
        self._process: subprocess.Popen[bytes] | None = None

    async def _reach(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        command, environment = _command(self._module)
        with theirs:
            try:
                self._process = subprocess.Popen(
                    [*command, str(self._layout.root), *(level.value for level in self._levels)],
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    cwd="/",
                    env=environment,
                    start_new_session=True,
                )
            except OSError:
                ours.close()
                raise
        return ours

    async def close(self) -> None:
        process, self._process = self._process, None
        await super().close()
        if process:
            try:
                await asyncio.to_thread(process.wait, 5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def _command(module: str) -> tuple[list[str], dict[str, str]]:
    if getattr(sys, "frozen", False):
        return [sys.executable, RUNNER_FLAG], dict(os.environ)
    # Without site-packages it starts faster, and Linux's runner needs nothing from there.
    bare = ["-S"] if module.startswith(f"{__package__}.") else []
    home = str(Path(__file__).parents[3])
    return [sys.executable, *bare, "-P", "-m", module], os.environ | {"PYTHONPATH": home}


_SERVICE_TIMEOUT = 10.0  # it starts along with the core


class ServedRunner(SocketRunner):
    def __init__(self, layout: Layout, service: Service) -> None:
        super().__init__(layout)
        self._service = service

    async def _reach(self) -> socket.socket:
        deadline = time.monotonic() + _SERVICE_TIMEOUT
        while True:
            line = socket.socket(socket.AF_UNIX)
            line.setblocking(False)
            failed = line.connect_ex(str(self._service.runner))
            if not failed and is_user(peer_of(line), self._service.app_user):
                return line
            line.close()
            if time.monotonic() > deadline:
                raise OSError(errno.EAGAIN, "the service boinc-desktop-runner is not running")
            await asyncio.sleep(0.1)
