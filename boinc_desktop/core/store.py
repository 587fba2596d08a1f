"""The core's database: SQLite, a JSON row per record, and numbered migrations.

A field added to a record with a default needs no migration. Renaming, retyping or removing the
meaning of a stored field or table needs one: append it to `MIGRATIONS`, and never edit an old one.
"""

from __future__ import annotations

import contextlib
import math
import os
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from ..engine.state import State
from ..engine.table import Table

STORE_FILE = "state.sqlite"
RESERVE_BYTES = 1 << 20


class StoreError(Exception):
    """The database cannot be read or written. The message names the cause."""


def _create_rows(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE rows (kind TEXT, key TEXT, value TEXT NOT NULL, UNIQUE (kind, key))")


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (_create_rows,)

_UPSERT = "INSERT INTO rows VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"


def _encode(kind: type, row: object) -> bytes:
    """JSON has no infinity, and the null written in its place would make the store unreadable.

    Nor has it the stray bytes that a file's name or a command line may hold.
    """
    try:
        data = msgspec.json.encode(row)
        msgspec.json.decode(data, type=kind)
    except (msgspec.ValidationError, UnicodeEncodeError):
        return msgspec.json.encode(_storable(msgspec.to_builtins(row)))
    return data


def _storable(value: object) -> object:
    if isinstance(value, dict):
        return {name: _storable(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_storable(each) for each in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, float) and not math.isfinite(value):
        return 0.0 if math.isnan(value) else math.copysign(sys.float_info.max, value)
    return value


class Store:
    def __init__(self, path: Path, durable: bool = True) -> None:
        """Without `durable`, commits survive a crash of the process but not of the computer."""
        self._path = path
        self._reserve = path.with_suffix(".reserve")
        with self._explained("opened"):
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds account keys
            self._db = sqlite3.connect(path, isolation_level=None)
            try:
                self._prepare(durable)
            except BaseException:
                self._db.close()
                raise
        with contextlib.suppress(OSError):
            if not self._reserve.exists():
                self._reserve.write_bytes(os.urandom(RESERVE_BYTES))

    def _prepare(self, durable: bool) -> None:
        db = self._db
        [version] = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self._path} was written by a newer release (format {version}; this one reads "
                f"up to {len(MIGRATIONS)}). It is untouched: install the newer release."
            )
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
        for number, migrate in enumerate(MIGRATIONS[version:], version + 1):
            with self._transaction():
                migrate(db)
                db.execute(f"PRAGMA user_version = {number}")

    def load(self) -> State:
        state = State()
        with self._explained("read"):
            for table in state.tables.values():
                if table.stored:
                    decode = msgspec.json.Decoder(table.kind).decode
                    query = "SELECT value FROM rows WHERE kind = ? ORDER BY rowid"
                    for [value] in self._db.execute(query, [table.name]):
                        table.load(decode(value))
        return state

    def commit(self, changed: Mapping[Table[Any, Any], Iterable[Any]]) -> None:
        """Write the present rows of these keys, all or none."""
        with self._explained("written"):
            try:
                self._write(changed)
            except sqlite3.OperationalError:
                if not self._reserve.exists():
                    raise
                self._reserve.unlink()  # makes room to record the clean-up that frees the disk
                self._write(changed)

    def _write(self, changed: Mapping[Table[Any, Any], Iterable[Any]]) -> None:
        with self._transaction():
            for table, keys in changed.items():
                for key in keys:
                    place = (table.name, _encode(object, key).decode())
                    if (row := table.get(key)) is None:
                        self._db.execute("DELETE FROM rows WHERE kind = ? AND key = ?", place)
                    else:
                        self._db.execute(_UPSERT, (*place, _encode(table.kind, row).decode()))

    def close(self) -> None:
        self._db.close()

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    @contextlib.contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, msgspec.MsgspecError) as error:
            raise StoreError(f"{self._path} cannot be {verb}: {error}") from error
