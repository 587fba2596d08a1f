"""Accepts GUI RPC connections, and bounds what slow or numerous peers can cost."""

from __future__ import annotations

import asyncio
import contextlib
import errno
import os
import sys

from ...engine.handlers.config import left_out
from ...engine.messages.lifecycle import Logged, NoticeCleared, NoticeRaised
from ...protocol import templates
from ...protocol.codes import GUI_RPC_PORT, Priority
from ...protocol.gui_rpc import END_OF_MESSAGE, MAX_REQUEST_BYTES
from ...protocol.password_file import PASSWORD_FILE, PORT_FILE
from ...runtime.files import write_atomically
from ..context import Context, Driver, StartupError
from . import access
from .framing import framed
from .session import RpcSession, operations

SOCKET_FILE = "boinc_socket"
MOST_UNAUTHORIZED = 64  # connections without the password; a new one displaces the oldest
MOST_CONNECTIONS = 256  # so that descriptors are left for tasks and files
MOST_UNSENT_BYTES = 64 << 20  # beyond this, the peer that has kept us waiting longest is dropped
FEW_PEERS = 3  # are never dropped for that, however long their replies
SEND_TIMEOUT = 60.0  # for a peer that does not read its reply
PARTS_AT_A_TIME = 200

# Windows's C library has no words for the errors of sockets. 10013 is for a reserved port.
_CAUSES = {errno.EADDRINUSE: "address already in use", 10013: "permission denied"}


class RpcServer(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._server: asyncio.Server | None = None
        self._sessions: dict[asyncio.StreamWriter, RpcSession] = {}
        self._unsent: dict[asyncio.StreamWriter, int] = {}  # sizes of unsent replies, oldest first
        self._on_network = False

    async def start(self) -> None:
        flags, root = self.context.flags, self.layout.root
        (root / PORT_FILE).unlink(missing_ok=True)
        if flags.get("no_gui_rpc"):
            return
        operations()
        self._password = access.Password(root)
        self._report_password_fault()
        if flags.get("gui_rpc_unix_domain"):
            if sys.platform == "win32":
                raise StartupError("--gui_rpc_unix_domain is not available on Windows")
            path = root / SOCKET_FILE
            self._server = await asyncio.start_unix_server(
                self.serve, path, limit=MAX_REQUEST_BYTES
            )
            return
        hosts = access.listed_hosts(root)
        self.spawn(self._report_host_faults(hosts))
        self._on_network = remote = self._lets_others_in(hosts)
        self._server = await self._listen("0.0.0.0" if remote else "127.0.0.1")
        port = self._server.sockets[0].getsockname()[1]
        try:
            write_atomically(root / PORT_FILE, f"{port}\n".encode())
        except OSError as error:  # on a full disk, Pause must still get through
            text = f"Could not write {PORT_FILE}: {error.strerror}"
            self.loop.post(Logged(text, priority=Priority.ERROR))
        reach = "other computers too" if remote else "this computer only"
        self.loop.post(Logged(f"Listening on port {port}, for {reach}"))

    def _report_password_fault(self) -> None:
        if fault := self._password.fault:
            text = templates.PASSWORD_FILE_UNUSABLE(file=PASSWORD_FILE, cause=fault)
            self.loop.post(NoticeRaised(PASSWORD_FILE, text))
        else:
            self.loop.post(NoticeCleared(PASSWORD_FILE))

    async def _report_host_faults(self, hosts: access.Hosts) -> None:
        self.loop.post(
            left_out(access.HOSTS_FILE, access.HOSTS_FILE, await access.faults_of(hosts))
        )

    @property
    def _open_to_all(self) -> bool:
        return self.context.state.options.value.allow_remote_gui_rpc

    def _lets_others_in(self, hosts: access.Hosts) -> bool:
        return self._open_to_all or bool(hosts.addresses or hosts.names)

    def admits_others(self, after_restart: bool) -> bool:
        """Whether the stock protocol is open to any other computer."""
        wanted = self._lets_others_in(access.listed_hosts(self.layout.root))
        on_a_port = not self.context.flags.get("gui_rpc_unix_domain")
        return wanted and (on_a_port if after_restart else self._on_network)

    async def _listen(self, address: str) -> asyncio.Server:
        """Open the port. If the usual one is taken, as by a stock client, any free one will do.

        A port that was asked for must be free.
        """
        chosen = self.context.flags.get("gui_rpc_port")
        port = GUI_RPC_PORT if chosen is None else chosen
        try:
            return await asyncio.start_server(self.serve, address, port, limit=MAX_REQUEST_BYTES)
        except OSError as error:
            if chosen is None and error.errno in _CAUSES:
                return await asyncio.start_server(self.serve, address, 0, limit=MAX_REQUEST_BYTES)
            cause = _CAUSES.get(error.errno or 0) or os.strerror(error.errno or 0).lower()
            raise StartupError(f"cannot listen on port {port}: {cause}") from error

    async def close(self) -> None:
        if self._server:
            self._server.close()
            (self.layout.root / PORT_FILE).unlink(missing_ok=True)
        await asyncio.sleep(0)  # lets the reply to "quit" go out
        await super().close()

    def serve(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, device: str = ""
    ) -> None:
        """Answer a new connection: one to the stock port, or that of a paired `device`."""
        peer = writer.get_extra_info("peername")
        # A device is never local, though a tunnel may give it a loopback address.
        local = not device and (peer == "" or (peer is not None and access.is_local(peer[0])))
        unauthorized = [each for each, session in self._sessions.items() if not session.authorized]
        if len(unauthorized) >= MOST_UNAUTHORIZED:
            self._drop(unauthorized[0])
        elif len(self._sessions) >= MOST_CONNECTIONS:
            self._drop(next(iter(unauthorized or self._sessions)))
        if not device:  # asyncio's TLS never resumes writing with this limit
            writer.transport.set_write_buffer_limits(0)  # or closing could wait for the peer
        self._sessions[writer] = session = RpcSession(self, self._password, local, device)
        self.spawn(self._serve(session, reader, writer, admitted=local or bool(device)))

    def connected_devices(self) -> set[str]:
        return {each.device for each in self._sessions.values() if each.device and each.authorized}

    def disconnect(self, device: str) -> None:
        """End a device's connections. One that has asked for this still gets its reply."""

        def drop(writer: asyncio.StreamWriter) -> None:
            if writer in self._sessions:
                self._drop(writer)

        for writer, session in self._sessions.items():
            if session.device == device:
                session.end()
                asyncio.get_running_loop().call_soon(drop, writer)

    async def _serve(
        self,
        session: RpcSession,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        admitted: bool,
    ) -> None:
        peer = writer.get_extra_info("peername")
        try:
            with contextlib.suppress(OSError, asyncio.IncompleteReadError):
                if admitted or self._open_to_all or await self._is_listed(peer):
                    await self._answer_requests(session, reader, writer)
        finally:
            self._sessions.pop(writer, None)
            writer.close()

    def _drop(self, writer: asyncio.StreamWriter) -> None:
        writer.transport.abort()
        if session := self._sessions.pop(writer, None):
            session.closing = True
        self._unsent.pop(writer, None)

    async def _is_listed(self, peer: tuple[str, int] | None) -> bool:
        return peer is not None and await access.is_listed(peer[0], self.layout.root)

    async def _answer_requests(
        self, session: RpcSession, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        while not session.closing:
            try:
                reply = await session.answer((await reader.readuntil(END_OF_MESSAGE))[:-1])
            except asyncio.LimitOverrunError:
                reply = framed(f"<error>the request is over {MAX_REQUEST_BYTES} bytes</error>\n")
                session.closing = True
            await self._deliver(reply, writer)
            del reply
            if self._sessions.pop(writer, None):
                self._sessions[writer] = session  # so the idlest comes first
            await asyncio.sleep(0)  # requests sent ahead would otherwise keep everything waiting

    async def _deliver(self, reply: list[str], writer: asyncio.StreamWriter) -> None:
        unsent = self._unsent
        while len(unsent) > FEW_PEERS and sum(unsent.values()) > MOST_UNSENT_BYTES:
            self._drop(next(iter(unsent)))
        unsent[writer] = sum(map(len, reply))
        try:
            async with asyncio.timeout(SEND_TIMEOUT):
                await _send(reply, writer)
        except TimeoutError:
            writer.transport.abort()
            raise
        finally:
            unsent.pop(writer, None)


async def _send(parts: list[str], writer: asyncio.StreamWriter) -> None:
    """Send a reply in batches, so that it is never copied whole and other requests get turns."""
    for start in range(0, len(parts), PARTS_AT_A_TIME):
        end = start + PARTS_AT_A_TIME
        data = "".join(parts[start:end]).encode(errors="replace")
        writer.write(data if end < len(parts) else data + END_OF_MESSAGE)
        await writer.drain()
        if end < len(parts):
            await asyncio.sleep(0)
