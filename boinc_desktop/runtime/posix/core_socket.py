"""A supervisor process's end of its socket to the core."""

import contextlib
import os
import socket
from collections.abc import Sequence

from .. import runner_protocol
from ..runner_protocol import Message

_CHUNK_BYTES = 1 << 16


class CoreSocket:
    """Call `receive_request` first and `finish` last. Nothing blocks in between.

    Every method raises ConnectionError if the core has hung up.
    """

    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self.unsent = b""  # what the socket had no room for
        self._partial_line = b""
        self._commands: list[Message] = []

    def receive_request(self) -> runner_protocol.StartApp | runner_protocol.RemoveContainer:
        """Wait for the core's first message."""
        while not self._commands:
            self._read()
        self.socket.setblocking(False)
        request = self._commands.pop(0)
        assert isinstance(request, runner_protocol.StartApp | runner_protocol.RemoveContainer)
        return request

    def receive(self) -> list[Message]:
        """The commands that have arrived, including any that came along with the first message."""
        with contextlib.suppress(BlockingIOError):
            self._read()
        commands, self._commands = self._commands, []
        return commands

    def send(self, messages: Sequence[Message]) -> None:
        """Send as much as fits, beginning with what is left from earlier calls."""
        self.unsent += b"".join(map(runner_protocol.encode, messages))
        if self.unsent:
            with contextlib.suppress(BlockingIOError):
                self.unsent = self.unsent[self.socket.send(self.unsent) :]

    def finish(self, messages: Sequence[Message]) -> None:
        """Send the last messages, and wait for the core to hang up.

        If we closed first, a late command would fail, and the core would drop them unread.
        """
        self.socket.setblocking(True)
        self.socket.sendall(self.unsent + b"".join(map(runner_protocol.encode, messages)))
        self.socket.shutdown(socket.SHUT_WR)
        while self.socket.recv(_CHUNK_BYTES):
            pass

    def _read(self) -> None:
        if not (data := self.socket.recv(_CHUNK_BYTES)):
            raise ConnectionResetError
        *lines, self._partial_line = (self._partial_line + data).split(b"\n")
        self._commands += map(runner_protocol.decode, lines)


def ended(wait_status: int) -> runner_protocol.Ended:
    """The message for a process that ended with this status from `wait`."""
    code = os.waitstatus_to_exitcode(wait_status)
    return runner_protocol.Ended(exit_code=max(code, 0), signal=max(-code, 0))
