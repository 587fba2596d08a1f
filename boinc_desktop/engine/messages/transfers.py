"""Events and effects for downloads and uploads."""

from ...model.files import Content, FileFault, FileServer
from ...model.keys import Key
from ...protocol.work import FileInfo
from . import Effect, Event


class StartDownload(Effect, frozen=True):
    """Download a file. It reaches the project's directory only once it is verified."""

    key: Key
    attempt: int
    url: str
    info: FileInfo
    signing_key: str | None  # None when the file needs no signature
    server: FileServer = FileServer()


class StartUpload(Effect, frozen=True):
    key: Key
    attempt: int
    url: str
    info: FileInfo
    content: Content
    server: FileServer = FileServer()
    size_found: int | None = None  # as `UploadSizeFound` told of this URL, if it has


class StopTransfer(Effect, frozen=True):
    attempt: int


class DeleteFile(Effect, frozen=True):
    """Delete a file wherever it is: in the project's directory, partly downloaded, or sealed."""

    key: Key


class DeleteSealed(Effect, frozen=True):
    """Delete only the copy of an output that was made for upload."""

    key: Key


class DeleteUploaded(Effect, frozen=True):
    """Delete an output that has gone up while its task is still at work in `slot`."""

    key: Key
    slot: int


class TransferAdvanced(Event, frozen=True):
    key: Key
    attempt: int
    done_bytes: float
    speed: float


class UploadSizeFound(Event, frozen=True):
    """The server holds `size` bytes under the file's name, though none of it was sent yet."""

    key: Key
    attempt: int
    size: int


class TransferDone(Event, frozen=True):
    key: Key
    attempt: int
    content: Content


class TransferFailed(Event, frozen=True):
    key: Key
    attempt: int
    fault: FileFault
    permanent: bool  # for this URL
    from_server: bool = False  # the project could be reached meanwhile


class RetryTransfer(Event, frozen=True):
    key: Key


class AbortTransfer(Event, frozen=True):
    key: Key


class FileTransferred(Event, frozen=True):
    key: Key
    content: Content


class TransferAbandoned(Event, frozen=True):
    key: Key
    upload: bool
    fault: FileFault


class FileSettled(Event, frozen=True):
    """A file is now present, or uploaded."""

    key: Key


class FileLost(Event, frozen=True):
    """A file that was present is gone or altered."""

    key: Key
