"""Downloads and uploads."""

from ...model.files import Content, FileFault, Server
from ...model.keys import Key
from ...protocol.work import FileInfo
from . import Effect, Event, message


@message
class StartDownload(Effect):
    """The file reaches the project's directory only once it is verified."""

    key: Key
    attempt: int
    url: str
    info: FileInfo
    signing_key: str | None  # None when the file needs no signature
    server: Server = Server()


@message
class StartUpload(Effect):
    key: Key
    attempt: int
    url: str
    info: FileInfo
    content: Content
    server: Server = Server()
    size_found: int | None = None  # as `UploadSizeFound` told of this URL, if it has


@message
class StopTransfer(Effect):
    attempt: int


@message
class DeleteFile(Effect):
    """Wherever it is: in the project's directory, part downloaded, or sealed for upload."""

    key: Key


@message
class DeleteSealed(Effect):
    """Only the copy that was made for upload."""

    key: Key


@message
class TransferAdvanced(Event):
    key: Key
    attempt: int
    done_bytes: float
    speed: float


@message
class UploadSizeFound(Event):
    """The server holds `size` bytes under the file's name, though none of it was sent yet."""

    key: Key
    attempt: int
    size: int


@message
class TransferDone(Event):
    key: Key
    attempt: int
    content: Content


@message
class TransferFailed(Event):
    key: Key
    attempt: int
    fault: FileFault
    permanent: bool  # for this URL
    from_server: bool = False  # the project could be reached meanwhile


@message
class RetryTransfer(Event):
    key: Key


@message
class AbortTransfer(Event):
    key: Key


@message
class FileTransferred(Event):
    key: Key
    content: Content


@message
class TransferAbandoned(Event):
    key: Key
    upload: bool
    fault: FileFault


@message
class FileSettled(Event):
    """A file is now present, or uploaded."""

    key: Key


@message
class FileLost(Event):
    """A file that was present is gone or altered."""

    key: Key
