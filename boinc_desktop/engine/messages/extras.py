"""What projects offer besides work: news, pictures, statistics, and apps of one's own."""

from ...model.keys import ProjectId
from ...protocol.feeds import FeedItem
from ...protocol.history import DayFigures
from ...protocol.scheduler import Feed
from ...protocol.work import FileRef
from . import Effect, Event, message


@message
class FeedsOffered(Event):
    project: ProjectId  # empty for the account manager
    feeds: tuple[Feed, ...]


@message
class FetchFeed(Effect):
    project: ProjectId
    url: str


@message
class FeedRead(Event):
    project: ProjectId
    url: str
    items: tuple[FeedItem, ...]  # their descriptions sanitised


@message
class LinkProjectFile(Effect):
    """Let stock tools find the file under its open name."""

    project: ProjectId
    ref: FileRef


@message
class StatisticsAdopted(Event):
    project: ProjectId
    days: tuple[DayFigures, ...]


@message
class AppInfoRead(Event):
    project: ProjectId
    data: bytes | None  # None if there is no such file
    present: frozenset[str] = frozenset()  # the files beside it
    error: str = ""


@message
class ApplyOwnApps(Event):
    project: ProjectId


@message
class OpenOwnFile(Effect):
    """Let apps read, and perhaps run, a file that is already in a project's directory."""

    project: ProjectId
    name: str
    executable: bool
