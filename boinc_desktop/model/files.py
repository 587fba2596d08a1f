"""A project's files and their transfers: BOINC's FILE_INFO, PERS_FILE_XFER and FILE_XFER."""

from typing import NamedTuple

from msgspec import Struct, field

from ..protocol.work import FileInfo
from .keys import Key, ProjectId


class Content(Struct, frozen=True):
    """What a file held when it was verified or sealed."""

    size: int
    md5: str
    sha256: str


class FileFault(Struct, frozen=True):
    """Why a file could not be transferred or used. `code` is one of BOINC's error numbers."""

    code: int
    message: str


class File(Struct, frozen=True):
    project: ProjectId
    info: FileInfo
    output: bool = False
    signed: bool = False  # usable only with the project's signature
    content: Content | None = None  # None while the file is absent
    uploaded: bool = False
    sticky_until: float = 0.0  # 0 if the project set no end
    local: bool = False  # the volunteer's own, named in app_info.xml: never fetched or deleted

    @property
    def key(self) -> Key:
        return Key(self.project, self.info.name)


class TransferQueueKey(NamedTuple):
    """Each project has one queue of downloads and one of uploads."""

    project: ProjectId
    upload: bool


class Transfer(Struct, frozen=True):
    """A download or upload, from its first try to its last. A round tries each URL once."""

    key: Key
    upload: bool
    first_at: float
    retries: int = 0
    retry_at: float = 0.0
    url_index: int = 0
    worth_retrying: bool = False  # some URL of this round failed only for now
    done_bytes: float = 0.0
    error: str = ""
    seconds: float = 0.0  # spent in the tries that have ended
    # The lowest goes first.
    sort_key: tuple[float, float, int] = field(default=(0.0, 0.0, 0), name="urgency")
    # These two add up the waits between tries, so that no setting of the clock changes them.
    waited: float = 0.0
    server_at_fault_for: float | None = None  # None unless the last failure was the server's
    # By upload URL, the size that the server held under the name before any of this file was sent.
    sizes_found: tuple[tuple[str, int], ...] = ()
    error_wording: str = ""

    @property
    def queue_key(self) -> TransferQueueKey:
        return TransferQueueKey(self.key.project, self.upload)


class FileServer(Struct, frozen=True):
    """What a transfer needs to tell whether a failure is the server's, and whether it is final."""

    master_url: str = ""
    known_files: tuple[FileInfo, ...] = ()  # a few that were downloaded from the project
    at_fault_for: float = 0.0  # seconds for which it has been failing without a break
    give_up_after: float | None = None  # a limit on `at_fault_for`, once the transfer is overdue


class TransferBackoff(Struct, frozen=True):
    """The back-off of a whole queue after failures in a row: BOINC's FILE_XFER_BACKOFF."""

    queue_key: TransferQueueKey
    failures: int
    until: float = 0.0  # none starts before then


class ActiveTransfer(Struct, frozen=True):
    """A transfer in flight."""

    key: Key
    attempt: int
    upload: bool
    url: str
    since: float


class TransferProgress(Struct, frozen=True):
    """How far a transfer in flight has come."""

    key: Key
    done_bytes: float
    speed: float
