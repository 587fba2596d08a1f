"""The core's end of a Unix socket to a runner, over which each keeper is handed its own."""

import abc
import asyncio
import errno
import socket
from pathlib import Path

from .. import trees, wire
from ..layout import Layout
from ..runner import Connection, StreamConnection

_PATIENCE = 60.0


class SocketRunner(abc.ABC):
    """Reaches the runner again whenever it has gone."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._socket: socket.socket | None = None
        self._hello: wire.Hello | None = None
        self._starting = asyncio.Lock()

    @abc.abstractmethod
    async def _reach(self) -> socket.socket: ...

    async def ready(self) -> wire.Hello:
        async with self._starting:
            if self._hello is None or self._is_gone():
                await self.close()
                self._hello = await self._meet()
            return self._hello

    async def connect(self) -> Connection:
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

    async def _meet(self) -> wire.Hello:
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
    async with asyncio.timeout(_PATIENCE):
        while True:
            try:
                socket.send_fds(runner, [b"+"], [end.fileno()])
            except BlockingIOError:
                await asyncio.sleep(0.05)
            else:
                return


async def _greeting(runner: socket.socket) -> wire.Hello:
    try:
        async with asyncio.timeout(_PATIENCE):
            hello = wire.decode(await asyncio.get_running_loop().sock_recv(runner, 1 << 16))
    except (OSError, ValueError) as error:
        raise OSError(errno.EAGAIN, "the runner did not start") from error
    assert isinstance(hello, wire.Hello)
    return hello


def _make_passable(directory: Path) -> None:
    directory.mkdir(exist_ok=True)
    if (mode := directory.stat().st_mode) & 0o055 != 0o055:
        directory.chmod(mode | 0o055)
