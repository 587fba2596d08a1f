"""Plain SQL, straight to the driver: building a SQLAlchemy statement costs more than running it.

Statements are written once for both databases. `?` is a value; `IN ?` takes a list, and no other
value beside it.
"""

import functools
import json
import sqlite3
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection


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
