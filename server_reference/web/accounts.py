"""Volunteers' accounts. Clients send an MD5 of the password, which is hashed again, slowly."""

import re
import secrets
import time

from sqlalchemy import Connection, insert, select

from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.web_rpc import ProjectRefusal
from boinc_desktop.protocol.xml_reader import printable, writable

from ..db.database import Database, Row, run, value
from ..db.schema import users
from . import login

MIN_PASSWORD_LENGTH = 6  # only clients can check it
FREE_GUESSES = 10  # wrong passwords for one account; after them, one in each
GUESS_SECONDS = 60.0

_MD5 = re.compile(r"[0-9a-fA-F]{32}")


def create_account(database: Database, email: str, password: str, name: str, now: float) -> str:
    """Return the account's key. Asking again with the same password finds the same account."""
    email, name = login.normal(email), name.strip()
    if not login.is_email(email):
        raise ProjectRefusal(Error.BAD_EMAIL, "That is not an email address.")
    if not login.is_name(name):
        raise ProjectRefusal(
            Error.BAD_USER_NAME, f"A name is one line of 1 to {login.MAX_NAME_BYTES} bytes."
        )
    if not _MD5.fullmatch(password):
        raise ProjectRefusal(Error.BAD_PASSWORD, "passwd_hash must be 32 hexadecimal digits.")
    if (user := _find(database, email)) is None:
        stored = login.to_store(password)
        with database.writing() as db:
            if (user := db.execute(select(users).where(users.c.email == email)).first()) is None:
                authenticator = secrets.token_hex(16)
                db.execute(
                    insert(users).values(
                        email=email,
                        name=name,
                        password=stored,
                        authenticator=authenticator,
                        cross_project_id=secrets.token_hex(16),
                        created_at=now,
                    )
                )
                return authenticator
    if not _is_password(database, user, password, now):
        raise ProjectRefusal(
            Error.ACCOUNT_EXISTS, "That email address has an account with another password."
        )
    return str(user.authenticator)


def look_up_account(database: Database, email: str, password: str, now: float | None = None) -> str:
    """Return the account's key; given no password, return "" if the account exists."""
    if (user := _find(database, login.normal(email))) is None:
        raise ProjectRefusal(Error.NO_SUCH_ACCOUNT, "No account has that email address.")
    if not password:
        return ""
    if not _is_password(database, user, password, time.time() if now is None else now):
        raise ProjectRefusal(Error.BAD_PASSWORD, "The password is wrong.")
    return str(user.authenticator)


def user_with_key(db: Connection, key: str) -> int | None:
    found: int | None = value(db, "SELECT id FROM users WHERE authenticator = ?", writable(key))
    return found


def _find(database: Database, email: str) -> Row | None:
    with database.reading() as db:
        return db.execute(select(users).where(users.c.email == printable(email))).first()


def _is_password(database: Database, user: Row, password: str, now: float) -> bool:
    """A try is paid for before it is checked, so guessing in parallel gains nothing."""
    pay = "UPDATE users SET guessed_until = ? WHERE id = ?"
    with database.writing() as db:
        debt = value(db, "SELECT guessed_until FROM users WHERE id = ?", user.id) - now
        if debt > (FREE_GUESSES - 1) * GUESS_SECONDS:
            raise ProjectRefusal(
                Error.OTHER, "Too many wrong passwords were tried. Try again in a minute."
            )
        run(db, pay, now + max(debt, 0) + GUESS_SECONDS, user.id)
    if not login.matches(user.password, password):
        return False
    with database.writing() as db:
        refund = "UPDATE users SET guessed_until = guessed_until - ? WHERE id = ?"
        run(db, refund, GUESS_SECONDS, user.id)
    return True
