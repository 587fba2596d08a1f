"""What projects offer besides work: news, pictures, statistics, and apps of one's own."""

from ...model.keys import ProjectId
from ...protocol.feeds import FeedItem
from ...protocol.history import DayFigures
from ...protocol.scheduler import Feed
from ...protocol.work import FileRef
from . import Effect, Event


class FeedsOffered(Event, frozen=True):
    project: ProjectId  # empty for the account manager
    feeds: tuple[Feed, ...]


class FetchFeed(Effect, frozen=True):
    project: ProjectId
    url: str


class FeedRead(Event, frozen=True):
    project: ProjectId
    url: str
    items: tuple[FeedItem, ...]  # their descriptions sanitised


class LinkProjectFile(Effect, frozen=True):
    """Let stock tools find the file under its open name."""

    project: ProjectId
    ref: FileRef


class StatisticsAdopted(Event, frozen=True):
    project: ProjectId
    days: tuple[DayFigures, ...]


class AppInfoRead(Event, frozen=True):
    project: ProjectId
    data: bytes | None  # None if there is no such file
    present: frozenset[str] = frozenset()  # the files beside it
    error: str = ""


class ApplyOwnApps(Event, frozen=True):
    project: ProjectId


class OpenOwnFile(Effect, frozen=True):
    """Let apps read, and perhaps run, a file that is already in a project's directory."""

    project: ProjectId
    name: str
    executable: bool
