"""Sends one sealed output, from where the server's copy ends."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import BinaryIO

from ...engine.messages.transfers import StartUpload
from ...model.files import Content
from ...protocol import codec, uploads
from ...protocol.codes import Error
from ...protocol.markup import ProtocolError
from ...runtime import files
from ...runtime.layout import Layout
from . import http
from .errors import NetError
from .route import Route
from .worker import Leash, Pace

MAX_REPLY_BYTES = 64 << 10


@dataclass(frozen=True)
class Upload:
    order: StartUpload
    layout: Layout
    route: Route
    pace: Pace
    advanced: Callable[[int, int], None]  # the bytes that have gone, and how many just went

    def run(self, leash: Leash) -> Content:
        content = self.order.content
        try:
            file = files.open_regular(self.layout.outgoing(self.order.key))
        except FileNotFoundError as error:
            raise NetError(Error.MISSING, "it is no longer on this computer", True) from error
        with file:
            if os.fstat(file.fileno()).st_size != content.size:
                raise NetError(Error.WRONG_SIZE, "it changed after the task ended", permanent=True)
            if content.size < uploads.SIZE_QUERY_FROM:
                self._send(file, 0, leash)
            elif (held := self._ask_size(leash)) < content.size:
                self._send(file, held, leash)
        return content

    def _ask_size(self, leash: Leash) -> int:
        query = http.Body.of(uploads.emit_size_query(self.order.info.name))
        return max(0, self._post(query, leash).file_size or 0)

    def _send(self, file: BinaryIO, offset: int, leash: Leash) -> None:
        info, content = self.order.info, self.order.content
        permit = uploads.UploadPermit(info.name, info.xml_signature, int(info.max_nbytes))
        head = uploads.emit_upload_header(
            uploads.UploadHeader(permit, content.size, content.md5, offset)
        )

        def chunks() -> Iterator[bytes]:
            yield head
            file.seek(offset)
            while chunk := file.read(self.pace.chunk(http.CHUNK)):
                leash.wait()
                self.pace.spend(len(chunk), leash)
                yield chunk
                self.advanced(file.tell(), len(chunk))

        self._post(http.Body(len(head) + content.size - offset, chunks), leash)

    def _post(self, body: http.Body, leash: Leash) -> uploads.UploadReply:
        """Only the handler's own refusal is final: finished work outlasts any HTTP error."""
        try:
            with http.request(self.order.url, self.route, leash, body) as response:
                reply = codec.parse(uploads.UploadReply, response.read(MAX_REPLY_BYTES))
        except NetError as error:
            raise NetError(error.code, str(error)) from error
        except ProtocolError as error:
            raise NetError(Error.PARSE, f"the server's reply is unusable: {error}") from error
        if reply.status != uploads.STORED:
            final = reply.status == uploads.REFUSED
            text = f"the server {'refused it' if final else 'cannot take it now'}"
            text += f": {reply.message[:300]}" if reply.message else ""
            raise NetError(Error.UPLOAD_REFUSED, text, permanent=final)
        return reply
