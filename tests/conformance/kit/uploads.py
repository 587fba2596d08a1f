"""The mock project's file upload handler."""

from dataclasses import dataclass

from tests.conformance.kit.markup import Xml, tags
from tests.conformance.kit.signing import OTHER_KEY, md5
from tests.conformance.kit.web import Request, Response

_DATA_MARK = b"<data>\n"


@dataclass
class Transfer:
    name: str
    offset: int
    length: int


class UploadHandler:
    def __init__(self) -> None:
        self.complete: dict[str, bytes] = {}
        self.partial: dict[str, bytes] = {}
        self.transfers: list[Transfer] = []
        self.size_queries: list[str] = []
        self.break_after: int | None = None  # keep this much of the next upload, then hang up

    @staticmethod
    def certificate(name: str, max_bytes: int) -> str:
        """The <xml_signature> that entitles a client to upload a file."""
        return OTHER_KEY.sign(f"<name>{name}</name><max_nbytes>{max_bytes}</max_nbytes>".encode())

    def respond(self, request: Request) -> Response:
        head, _, data = request.body.partition(_DATA_MARK)
        message = Xml.parse(head + b"</data_server_request>").find("data_server_request")
        if message and (name := message.text("get_file_size")):
            self.size_queries.append(name)
            return _reply(0, file_size=len(self.partial.get(name, b"")))
        upload = message.find("file_upload") if message else None
        if upload is None:
            return _reply(-1, message="no command")
        return self._store(upload, data)

    def _store(self, upload: Xml, data: bytes) -> Response:
        name = upload.text("file_info/name")
        max_bytes = int(upload.number("file_info/max_nbytes"))
        size, offset = int(upload.number("nbytes")), int(upload.number("offset"))
        held = self.partial.get(name, b"")
        self.transfers.append(Transfer(name, offset, len(data)))
        if upload.text("file_info/xml_signature") != self.certificate(name, max_bytes).strip():
            return _reply(-1, message="invalid upload certificate")
        if size > max_bytes:
            return _reply(-1, message="file too large")
        if offset > len(held):
            return _reply(1, message="offset beyond the stored part")
        if self.break_after is not None:
            self.partial[name] = held[:offset] + data[: self.break_after]
            self.break_after = None
            return Response(_reply(1).body, cut_after=0)
        whole = self.partial[name] = held[:offset] + data[: size - offset]
        if len(whole) < size:
            return _reply(1, message="fewer bytes than announced")
        if upload.text("md5_cksum") != md5(whole):
            return _reply(-1, message="checksum differs from the announced one")
        self.complete[name] = whole
        return _reply(0)


def _reply(status: int, **fields: object) -> Response:
    return Response(tags(data_server_reply=tags(status=status, **fields)).encode())
