"""Checks of login names, the storing of passwords, and a limit on failed logins.

Clients send only an MD5 of the password and the email address. The project and the account manager
both store a salted scrypt hash of that.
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
DUMMY_HASH = f"scrypt${_SCRYPT_COST}$nobody$"  # matches no password, and takes as long to check

# An address may fail FREE_FAILURES times, and then gets one try in each FAILURE_SECONDS.
FREE_FAILURES = 50
FAILURE_SECONDS = 10.0
_MAX_ADDRESSES = 100_000


def normalize_email(email: str) -> str:
    return email.strip().encode().lower().decode()  # ASCII letters only, as in the password hash


def is_email(text: str) -> bool:
    plain = len(text) <= MAX_EMAIL_LENGTH and text.isprintable()
    return plain and re.fullmatch(r"[^@\s]+@[^@\s]+", text) is not None


def is_name(text: str) -> bool:
    return 0 < len(text.encode()) <= MAX_NAME_BYTES and not re.search(r"[\0-\x1f\x7f-\x9f]", text)


def hash_for_storage(password_hash: str) -> str:
    return _slow_hash(password_hash, _SCRYPT_COST, secrets.token_hex(16))


def matches(stored: str, password_hash: str) -> bool:
    _, cost, salt, _ = stored.split("$")
    return hmac.compare_digest(stored, _slow_hash(password_hash, int(cost), salt))


def _slow_hash(password_hash: str, cost: int, salt: str) -> str:
    found = hashlib.scrypt(password_hash.lower().encode(), salt=salt.encode(), n=cost, r=8, p=1)
    return f"scrypt${cost}${salt}${found.hex()}"


class LoginLimiter:
    """Slows an address that keeps failing to log in, whichever accounts it tries. Per process."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._busy_until: dict[str, float] = {}

    @contextlib.contextmanager
    def attempt(self, address: str, now: float) -> Iterator[None]:
        """Wrap one login, which fails if the block raises. A slowed address is refused instead."""
        with self._lock:
            until = max(self._busy_until.get(address, 0.0), now) + FAILURE_SECONDS
            if until > now + FREE_FAILURES * FAILURE_SECONDS:
                text = "Too many logins from your address have failed. Try again in a minute."
                raise ProjectRefusal(Error.OTHER, text)
            self._busy_until.pop(address, None)
            self._busy_until[address] = until
            if len(self._busy_until) > _MAX_ADDRESSES:
                del self._busy_until[next(iter(self._busy_until))]
        yield
        with self._lock:
            if address in self._busy_until:
                self._busy_until[address] -= FAILURE_SECONDS
