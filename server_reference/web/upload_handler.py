"""The file upload handler (BOINC's `sched/file_upload_handler.cpp`).

An upload needs the certificate that came with its task. An output appears under its name only when
it is whole, matches its MD5 and is on disk.

A client that runs a task again uploads under the same names. So until the instance is reported, an
upload from offset 0 replaces the output, whereas BOINC writes over the file without shortening it.
After the report nothing changes an output: uploads are acknowledged and dropped.
"""

import hashlib
import hmac
import logging
import os
from collections.abc import AsyncIterator
from pathlib import Path

from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from boinc_desktop.protocol.safe_names import file_name_fault
from boinc_desktop.protocol.uploads import (
    DATA_MARK,
    REFUSED,
    STORED,
    TRY_AGAIN,
    UploadHeader,
    UploadReply,
    parse_upload_request,
)
from boinc_desktop.protocol.xml_reader import ProtocolError

from ..db import database
from ..db.schema import UNREPORTED
from ..db.unit_of_work import instance_name
from ..files.durable import sync_directory
from ..files.uploads import lock_upload, partial_path, resume_offset
from ..project import Project

MAX_HEADER_BYTES = 8 << 10

_log = logging.getLogger(__name__)


class UploadHandler:
    def __init__(self, project: Project) -> None:
        self._project = project

    async def answer(self, body: AsyncIterator[bytes]) -> UploadReply:
        """Answer a size query or an upload, given the request's body."""
        try:
            head, start = await _split(body)
            request = parse_upload_request(head)
            if isinstance(request, str):
                return UploadReply(STORED, file_size=resume_offset(self._output_path(request)))
            self._check(request)
            return await self._receive(request, _chain(start, body))
        except ProtocolError as error:
            return UploadReply(REFUSED, message=f"Refused: {error}")
        except TimeoutError:
            return UploadReply(TRY_AGAIN, message="The upload stalled.")
        except OSError as error:
            _log.error("An upload cannot be stored: %s", error)
            return UploadReply(TRY_AGAIN, message=f"The server cannot store it: {error.strerror}")

    def _output_path(self, name: str) -> Path:
        if fault := file_name_fault(name):
            raise ProtocolError(fault)
        return self._project.uploads / name

    def _check(self, header: UploadHeader) -> None:
        permit = header.file_info
        expected = self._project.certificate(permit)
        if not hmac.compare_digest(expected.encode(), permit.xml_signature.encode()):
            raise ProtocolError("its upload certificate is not valid")
        if header.nbytes > permit.max_nbytes:
            raise ProtocolError(f"it has {header.nbytes} bytes; the limit is {permit.max_nbytes}")
        if not 0 <= header.offset <= header.nbytes:
            raise ProtocolError("its offset is outside the file")

    async def _receive(self, header: UploadHeader, data: AsyncIterator[bytes]) -> UploadReply:
        output = self._output_path(header.file_info.name)
        if not await run_in_threadpool(self._is_wanted, output):
            async for _ in _limited(data, header):
                pass
            return UploadReply(STORED)  # or the client would keep trying
        with lock_upload(output) as locked:
            if not locked:
                return UploadReply(
                    TRY_AGAIN, message="That file is arriving on another connection."
                )
            # Opening creates it, so a client that would continue a whole file, which an earlier
            # attempt left, is told at its next size query to start from the first byte.
            with partial_path(output).open("ab") as file:
                if file.tell() < header.offset:
                    return UploadReply(TRY_AGAIN, message="The server lacks the start of the file.")
                file.truncate(header.offset)
                async for chunk in _limited(data, header):
                    await run_in_threadpool(file.write, chunk)
            return await run_in_threadpool(self._complete, header, output)

    def _is_wanted(self, output: Path) -> bool:
        with self._project.database.reading() as db:
            return _is_unreported(db, output)

    def _complete(self, header: UploadHeader, output: Path) -> UploadReply:
        """Check the partial file, and make it the output."""
        partial = partial_path(output)
        if _size(partial) < header.nbytes:
            return UploadReply(TRY_AGAIN, message="The file was cut short.")
        with partial.open("rb+") as file:
            md5 = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
            if header.md5_cksum and header.md5_cksum.lower() != md5:
                file.truncate(0)  # if it were deleted, a size query might find an earlier output
                return UploadReply(TRY_AGAIN, message="The file was damaged on the way.")
            os.fsync(file.fileno())
        # The write lock keeps reports out, so a result that may have been compared cannot change.
        with self._project.database.writing() as db:
            if _is_unreported(db, output):
                partial.replace(output)
            else:
                partial.unlink(missing_ok=True)
        sync_directory(output.parent)
        return UploadReply(STORED)


def _is_unreported(db: Connection, output: Path) -> bool:
    query = "SELECT state FROM instances WHERE name = ?"
    return database.value(db, query, instance_name(output.name)) in UNREPORTED


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


async def _split(body: AsyncIterator[bytes]) -> tuple[bytes, bytes]:
    """The request's header, and as much of the file as came with it."""
    received = b""
    async for chunk in body:
        received += chunk
        if DATA_MARK in received or len(received) > MAX_HEADER_BYTES:
            break
    head, _, start = received.partition(DATA_MARK)
    if len(head) > MAX_HEADER_BYTES:
        raise ProtocolError(f"its header is longer than {MAX_HEADER_BYTES} bytes")
    return head, start


async def _chain(start: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield start
    async for chunk in rest:
        yield chunk


async def _limited(data: AsyncIterator[bytes], header: UploadHeader) -> AsyncIterator[bytes]:
    """Pass the data on, and refuse it once it exceeds the size that the header declares."""
    left = header.nbytes - header.offset
    async for chunk in data:
        left -= len(chunk)
        if left < 0:
            raise ProtocolError(f"it is longer than the {header.nbytes} bytes that it declares")
        yield chunk
