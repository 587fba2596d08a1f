"""Events and effects for the core's start and exit, the clock, the log, notices and storage."""

from typing import Literal

from ...model.keys import Key, ProjectId
from ...protocol.codes import Priority
from . import Effect, Event

LogFlag = Literal["task", "file_xfer", "sched_ops"]


class Started(Event, frozen=True):
    """The core has started, and found this on disk. It follows the configuration and probes."""

    finished_slots: tuple[tuple[int, int], ...] = ()  # slot, and the status in its finish file
    missing_files: tuple[Key, ...] = ()
    staged_tasks: tuple[Key, ...] = ()  # their apps may have run, though no start was stored
    lost_work: tuple[tuple[Key, str], ...] = ()  # tasks, and what is wrong with their files
    foreign_slots: frozenset[int] = frozenset()  # their directories hold somebody else's files


class ClockJumped(Event, frozen=True):
    """The clock was set by `seconds`. Waits keep their length, and deadlines keep their date."""

    seconds: float


class UtcOffsetChanged(Event, frozen=True):
    """Local time has moved, by a new time zone or by daylight saving."""


class QuitRequested(Event, frozen=True):
    pass


class EventFailed(Event, frozen=True):
    """Handling `event` raised an error and was undone. Whatever awaited it should now fail."""

    event: Event
    error: str


class Logged(Event, frozen=True):
    text: str
    project: ProjectId = ""
    priority: Priority = Priority.INFO
    flag: LogFlag | None = None  # the log flag that can turn it off; errors are always logged


class NoticeRaised(Event, frozen=True):
    topic: str
    text: str
    project: ProjectId = ""
    category: str = "client"
    offers: tuple[str, ...] = ()
    preference: str = ""


class NoticeCleared(Event, frozen=True):
    topic: str
    project: ProjectId = ""


class Exit(Effect, frozen=True):
    @property
    def holds_work_back(self) -> bool:
        return True


class StoreRepaired(Event, frozen=True):
    """The database was damaged, and another has taken its place."""

    cause: str
    kept_as: str  # the damaged file's new name; empty if there was no file
    # Where the rows came from; only memory surely has them all.
    source: Literal["memory", "spare", "nothing"]


class StoreFailed(Event, frozen=True):
    error: str


class StoreWritten(Event, frozen=True):
    """The store has been written, for the first time since `StoreFailed`."""


class DiskFailed(Event, frozen=True):
    """No new file can be made in the data directory."""

    place: str
    error: str


class DiskRecovered(Event, frozen=True):
    pass


class ResultsWaiting(Event, frozen=True):
    """A finished task's outputs cannot be sealed yet."""

    key: Key
    error: str
