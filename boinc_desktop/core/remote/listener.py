"""Accepts TLS connections, and bounds what peers without a paired key can cost.

It accepts the sockets itself, since asyncio's server would run any number of handshakes at once.
"""

from __future__ import annotations

import asyncio
import collections
import contextlib
import ipaddress
import socket
import ssl
from typing import Protocol

from ...pairing.keys import Identity, key_of, server_context
from ...protocol.gui_rpc import END_OF_MESSAGE, MAX_REQUEST_BYTES
from . import pairing

MOST_STRANGERS = 32  # connections that have not shown a paired key yet
STRANGER_SECONDS = 20.0  # for the handshake, and all of pairing
_PAIRING_REQUESTS = 2
_PAUSE_AFTER_ERROR = 0.1


class Owner(pairing.Owner, Protocol):
    """What the listener needs of remote access."""

    def admit(
        self, key: str, address: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None: ...

    def note_refusal(self, address: str) -> None: ...


def open_port(port: int) -> socket.socket:
    """A socket that listens on every address. Port 0 takes a free one."""
    both = socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both else socket.AF_INET
    return socket.create_server(("", port), family=family, dualstack_ipv6=both)


class Listener:
    def __init__(self, owner: Owner, identity: Identity, certificates: list[bytes]) -> None:
        self.key = identity.key
        self._owner, self._identity = owner, identity
        self._strangers: dict[asyncio.Task[None], str] = {}  # their addresses, oldest first
        self.trust(certificates)

    def trust(self, certificates: list[bytes]) -> None:
        """Let the devices with these certificates, and no others, finish a handshake."""
        self._context = server_context(self._identity, certificates)

    def start(self, listening: socket.socket) -> None:
        listening.setblocking(False)
        self._socket = listening
        self.port: int = listening.getsockname()[1]
        self._accepting = asyncio.create_task(self._accept())

    async def close(self) -> None:
        tasks = [self._accepting, *self._strangers]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        self._socket.close()

    async def _accept(self) -> None:
        while True:
            try:
                accepted, peer = await asyncio.get_running_loop().sock_accept(self._socket)
            except OSError:  # the peer has gone already, or we are out of descriptors
                await asyncio.sleep(_PAUSE_AFTER_ERROR)
                continue
            if len(self._strangers) >= MOST_STRANGERS:
                self._displace_one()
            address = _plain_address(peer[0])
            task = asyncio.create_task(self._serve(accepted, address))
            self._strangers[task] = address
            task.add_done_callback(lambda done: self._strangers.pop(done, None))
            await asyncio.sleep(0)  # a full backlog would otherwise keep everything waiting

    def _displace_one(self) -> None:
        """End the oldest connection of the address that has most, so a flood displaces itself."""
        counts = collections.Counter(self._strangers.values())
        task = max(self._strangers, key=lambda each: counts[self._strangers[each]])
        del self._strangers[task]
        task.cancel()

    async def _serve(self, accepted: socket.socket, address: str) -> None:
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader(MAX_REQUEST_BYTES)
        protocol = asyncio.StreamReaderProtocol(reader)
        try:
            async with asyncio.timeout(STRANGER_SECONDS):
                transport, _ = await loop.connect_accepted_socket(
                    lambda: protocol, accepted, ssl=self._context
                )
                writer = asyncio.StreamWriter(transport, protocol, reader, loop)
                await self._after_handshake(address, reader, writer)
        except ssl.SSLCertVerificationError:
            self._owner.note_refusal(address)
        except (OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError):
            pass

    async def _after_handshake(
        self, address: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        with contextlib.ExitStack() as unless_admitted:
            unless_admitted.callback(writer.transport.abort)  # closing would wait for the peer
            certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if certificate is None:
                session = pairing.PairingSession(self._owner, self.key, address)
                for _ in range(_PAIRING_REQUESTS):
                    reply = session.answer((await reader.readuntil(END_OF_MESSAGE))[:-1])
                    writer.write(reply.encode(errors="replace") + END_OF_MESSAGE)
                await reader.read(1)  # the peer closes once it has the last reply
            elif self._owner.is_paired(key := key_of(certificate)):
                self._owner.admit(key, address, reader, writer)
                unless_admitted.pop_all()
            else:
                self._owner.note_refusal(address)


def _plain_address(text: str) -> str:
    """The address, without the IPv6 prefix that a dual-stack socket gives one of IPv4."""
    return str(getattr(ipaddress.ip_address(text), "ipv4_mapped", None) or text)
