"""Transactions on the project's database, and its numbered migrations.

A new database gets today's schema at once. An older one takes the steps of `MIGRATIONS` that it
lacks: append one for every change to `schema`, and never edit an old one.

Plain SQL, straight to the driver: building a SQLAlchemy statement costs more than running it.

Statements are written once for both databases. `?` is a value; `IN ?` takes a list, and no other
value beside it.
"""

import contextlib
import functools
import json
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import URL, Connection, Engine, event, insert, select, update

from ..errors import ProjectError
from .schema import about, metadata


def run(db: Connection, statement: str, *values: object) -> Any:
    """Return the driver's cursor."""
    driver: Any = db.connection.driver_connection
    if not isinstance(driver, sqlite3.Connection):
        return driver.execute(_for_postgresql(statement), values)
    if "IN ?" in statement and isinstance(listed := values[0], list):
        if len(listed) == 1:
            return driver.execute(statement.replace("IN ?", "= ?"), listed)
        statement = statement.replace("IN ?", "IN (SELECT value FROM json_each(?))")
        values = (json.dumps(listed),)
    return driver.execute(statement, values)


def rows(db: Connection, statement: str, *values: object) -> list[Any]:
    found: list[Any] = run(db, statement, *values).fetchall()
    return found


def row(db: Connection, statement: str, *values: object) -> Any:
    """The first row, or None."""
    return next(iter(rows(db, statement, *values)), None)


def value(db: Connection, statement: str, *values: object) -> Any:
    found = row(db, statement, *values)
    return found and found[0]


def column(db: Connection, statement: str, *values: object) -> list[Any]:
    return [found[0] for found in rows(db, statement, *values)]


def each(db: Connection, statement: str, values: Sequence[Sequence[object]]) -> None:
    if values:
        driver: Any = db.connection.driver_connection
        is_sqlite = isinstance(driver, sqlite3.Connection)
        driver.cursor().executemany(statement if is_sqlite else _for_postgresql(statement), values)


@functools.cache
def _for_postgresql(statement: str) -> str:
    return statement.replace("IN ?", "= ANY(?)").replace("?", "%s")


Row = sqlalchemy.Row[*tuple[Any, ...]]


def _keep_trickles_as_bytes(db: Connection) -> None:
    if db.dialect.name == "sqlite":
        kind, value = "BLOB", "CAST(body AS BLOB)"
    else:
        kind, value = "BYTEA", "convert_to(body, 'UTF8')"
    run(db, f"ALTER TABLE trickles ADD COLUMN data {kind}")
    run(db, f"UPDATE trickles SET data = {value}")


# MIGRATIONS[0] turns format 1 into format 2, and so on.
MIGRATIONS: tuple[Callable[[Connection], None], ...] = (_keep_trickles_as_bytes,)


_WRITER_LOCK = 0xB01C


class Database:
    """SQLite, given a path, or PostgreSQL, given a URL. Writers take turns in both."""

    def __init__(self, place: Path | str, durable: bool = True) -> None:
        self._writer = threading.Lock()  # SQLite's own queue for writers sleeps and retries
        self._kept: Connection | None = None  # for writing: its caches stay warm
        if isinstance(place, Path):
            self._engine = _sqlite(place, durable)
            self._begin_reading, self._begin_writing = "BEGIN", "BEGIN IMMEDIATE"
        else:
            self._engine = _postgresql(place)
            self._begin_reading = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            self._begin_writing = f"SELECT pg_advisory_xact_lock({_WRITER_LOCK})"

    @contextlib.contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view, which holds up no writer."""
        with self._engine.begin() as db:
            run(db, self._begin_reading)
            yield db

    @contextlib.contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or undone if it raises."""
        with self._writer:
            db = self._kept = self._kept or self._engine.connect()
            try:
                with db.begin():
                    run(db, self._begin_writing)
                    yield db
            except BaseException:
                self._kept = None  # it may have lost its server
                db.close()
                raise

    def create(self, name: str, description: str) -> bool:
        """Make the tables, and return False if that had been done."""
        with self.writing() as db:
            if is_new := not sqlalchemy.inspect(db).has_table(about.name):
                metadata.create_all(db)
                values = {"format": len(MIGRATIONS) + 1, "name": name, "description": description}
                db.execute(insert(about), values)
        return is_new

    def migrate(self) -> None:
        latest = len(MIGRATIONS) + 1
        with self.reading() as db:
            if _format(db) == latest:
                return
        with self.writing() as db:
            if (found := _format(db)) > latest:
                raise ProjectError(
                    f"The database was written by a newer release (format {found}; this one reads "
                    f"up to {latest}). It is untouched: install the newer release."
                )
            for step in MIGRATIONS[found - 1 :]:
                step(db)
            db.execute(update(about).values(format=latest))

    def close(self) -> None:
        if self._kept:
            self._kept.close()
        self._engine.dispose()


def _format(db: Connection) -> int:
    return int(db.execute(select(about.c.format)).scalar_one())


def _sqlite(path: Path, durable: bool) -> Engine:
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        synchronous = f"synchronous = {'FULL' if durable else 'OFF'}"
        for pragma in ("journal_mode = WAL", synchronous, "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    with contextlib.suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))  # it holds account keys
    engine = sqlalchemy.create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"isolation_level": None, "timeout": 30},
        hide_parameters=True,
    )
    event.listen(engine, "connect", configure)
    return engine


def _postgresql(address: str) -> Engine:
    if not address.startswith(("postgresql://", "postgres://")):
        raise ProjectError("A database URL starts with postgresql://")
    try:
        return sqlalchemy.create_engine(
            sqlalchemy.make_url(address).set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
        )
    except ValueError as error:
        raise ProjectError(f"The database URL cannot be read: {error}") from error
    except ImportError as error:
        raise ProjectError("PostgreSQL needs: pip install 'boinc-desktop[postgresql]'") from error
