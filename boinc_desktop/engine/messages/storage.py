"""Trouble with the data directory and the saved state."""

from typing import Literal

from ...model.keys import Key
from . import Event


class StoreMended(Event, frozen=True):
    """The database was damaged, and another has taken its place."""

    cause: str
    kept_as: str  # the damaged file's new name; empty if there was no file
    source: Literal["memory", "spare", "nothing"]  # of the rows. Only memory surely has them all


class StoreFailed(Event, frozen=True):
    error: str


class StoreWritten(Event, frozen=True):
    """For the first time since it failed."""


class DiskFailed(Event, frozen=True):
    """The data directory takes no new files."""

    place: str
    error: str


class DiskMended(Event, frozen=True):
    pass


class ResultsWaiting(Event, frozen=True):
    """A finished task's outputs cannot be sealed yet."""

    key: Key
    error: str
