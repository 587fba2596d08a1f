"""A minimal GUI RPC client."""

from __future__ import annotations

import socket

from tests.conformance.kit.markup import Xml, tags
from tests.conformance.kit.signing import md5

_END = b"\x03"


class Connection:
    def __init__(self, port: int, timeout: float = 30) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), timeout)

    def __enter__(self) -> Connection:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._socket.close()

    def call(self, operation: str, **fields: object) -> Xml:
        """Send one request and return the <boinc_gui_rpc_reply> element."""
        request = tags(boinc_gui_rpc_request=tags(**{operation: tags(**fields) or True}))
        self._socket.sendall(request.encode() + _END)
        reply = bytearray()
        while not reply.endswith(_END):
            chunk = self._socket.recv(1 << 16)
            if not chunk:
                raise ConnectionResetError(f"the client hung up during {operation}")
            reply += chunk
        return Xml.parse(bytes(reply[:-1])).one("boinc_gui_rpc_reply")

    def authorize(self, password: str) -> bool:
        nonce = self.call("auth1").text("nonce")
        assert nonce, "the reply to auth1 has no nonce"
        return self.call("auth2", nonce_hash=md5((nonce + password).encode())).flag("authorized")


def require_accepted(reply: Xml, operation: str) -> Xml:
    if reply.find("error") or reply.find("unauthorized"):
        raise AssertionError(f"GUI RPC {operation} was refused: {reply.raw.strip()!r:.200}")
    return reply
