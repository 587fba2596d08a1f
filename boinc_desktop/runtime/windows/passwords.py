"""The file with the passwords of the accounts that apps run under in a service install."""

import errno
import json
import secrets
from pathlib import Path

from ..files import write_atomically

PASSWORD_FILE = "app_accounts.json"
OFFLINE, ONLINE = ACCOUNT_NAMES = ("boinc-desktop-app", "boinc-desktop-net")


def generate() -> dict[str, str]:
    """A new password for each account. Its ending meets any rule about kinds of characters."""
    return {name: f"{secrets.token_urlsafe(32)}-aZ7" for name in ACCOUNT_NAMES}


def write(root: Path, passwords: dict[str, str]) -> None:
    write_atomically(root / PASSWORD_FILE, json.dumps(passwords).encode())


def read(root: Path) -> dict[str, str] | None:
    """The passwords by account name, or None if no installer has made the accounts."""
    try:
        stored = json.loads((root / PASSWORD_FILE).read_bytes())
        return {name: str(stored[name]) for name in ACCOUNT_NAMES}
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise OSError(errno.EINVAL, f"{PASSWORD_FILE} is damaged") from None
