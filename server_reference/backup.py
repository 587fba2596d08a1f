"""Backs a project up while it is served, and restores it into SQLite or PostgreSQL.

A backup is a project's directory with its database in SQLite, wherever that was.
"""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import BigInteger, Column, Connection, Integer, MetaData, Table, Text
from sqlalchemy.types import Double, Float, NullType, Numeric, TypeEngine

from .db import schema
from .db.database import ROWS_PER_TRANSACTION, Database, run
from .errors import ProjectError
from .files.durable import publish, write_durably
from .jobs import staging
from .project import DATABASE, DATABASE_URL, LOCK, Project, as_project_error, open_project


def back_up(project: Project, folder: Path) -> None:
    """Copy the project to a new folder. The lock keeps every file that its database names."""
    with _new_folder(folder, project.directory) as draft, project.lock():
        staging.settle(project, time.time())
        if (project.directory / DATABASE_URL).exists():
            _copy_database(project, draft / DATABASE)
        else:
            (draft / DATABASE).touch(0o600)
            project.database.save_sqlite(draft / DATABASE)
        own = {DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", DATABASE_URL, LOCK, f"{LOCK}%"}
        _copy_files(project.directory, draft, own)


def restore(backup: Path, directory: Path, database_url: str | None = None) -> None:
    """Make a project in a new directory from a backup, which stays as it is."""
    if not (backup / DATABASE).is_file() or (backup / DATABASE_URL).exists():
        raise ProjectError(f"{backup} is not a backup. `backup` makes one.")
    with as_project_error(directory), _new_folder(directory, backup) as draft:
        _copy_files(backup, draft)
        with open_project(draft) as project:
            if database_url:
                _copy_database(project, database_url)
        if database_url:
            (draft / DATABASE).unlink()
            write_durably(draft / DATABASE_URL, f"{database_url}\n".encode())


def _copy_files(source: Path, target: Path, but: Container[str] = ()) -> None:
    """Copy what a folder holds, for its owner alone, whatever modes a backup's disk gave it."""
    for path in (path for path in source.iterdir() if path.name not in but):
        try:
            if path.is_dir():
                (target / path.name).mkdir(0o700)
                _copy_files(path, target / path.name)
            elif source.name != "upload" or path.suffix not in (".part", ".part%"):
                (target / path.name).touch(0o600 | path.stat().st_mode & 0o100)
                shutil.copyfile(path, target / path.name)
        except FileNotFoundError:
            if os.path.lexists(path):  # else it was a draft, since renamed
                raise


@contextlib.contextmanager
def _new_folder(target: Path, source: Path) -> Iterator[Path]:
    """Yield a folder to fill, which becomes `target` only if the block succeeds."""
    target = target.resolve()
    if target.exists() and any(target.iterdir()):
        raise ProjectError(f"{target} is not empty. Name a new folder.")
    if target.is_relative_to(source.resolve()):
        raise ProjectError(f"{target} is inside {source}. Name a folder elsewhere.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=f".{target.name}-", dir=target.parent))
    try:
        yield draft
        if target.exists():
            target.rmdir()
        publish(draft, target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _copy_database(project: Project, location: Path | str) -> None:
    """Copy every table, with those that hooks have made, to an empty database of the other kind."""

    def copy_rows(target: Connection) -> None:
        with project.database.reading() as source:
            for table in (*schema.metadata.sorted_tables, *_other_tables(source)):
                table.create(target, checkfirst=True)
                found = source.execute(table.select().execution_options(stream_results=True))
                for page in found.mappings().partitions(ROWS_PER_TRANSACTION):
                    target.execute(table.insert(), [dict(row) for row in page])
                if target.dialect.name != "sqlite" and table.autoincrement_column is not None:
                    key = table.autoincrement_column.name
                    run(
                        target,
                        f'SELECT setval(pg_get_serial_sequence(?, ?), max("{key}"))'
                        f' FROM "{table.name}"',
                        *(f'"{table.name}"', key),
                    )

    with contextlib.closing(Database(location, schema.SCHEMA)) as database:
        if not database.create(copy_rows):
            raise ProjectError("That database holds another project. Make an empty one.")


def _other_tables(db: Connection) -> Iterator[Table]:
    """The tables that are not ours, with their columns and primary keys, in portable types."""
    found = MetaData()
    found.reflect(db, only=lambda name, _: name not in schema.metadata.tables, resolve_fks=False)
    for table in found.tables.values():
        columns = (
            Column(one.name, _portable(one.type), primary_key=one.primary_key) for one in table.c
        )
        yield Table(table.name, MetaData(), *columns)


def _portable(kind: TypeEngine[Any]) -> TypeEngine[Any]:
    """A type that holds the same values in both databases. SQLite's numbers all have 64 bits."""
    if isinstance(kind, Integer):
        return BigInteger().with_variant(Integer, "sqlite")
    if isinstance(kind, Float):
        return Double()
    if isinstance(kind, Numeric):  # as decimals, SQLite's would be rounded to ten places
        return Numeric(asdecimal=False)
    return Text() if isinstance(kind, NullType) else kind.as_generic()
