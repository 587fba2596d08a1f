"""One authenticated GUI RPC connection: framing, size limits and the generic error replies.

A request and its reply are each an XML document that ends with the byte 3. To authenticate, we ask
for a nonce (`auth1`) and send the MD5 of the nonce and the password (`auth2`). BOINC's counterpart
is `lib/gui_rpc_client.cpp`.
"""

import contextlib
import socket
import time

from msgspec import Struct

from ..protocol import templates
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.gui_rpc import END_OF_MESSAGE, MAX_REQUEST_BYTES
from ..protocol.signing import md5_hex
from ..protocol.wording import os_error_text, respelt, with_wording
from ..protocol.xml_reader import MAX_DOCUMENT_BYTES, Element, ProtocolError, escape, read
from .errors import Refused, Unreachable, Unsupported, WrongPassword

TIMEOUT = 30.0


class Endpoint(Struct, frozen=True):
    """Where a core listens, and its GUI RPC password."""

    host: str = "127.0.0.1"
    port: int = GUI_RPC_PORT
    password: str = ""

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


class Connection:
    """A blocking connection. Use it from one thread at a time; any thread may `interrupt` it."""

    def __init__(self, endpoint: Endpoint, timeout: float = TIMEOUT) -> None:
        self.endpoint = endpoint
        self._timeout = timeout
        try:
            self._socket = socket.create_connection((endpoint.host, endpoint.port), timeout)
        except (OSError, UnicodeError) as error:
            raise Unreachable(
                templates.NOTHING_ANSWERS(address=endpoint, cause=_cause(error))
            ) from None
        try:
            nonce = self.call("auth1").text_of("nonce")
            nonce_hash = md5_hex((nonce + endpoint.password).encode())
            self.call("auth2", elements(nonce_hash=nonce_hash))
        except BaseException:
            self.close()
            raise

    def call(self, operation: str, body: str = "", extra_time: float = 0.0) -> Element:
        """Send one request and return the reply. `extra_time` adds to the time-out."""
        content = f"<{operation}>\n{body}</{operation}>" if body else f"<{operation}/>"
        request = f"<boinc_gui_rpc_request>\n{content}\n</boinc_gui_rpc_request>\n".encode()
        if len(request) + len(END_OF_MESSAGE) >= MAX_REQUEST_BYTES:
            raise Refused(templates.REQUEST_TOO_LONG(limit=MAX_REQUEST_BYTES))
        try:
            reply = read(self._exchange(request, self._timeout + extra_time))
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
        while len(received) <= MAX_DOCUMENT_BYTES:
            self._socket.settimeout(max(deadline - time.monotonic(), 0.001))
            chunk = self._socket.recv(1 << 16)
            if not chunk:
                raise ConnectionError(templates.PEER_CLOSED())
            content, end, _ = chunk.partition(END_OF_MESSAGE)
            received += content
            if end:
                return bytes(received)
        raise ProtocolError(templates.ANSWER_TOO_LARGE(megabytes=MAX_DOCUMENT_BYTES >> 20))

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
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._socket.close()


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return templates.PEER_SILENT()
    cause = os_error_text(error)
    return respelt(cause, cause[:1].lower() + cause[1:])
