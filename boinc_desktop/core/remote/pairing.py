"""The core's side of pairing: the code, and all that a peer without a paired key can ask."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from ...engine.messages import Refusal
from ...host.system import since_boot
from ...pairing.keys import is_certificate, key_of
from ...protocol import templates
from ...protocol.codec import build, emit
from ...protocol.remote_access import CODE_DIGITS, KEY, PairingMessage, plain_name
from ...protocol.xml_reader import ProtocolError
from ..rpc.framing import UNAUTHORIZED, error_body, framed, operation_of

if TYPE_CHECKING:
    from ...pairing.exchange import Exchange

CODE_SECONDS = 600.0
MOST_GUESSES = 5
LONGEST_REQUEST = 4096


class Code:
    """A code that pairs one device."""

    def __init__(self, clock: Callable[[], float] = since_boot) -> None:
        self.digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.guesses_left = MOST_GUESSES
        self._clock, self._expires_at = clock, clock() + CODE_SECONDS

    @property
    def seconds_left(self) -> float:
        return max(self._expires_at - self._clock(), 0.0)

    def __str__(self) -> str:
        return f"{self.digits[: CODE_DIGITS // 2]}-{self.digits[CODE_DIGITS // 2 :]}"


class Owner(Protocol):
    """What pairing needs of remote access."""

    code: Code | None

    @property
    def name(self) -> str: ...

    def is_paired(self, key: str) -> bool: ...

    def add_device(self, key: str, certificate: bytes, name: str, address: str) -> None: ...


class PairingSession:
    """Answers one connection that has shown no certificate."""

    def __init__(self, owner: Owner, own_key: str, address: str) -> None:
        self._owner, self._own_key, self._address = owner, own_key, address
        self._started: tuple[Exchange, Code, str] | None = None

    def answer(self, request: bytes) -> str:
        try:
            body = self._perform(request)
        except (Refusal, ProtocolError) as error:
            body = error_body(error, with_wording=True)
        return "".join(framed(body))

    def _perform(self, data: bytes) -> str:
        if len(data) > LONGEST_REQUEST:
            raise ProtocolError(templates.REQUEST_TOO_LONG(limit=LONGEST_REQUEST))
        request = operation_of(data)
        given = build(PairingMessage, request)
        match request.tag:
            case "bd_pair_start":
                return self._start(given)
            case "bd_pair_finish":
                return self._finish(given)
            # A failed handshake does not tell the device why, so it comes back to ask.
            case "bd_pair_check" if self._owner.is_paired(given.key):
                return "<success/>\n"
        return UNAUTHORIZED

    def _start(self, given: PairingMessage) -> str:
        code = self._owner.code
        if code is None or not code.seconds_left:
            raise Refusal(templates.NO_CODE())
        if not code.guesses_left:
            raise Refusal(templates.TOO_MANY_GUESSES())
        if not KEY.fullmatch(given.key):
            raise ProtocolError(templates.NOT_PAIRING())
        code.guesses_left -= 1  # first, so that it also bounds the arithmetic that peers can cause
        from ...pairing.exchange import Exchange  # late: its libraries take megabytes

        exchange = Exchange("core", code.digits, given.key, self._own_key)
        exchange.receive(given.message)
        self._started = exchange, code, given.key
        return emit(PairingMessage(message=exchange.message))

    def _finish(self, given: PairingMessage) -> str:
        if self._started is None:
            raise ProtocolError(templates.NOT_PAIRING())
        (exchange, code, key), self._started = self._started, None
        if code is not self._owner.code or not code.seconds_left:
            raise Refusal(templates.NO_CODE())
        if not exchange.accepts(given.proof):
            return UNAUTHORIZED
        try:
            certificate = bytes.fromhex(given.certificate)
        except ValueError:
            certificate = b""
        if key_of(certificate) != key or not is_certificate(certificate):
            raise ProtocolError(templates.NOT_PAIRING())
        name = plain_name(given.name) or self._address
        self._owner.add_device(key, certificate, name, self._address)
        self._owner.code = None
        return emit(PairingMessage(proof=exchange.proof, name=self._owner.name))
