"""How the project and the account manager keep a login. Clients send only an MD5 of a password.

Slows down an address that keeps failing to log in, whichever accounts it tries.
"""

import contextlib
import hashlib
import hmac
import re
import secrets
import threading
from collections.abc import Iterator

from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.web_rpc import ProjectRefusal

MAX_NAME_BYTES = 200
MAX_EMAIL_LENGTH = 254

_SCRYPT_COST = 1 << 14
NOBODYS = f"scrypt${_SCRYPT_COST}$nobody$"  # matches no password, and takes as long to check


def normal(email: str) -> str:
    return email.strip().encode().lower().decode()  # ASCII letters only, as in the password hash


def is_email(text: str) -> bool:
    plain = len(text) <= MAX_EMAIL_LENGTH and text.isprintable()
    return plain and re.fullmatch(r"[^@\s]+@[^@\s]+", text) is not None


def is_name(text: str) -> bool:
    return 0 < len(text.encode()) <= MAX_NAME_BYTES and not re.search(r"[\0-\x1f\x7f-\x9f]", text)


def to_store(password_hash: str) -> str:
    return _slow_hash(password_hash, _SCRYPT_COST, secrets.token_hex(16))


def matches(stored: str, password_hash: str) -> bool:
    _, cost, salt, _ = stored.split("$")
    return hmac.compare_digest(stored, _slow_hash(password_hash, int(cost), salt))


def _slow_hash(password_hash: str, cost: int, salt: str) -> str:
    found = hashlib.scrypt(password_hash.lower().encode(), salt=salt.encode(), n=cost, r=8, p=1)
    return f"scrypt${cost}${salt}${found.hex()}"


FREE_FAILURES = 50
FAILURE_SECONDS = 10.0  # after the free ones, one in this time

_MAX_ADDRESSES = 100_000


class LoginLimiter:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._paid_until: dict[str, float] = {}

    @contextlib.contextmanager
    def attempt(self, address: str, now: float) -> Iterator[None]:
        """The attempt counts as a failure unless the block ends without an exception."""
        with self._lock:
            until = max(self._paid_until.get(address, 0.0), now) + FAILURE_SECONDS
            if until > now + FREE_FAILURES * FAILURE_SECONDS:
                text = "Too many logins from your address have failed. Try again in a minute."
                raise ProjectRefusal(Error.OTHER, text)
            self._paid_until.pop(address, None)
            self._paid_until[address] = until
            if len(self._paid_until) > _MAX_ADDRESSES:
                del self._paid_until[next(iter(self._paid_until))]
        yield
        with self._lock:
            if address in self._paid_until:
                self._paid_until[address] -= FAILURE_SECONDS
