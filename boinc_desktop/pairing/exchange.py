"""Proves to each side that the other knows the code, and which TLS key it has.

The device connects without a certificate, and the two run SPAKE2 inside that connection:

    bd_pair_start   device: its key, its message                core: its message
    bd_pair_finish  device: its proof, certificate and name     core: its proof and name

SPAKE2's two identities are the two TLS keys, as each side sees them. Whoever stands in the middle
must show another key, so the sides get different secrets and the proofs fail. Each run tests one
guess of the code, and leaves nothing to test further guesses on. A proof is a MAC under the
secret, the usual key confirmation.
"""

import hmac
from typing import Literal

from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError  # type: ignore[import-untyped]
from spake2.ed25519_basic import NotOnCurve  # type: ignore[import-untyped]

from ..protocol import templates
from ..protocol.xml_reader import ProtocolError

Side = Literal["device", "core"]

_MESSAGE_BYTES = 33


class Exchange:
    """One side of one run. Send `message`, `receive` the other's, then swap the proofs."""

    def __init__(self, side: Side, digits: str, device_key: str, core_key: str) -> None:
        self._side = side
        kind = SPAKE2_A if side == "device" else SPAKE2_B
        self._spake = kind(
            digits.encode(),
            idA=f"boinc-desktop device {device_key}".encode(),
            idB=f"boinc-desktop core {core_key}".encode(),
        )
        self.message: str = self._spake.start().hex()

    def receive(self, message: str) -> None:
        try:
            if len(data := bytes.fromhex(message)) != _MESSAGE_BYTES:
                raise ValueError(message)
            self._secret: bytes = self._spake.finish(data)
        except (ValueError, SPAKEError, NotOnCurve):
            raise ProtocolError(templates.NOT_PAIRING()) from None

    @property
    def proof(self) -> str:
        return self._proof_of(self._side)

    def accepts(self, proof: str) -> bool:
        """Whether the other side's proof shows the same code and the same two keys."""
        expected = self._proof_of("core" if self._side == "device" else "device")
        return hmac.compare_digest(expected.encode(), proof.encode(errors="replace"))

    def _proof_of(self, side: Side) -> str:
        return hmac.new(self._secret, f"confirmation by the {side}".encode(), "sha256").hexdigest()
