"""Our signatures against two other implementations: the conformance kit's and OpenSSL's."""

import hashlib

import pytest
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from boinc_desktop.protocol.signing import PrivateKey, PublicKey
from boinc_desktop.protocol.xml_reader import ProtocolError
from tests.conformance.kit import OTHER_KEY, PROJECT_KEY

KEY = PublicKey.from_text(PROJECT_KEY.public_text)
DATA = b"a program"
SIGNATURE = PROJECT_KEY.sign(DATA)


def test_a_signature_holds_for_its_own_data_and_key_only():
    assert KEY.signed(DATA, SIGNATURE)
    assert not KEY.signed(DATA + b"!", SIGNATURE)
    assert not KEY.signed(DATA, OTHER_KEY.sign(DATA))


def test_indentation_and_line_endings_do_not_matter():
    assert KEY.signed(DATA, SIGNATURE.replace("\n", "\r\n    "))
    assert PublicKey.from_text("\n " + PROJECT_KEY.public_text.replace("\n", "\r\n")) == KEY
    assert KEY.text == PROJECT_KEY.public_text.strip()


@pytest.mark.parametrize("signature", ["", ".", "zz" * 128, "00" * 128, "ff" * 128, SIGNATURE[2:]])
def test_a_malformed_signature_is_merely_wrong(signature):
    assert not KEY.signed(DATA, signature)


def test_the_right_digest_in_the_wrong_padding_is_refused():
    block = b"\x00\x01\xff\x00".ljust(96, b"x") + hashlib.md5(DATA).hexdigest().encode()
    secret = pow(KEY.exponent, -1, (PROJECT_KEY.p - 1) * (PROJECT_KEY.q - 1))
    assert not KEY.signed(DATA, f"{pow(int.from_bytes(block), secret, KEY.modulus):0256x}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not begin with 1024"),
        ("1024\nxyz\n.", "not hexadecimal"),
        ("1024\nabcd\n.", "has 2 bytes"),
        (PublicKey(KEY.modulus, 1).text, "not a usable RSA key"),
        (PublicKey(35, 5).text, "not a usable RSA key"),
    ],
    ids=["empty", "not hex", "short", "exponent 1", "tiny modulus"],
)
def test_an_unusable_key_is_refused_with_its_cause(text, cause):
    with pytest.raises(ProtocolError, match=cause):
        PublicKey.from_text(text)


def test_openssl_accepts_what_a_generated_key_signs():
    key = PrivateKey.from_text(PrivateKey.generate().text)
    theirs = rsa.RSAPublicNumbers(key.public.exponent, key.public.modulus).public_key()
    signature = bytes.fromhex(key.sign(DATA).removesuffix("."))
    digest = theirs.recover_data_from_signature(signature, padding.PKCS1v15(), None)
    assert digest.decode() == hashlib.md5(DATA).hexdigest()
    assert str(key.secret) not in repr(key)
