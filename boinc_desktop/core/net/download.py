"""Fetches one file, resuming a partial one, and lets it into the project only once verified."""

from __future__ import annotations

import errno
import gzip
import os
import re
import shutil
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...engine.messages.transfers import StartDownload
from ...model.files import Content
from ...protocol.codes import Error
from ...protocol.signing import PublicKey
from ...runtime import files
from ...runtime.layout import Layout
from . import http
from .errors import NetError
from .route import Route
from .worker import Leash, Pace

MAX_UNDECLARED_BYTES = 64 << 30  # for a file whose size the project did not give
MIN_UNDECLARED_BYTES = 64 << 20  # with less room than this for one, the disk is at fault


@dataclass(frozen=True)
class Download:
    order: StartDownload
    layout: Layout
    route: Route
    pace: Pace
    advanced: Callable[[int, int], None]  # the bytes held, and how many of them just came

    def run(self, leash: Leash) -> Content:
        order = self.order
        if order.signing_key is not None and not order.info.file_signature:
            raise NetError(Error.UNSIGNED, "the project did not sign it", permanent=True)
        if order.signing_key == "":
            raise NetError(Error.SIGNATURE, "the project has sent no signing key", permanent=True)
        executable = order.signing_key is not None and order.info.executable
        if content := self._already_here():
            with leash.held():
                files.adopt(self.layout, order.key, executable)
            return content
        with leash.held():
            self._part.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        content = self._fetch_verified(leash)
        with leash.held():
            files.install(self.layout, order.key, executable)
        return content

    @property
    def _part(self) -> Path:
        return self.layout.incoming(self.order.key)

    @property
    def _packed(self) -> bool:
        return self.order.url in self.order.info.gzipped_url

    def _already_here(self) -> Content | None:
        info = self.order.info
        if self.order.signing_key is None and not (info.md5_cksum or info.nbytes):
            return None  # nothing to recognise it by
        try:
            with files.open_regular(self.layout.file(self.order.key)) as file:
                if info.nbytes and os.fstat(file.fileno()).st_size != info.nbytes:
                    return None
                return self._verified(files.digest(file))
        except (OSError, NetError):
            return None

    def _fetch_verified(self, leash: Leash) -> Content:
        resumed = self._part.exists() and self._part.stat().st_size > 0
        try:
            self._receive(leash)
            if self._packed:
                self._unpack(leash)
            with self._part.open("r+b") as file:  # Windows syncs only what is open for writing
                os.fsync(file.fileno())
                return self._verified(files.digest(file))
        except NetError as error:
            if error.code not in (Error.WRONG_SIZE, Error.CHECKSUM, Error.SIGNATURE):
                raise
            with leash.held():
                self._part.unlink(missing_ok=True)
            if not resumed:
                raise
        return self._fetch_verified(leash)  # the part that we held may have been the bad one

    def _receive(self, leash: Leash) -> None:
        info = self.order.info
        expected = info.gzipped_nbytes if self._packed else info.nbytes
        as_is = self._packed or info.name.endswith((".gz", ".tgz"))
        with leash.held():
            file = self._part.open("ab")
        with file:
            held = file.tell()
            if expected and held >= expected:
                return
            bound = self._bound(expected, held)
            headers = {"Range": f"bytes={held}-"} if held else {}
            if held or as_is:
                headers["Accept-Encoding"] = "identity"
            with http.request(self.order.url, self.route, leash, headers=headers) as reply:
                if held and reply.status == 416:
                    return
                reply.require_success()
                held = _first_byte(reply, held)
                with leash.held():
                    file.truncate(held)
                for chunk in reply.chunks(decode=not as_is, pace=self.pace):
                    held += len(chunk)
                    _check_size(held, expected, bound)
                    with leash.held():
                        file.write(chunk)
                        file.flush()
                    self.advanced(held, len(chunk))
                if held < expected and not reply.sized:
                    raise NetError(Error.HTTP_TRANSIENT, f"{reply.host} sent only a part of it")

    def _bound(self, expected: float, held: int) -> float:
        """The most that the file may hold. No download is let fill the disk."""
        room = held + shutil.disk_usage(self._part.parent).free - files.LEAST_FREE_BYTES
        if expected > room:
            raise _no_room()
        return expected or min(MAX_UNDECLARED_BYTES, room / 2)

    def _unpack(self, leash: Leash) -> None:
        # No file name from a project contains "%", so this one is free.
        unpacked = self._part.with_name(f"{self._part.name}%{self.order.attempt}")
        bound = self._bound(self.order.info.nbytes, 0)
        try:
            with gzip.open(self._part) as source, unpacked.open("wb") as target:
                while chunk := source.read(http.CHUNK):
                    leash.wait()
                    _check_size(target.tell() + len(chunk), self.order.info.nbytes, bound)
                    target.write(chunk)
            with leash.held():
                unpacked.replace(self._part)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise NetError(Error.CHECKSUM, f"it cannot be unpacked: {error}", True) from error
        finally:
            unpacked.unlink(missing_ok=True)

    def _verified(self, content: Content) -> Content:
        info, key = self.order.info, self.order.signing_key
        if info.nbytes and content.size != info.nbytes:
            text = f"it has {content.size} bytes, but the project announced {info.nbytes:.0f}"
            raise NetError(Error.WRONG_SIZE, text, permanent=True)
        if key is not None:
            if not PublicKey.from_text(key).signed_md5(content.md5, info.file_signature):
                raise NetError(Error.SIGNATURE, "its signature is not the project's", True)
        elif info.md5_cksum and content.md5 != info.md5_cksum.lower():
            raise NetError(Error.CHECKSUM, "its checksum is not the announced one", True)
        return content


def _first_byte(reply: http.Reply, held: int) -> int:
    """Where the body starts in the file. A server may ignore a range and send the whole."""
    if reply.status != 206:
        return 0
    span = re.match(r"bytes (\d{1,19})-", reply.headers.get("content-range", ""))
    if span is None or int(span[1]) > held:
        raise NetError(Error.WRONG_SIZE, f"{reply.host} sent another part than we asked for")
    return int(span[1])


def _check_size(size: int, expected: float, bound: float) -> None:
    if size <= bound:
        return
    if not expected and bound < MIN_UNDECLARED_BYTES:
        raise _no_room()
    limit = f"the announced {expected:.0f} bytes" if expected else f"{bound / 1e6:,.0f} MB"
    raise NetError(Error.WRONG_SIZE, f"it is larger than {limit}", permanent=True)


def _no_room() -> OSError:
    return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
