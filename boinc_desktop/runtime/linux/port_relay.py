"""Forwards connections into or out of a task's network namespace.

A socket stays in the namespace where it was made. So the supervisor makes the outer ones before it
joins the sandbox, and the inner ones afterwards. Once inside it cannot start threads, so a relay
never blocks and is driven by the supervisor's `select`.
"""

import contextlib
import os
import socket
from collections.abc import Callable, Collection

MOST_CONNECTIONS = 32

_CHUNK = 1 << 16

Connector = Callable[[], socket.socket]


class Relay:
    """Joins each connection that `listener` accepts to one that `connect` makes.

    Wait for `readers` and `writers`, and pass those that are ready to `advance`.
    """

    def __init__(self, listener: socket.socket, connect: Connector) -> None:
        listener.setblocking(False)
        listener.listen()
        self._listener, self._connect = listener, connect
        self._peers: dict[socket.socket, socket.socket] = {}
        self._unsent: dict[socket.socket, bytes] = {}  # by the socket to send it on
        self._at_eof: set[socket.socket] = set()  # those that will send no more

    def readers(self) -> list[socket.socket]:
        room = [self._listener] if len(self._peers) < 2 * MOST_CONNECTIONS else []
        ends = self._peers.items()
        return room + [e for e, peer in ends if e not in self._at_eof and peer not in self._unsent]

    def writers(self) -> list[socket.socket]:
        return list(self._unsent)

    def advance(self, readable: Collection[object], writable: Collection[object]) -> None:
        for end in list(self._peers):
            try:
                if end in writable and end in self._unsent:
                    self._send(end, self._unsent.pop(end))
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
        client = self._listener.accept()[0]
        try:
            server = self._connect()
        except OSError:
            client.close()
            raise
        client.setblocking(False)
        self._peers |= {client: server, server: client}

    def _receive(self, end: socket.socket) -> None:
        peer = self._peers[end]
        if data := end.recv(_CHUNK):
            self._unsent[peer] = data
        elif peer in self._at_eof:
            self._drop(end)
        else:
            self._at_eof.add(end)
            peer.shutdown(socket.SHUT_WR)

    def _send(self, end: socket.socket, data: bytes) -> None:
        with contextlib.suppress(BlockingIOError):
            data = data[end.send(data) :]
        if data:
            self._unsent[end] = data

    def _drop(self, end: socket.socket) -> None:
        for each in (end, self._peers[end]):
            del self._peers[each]
            self._unsent.pop(each, None)
            self._at_eof.discard(each)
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


class PortForwards:
    """An outer loopback port for each service of a task. Make it before joining the sandbox."""

    def __init__(self, services: Collection[str]) -> None:
        self._unused = {service: socket.socket() for service in services}
        self._inner: dict[str, tuple[str, int]] = {}
        self._outer: dict[str, str] = {}
        # Browsers share cookies between the ports of one host, so each task gets its own.
        self._host = "127." + ".".join(str(2 + byte % 250) for byte in os.urandom(3))
        self.relays: list[Relay] = []

    def open(self, service: str, host: str, port: int) -> str:
        """Forward the service's outer port to this inner address. Returns the outer host:port."""
        self._inner[service] = host, port
        if service in self._unused:
            listener = self._unused[service]
            listener.bind((self._host, 0))
            self.relays.append(Relay(listener, lambda: self._connect(service)))
            self._outer[service] = f"{self._host}:{self._unused.pop(service).getsockname()[1]}"
        return self._outer[service]

    def _connect(self, service: str) -> socket.socket:
        address = self._inner[service]
        processes = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        return connected(socket.socket(processes), address)
