"""A database with numbered migrations, for a project or an account manager.

SQLAlchemy declares the tables and holds the connections. Queries are plain SQL, which `run` and
its helpers hand straight to the driver, because building a SQLAlchemy statement costs more than
running it. One text serves SQLite and PostgreSQL: `?` stands for a value, and `IN ?` for a list,
which must then be the statement's only value.
"""

import contextlib
import functools
import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy
from msgspec import Struct
from sqlalchemy import URL, Connection, Engine, MetaData, event
from sqlalchemy.exc import DBAPIError

from ..errors import ProjectError

T = TypeVar("T")

ROWS_PER_TRANSACTION = 500  # so that requests need not wait long for the write lock

_WRITER_LOCK = 0xB01C  # the key of PostgreSQL's advisory lock


class Schema(Struct, frozen=True):
    """The tables of one kind of database, and the steps that bring an older one up to date.

    A new database gets `tables` at once; one of them is `about`, with a single row. For every
    change to them append a migration, and never edit an old one.
    """

    tables: MetaData
    migrations: tuple[Callable[[Connection], None], ...]  # the first turns format 1 into format 2
    read_format: str  # the query that gives the database's format number
    write_format: str  # the statement that sets it, with {} for the number

    @property
    def latest_format(self) -> int:
        return len(self.migrations) + 1


class Database:
    """SQLite, given a path, or PostgreSQL, given a URL. Both allow one writer at a time."""

    def __init__(self, location: Path | str, schema: Schema, durable: bool = True) -> None:
        self._schema = schema
        self._writer = threading.Lock()  # SQLite's own queue for writers sleeps and retries
        self._write_connection: Connection | None = None  # kept open, so its caches stay warm
        if isinstance(location, Path):
            self._engine = _sqlite(location, durable)
            self._begin_reading, self._begin_writing = "BEGIN", "BEGIN IMMEDIATE"
        else:
            self._engine = _postgresql(location)
            self._begin_reading = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            self._begin_writing = f"SELECT pg_advisory_xact_lock({_WRITER_LOCK})"

    @contextlib.contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that sees one consistent state, and holds up no writer."""
        with self._engine.begin() as db:
            run(db, self._begin_reading)
            yield db

    @contextlib.contextmanager
    def writing(self, pause: bool = False) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or undone if it raises.

        One of a series should `pause`: it then waits for as long as it held the write lock. Other
        writers do not queue for that lock, and would otherwise never find it free.
        """
        with self._writer:
            db = self._write_connection = self._write_connection or self._engine.connect()
            try:
                with db.begin():
                    run(db, self._begin_writing)
                    began = time.monotonic()
                    yield db
            except BaseException:
                self._write_connection = None  # it may have lost its server
                db.close()
                raise
        if pause:
            time.sleep(time.monotonic() - began)

    def create(self, insert_first_rows: Callable[[Connection], None]) -> bool:
        """Make the tables and their first rows in one transaction. False if they exist already."""
        with self.writing() as db:
            if is_new := not sqlalchemy.inspect(db).has_table("about"):
                self._schema.tables.create_all(db)
                insert_first_rows(db)
                run(db, self._schema.write_format.format(self._schema.latest_format))
        return is_new

    def migrate(self) -> None:
        """Apply all the missing migrations, or none. A newer format is refused."""
        schema, latest = self._schema, self._schema.latest_format
        with self.reading() as db:
            if value(db, schema.read_format) == latest:
                return
        with self.writing() as db:
            if (found := value(db, schema.read_format)) > latest:
                raise ProjectError(
                    f"The database was written by a newer release (format {found}; this one reads "
                    f"up to {latest}). It is untouched: install the newer release."
                )
            for step in schema.migrations[found - 1 :]:
                step(db)
            run(db, schema.write_format.format(latest))

    def save_sqlite(self, path: Path) -> None:
        """Copy a SQLite database, as it is at one moment, into an empty file."""
        with self._engine.connect() as db:
            run(db, "VACUUM INTO ?", str(path))

    def close(self) -> None:
        if self._write_connection:
            self._write_connection.close()
        self._engine.dispose()


def pages(items: Sequence[T], size: int = ROWS_PER_TRANSACTION) -> Iterator[Sequence[T]]:
    """Split a long task into parts, one for each transaction."""
    return (items[start : start + size] for start in range(0, len(items), size))


def run(db: Connection, statement: str, *values: object) -> Any:
    """Run one statement, and return the driver's cursor."""
    driver: Any = db.connection.dbapi_connection
    if not isinstance(driver, sqlite3.Connection):
        with _postgresql_errors(db):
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
    """The first column of the first row, or None."""
    found = row(db, statement, *values)
    return found and found[0]


def column(db: Connection, statement: str, *values: object) -> list[Any]:
    """The first column of every row."""
    return [found[0] for found in rows(db, statement, *values)]


def each(db: Connection, statement: str, values: Sequence[Sequence[object]]) -> None:
    """Run one statement once for each sequence of values."""
    if not values:
        return
    driver: Any = db.connection.dbapi_connection
    if isinstance(driver, sqlite3.Connection):
        driver.executemany(statement, values)
    else:
        with _postgresql_errors(db):
            driver.cursor().executemany(_for_postgresql(statement), values)


@contextlib.contextmanager
def _postgresql_errors(db: Connection) -> Iterator[None]:
    """Raise psycopg's errors as SQLAlchemy's, which can be caught without importing psycopg."""
    try:
        yield
    except db.dialect.loaded_dbapi.Error as error:
        raise DBAPIError(None, None, error) from error


@functools.cache
def _for_postgresql(statement: str) -> str:
    return statement.replace("IN ?", "= ANY(?)").replace("?", "%s")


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
