"""The file upload handler. A file appears under its name only when whole, and never changes."""

import hashlib
import hmac
import logging
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from sqlalchemy import select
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
from ..db.schema import AWAITED, instances
from ..db.unit_of_work import instance_name
from ..files.durable import sync_directory
from ..project import Project

if sys.platform == "win32":
    from ..files.windows import claim
else:
    from ..files.posix import claim

MAX_HEADER_BYTES = 8 << 10

_log = logging.getLogger(__name__)


class UploadHandler:
    def __init__(self, project: Project) -> None:
        self._project = project

    async def answer(self, body: AsyncIterator[bytes]) -> UploadReply:
        try:
            head, start = await _split(body)
            request = parse_upload_request(head)
            if isinstance(request, str):
                return UploadReply(STORED, file_size=self._size_held(request))
            self._check(request)
            return await self._receive(request, _chain(start, body))
        except ProtocolError as error:
            return UploadReply(REFUSED, message=f"Refused: {error}")
        except TimeoutError:
            return UploadReply(TRY_AGAIN, message="The upload stalled.")
        except OSError as error:
            _log.error("An upload cannot be stored: %s", error)
            return UploadReply(TRY_AGAIN, message=f"The server cannot store it: {error.strerror}")

    def _paths(self, name: str) -> tuple[Path, Path]:
        if fault := file_name_fault(name):
            raise ProtocolError(fault)
        return self._project.uploads / name, self._project.uploads / f"{name}.part"

    def _size_held(self, name: str) -> int:
        whole, part = self._paths(name)
        if whole.is_file():
            return whole.stat().st_size
        # A client that hears its file's full size sends nothing more, so a part never claims it.
        return max(0, _size(part) - 1)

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
        name = header.file_info.name
        whole, part = self._paths(name)
        if whole.exists() or not await run_in_threadpool(self._is_awaited, name):
            async for _ in _limited(data, header):
                pass
            return UploadReply(STORED)
        with claim(part) as ours:
            if not ours or whole.exists():
                return UploadReply(
                    TRY_AGAIN, message="That file is arriving on another connection."
                )
            if _size(part) < header.offset:
                return UploadReply(TRY_AGAIN, message="The server lacks the start of the file.")
            with part.open("ab") as file:
                file.truncate(header.offset)
                async for chunk in _limited(data, header):
                    await run_in_threadpool(file.write, chunk)
            return await run_in_threadpool(self._complete, header, part, whole)

    def _is_awaited(self, name: str) -> bool:
        query = select(instances.c.state).where(instances.c.name == instance_name(name))
        with self._project.database.reading() as db:
            return db.scalar(query) in AWAITED

    def _complete(self, header: UploadHeader, part: Path, whole: Path) -> UploadReply:
        if _size(part) < header.nbytes:
            return UploadReply(TRY_AGAIN, message="The file was cut short.")
        with part.open("rb+") as file:
            md5 = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
            os.fsync(file.fileno())
        if header.md5_cksum and header.md5_cksum.lower() != md5:
            part.unlink()
            return UploadReply(TRY_AGAIN, message="The file was damaged on the way.")
        # In turn with reports: a result that may have been compared must not gain a file.
        with self._project.database.writing() as db:
            query = "SELECT state FROM instances WHERE name = ?"
            if database.value(db, query, instance_name(whole.name)) in AWAITED:
                part.replace(whole)
            else:
                part.unlink(missing_ok=True)
        sync_directory(whole.parent)
        return UploadReply(STORED)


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
    left = header.nbytes - header.offset
    async for chunk in data:
        left -= len(chunk)
        if left < 0:
            raise ProtocolError(f"it is longer than the {header.nbytes} bytes that it declares")
        yield chunk
