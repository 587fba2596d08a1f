"""A project's directory: its database, its keys and its files.

- `project.sqlite` is the database, unless `database_url` names one in PostgreSQL.
- `keys/` holds the code-signing pair, the secret behind upload certificates, the invitation code
  and the key to the owner's status page.
- `download/` holds apps and inputs, `upload/` outputs, and `results/` what `assimilate` made.
"""

from __future__ import annotations

import contextlib
import functools
import hmac
import secrets
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from boinc_desktop.protocol.signing import PrivateKey, PublicKey
from boinc_desktop.protocol.text_files import decode_file
from boinc_desktop.protocol.uploads import UploadCertificate
from boinc_desktop.protocol.xml_reader import ProtocolError

from .db import schema
from .db.database import Database, row, run
from .errors import ProjectError
from .files.durable import write_durably
from .files.locks import try_lock
from .hooks import HookFiles, Hooks

DATABASE = "project.sqlite"
DATABASE_URL = "database_url"
LOCK = "lock"

_LOCK_POLL_SECONDS = 0.05


class Project:
    """An open project. Get one from `open_project`."""

    def __init__(self, directory: Path, database: Database) -> None:
        self.directory = directory
        self.downloads = directory / "download"
        self.uploads = directory / "upload"
        self.results = directory / "results"
        self.database = database
        self.judged_by: object = None  # see `periodic._judge_again`
        self._hook_files = HookFiles(directory)
        with database.reading() as db:
            name, description = row(db, "SELECT name, description FROM about")
        self.name: str = name
        self.description: str = description

    @functools.cached_property
    def code_key(self) -> PublicKey:
        """The public key with which clients check apps. Serving does not need the private one."""
        return PublicKey.from_text(self._key_text("code_public"))

    @functools.cached_property
    def code_key_text(self) -> str:
        return self.code_key.text

    @functools.cached_property
    def upload_secret(self) -> bytes:
        if len(secret := self._key_text("upload_secret").strip()) < 64:
            raise ProjectError(f"{self.directory / 'keys' / 'upload_secret'} is damaged.")
        return secret.encode()

    @property
    def invite_code(self) -> str:
        return self._renewable_key("invite_code")

    @property
    def status_key(self) -> str:
        return self._renewable_key("status_key")

    @property
    def hooks(self) -> Hooks:
        return self._hook_files.current()

    def try_lock(self) -> contextlib.AbstractContextManager[bool]:
        """Take the sole right to stage jobs or delete files, and yield False if another has it."""
        return try_lock(self.directory / LOCK)

    @contextlib.contextmanager
    def lock(self) -> Iterator[None]:
        """Like `try_lock`, but wait for it."""
        while True:
            with self.try_lock() as locked:
                if locked:
                    yield
                    return
            time.sleep(_LOCK_POLL_SECONDS)

    def certificate(self, permit: UploadCertificate) -> str:
        """The upload certificate for one output.

        BOINC uses an RSA signature. Clients only send it back, so a MAC serves, and is far cheaper.
        """
        return hmac.digest(self.upload_secret, permit.signed_text, "sha256").hex() + "\n."

    def signing_key(self, path: Path | None = None) -> PrivateKey:
        """Read the private code-signing key, from `path` or else from `keys/`."""
        path = path or self.directory / "keys" / "code_private"
        if not path.is_file():
            raise ProjectError(f"There is no signing key at {path}. Say where it is with --key.")
        key = PrivateKey.from_text(path.read_text(encoding="ascii", errors="replace"))
        if key.public != self.code_key:
            raise ProjectError(f"{path} is not this project's signing key.")
        return key

    def _renewable_key(self, name: str) -> str:
        """A secret that the owner may rewrite at any time, or delete to have a new one made."""
        path = self.directory / "keys" / name
        if not (text := decode_file(path.read_bytes()).strip() if path.exists() else ""):
            write_durably(path, f"{(text := secrets.token_hex(8))}\n".encode())
        return text

    def _key_text(self, name: str) -> str:
        return (self.directory / "keys" / name).read_text(encoding="ascii", errors="replace")


def create_project(
    directory: Path | str, name: str, description: str = "", database_url: str | None = None
) -> None:
    """Set up whatever `directory` lacks of a project, so an interrupted set-up can be repeated."""

    def insert_about(db: Connection) -> None:
        insert = "INSERT INTO about (format, name, description, catalogue) VALUES (0, ?, ?, '')"
        run(db, insert, name, description)

    directory = Path(directory)
    with as_project_error(directory):
        directory.mkdir(parents=True, exist_ok=True)
        for part in ("keys", "download", "upload"):
            (directory / part).mkdir(mode=0o700, exist_ok=True)
        # The database comes last: once it exists, clients may have pinned the key.
        if (location := database_location(directory)) is None:
            code_key = PrivateKey.generate()
            for key, text in {
                "code_private": code_key.text,
                "code_public": code_key.public.text,
                "upload_secret": secrets.token_hex(32),
            }.items():
                write_durably(directory / "keys" / key, f"{text}\n".encode())
        database = Database(location or database_url or directory / DATABASE, schema.SCHEMA)
        with contextlib.closing(database):
            if not database.create(insert_about) and database_url and not location:
                raise ProjectError("That database holds another project. Make an empty one.")
        if database_url and not location:
            write_durably(directory / DATABASE_URL, f"{database_url}\n".encode())


def database_location(directory: Path) -> Path | str | None:
    """The SQLite file or PostgreSQL URL of the project, or None if the directory holds none."""
    if (directory / DATABASE_URL).is_file():
        return (directory / DATABASE_URL).read_text().strip()
    return directory / DATABASE if (directory / DATABASE).is_file() else None


@contextlib.contextmanager
def open_project(directory: Path | str, durable: bool = True) -> Iterator[Project]:
    """Open a project, and upgrade its database if an earlier release wrote it.

    Without `durable`, commits are not synced to disk. That suits simulations, but a power cut may
    then lose the database.
    """
    directory = Path(directory)
    with as_project_error(directory):
        if (location := database_location(directory)) is None:
            raise ProjectError(f"{directory} holds no project. `init` makes one.")
        with contextlib.closing(Database(location, schema.SCHEMA, durable)) as database:
            database.migrate()
            yield Project(directory.resolve(), database)


@contextlib.contextmanager
def as_project_error(directory: Path, what: str = "project") -> Iterator[None]:
    """Turn failures of the disk, the database or a key file into a `ProjectError`."""
    try:
        yield
    except BrokenPipeError:
        raise  # whoever reads our output has left, which is no fault of the project
    except (OSError, sqlite3.Error, DBAPIError, ProtocolError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise ProjectError(f"The {what} in {directory} cannot be used: {cause}") from error
