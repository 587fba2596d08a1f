"""One side's TLS key, in a file that only its owner can read.

There is no authority. Each side has a self-signed certificate, and the other pins its hash.
"""

import datetime
import hashlib
import secrets
import ssl
from pathlib import Path

from ..runtime.files import write_atomically

# A computer without a battery for its clock starts in 1970. The end is X.509's "never".
_VALID = datetime.datetime(1970, 1, 1), datetime.datetime(9999, 12, 31, 23, 59, 59)


def key_of(certificate: bytes) -> str:
    """The hash by which a certificate, in DER, is pinned."""
    return hashlib.sha256(certificate).hexdigest()


class Identity:
    """A private key and its certificate. Raises OSError, or ValueError if the file is damaged."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            write_atomically(path, _generate(), 0o600)
        self._path = path
        text = path.read_text("ascii")
        self.certificate = ssl.PEM_cert_to_DER_cert(text[text.index(ssl.PEM_HEADER) :])
        self.key = key_of(self.certificate)

    def load_into(self, context: ssl.SSLContext) -> None:
        try:
            context.load_cert_chain(self._path, password="")  # or OpenSSL might ask for one
        except ssl.SSLError as error:
            raise ValueError(str(error)) from error


def client_context() -> ssl.SSLContext:
    """A context that takes any server. The caller must compare its key before sending anything."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def server_context(identity: Identity, certificates: list[bytes]) -> ssl.SSLContext:
    """A context for clients that have one of `certificates`, or none because they come to pair.

    The caller must still compare the client's key: OpenSSL also takes what one of these has signed.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.verify_mode = ssl.CERT_OPTIONAL
    context.num_tickets = 0  # so that every connection shows its certificate
    identity.load_into(context)
    for certificate in certificates:
        context.load_verify_locations(cadata=certificate)
    return context


def is_certificate(data: bytes) -> bool:
    try:
        client_context().load_verify_locations(cadata=data)
    except (ssl.SSLError, ValueError):
        return False
    return True


def _generate() -> bytes:
    from cryptography import x509  # late: it takes megabytes, and is needed only once
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    private = ec.generate_private_key(ec.SECP256R1())
    # OpenSSL looks a trusted certificate up by its name, so each needs another.
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, secrets.token_hex(16))])
    builder = x509.CertificateBuilder(
        name, name, private.public_key(), x509.random_serial_number(), *_VALID
    )
    pem = serialization.Encoding.PEM
    return private.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ) + builder.sign(private, hashes.SHA256()).public_bytes(pem)
