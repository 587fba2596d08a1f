"""Logins: passwords, the tokens that stand in for them, and guessing limits.

A browser or a computer signs in once and gets a random token, of which only the SHA-256 is stored.
A computer's token cannot open the page. Failed tries are counted in memory, so a restart clears
them, and they do not affect whoever holds a token.
"""

import hashlib
import secrets
import threading
from collections import deque
from enum import Enum

from msgspec import Struct
from sqlalchemy import Connection

from ..db import database
from ..web import login
from .preferences import UserError, UserPreferences
from .store import ManagerStore

MIN_PASSWORD_LENGTH = 8
WINDOW_SECONDS = 600
# The failures allowed in a window. The tightest limit is on a pair of address and account, so one
# stranger locks nobody out. Sign-ups, and tries of a project's password, count too.
GUESSES_PER_PAIR, GUESSES_PER_ADDRESS, GUESSES_PER_ACCOUNT = 5, 30, 50

_MAX_TOKENS = 1000  # of one kind, for one volunteer


class TooManyTries(UserError):
    pass


class TokenKind(Enum):
    """Who holds a token. The value is the number of days for which an unused one stays good."""

    BROWSER = 14
    COMPUTER = 3650


class User(Struct, frozen=True):
    id: int
    email: str
    name: str
    secret: str  # from which its passwords at the projects are derived
    preferences: UserPreferences


class Logins:
    def __init__(self, store: ManagerStore) -> None:
        self._database = store.database
        self._lock = threading.Lock()
        self._tries: deque[tuple[float, str, str]] = deque(maxlen=20_000)  # when, address, email

    def register(self, email: str, name: str, password_hash: str, address: str, now: float) -> User:
        email, name = login.normalize_email(email), name.strip()
        if not login.is_email(email):
            raise UserError("That is not an email address.")
        if not login.is_name(name):
            raise UserError(f"A name is one line of 1 to {login.MAX_NAME_BYTES} bytes.")
        self.count_try(email, address, now)
        stored = login.hash_for_storage(password_hash)
        with self._database.writing() as db:
            user_id = database.value(
                db,
                "INSERT INTO users (email, name, password, secret) VALUES (?, ?, ?, ?)"
                " ON CONFLICT DO NOTHING RETURNING id",
                *(email, name, stored, secrets.token_hex(32)),
            )
            if user_id is None:
                raise UserError("That email address already has an account. Sign in instead.")
            return _read_user(db, user_id)

    def check(self, email: str, password_hash: str, address: str, now: float) -> User:
        """The user with this login. An unknown email fails like a wrong password, as slowly."""
        email = login.normalize_email(email)[:255]
        self.count_try(email, address, now)
        with self._database.reading() as db:
            found = database.row(db, "SELECT id, password FROM users WHERE email = ?", email)
        user_id, stored = found or (0, login.DUMMY_HASH)
        if not login.matches(stored, password_hash):
            raise UserError("The email address or the password is wrong.")
        with self._lock:
            if (now, address, email) in self._tries:
                self._tries.remove((now, address, email))
        with self._database.reading() as db:
            return _read_user(db, user_id)

    def count_try(self, email: str, address: str, now: float) -> None:
        """Count a try, or refuse it. It comes before the slow check, to limit parallel tries."""
        with self._lock:
            while self._tries and self._tries[0][0] < now - WINDOW_SECONDS:
                self._tries.popleft()
            from_there = [tried for _, source, tried in self._tries if source == address]
            if (
                from_there.count(email) >= GUESSES_PER_PAIR
                or len(from_there) >= GUESSES_PER_ADDRESS
                or sum(tried == email for _, _, tried in self._tries) >= GUESSES_PER_ACCOUNT
            ):
                raise TooManyTries(f"Too many tries. Wait {WINDOW_SECONDS // 60} minutes.")
            self._tries.append((now, address, email))

    def issue(self, user: User, kind: TokenKind, now: float) -> str:
        """Make a token. A user's oldest tokens of that kind go when there are too many."""
        token = secrets.token_hex(16)
        with self._database.writing() as db:
            database.run(
                db,
                "INSERT INTO tokens (digest, user_id, kind, expires_at) VALUES (?, ?, ?, ?)",
                *(digest(token), user.id, kind.name, now + kind.value * 86400),
            )
            database.run(
                db,
                "DELETE FROM tokens WHERE digest IN (SELECT digest FROM tokens"
                " WHERE user_id = ? AND kind = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
                *(user.id, kind.name, _MAX_TOKENS),
            )
        return token

    def user_with_token(self, token: str, kind: TokenKind, now: float) -> User | None:
        """The user whose token this is, if it is still good. Its life starts anew."""
        with self._database.writing() as db:
            user_id = database.value(
                db,
                "UPDATE tokens SET expires_at = ? WHERE digest = ? AND kind = ? AND expires_at > ?"
                " RETURNING user_id",
                *(now + kind.value * 86400, digest(token), kind.name, now),
            )
            return None if user_id is None else _read_user(db, user_id)

    def revoke(self, token: str) -> None:
        with self._database.writing() as db:
            database.run(db, "DELETE FROM tokens WHERE digest = ?", digest(token))


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _read_user(db: Connection, user_id: int) -> User:
    query = "SELECT email, name, secret, wishes FROM users WHERE id = ?"
    email, name, secret, preferences = database.row(db, query, user_id)
    return User(user_id, email, name, secret, UserPreferences.from_json(preferences))
