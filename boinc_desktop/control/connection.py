"""One authenticated GUI RPC connection: framing, size limits and the generic error replies.

A request and its reply are each an XML document that ends with the byte 3. To authenticate, we ask
for a nonce (`auth1`) and send the MD5 of the nonce and the password (`auth2`). BOINC's counterpart
is `lib/gui_rpc_client.cpp`.

With a paired core the same goes inside TLS, where each side's pinned key replaces the password.
"""

import contextlib
import socket
import time
from typing import TYPE_CHECKING

from msgspec import Struct

from ..protocol import templates
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.gui_rpc import END_OF_MESSAGE, MAX_REQUEST_BYTES
from ..protocol.signing import md5_hex
from ..protocol.wording import os_error_text, respelt, with_wording
from ..protocol.xml_reader import MAX_DOCUMENT_BYTES, Element, ProtocolError, escape, read
from .errors import KeyChanged, NotPaired, Refused, Unreachable, Unsupported, WrongPassword
from .turns import turn

if TYPE_CHECKING:
    import ssl

TIMEOUT = 30.0
_CONNECT_TIMEOUT = 10.0  # the system answers for a core, however busy that is
_LONGEST_GREETING = 1 << 20  # of a reply, until the peer has shown itself to be a core


class Endpoint(Struct, frozen=True):
    """Where a core listens, and its GUI RPC password or, if it is paired, its key."""

    host: str = "127.0.0.1"
    port: int = GUI_RPC_PORT
    password: str = ""
    key: str = ""  # with one, the connection is encrypted, and no other core is accepted

    def __repr__(self) -> str:
        return f"Endpoint(host={self.host!r}, port={self.port})"  # without the password

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def elements(**values: str | float | bool) -> str:
    """The arguments of a request, as XML. True gives an empty element, and False none."""
    return "".join(
        f"<{tag}/>\n" if value is True else f"<{tag}>{escape(str(value))}</{tag}>\n"
        for tag, value in values.items()
        if value is not False
    )


class Channel:
    """A connection that has not logged in."""

    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self.endpoint = endpoint
        self._timeout, self._longest_reply = timeout, _LONGEST_GREETING
        address = endpoint.host, endpoint.port
        try:
            self._socket = socket.create_connection(address, min(timeout, _CONNECT_TIMEOUT))
        except (OSError, UnicodeError) as error:
            raise Unreachable(
                templates.NOTHING_ANSWERS(address=endpoint, cause=_cause(error))
            ) from None

    def encrypt(self, context: "ssl.SSLContext | None" = None) -> str:
        """Start TLS, and return the peer's key. It must be the endpoint's, if that has one."""
        import ssl  # late: a manager of this computer alone never needs it

        from ..pairing.keys import client_context, key_of

        try:
            self._socket.settimeout(self._timeout)
            self._socket = secured = (context or client_context()).wrap_socket(self._socket)
            key = key_of(secured.getpeercert(binary_form=True) or b"")
        except OSError as error:
            cause = _cause(error)
            if isinstance(error, ssl.SSLError):
                closed = isinstance(error, ssl.SSLEOFError | ssl.SSLZeroReturnError)
                cause = templates.PEER_CLOSED() if closed else templates.NOT_TLS()
            raise Unreachable(
                templates.CONNECTION_LOST(address=self.endpoint, cause=cause)
            ) from None
        if self.endpoint.key not in ("", key):
            raise KeyChanged(templates.KEY_CHANGED(address=self.endpoint))
        return key

    def call(self, operation: str, body: str = "", extra_time: float = 0.0) -> Element:
        """Send one request and return the reply. `extra_time` adds to the time-out."""
        content = f"<{operation}>\n{body}</{operation}>" if body else f"<{operation}/>"
        request = f"<boinc_gui_rpc_request>\n{content}\n</boinc_gui_rpc_request>\n".encode()
        if len(request) + len(END_OF_MESSAGE) >= MAX_REQUEST_BYTES:
            raise Refused(templates.REQUEST_TOO_LONG(limit=MAX_REQUEST_BYTES))
        try:
            data = self._exchange(request, self._timeout + extra_time)
            with turn():
                reply = read(data)
            answer = reply.find("boinc_gui_rpc_reply")
            if answer is None:
                raise ProtocolError(templates.NOT_GUI_RPC())
        except (OSError, ProtocolError) as error:
            self.close()
            raise Unreachable(
                templates.CONNECTION_LOST(address=self.endpoint, cause=_cause(error))
            ) from None
        self._check(answer)
        return answer

    def _exchange(self, request: bytes, timeout: float) -> bytes:
        deadline = time.monotonic() + timeout
        self._socket.settimeout(timeout)
        self._socket.sendall(request + END_OF_MESSAGE)
        received = bytearray()
        while len(received) <= self._longest_reply:
            self._socket.settimeout(max(deadline - time.monotonic(), 0.001))
            chunk = self._socket.recv(1 << 16)
            if not chunk:
                raise ConnectionError(templates.PEER_CLOSED())
            content, end, _ = chunk.partition(END_OF_MESSAGE)
            if not received and content.lstrip()[:1] not in b"<":  # another program's greeting
                raise ProtocolError(templates.NOT_GUI_RPC())
            received += content
            if end:
                return bytes(received)
        raise ProtocolError(templates.ANSWER_TOO_LARGE(megabytes=self._longest_reply >> 20))

    def _check(self, answer: Element) -> None:
        """Raise if the reply is one of the generic errors."""
        if answer.find("unauthorized"):
            raise WrongPassword(templates.PASSWORD_REFUSED(address=self.endpoint))
        # An <error> with an <error_num> is a project's answer, passed on for the caller to read.
        if (error := answer.find("error")) and not error.find("error_num"):
            if error.text.startswith("unrecognized op"):
                raise Unsupported(templates.UNSUPPORTED(address=self.endpoint))
            raise Refused(with_wording(error.text, answer.text_of("bd_wording")))
        if (status := answer.text_of("status")) not in ("", "0"):
            raise Refused(templates.CORE_ERROR(code=status))

    def interrupt(self) -> None:
        """Make the call in progress, and all later ones, raise `Unreachable`."""
        with contextlib.suppress(OSError):
            # A TLS socket's own method would let a request in progress go out unencrypted.
            socket.socket.shutdown(self._socket, socket.SHUT_RDWR)

    def close(self) -> None:
        self._socket.close()


class Connection(Channel):
    """A blocking connection. Use it from one thread at a time; any thread may `interrupt` it."""

    def __init__(self, endpoint: Endpoint, timeout: float = TIMEOUT) -> None:
        super().__init__(endpoint, timeout)
        try:
            self._log_in_by_key() if endpoint.key else self._log_in_by_password()
        except BaseException:
            self.close()
            raise
        self._longest_reply = MAX_DOCUMENT_BYTES

    def _log_in_by_password(self) -> None:
        nonce = self.call("auth1").text_of("nonce")
        nonce_hash = md5_hex((nonce + self.endpoint.password).encode())
        self.call("auth2", elements(nonce_hash=nonce_hash))

    def _log_in_by_key(self) -> None:
        from .device import own_identity

        identity, context = own_identity()
        self.encrypt(context)
        try:
            self.call("auth1")  # in TLS 1.3, only a first reply shows that our key was accepted
        except Unreachable as error:
            if not isinstance(error.__context__, TimeoutError):
                self._check_paired(identity.key)
            raise

    def _check_paired(self, key: str) -> None:
        """Ask the core whether it hung up because it does not know our key, and raise if so."""
        with contextlib.closing(Channel(self.endpoint, self._timeout)) as channel:
            channel.encrypt()
            try:
                channel.call("bd_pair_check", elements(key=key))
            except WrongPassword:
                raise NotPaired(templates.NOT_PAIRED(address=self.endpoint)) from None


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return templates.PEER_SILENT()
    cause = os_error_text(error)
    return respelt(cause, cause[:1].lower() + cause[1:])
