"""The account manager's directory: a small database and the key that signs project addresses."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from boinc_desktop.protocol.signing import PrivateKey

from ..errors import ProjectError
from ..files.durable import write_durably

# MIGRATIONS[0] makes format 1, and so on. Append a step for every change; never edit an old one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE about (public_key TEXT NOT NULL)",
        """CREATE TABLE projects (
            id INTEGER PRIMARY KEY, url TEXT NOT NULL UNIQUE, signature TEXT NOT NULL,
            name TEXT NOT NULL, rpc_url TEXT NOT NULL, platforms TEXT NOT NULL,
            keywords TEXT NOT NULL DEFAULT '', offered INTEGER NOT NULL DEFAULT 0)""",
        """CREATE TABLE users (
            id INTEGER PRIMARY KEY, email TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
            password TEXT NOT NULL, secret TEXT NOT NULL, wishes TEXT NOT NULL DEFAULT '{}')""",
        """CREATE TABLE tokens (
            digest TEXT PRIMARY KEY, user_id INTEGER NOT NULL REFERENCES users,
            kind TEXT NOT NULL, expires_at REAL NOT NULL)""",
        "CREATE INDEX tokens_of_user ON tokens (user_id, kind, expires_at)",
        """CREATE TABLE accounts (
            user_id INTEGER REFERENCES users, project_id INTEGER REFERENCES projects,
            authenticator TEXT NOT NULL, problem TEXT NOT NULL, refused INTEGER NOT NULL,
            PRIMARY KEY (user_id, project_id))""",
    ),
)


class Store:
    def __init__(self, directory: Path) -> None:
        """Set up or upgrade whatever needs it."""
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path = directory / "manager.sqlite"
        self._key_file = directory / "url_signing_private"
        os.close(os.open(self._path, os.O_CREAT | os.O_RDONLY, 0o600))  # it holds account keys
        with self.transaction() as db:
            self._migrate(db)
            if not db.execute("SELECT 1 FROM about").fetchone():
                key = PrivateKey.generate()
                write_durably(self._key_file, f"{key.text}\n".encode())
                db.execute("INSERT INTO about VALUES (?)", [key.public.text])
            self.public_key: str = db.execute("SELECT public_key FROM about").fetchone()[0]

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On disk when the block ends, or undone if it raises."""
        with contextlib.closing(sqlite3.connect(self._path, 30, isolation_level=None)) as db:
            db.row_factory = sqlite3.Row
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.execute("COMMIT")

    def sign(self, url: str) -> str:
        """Only a new project needs the private key, which can otherwise be kept elsewhere."""
        if not self._key_file.exists():
            raise ProjectError(f"To offer {url}, put the private key back at {self._key_file}.")
        key = PrivateKey.from_text(self._key_file.read_text("ascii", "replace"))
        if key.public.text != self.public_key:
            raise ProjectError(f"{self._key_file} is not the key that clients know.")
        return key.sign(url.encode())

    def _migrate(self, db: sqlite3.Connection) -> None:
        found = db.execute("PRAGMA user_version").fetchone()[0]
        if found > len(MIGRATIONS):
            raise ProjectError(
                f"{self._path} was written by a newer release (format {found}; this one reads up "
                f"to {len(MIGRATIONS)}). It is untouched: install the newer release."
            )
        for number, step in enumerate(MIGRATIONS[found:], found + 1):
            for statement in step:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {number}")
