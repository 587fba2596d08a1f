"""BOINC's code signing: RSA-1024 with PKCS#1 type 1 padding over the hex MD5 of the data.

The signed block has no DigestInfo, so library `verify` calls do not fit. Verifying is one modular
exponentiation and a comparison of the whole block; only making keys needs `cryptography`.
BOINC's counterpart is `lib/crypt.cpp`.
"""

from __future__ import annotations

import hashlib

from msgspec import Struct

from .xml_reader import ProtocolError

_BITS = 1024
_SIZE = _BITS // 8


def md5_hex(data: bytes) -> str:
    return hashlib.md5(data, usedforsecurity=False).hexdigest()


def _to_block(*numbers: tuple[int, int]) -> str:
    data = b"".join(number.to_bytes(size, "big") for number, size in numbers)
    return "".join(data[at : at + 32].hex() + "\n" for at in range(0, len(data), 32)) + "."


def _from_block(words: list[str], size: int, what: str) -> bytes:
    try:
        data = bytes.fromhex("".join(words).removesuffix("."))
    except ValueError:
        raise ProtocolError(f"the {what} is not hexadecimal") from None
    if len(data) != size:
        raise ProtocolError(f"the {what} has {len(data)} bytes instead of {size}")
    return data


def _key_numbers(text: str, size: int, what: str) -> list[int]:
    words = text.split()
    if words[:1] != [str(_BITS)]:
        raise ProtocolError(f"the {what} does not begin with {_BITS}")
    data = _from_block(words[1:], size, what)
    return [int.from_bytes(data[at : at + _SIZE], "big") for at in range(0, 3 * _SIZE, _SIZE)]


def _padded(md5: str) -> int:
    return int.from_bytes(b"\x00\x01".ljust(_SIZE - 33, b"\xff") + b"\x00" + md5.encode(), "big")


class PublicKey(Struct, frozen=True):
    modulus: int
    exponent: int

    @classmethod
    def from_text(cls, text: str) -> PublicKey:
        modulus, exponent, _ = _key_numbers(text, 2 * _SIZE, "signing key")
        if modulus.bit_length() <= _BITS - 8 or exponent < 3:
            raise ProtocolError("the signing key is not a usable RSA key")
        return cls(modulus, exponent)

    @property
    def text(self) -> str:
        return f"{_BITS}\n{_to_block((self.modulus, _SIZE), (self.exponent, _SIZE))}"

    def signed_md5(self, md5: str, signature: str) -> bool:
        """Whether `signature` is this key's over data whose hex MD5 is `md5`."""
        try:
            number = int.from_bytes(_from_block(signature.split(), _SIZE, "signature"), "big")
        except ProtocolError:
            return False
        return number < self.modulus and pow(number, self.exponent, self.modulus) == _padded(md5)

    def signed(self, data: bytes, signature: str) -> bool:
        return self.signed_md5(md5_hex(data), signature)


class PrivateKey(Struct, frozen=True):
    """A project's key, in the text form of BOINC's own signing tool."""

    public: PublicKey
    secret: int
    text: str

    def __repr__(self) -> str:
        return f"PrivateKey({self.public!r})"  # without the secret

    @classmethod
    def generate(cls) -> PrivateKey:
        from cryptography.hazmat.primitives.asymmetric import rsa

        key = rsa.generate_private_key(65537, _BITS).private_numbers()
        whole = [(n, _SIZE) for n in (key.public_numbers.n, key.public_numbers.e, key.d)]
        halves = [(n, _SIZE // 2) for n in (key.p, key.q, key.dmp1, key.dmq1, key.iqmp)]
        return cls.from_text(f"{_BITS}\n{_to_block(*whole, *halves)}")

    @classmethod
    def from_text(cls, text: str) -> PrivateKey:
        modulus, exponent, secret = _key_numbers(text, 3 * _SIZE + 5 * _SIZE // 2, "private key")
        return cls(PublicKey(modulus, exponent), secret, text.strip())

    def sign_md5(self, md5: str) -> str:
        return _to_block((pow(_padded(md5), self.secret, self.public.modulus), _SIZE))

    def sign(self, data: bytes) -> str:
        return self.sign_md5(md5_hex(data))
