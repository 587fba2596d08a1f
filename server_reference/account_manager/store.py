"""The account manager's directory: its SQLite database, and the key that signs project URLs.

Clients attach only to URLs that are signed with the key that they saw first, and BOINC has no way
to change that key. The public half is in the database and the private half in a file of its own.
"""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import REAL, Column, Connection, ForeignKey, Index, Integer, MetaData, Table, Text

from boinc_desktop.protocol.signing import PrivateKey

from ..db.database import Database, Schema, run, value
from ..errors import ProjectError
from ..files.durable import write_durably

_DATABASE = "manager.sqlite"
_PRIVATE_KEY = "url_signing_private"

# Primary keys are declared nullable, as format 1 has them. No row holds a NULL.
metadata = MetaData()

about = Table("about", metadata, Column("public_key", Text, nullable=False))

projects = Table(
    "projects",  # see `preferences.OfferedProject`
    metadata,
    Column("id", Integer, primary_key=True, nullable=True),
    Column("url", Text, nullable=False, unique=True),
    Column("signature", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("rpc_url", Text, nullable=False),
    Column("platforms", Text, nullable=False),  # separated by blanks
    Column("keywords", Text, nullable=False, server_default=""),  # likewise
    Column("offered", Integer, nullable=False, server_default="0"),
)

users = Table(
    "users",  # see `logins.User`
    metadata,
    Column("id", Integer, primary_key=True, nullable=True),
    Column("email", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("wishes", Text, nullable=False, server_default="{}"),  # a `UserPreferences`, as JSON
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True, nullable=True),  # the token's SHA-256
    Column("user_id", ForeignKey("users.id"), nullable=False),
    Column("kind", Text, nullable=False),  # the name of a `logins.TokenKind`
    Column("expires_at", REAL, nullable=False),
    Index("tokens_of_user", "user_id", "kind", "expires_at"),
)

accounts = Table(
    "accounts",  # see `projects.Account`
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True, nullable=True),
    Column("project_id", ForeignKey("projects.id"), primary_key=True, nullable=True),
    Column("authenticator", Text, nullable=False),
    Column("problem", Text, nullable=False),
    Column("refused", Integer, nullable=False),
)

SCHEMA = Schema(
    metadata,
    migrations=(),
    read_format="PRAGMA user_version",
    write_format="PRAGMA user_version = {}",
)


class ManagerStore:
    """An open directory. Get one from `open_store`."""

    def __init__(self, directory: Path, database: Database) -> None:
        self.database = database
        self._key_file = directory / _PRIVATE_KEY
        with database.reading() as db:
            self.public_key: str = value(db, "SELECT public_key FROM about")

    def sign(self, url: str) -> str:
        """Sign a new project's URL. Nothing else needs the private key, so it may be kept away."""
        if not self._key_file.exists():
            raise ProjectError(f"To offer {url}, put the private key back at {self._key_file}.")
        key = PrivateKey.from_text(self._key_file.read_text("ascii", "replace"))
        if key.public.text != self.public_key:
            raise ProjectError(f"{self._key_file} is not the key that clients know.")
        return key.sign(url.encode())


@contextlib.contextmanager
def open_store(directory: Path) -> Iterator[ManagerStore]:
    """Open the directory, after setting it up if it is new or upgrading it if it is old."""

    def make_key(db: Connection) -> None:
        key = PrivateKey.generate()
        write_durably(directory / _PRIVATE_KEY, f"{key.text}\n".encode())
        run(db, "INSERT INTO about (public_key) VALUES (?)", key.public.text)

    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    with contextlib.closing(Database(directory / _DATABASE, SCHEMA)) as database:
        database.create(make_key)
        database.migrate()
        yield ManagerStore(directory, database)
