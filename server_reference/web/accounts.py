"""Volunteers' accounts, behind the RPCs `create_account.php` and `lookup_account.php`."""

import hmac
import re
import secrets
import time

from msgspec import Struct
from sqlalchemy import Connection

from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.web_rpc import ProjectRefusal
from boinc_desktop.protocol.xml_reader import printable, writable

from ..db.database import Database, row, run, value
from . import login

MIN_PASSWORD_LENGTH = 6  # only clients and the sign-up form can check it
BANNED = "This account has been banned from the project."

# An account takes FREE_GUESSES wrong passwords, and then one try in each GUESS_SECONDS, even from
# its owner. Attached computers use the account key, and are not affected.
FREE_GUESSES = 10
GUESS_SECONDS = 60.0

_MD5 = re.compile(r"[0-9a-fA-F]{32}")


class User(Struct, frozen=True):
    id: int
    password: str  # as `login.hash_for_storage` gives it
    authenticator: str
    banned: int


def is_secret(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.strip().encode(errors="replace"), secret.encode())


def create_account(
    database: Database, email: str, password: str, name: str, now: float, invited: bool = True
) -> str:
    """Return the account's key. Asking again with the same password finds the same account.

    Only a new account has to be `invited`.
    """
    email, name = login.normalize_email(email), name.strip()
    if not login.is_email(email):
        raise ProjectRefusal(Error.BAD_EMAIL, "That is not an email address.")
    if not login.is_name(name):
        raise ProjectRefusal(
            Error.BAD_USER_NAME, f"A name is one line of 1 to {login.MAX_NAME_BYTES} bytes."
        )
    if not _MD5.fullmatch(password):
        raise ProjectRefusal(Error.BAD_PASSWORD, "passwd_hash must be 32 hexadecimal digits.")
    with database.reading() as db:
        user = _find(db, email)
    if user is None:
        if not invited:
            raise ProjectRefusal(
                Error.OTHER,
                "A new account needs the right invitation code. Ask the project's owner for it, "
                "and sign up on the project's web page if you cannot enter it here.",
            )
        stored = login.hash_for_storage(password)
        with database.writing() as db:
            if (user := _find(db, email)) is None:
                authenticator = secrets.token_hex(16)
                insert_user(db, email, name, stored, authenticator, now)
                return authenticator
    if not _is_password(database, user, password, now):
        raise ProjectRefusal(
            Error.ACCOUNT_EXISTS, "That email address has an account with another password."
        )
    return _key_of(user)


def look_up_account(database: Database, email: str, password: str, now: float | None = None) -> str:
    """Return the account's key; given no password, return "" if the account exists."""
    with database.reading() as db:
        user = _find(db, login.normalize_email(email))
    if user is None:
        raise ProjectRefusal(Error.NO_SUCH_ACCOUNT, "No account has that email address.")
    if not password:
        return ""
    if not _is_password(database, user, password, time.time() if now is None else now):
        raise ProjectRefusal(Error.BAD_PASSWORD, "The password is wrong.")
    return _key_of(user)


def _key_of(user: User) -> str:
    if user.banned:
        raise ProjectRefusal(Error.OTHER, BANNED)
    return user.authenticator


def user_with_key(db: Connection, key: str) -> User | None:
    return _user(db, "authenticator", writable(key))


def insert_user(
    db: Connection, email: str, name: str, stored_password: str, authenticator: str, now: float
) -> None:
    """Add a user's row, with no check of the values."""
    run(
        db,
        "INSERT INTO users (email, name, password, authenticator, cross_project_id, created_at,"
        " guessed_until, total_credit, average_credit, credited_at)"
        " VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0, 0)",
        *(email, name, stored_password, authenticator, secrets.token_hex(16), now),
    )


def _find(db: Connection, email: str) -> User | None:
    return _user(db, "email", printable(email))


def _user(db: Connection, column: str, wanted: str) -> User | None:
    query = f"SELECT id, password, authenticator, banned FROM users WHERE {column} = ?"
    found = row(db, query, wanted)
    return User(*found) if found else None


def _is_password(database: Database, user: User, password: str, now: float) -> bool:
    """Check a password, unless too many wrong ones have been tried.

    Each try moves `guessed_until` ahead, and a right password moves it back. The try is counted
    before the slow check, so guessing in parallel gains nothing.
    """
    charge = "UPDATE users SET guessed_until = ? WHERE id = ?"
    with database.writing() as db:
        backlog = value(db, "SELECT guessed_until FROM users WHERE id = ?", user.id) - now
        if backlog > (FREE_GUESSES - 1) * GUESS_SECONDS:
            raise ProjectRefusal(
                Error.OTHER, "Too many wrong passwords were tried. Try again in a minute."
            )
        run(db, charge, now + max(backlog, 0) + GUESS_SECONDS, user.id)
    if not login.matches(user.password, password):
        return False
    with database.writing() as db:
        refund = "UPDATE users SET guessed_until = guessed_until - ? WHERE id = ?"
        run(db, refund, GUESS_SECONDS, user.id)
    return True
