"""The protocol of a project's upload handler (`sched/file_upload_handler.cpp`).

An upload is a header without end tags, and then the file's bytes.
"""

from msgspec import Struct

from .codec import Block, build, emit_fields, locate, record
from .codes import PROTOCOL_VERSION
from .xml_reader import ProtocolError, escape, read

DATA_MARK = b"<data>\n"

STORED, TRY_AGAIN, REFUSED = 0, 1, -1

_OPENING = (
    "<data_server_request>\n"
    "<core_client_major_version>{}</core_client_major_version>\n"
    "<core_client_minor_version>{}</core_client_minor_version>\n"
    "<core_client_release>{}</core_client_release>\n"
).format(*PROTOCOL_VERSION)


@record("file_info")
class UploadPermit(Struct, frozen=True):
    """BOINC's upload certificate: the project's signed leave to upload one file up to a size."""

    name: str
    xml_signature: Block = ""
    max_nbytes: int = 0

    @property
    def signed_text(self) -> bytes:
        """What the project's upload key signs."""
        return f"<name>{self.name}</name><max_nbytes>{self.max_nbytes}</max_nbytes>".encode()


@record("file_upload")
class UploadHeader(Struct, frozen=True):
    file_info: UploadPermit
    nbytes: int
    md5_cksum: str = ""
    offset: int = 0


@record("data_server_reply")
class UploadReply(Struct, frozen=True):
    status: int = TRY_AGAIN
    file_size: int | None = None
    message: str = ""


def emit_size_query(name: str) -> bytes:
    query = f"<get_file_size>{escape(name)}</get_file_size>\n"
    return f"{_OPENING}{query}</data_server_request>\n".encode()


def emit_upload_header(header: UploadHeader) -> bytes:
    return f"{_OPENING}<file_upload>\n{emit_fields(header)}".encode() + DATA_MARK


def parse_upload_request(head: bytes) -> UploadHeader | str:
    """Read what precedes `DATA_MARK`: an upload's header, or the name that a size query gives."""
    document = read(head + b"</file_upload></data_server_request>")
    request = locate("data_server_request", document)
    if name := request.text_of("get_file_size"):
        return name
    if upload := request.find("file_upload"):
        return build(UploadHeader, upload)
    raise ProtocolError("it has neither <file_upload> nor <get_file_size>")
