"""Trouble with the data directory and the saved state."""

from typing import Literal

from ...model.keys import Key
from . import Event, message


@message
class StoreMended(Event):
    """The database was damaged, and another has taken its place."""

    cause: str
    kept_as: str  # the damaged file's new name; empty if there was no file
    source: Literal["memory", "spare", "nothing"]  # of the rows. Only memory surely has them all


@message
class StoreFailed(Event):
    error: str


@message
class StoreWritten(Event):
    """For the first time since it failed."""


@message
class DiskFailed(Event):
    """The data directory takes no new files."""

    place: str
    error: str


@message
class DiskMended(Event):
    pass


@message
class ResultsWaiting(Event):
    """A finished task's outputs cannot be sealed yet."""

    key: Key
    error: str
