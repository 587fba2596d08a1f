"""Who is asking: passwords, the tokens that stand in for them, and limits on guessing."""

import hashlib
import secrets
import threading
from collections import deque
from dataclasses import dataclass
from enum import Enum

from sqlalchemy import Connection

from ..db import database
from ..web import login
from .preferences import Mistake, UserPreferences
from .store import ManagerStore

MIN_PASSWORD_LENGTH = 8
WINDOW_SECONDS = 600
# Failures in a window. The tightest limit is on the pair, so one stranger locks nobody out.
GUESSES_PER_PAIR, GUESSES_PER_ADDRESS, GUESSES_PER_ACCOUNT = 5, 30, 50

_MOST_TOKENS = 1000  # of one kind, for one volunteer


class TooManyTries(Mistake):
    pass


class Token(Enum):
    """The value is the number of days for which an unused one stays good."""

    BROWSER = 14
    COMPUTER = 3650


@dataclass(frozen=True, slots=True)
class User:
    id: int
    email: str
    name: str
    secret: str
    wishes: UserPreferences


class Logins:
    def __init__(self, store: ManagerStore) -> None:
        self._database = store.database
        self._lock = threading.Lock()
        self._tries: deque[tuple[float, str, str]] = deque(maxlen=20_000)  # when, address, email

    def register(self, email: str, name: str, password_hash: str, address: str, now: float) -> User:
        email, name = login.normal(email), name.strip()
        if not login.is_email(email):
            raise Mistake("That is not an email address.")
        if not login.is_name(name):
            raise Mistake(f"A name is one line of 1 to {login.MAX_NAME_BYTES} bytes.")
        self.count_try(email, address, now)
        stored = login.to_store(password_hash)
        with self._database.writing() as db:
            user_id = database.value(
                db,
                "INSERT INTO users (email, name, password, secret) VALUES (?, ?, ?, ?)"
                " ON CONFLICT DO NOTHING RETURNING id",
                *(email, name, stored, secrets.token_hex(32)),
            )
            if user_id is None:
                raise Mistake("That email address already has an account. Sign in instead.")
            return _read_user(db, user_id)

    def check(self, email: str, password_hash: str, address: str, now: float) -> User:
        """An unknown address takes as long as a wrong password, and gets the same answer."""
        email = login.normal(email)[:255]
        self.count_try(email, address, now)
        with self._database.reading() as db:
            found = database.row(db, "SELECT id, password FROM users WHERE email = ?", email)
        user_id, stored = found or (0, login.NOBODYS)
        if not login.matches(stored, password_hash):
            raise Mistake("The email address or the password is wrong.")
        with self._lock:
            if (now, address, email) in self._tries:
                self._tries.remove((now, address, email))
        with self._database.reading() as db:
            return _read_user(db, user_id)

    def count_try(self, email: str, address: str, now: float) -> None:
        """Counted before the slow work, so that guesses made side by side are limited too."""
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

    def issue(self, user: User, kind: Token, now: float) -> str:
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
                *(user.id, kind.name, _MOST_TOKENS),
            )
        return token

    def holder(self, token: str, kind: Token, now: float) -> User | None:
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
