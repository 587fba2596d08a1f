"""One GUI RPC connection's side of the conversation: authentication, then operations."""

from __future__ import annotations

import functools
import logging
import secrets
from typing import Any

from ... import APP_NAME
from ...engine.messages import Refusal
from ...host.paths import belongs_to_a_service
from ...protocol.codec import locate
from ...protocol.wording import error_text, wording_of
from ...protocol.xml_reader import Element, ProtocolError, escape, read
from ..context import Driver
from .access import Password
from .call import Call, Operation
from .ops import accounts, commands, config, graphics, host, state
from .stock_compat import for_stock_readers

UNAUTHORIZED = "<unauthorized/>\n"

logger = logging.getLogger(__name__)


@functools.cache
def operations() -> dict[str, Operation]:
    """Every operation, by the tag of its request."""
    modules = (accounts, commands, config, graphics, host, state)
    found = [each for m in modules for each in vars(m).values() if isinstance(each, Operation)]
    return {name: operation for operation in found for name in operation.names}


class RpcSession:
    def __init__(self, server: Driver, password: Password, local: bool) -> None:
        context = server.context
        self.authorized = False
        self.closing = False  # close the connection after this reply
        self._context, self._server = context, server
        self._password = password
        # The service is shared by a computer's users, so it shows nothing without the password.
        self._local = local and not belongs_to_a_service(context.layout.root)
        self._nonce = ""
        self._refused = False
        self._extended = False  # the peer has shown that it knows our extensions
        self._memory: dict[str, Any] = {}

    async def answer(self, request: bytes) -> list[str]:
        try:
            body = await self._perform(_operation_of(request))
        except (Refusal, ProtocolError) as error:
            body = f"<error>{escape(str(error))}</error>\n"
            if self._extended and (wording := wording_of(error_text(error))):
                body += f"<bd_wording>{escape(wording)}</bd_wording>\n"
        except Exception as error:
            logger.exception("a GUI RPC failed")
            body = f"<error>internal error: {type(error).__name__}</error>\n"
        parts = [body] if isinstance(body, str) else body
        return ["<boinc_gui_rpc_reply>\n", *parts, "</boinc_gui_rpc_reply>\n"]

    async def _perform(self, request: Element) -> str | list[str]:
        if request.tag == "auth1":
            self._nonce = secrets.token_hex(16)
            return f"<nonce>{self._nonce}</nonce>\n"
        if request.tag == "auth2":
            nonce, self._nonce = self._nonce, ""
            proof = request.text_of("nonce_hash")
            self.authorized = bool(nonce) and self._password.proves(nonce, proof)
            self.closing = not self.authorized
            return "<authorized/>\n" if self.authorized else UNAUTHORIZED
        operation = operations().get(request.tag)
        if not self.authorized and not (self._local and operation and operation.public):
            self.closing, self._refused = self._refused, True
            return UNAUTHORIZED
        if operation is None:
            raise Refusal(f"unrecognized op: {request.tag[:80]}")
        self._extended |= request.tag.startswith("bd_") or self._memory.get("name") == APP_NAME
        body = await operation.answer(
            Call(self._context, self._server, request, self._memory, self._extended)
        )
        if self._extended or operation.verbatim or not isinstance(body, str):
            return body
        return for_stock_readers(body)


def _operation_of(request: bytes) -> Element:
    try:
        children = locate("boinc_gui_rpc_request", read(request)).children
    except ProtocolError as error:
        raise ProtocolError(f"malformed request: {error}") from None
    if not children:
        raise ProtocolError("malformed request: it names no operation")
    return children[0]
