"""Carries connections across the edge of a task's network namespace.

A socket stays in the namespace where it was made. So the supervisor makes the outer ones before it
joins the sandbox, and the inner ones afterwards. It can then start no thread, and never blocks.
"""

import contextlib
import os
import socket
from collections.abc import Callable, Collection

MOST_CONNECTIONS = 32

_CHUNK = 1 << 16

Dial = Callable[[], socket.socket]


class Relay:
    """Joins each connection that `listener` accepts to one that `dial` makes."""

    def __init__(self, listener: socket.socket, dial: Dial) -> None:
        listener.setblocking(False)
        listener.listen()
        self._listener, self._dial = listener, dial
        self._peers: dict[socket.socket, socket.socket] = {}
        self._owed: dict[socket.socket, bytes] = {}
        self._silent: set[socket.socket] = set()  # those that have sent their last

    def readers(self) -> list[socket.socket]:
        room = [self._listener] if len(self._peers) < 2 * MOST_CONNECTIONS else []
        ends = self._peers.items()
        return room + [e for e, peer in ends if e not in self._silent and peer not in self._owed]

    def writers(self) -> list[socket.socket]:
        return list(self._owed)

    def advance(self, readable: Collection[object], writable: Collection[object]) -> None:
        for end in list(self._peers):
            try:
                if end in writable and end in self._owed:
                    self._send(end, self._owed.pop(end))
                if end in readable and end in self._peers:
                    self._receive(end)
            except BlockingIOError:
                pass
            except OSError:
                self._drop(end)
        if self._listener in readable:
            with contextlib.suppress(OSError):
                self._accept()

    def _accept(self) -> None:
        caller = self._listener.accept()[0]
        try:
            callee = self._dial()
        except OSError:
            caller.close()
            raise
        caller.setblocking(False)
        self._peers |= {caller: callee, callee: caller}

    def _receive(self, end: socket.socket) -> None:
        peer = self._peers[end]
        if data := end.recv(_CHUNK):
            self._owed[peer] = data
        elif peer in self._silent:
            self._drop(end)
        else:
            self._silent.add(end)
            peer.shutdown(socket.SHUT_WR)

    def _send(self, end: socket.socket, data: bytes) -> None:
        with contextlib.suppress(BlockingIOError):
            data = data[end.send(data) :]
        if data:
            self._owed[end] = data

    def _drop(self, end: socket.socket) -> None:
        for each in (end, self._peers[end]):
            del self._peers[each]
            self._owed.pop(each, None)
            self._silent.discard(each)
            each.close()


def connected(end: socket.socket, address: str | tuple[str, int]) -> socket.socket:
    """Start to connect. A failure that comes later shows in the first use."""
    end.setblocking(False)
    try:
        end.connect(address)
    except BlockingIOError:
        pass
    except OSError:
        end.close()
        raise
    return end


class Outlets:
    """An outer loopback port for each service of a task. Make it before joining the sandbox."""

    def __init__(self, services: Collection[str]) -> None:
        self._unused = {service: socket.socket() for service in services}
        self._inner: dict[str, tuple[str, int]] = {}
        self._outer: dict[str, str] = {}
        # Browsers share cookies between the ports of one host, so each task gets its own.
        self._host = "127." + ".".join(str(2 + byte % 250) for byte in os.urandom(3))
        self.relays: list[Relay] = []

    def open(self, service: str, host: str, port: int) -> str:
        """Lead the service's outlet to this inner address, and return the outer host:port."""
        self._inner[service] = host, port
        if service in self._unused:
            listener = self._unused[service]
            listener.bind((self._host, 0))
            self.relays.append(Relay(listener, lambda: self._dial(service)))
            self._outer[service] = f"{self._host}:{self._unused.pop(service).getsockname()[1]}"
        return self._outer[service]

    def _dial(self, service: str) -> socket.socket:
        address = self._inner[service]
        family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        return connected(socket.socket(family), address)
