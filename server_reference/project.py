"""A project's directory: its database, its keys and its files."""

from __future__ import annotations

import contextlib
import functools
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from boinc_desktop.protocol.markup import ProtocolError
from boinc_desktop.protocol.signing import PrivateKey, PublicKey

from .database import Database
from .errors import ProjectError
from .schema import about

_DATABASE = "project.sqlite"


class Project:
    def __init__(self, directory: Path, database: Database) -> None:
        self.directory = directory
        self.downloads = directory / "download"
        self.uploads = directory / "upload"
        self.database = database
        with database.reading() as db:
            row = db.execute(select(about)).one()
        self.name: str = row.name
        self.description: str = row.description

    @functools.cached_property
    def code_key(self) -> PublicKey:
        """What clients check apps with. Serving needs only this half of the pair."""
        return PublicKey.from_text(self._key_text("code_public"))

    @functools.cached_property
    def upload_key(self) -> PrivateKey:
        return PrivateKey.from_text(self._key_text("upload_private"))

    def sign_code(self, md5: str) -> str:
        return PrivateKey.from_text(self._key_text("code_private")).sign_md5(md5)

    def _key_text(self, name: str) -> str:
        return (self.directory / "keys" / name).read_text(encoding="ascii", errors="replace")


def create_project(directory: Path, name: str, description: str) -> None:
    """Set up whatever `directory` lacks of a project, so an interrupted set-up can be repeated."""
    with _explained(directory):
        directory.mkdir(parents=True, exist_ok=True)
        for part in ("keys", "download", "upload"):
            (directory / part).mkdir(mode=0o700, exist_ok=True)
        # The database comes last: once it exists, clients may have pinned the key.
        if not (directory / _DATABASE).exists():
            code_key = PrivateKey.generate()
            for key, text in {
                "code_private": code_key.text,
                "code_public": code_key.public.text,
                "upload_private": PrivateKey.generate().text,
            }.items():
                write_durably(directory / "keys" / key, f"{text}\n".encode())
        with contextlib.closing(Database(directory / _DATABASE)) as database:
            database.create(name, description)


@contextlib.contextmanager
def open_project(directory: Path) -> Iterator[Project]:
    with _explained(directory):
        if not (directory / _DATABASE).is_file():
            raise ProjectError(f"{directory} holds no project. `serve --sample` makes one.")
        with contextlib.closing(Database(directory / _DATABASE)) as database:
            database.migrate()
            yield Project(directory.resolve(), database)


@contextlib.contextmanager
def _explained(directory: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # whoever reads our output has left, which is no fault of the project
    except (OSError, DBAPIError, ProtocolError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise ProjectError(f"The project in {directory} cannot be used: {cause}") from error


def write_durably(path: Path, content: bytes) -> None:
    """Make `path` appear whole, on disk, and readable by its owner alone."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        file.write(content)
    rename_durably(Path(file.name), path)


def rename_durably(source: Path, target: Path) -> None:
    with source.open("rb+") as file:
        os.fsync(file.fileno())
    source.replace(target)
    if os.name == "posix":  # elsewhere a directory cannot be opened
        directory = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(directory)
        finally:
            os.close(directory)
