"""Transactions on the project's database, and its numbered migrations.

A new database gets today's schema at once. An older one takes the steps of `MIGRATIONS` that it
lacks: append one for every change to `schema`, and never edit an old one.
"""

import contextlib
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import URL, Connection, event, insert, select, update

from .errors import ProjectError
from .schema import about, metadata

Row = sqlalchemy.Row[*tuple[Any, ...]]

# MIGRATIONS[0] turns format 1 into format 2, and so on.
MIGRATIONS: tuple[Callable[[Connection], None], ...] = ()


class Database:
    def __init__(self, path: Path) -> None:
        os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))  # it holds account keys
        self._path = path
        self._writer = threading.Lock()  # SQLite's own queue for writers sleeps and retries
        self._engine = sqlalchemy.create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"isolation_level": None, "timeout": 30},
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure)

    @contextlib.contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view, which holds up no writer."""
        with self._engine.begin() as db:
            db.exec_driver_sql("BEGIN")
            yield db

    @contextlib.contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or undone if it raises."""
        with self._writer, self._engine.begin() as db:
            db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    def create(self, name: str, description: str) -> None:
        """Make the tables, unless that has been done."""
        with self.writing() as db:
            if not sqlalchemy.inspect(db).has_table(about.name):
                metadata.create_all(db)
                values = {"format": len(MIGRATIONS) + 1, "name": name, "description": description}
                db.execute(insert(about), values)

    def migrate(self) -> None:
        latest = len(MIGRATIONS) + 1
        with self.reading() as db:
            if _format(db) == latest:
                return
        with self.writing() as db:
            if (found := _format(db)) > latest:
                raise ProjectError(
                    f"{self._path} was written by a newer release (format {found}; this one reads "
                    f"up to {latest}). It is untouched: install the newer release."
                )
            for step in MIGRATIONS[found - 1 :]:
                step(db)
            db.execute(update(about).values(format=latest))

    def close(self) -> None:
        self._engine.dispose()


def _format(db: Connection) -> int:
    return int(db.execute(select(about.c.format)).scalar_one())


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
