"""The device's side of pairing. `pairing/exchange.py` describes the steps."""

import contextlib
import socket
import unicodedata

from msgspec.structs import replace

from ..protocol import templates
from ..protocol.codec import emit_fields
from ..protocol.remote_access import CODE_DIGITS, PairingMessage, plain_name
from ..protocol.wording import error_text
from ..protocol.xml_reader import ProtocolError
from .client import one
from .connection import Channel, Endpoint
from .errors import Unreachable, WrongCode, WrongPassword


def code_digits(typed: str) -> str:
    """The digits of a code, however they were spaced. Raises `WrongCode` if it cannot be one."""
    digits = "".join(str(unicodedata.digit(each, each)) for each in typed if each.isalnum())
    if len(digits) != CODE_DIGITS or not digits.isdecimal():
        raise WrongCode(templates.NOT_A_CODE(digits=CODE_DIGITS))
    return digits


def pair(address: Endpoint, code: str, timeout: float) -> tuple[Endpoint, str]:
    """Pair with the core at `address`. Returns the endpoint with its key, and its name."""
    from ..pairing.exchange import Exchange  # late: its libraries take megabytes
    from .device import own_identity

    digits, (identity, _) = code_digits(code), own_identity()
    with contextlib.closing(Channel(address, timeout)) as channel:

        def step(operation: str, message: PairingMessage) -> PairingMessage:
            return one(PairingMessage, channel.call(operation, emit_fields(message)))

        key = channel.encrypt()
        exchange = Exchange("device", digits, identity.key, key)
        try:
            answer = step("bd_pair_start", PairingMessage(identity.key, exchange.message))
            exchange.receive(answer.message)
            ours = PairingMessage(
                proof=exchange.proof,
                certificate=identity.certificate.hex(),
                name=_device_name(),
            )
            answer = step("bd_pair_finish", ours)
        except WrongPassword:
            raise WrongCode(templates.WRONG_CODE(address=address)) from None
        except ProtocolError as error:
            cause = error_text(error)
            raise Unreachable(templates.CONNECTION_LOST(address=address, cause=cause)) from None
    if not exchange.accepts(answer.proof):
        raise WrongCode(templates.CODE_NOT_PROVED(address=address))
    return replace(address, key=key), plain_name(answer.name)


def _device_name() -> str:
    """How the other computer lists this device. Each user of a computer is a device."""
    import psutil

    user = psutil.Process().username().rpartition("\\")[2]
    return plain_name(f"{user}@{socket.gethostname()}")
