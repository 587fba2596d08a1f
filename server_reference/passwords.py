"""How the project and the account manager keep a login. Clients send only an MD5 of a password."""

import hashlib
import hmac
import re
import secrets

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
