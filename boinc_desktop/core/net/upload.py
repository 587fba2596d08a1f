"""Sends one sealed output, from where the server's copy ends.

The server knows a file only by its name, and may hold what an earlier attempt at the task sent. So
the size that it gives before our first byte is stored, and the file is sent from its start until
the server gives another. By then it has either dropped those bytes or had them all overwritten.
Unlike the stock client we ask even for a small file: after a lost state nothing else tells of them.

A reply that is not a whole <data_server_reply> means a retry, since a false success would lose the
result.
"""

from __future__ import annotations

import contextlib
import hashlib
import io
import itertools
from collections.abc import Callable, Generator, Iterator

from msgspec import Struct

from ...engine.messages.transfers import StartUpload
from ...model.files import Content
from ...protocol import codec, templates, uploads
from ...protocol.codes import Error
from ...protocol.wording import error_text
from ...protocol.xml_reader import ProtocolError
from ...runtime import outputs
from ...runtime.layout import Layout
from . import http
from .errors import NetError, page_error
from .proxy import HttpSettings
from .server_check import is_page
from .worker import Cancellation, RateLimiter

MAX_REPLY_BYTES = 64 << 10
RESUMED_FROM_BYTES = 8192  # a smaller file is always sent whole, which saves a commit
_WRAP = 1 << 32


class _Changed(Exception):
    """The file is not what was recorded when it was sealed."""


class Upload(Struct, frozen=True):
    """One try at an upload."""

    effect: StartUpload
    layout: Layout
    settings: HttpSettings
    limiter: RateLimiter
    advanced: Callable[[int, int], None]  # the bytes that have gone, and how many just went
    size_found: Callable[[int], None]  # to come back as the effect's `size_found` in later tries

    def run(self, cancellation: Cancellation) -> Content:
        content = self.effect.content
        try:
            with contextlib.closing(self._blocks(cancellation)) as blocks:
                next(blocks, None)  # a file that is gone needs no server to tell
            self._send_the_rest(cancellation)
        except FileNotFoundError as error:
            raise NetError(Error.MISSING, templates.FILE_GONE(), True) from error
        except _Changed as error:
            raise NetError(Error.CHECKSUM, templates.FILE_CHANGED(), True) from error
        return content

    def _send_the_rest(self, cancellation: Cancellation) -> None:
        size, on_server = self.effect.content.size, self._size_on_server(cancellation)
        if self.effect.size_found is None and size >= RESUMED_FROM_BYTES:
            self.size_found(on_server)
        offset = 0 if self.effect.size_found in (None, on_server) or on_server > size else on_server
        if offset and offset == size:
            _skip(self._blocks(cancellation), size)  # only to check it
            return
        self._send(offset, cancellation)
        # BOINC's handler writes over a file without shortening it (copy_socket_to_file).
        if on_server > size and self._size_on_server(cancellation) > size:
            raise NetError(Error.UPLOAD_REFUSED, templates.LONGER_ON_SERVER(), permanent=True)

    def _size_on_server(self, cancellation: Cancellation) -> int:
        query = http.Body.of(uploads.emit_size_query(self.effect.info.name))
        size = self._post(query, cancellation).file_size or 0
        # BOINC's handler gives the size as a 32-bit number, which is negative from 2 GiB on.
        if size < 0 and size + _WRAP <= self.effect.content.size:
            size += _WRAP
        return max(0, size)

    def _blocks(self, cancellation: Cancellation) -> Generator[bytes, None, None]:
        """Yield the file in blocks.

        The last comes only once all of it has matched the recorded digest.
        """
        effect, sha256 = self.effect, hashlib.sha256()
        left, last = effect.content.size, b""
        for block in outputs.read_sealed(self.layout, effect.key, effect.info.gzip_when_done):
            cancellation.check()
            sha256.update(block := block[:left])
            if len(block) == left:
                last = block
                break
            left -= len(block)
            yield block
        if sha256.hexdigest() != effect.content.sha256:
            raise _Changed
        yield last

    def _send(self, offset: int, cancellation: Cancellation) -> None:
        info, content = self.effect.info, self.effect.content
        permit = uploads.UploadCertificate(info.name, info.xml_signature, round(info.max_nbytes))
        head = uploads.emit_upload_header(
            uploads.UploadHeader(permit, content.size, content.md5, offset)
        )
        # Checking a long first part takes time, for which no server should be kept waiting.
        ready = [_skip(self._blocks(cancellation), offset)]

        def chunks() -> Iterator[bytes]:
            blocks = ready.pop() if ready else _skip(self._blocks(cancellation), offset)
            yield head
            position = offset
            for block in map(io.BytesIO, blocks):
                while chunk := block.read(self.limiter.chunk_size(http.CHUNK)):
                    cancellation.check()
                    self.limiter.acquire(len(chunk), cancellation)
                    yield chunk
                    self.advanced(position := position + len(chunk), len(chunk))

        self._post(http.Body(len(head) + content.size - offset, chunks), cancellation)

    def _post(self, body: http.Body, cancellation: Cancellation) -> uploads.UploadReply:
        """Send a request to the upload handler.

        Only the handler's own refusal is permanent: no HTTP error may cost finished work.
        """
        try:
            with http.request(self.effect.url, self.settings, cancellation, body) as response:
                data = response.read(MAX_REPLY_BYTES)
            reply = codec.parse(uploads.UploadReply, data)
        except NetError as error:
            raise NetError(error.code, error_text(error), answer=error.answer) from error
        except ProtocolError as error:
            if is_page(data):
                raise page_error(response.host, permanent=False) from error
            raise NetError(
                Error.PARSE, templates.UPLOAD_REPLY_UNUSABLE(cause=error_text(error))
            ) from error
        if not response.posted:
            raise NetError(Error.HTTP_TRANSIENT, "a redirect kept it from reaching the server")
        if reply.status != uploads.STORED:
            final = reply.status == uploads.REFUSED
            text = f"the server {'refused it' if final else 'cannot take it now'}"
            text += f": {reply.message[:300]}" if reply.message else ""
            raise NetError(Error.UPLOAD_REFUSED, text, permanent=final)
        return reply


def _skip(blocks: Iterator[bytes], size: int) -> Iterator[bytes]:
    """Read `size` bytes now, and return what follows them."""
    for block in blocks:
        if size <= len(block):
            return itertools.chain([block[size:]], blocks)
        size -= len(block)
    return blocks
