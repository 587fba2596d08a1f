"""The core's start and end, and what it tells the volunteer."""

from typing import Literal

from ...model.keys import Key, ProjectId
from ...protocol.codes import Priority
from . import Effect, Event, message

LogFlag = Literal["task", "file_xfer", "sched_ops"]


@message
class Started(Event):
    """Follows the first configuration and probes, with what was found on disk."""

    finished_slots: tuple[tuple[int, int], ...] = ()  # slot, and the status in its finish file
    missing_files: tuple[Key, ...] = ()
    staged_tasks: tuple[Key, ...] = ()  # their apps may have run, though no start was stored
    lost_work: tuple[tuple[Key, str], ...] = ()  # tasks, and what is wrong with their files
    foreign_slots: frozenset[int] = frozenset()  # their directories hold somebody else's files


@message
class ClockJumped(Event):
    """The clock was set by `seconds`. Waits keep their length; deadlines keep their date."""

    seconds: float


@message
class UtcOffsetChanged(Event):
    """Local time has moved, by a new time zone or by daylight saving."""


@message
class QuitRequested(Event):
    pass


@message
class EventFailed(Event):
    """Handling `event` raised an error and was undone. Whoever awaited it must not wait forever."""

    event: Event
    error: str


@message
class Logged(Event):
    text: str
    project: ProjectId = ""
    priority: Priority = Priority.INFO
    flag: LogFlag | None = None  # which turns the line off, unless it tells of an error


@message
class NoticeRaised(Event):
    topic: str
    text: str
    project: ProjectId = ""
    category: str = "client"
    offers: tuple[str, ...] = ()
    preference: str = ""


@message
class NoticeCleared(Event):
    topic: str
    project: ProjectId = ""


@message
class Exit(Effect):
    @property
    def holds_work_back(self) -> bool:
        return True
