"""One GUI RPC connection's side of the conversation: authentication, then operations."""

from __future__ import annotations

import functools
import logging
import secrets
from typing import Any

from ... import APP_NAME
from ...engine.messages import Refusal
from ...host.paths import belongs_to_a_service
from ...protocol import templates
from ...protocol.xml_reader import Element, ProtocolError
from ..context import Driver
from .access import Password
from .call import Call, Operation
from .framing import UNAUTHORIZED, error_body, framed, operation_of
from .ops import accounts, commands, config, graphics, host, remote, state
from .stock_compat import for_stock_readers

logger = logging.getLogger(__name__)


@functools.cache
def operations() -> dict[str, Operation]:
    """Every operation, by the tag of its request."""
    modules = (accounts, commands, config, graphics, host, remote, state)
    found = [each for m in modules for each in vars(m).values() if isinstance(each, Operation)]
    return {name: operation for operation in found for name in operation.names}


class RpcSession:
    def __init__(self, server: Driver, password: Password, local: bool, device: str = "") -> None:
        context = server.context
        self.device = device  # the key of the paired device that TLS has authenticated, if any
        self.authorized = bool(device)
        self.closing = False  # close the connection after this reply
        self._context, self._server = context, server
        self._password, self._local = password, local
        # The service is shared by a computer's users, so it shows nothing without the password.
        self._shows_public = local and not belongs_to_a_service(context.layout.root)
        self._nonce = ""
        self._refused = False
        self._extended = False  # the peer has shown that it knows our extensions
        self._memory: dict[str, Any] = {}

    def end(self) -> None:
        """Perform nothing more, not even a request that has arrived already."""
        self.authorized, self.closing = False, True

    async def answer(self, request: bytes) -> list[str]:
        try:
            body = await self._perform(operation_of(request))
        except (Refusal, ProtocolError) as error:
            body = error_body(error, with_wording=self._extended)
        except Exception as error:
            logger.exception("a GUI RPC failed")
            body = f"<error>internal error: {type(error).__name__}</error>\n"
        return framed(body)

    async def _perform(self, request: Element) -> str | list[str]:
        if request.tag == "auth1":
            self._nonce = secrets.token_hex(16)
            return f"<nonce>{self._nonce}</nonce>\n"
        if request.tag == "auth2":
            nonce, self._nonce = self._nonce, ""
            if not self.device:
                proof = request.text_of("nonce_hash")
                self.authorized = bool(nonce) and self._password.proves(nonce, proof)
            self.closing = not self.authorized
            return "<authorized/>\n" if self.authorized else UNAUTHORIZED
        operation = operations().get(request.tag)
        if not self.authorized and not (self._shows_public and operation and operation.public):
            self.closing, self._refused = self._refused, True
            return UNAUTHORIZED
        if operation is None:
            raise Refusal(f"unrecognized op: {request.tag[:80]}")
        self._extended |= request.tag.startswith("bd_") or self._memory.get("name") == APP_NAME
        # On the stock port, a stock operation is open to all who have the password.
        if operation.local and not self._local and (self.device or request.tag.startswith("bd_")):
            raise Refusal(templates.ONLY_FROM_THIS_COMPUTER())
        confidential = self._local or bool(self.device)
        body = await operation.answer(
            Call(self._context, self._server, request, self._memory, self._extended, confidential)
        )
        if self._extended or operation.verbatim or not isinstance(body, str):
            return body
        return for_stock_readers(body)
