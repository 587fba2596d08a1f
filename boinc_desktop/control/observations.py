"""What this user's managers have observed of computers, in one SQLite file that outlasts them.

That is when each was last seen and what it is and, since a stock client forgets a task an hour
after reporting it, a history and daily totals. A fault of the file never stops a connection:
`Observations.fault` then says why nothing lasts.
"""

import contextlib
import os
import threading
import time
import weakref
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from ..protocol import templates
from ..protocol.gui_rpc_extensions import DayFigures, PastTask, ProjectStatistics, outcome_of
from ..protocol.wording import os_error_text
from ..runtime.files import make_private_directory
from ._user_files import path_of

if TYPE_CHECKING:
    import sqlite3

T = TypeVar("T")

MOST_TASKS = 2000  # of one computer, as our core keeps. The last day's failures go last
DAYS_KEPT = 366  # of daily totals, and of all about a computer that is no longer seen
_DAY = 86_400
_LONGEST_RECORD = 2000  # bytes; no real task comes near it
_TABLES = ("computers", "tasks", "days")
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA cache_size = -500;
CREATE TABLE IF NOT EXISTS computers (computer TEXT PRIMARY KEY, seen REAL, description BLOB);
CREATE TABLE IF NOT EXISTS tasks (
    computer TEXT, project TEXT, name TEXT, ended REAL, failed INTEGER, task BLOB,
    PRIMARY KEY (computer, project, name));
CREATE TABLE IF NOT EXISTS days (
    computer TEXT, project TEXT, day INTEGER, tasks INTEGER, seconds REAL,
    PRIMARY KEY (computer, project, day));
"""


def file() -> Path:
    return path_of("observations.sqlite")


class Store:
    """The database, which any thread may use. Without a `path` it is only in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.fault = ""
        self._path = path
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None

    @contextlib.contextmanager
    def transaction(self) -> Iterator["sqlite3.Connection"]:
        """If the database fails, the block ends there, and the caller goes on after it."""
        import sqlite3  # late: a manager of our own core alone never needs it

        with self._lock:
            if not self._db:
                self._db = self._open()
                weakref.finalize(self, self._db.close).atexit = False
            db = self._db
            try:
                with db:
                    yield db
            except sqlite3.Error as error:
                self._note(error)
                if self._path and _is_damage(error):
                    self.close()
                    self._set_aside()

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _open(self) -> "sqlite3.Connection":
        import sqlite3

        for _ in range(2 if self._path else 0):
            assert self._path
            try:
                make_private_directory(self._path.parent)
                if not self._path.exists():  # closing any handle would drop SQLite's locks
                    os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
                db = _connect(self._path)
            except (OSError, sqlite3.Error) as error:
                self._note(error)
                if _is_damage(error):
                    self._set_aside()
            else:
                self.fault = ""
                return db
        return _connect(":memory:")

    def _note(self, error: Exception) -> None:
        self.fault = templates.CANNOT_WRITE(file=self._path, cause=os_error_text(error))

    def _set_aside(self) -> None:
        assert self._path
        with contextlib.suppress(OSError):
            self._path.replace(self._path.with_suffix(".damaged"))


def _connect(path: Path | str) -> "sqlite3.Connection":
    import sqlite3

    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.executescript(_SCHEMA)
        with db:
            gone = (
                "SELECT computer FROM computers WHERE seen < (SELECT max(seen) FROM computers) - ?"
            )
            for table in reversed(_TABLES):
                db.execute(f"DELETE FROM {table} WHERE computer IN ({gone})", [DAYS_KEPT * _DAY])
    except sqlite3.Error:
        db.close()
        raise
    return db


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


class Observations:
    """One computer's part of a store. `computer` is its `Computer.id`, or any other lasting key."""

    def __init__(self, store: Store, computer: str) -> None:
        self.store, self.computer = store, computer
        self._added: set[PastTask] = set()  # lately, since a client lists each many times

    @property
    def fault(self) -> str:
        return self.store.fault

    def note_seen(self, description: object, when: float | None = None) -> None:
        """Record that the computer has answered, with a record that describes it."""
        row = self.computer, when or time.time(), msgspec.json.encode(description)
        with self.store.transaction() as db:
            db.execute("REPLACE INTO computers VALUES (?, ?, ?)", row)

    def last_seen(self, kind: type[T]) -> tuple[float, T | None]:
        """What `note_seen` recorded last, or 0 and None."""
        with self.store.transaction() as db:
            query = "SELECT seen, description FROM computers WHERE computer = ?"
            for seen, description in db.execute(query, [self.computer]).fetchall():
                return seen, _decoded(description, kind)
        return 0.0, None

    def add(self, tasks: Iterable[PastTask]) -> None:
        """Record tasks that have ended. One that is known only gains the fields that it lacks."""
        if not (new := [task for task in tasks if task not in self._added]):
            return
        with self.store.transaction() as db:
            db.execute("BEGIN IMMEDIATE")  # or two managers might each count a task
            count, oldest = db.execute(
                "SELECT count(*), min(CASE WHEN NOT failed THEN ended END) "
                "FROM tasks WHERE computer = ?",
                [self.computer],
            ).fetchone()
            for task in new:
                self._add(db, task, (oldest or 0) if count >= MOST_TASKS else 0)
            self._trim(db, max(task.completed_time for task in new))
            self._added = set(new) | (self._added if len(self._added) < 200 else set())

    def _add(self, db: "sqlite3.Connection", task: PastTask, dropped_before: float) -> None:
        key = self.computer, task.project_url, task.result_name
        query = "SELECT task FROM tasks WHERE computer = ? AND project = ? AND name = ?"
        row = db.execute(query, key).fetchone()
        if known := row and _decoded(row[0], PastTask):
            task = replace(task, **{name: value for name, value in asdict(known).items() if value})
        elif task.completed_time < dropped_before:  # it has been counted, and has made room
            return
        outcome, encoded = outcome_of(task), msgspec.json.encode(task)
        if len(encoded) > _LONGEST_RECORD or not 0 < task.completed_time < 1e11:
            return
        values = (*key, task.completed_time, outcome == "failed", encoded)
        db.execute("REPLACE INTO tasks VALUES (?, ?, ?, ?, ?, ?)", values)
        if not row:
            db.execute(
                "INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT (computer, project, day) DO "
                "UPDATE SET tasks = tasks + excluded.tasks, seconds = seconds + excluded.seconds",
                (*key[:2], task.completed_time // _DAY, outcome == "finished", task.elapsed_time),
            )

    def _trim(self, db: "sqlite3.Connection", now: float) -> None:
        db.execute(
            "DELETE FROM tasks WHERE rowid IN (SELECT rowid FROM tasks WHERE computer = ? "
            "ORDER BY failed AND ended > ? DESC, ended DESC LIMIT -1 OFFSET ?)",
            (self.computer, now - _DAY, MOST_TASKS),
        )
        db.execute(  # counted in days that have figures, so that a wrong clock erases nothing
            "DELETE FROM days WHERE computer = :computer AND day IN (SELECT DISTINCT day FROM days "
            "WHERE computer = :computer ORDER BY day DESC LIMIT -1 OFFSET :kept)",
            {"computer": self.computer, "kept": DAYS_KEPT},
        )

    def history(self, listed: Sequence[PastTask] = ()) -> list[PastTask]:
        """All ended tasks that are known, once those that the client has `listed` are added."""
        self.add(listed)
        with self.store.transaction() as db:
            rows = db.execute("SELECT task FROM tasks WHERE computer = ?", [self.computer])
            return [task for (each,) in rows if (task := _decoded(each, PastTask))]
        return list(listed)

    def with_days(self, projects: Sequence[ProjectStatistics]) -> list[ProjectStatistics]:
        """A stock client's statistics, with the tasks and hours observed on each day, by UTC."""
        totals: dict[str, dict[float, tuple[int, float]]] = {}
        with self.store.transaction() as db:
            query = "SELECT project, day, tasks, seconds FROM days WHERE computer = ?"
            for url, day, tasks, seconds in db.execute(query, [self.computer]):
                totals.setdefault(url, {})[float(day * _DAY)] = tasks, seconds
        return [_with_totals(each, totals.get(each.master_url, {})) for each in projects]

    def move_to(self, computer: str) -> None:
        """Keep it all under another key, as when the computer's address is changed."""
        with self.store.transaction() as db:
            for table in _TABLES:
                query = f"UPDATE OR REPLACE {table} SET computer = ? WHERE computer = ?"
                db.execute(query, (computer, self.computer))
        self.computer = computer

    def forget(self) -> None:
        with self.store.transaction() as db:
            for table in _TABLES:
                db.execute(f"DELETE FROM {table} WHERE computer = ?", [self.computer])


def _decoded(data: bytes, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, TypeError):
        return None


def _with_totals(
    project: ProjectStatistics, totals: dict[float, tuple[int, float]]
) -> ProjectStatistics:
    """A day for which the client has no credit figures gets those of the nearest before it."""
    given = {day.day: day for day in project.days}
    days, last = [], given[min(given)] if given else DayFigures()
    for day in sorted(given.keys() | totals.keys()):
        last = given.get(day, last)
        tasks, seconds = totals.get(day, (0, 0.0))
        days.append(replace(last, day=day, bd_tasks=tasks, bd_seconds=seconds))
    return replace(project, days=tuple(days))
