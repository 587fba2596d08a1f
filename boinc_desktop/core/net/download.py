"""Fetches one file, resuming a partial one, and lets it into the project only once verified.

A wrong answer fails the file only when `ServerCheck` finds that the project's server gave it, and
a second fetch from the first byte is wrong as well.
"""

from __future__ import annotations

import errno
import gzip
import itertools
import os
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from ...engine.messages.transfers import StartDownload
from ...model.files import Content
from ...protocol.codes import Error
from ...protocol.signing import PublicKey
from ...runtime import files
from ...runtime.layout import Layout
from . import http
from .errors import Answer, NetError, page_error
from .route import Route
from .server_check import HEAD_BYTES, ServerCheck, is_page
from .worker import Leash, Pace

MAX_UNDECLARED_BYTES = 64 << 30  # for a file whose size the project did not give

_RANGE_REFUSALS = (400, 412, 416, 501)
_WRONG_CONTENT = (Error.WRONG_SIZE, Error.CHECKSUM, Error.SIGNATURE)


class _Unresumable(Exception):
    """The server will not send what follows the part that we hold."""

    def __init__(self, ends_at: int | None = None) -> None:
        self.ends_at = ends_at  # the part's size, if the server says that nothing follows it


class _Outgrown(OSError):
    """A file of no announced size needs over half the free space. Each try could halve the rest."""


class _UncheckedPage(NetError):
    """A web page came, and nothing shows whether the file is meant to be one."""

    def __init__(self, host: str, content: Content) -> None:
        error = page_error(host, permanent=True)
        super().__init__(error.code, str(error), error.permanent, error.answer)
        self.content = content


@dataclass
class _Body:
    """What was seen of a reply, for judging it if it proves wrong."""

    head: bytes = b""  # empty unless it began at the file's first byte
    full_size: bool = False
    may_be_cut: bool = False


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
        executable = order.info.executable
        if content := self._already_here():
            with leash.held():
                files.adopt(self.layout, order.key, executable)
            return content
        with leash.held():
            self._part.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            content = self._fetch_confirmed(leash)
        except (NetError, OSError) as error:
            if not self._resumable or isinstance(error, _Outgrown):
                self._discard_part(leash)
            raise
        with leash.held():
            files.install(self.layout, order.key, executable)
        return content

    @property
    def _part(self) -> Path:
        return self.layout.incoming(self.order.key)

    @property
    def _host(self) -> str:
        return urlsplit(self.order.url).hostname or ""

    @property
    def _check(self) -> ServerCheck:
        return ServerCheck(self.order, self.layout, self.route)

    @property
    def _packed(self) -> bool:
        return self.order.url in self.order.info.gzipped_url

    @property
    def _resumable(self) -> bool:
        """Only with a checksum, such as gzip's own, would a part of other content be noticed."""
        return self._packed or self.order.signing_key is not None or bool(self.order.info.md5_cksum)

    def _discard_part(self, leash: Leash) -> None:
        with leash.held():
            self._part.unlink(missing_ok=True)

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

    def _fetch_confirmed(self, leash: Leash) -> Content:
        check, ends_at = self._check, None
        try:
            if self._resumable and self._part.exists() and self._part.stat().st_size:
                try:
                    return self._fetch_verified(leash)
                except _Unresumable as refusal:
                    ends_at = refusal.ends_at
                except NetError as error:
                    if error.code not in _WRONG_CONTENT:  # else the part may have been the bad one
                        raise
            return self._fetch_whole(leash, ends_at)
        except NetError as error:
            if not error.permanent:
                raise
            check.require_final(error, leash)
        try:
            return self._fetch_whole(leash, ends_at)
        except NetError as error:
            if error.permanent:
                check.require_final(error, leash)
            if isinstance(error, _UncheckedPage):
                return error.content
            raise

    def _fetch_whole(self, leash: Leash, ends_at: int | None) -> Content:
        self._discard_part(leash)
        return self._fetch_verified(leash, ends_at)

    def _fetch_verified(self, leash: Leash, ends_at: int | None = None) -> Content:
        """Complete the part and check it. One that proves wrong is deleted."""
        body = _Body()
        try:
            self._receive(leash, body, ends_at)
            if self._packed:
                self._unpack(leash)
            with self._part.open("r+b") as file:  # Windows syncs only what is open for writing
                os.fsync(file.fileno())
                content = self._verified(files.digest(file))
        except NetError as error:
            if error.code not in _WRONG_CONTENT:
                raise
            self._discard_part(leash)
            if body.full_size and error.code != Error.WRONG_SIZE:
                error.answer = Answer.FULL_SIZE
            elif is_page(body.head):
                raise page_error(self._host, permanent=True, code=error.code) from error
            elif body.may_be_cut:
                error.answer = Answer.UNFRAMED
            raise
        if not (self._resumable or body.full_size):
            if is_page(body.head):
                raise _UncheckedPage(self._host, content)
            text = "it has no checksum, and may not have come from the project's server"
            self._check.require_final(NetError(Error.HTTP_TRANSIENT, text), leash)
        return content

    def _receive(self, leash: Leash, body: _Body, ends_at: int | None) -> None:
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
                start = _first_byte(reply, held)
                chunks = reply.chunks(decode=not as_is, pace=self.pace)
                first = next(chunks, b"")
                if held and not start and is_page(first) and not self._part_is_page():
                    raise page_error(self._host, permanent=True)  # and the part is kept
                with leash.held():
                    file.truncate(held := start)
                for chunk in itertools.chain([first], chunks):
                    if not start:
                        body.head += chunk[: HEAD_BYTES - len(body.head)]
                    held += len(chunk)
                    self._make_sure_of_room(held, len(chunk), expected, bound)
                    with leash.held():
                        file.write(chunk)
                        file.flush()
                    self.advanced(held, len(chunk))
                body.full_size = bool(expected) and held == expected
                body.may_be_cut = not (reply.framed or expected)
                if held < expected and not reply.framed and held != ends_at:
                    raise NetError(Error.HTTP_TRANSIENT, f"{reply.host} sent only a part of it")

    def _part_is_page(self) -> bool:
        with self._part.open("rb") as file:
            return is_page(file.read(HEAD_BYTES))

    def _bound(self, expected: float, held: int) -> float:
        """The most that the file may hold. No download is let fill the disk."""
        room = held + files.room(self._part.parent)
        if expected > room:
            raise files.no_room()
        return expected or min(MAX_UNDECLARED_BYTES, room / 2)

    def _make_sure_of_room(self, size: int, added: int, expected: float, bound: float) -> None:
        """Raise unless the file may grow by `added` bytes to `size`. Others write too."""
        if size > bound and (expected or bound == MAX_UNDECLARED_BYTES):
            limit = f"the announced {expected:.0f} bytes" if expected else f"{bound / 1e6:,.0f} MB"
            raise NetError(Error.WRONG_SIZE, f"it is larger than {limit}", permanent=True)
        if size > bound:
            raise _Outgrown(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if added > files.room(self._part.parent):
            raise files.no_room()

    def _unpack(self, leash: Leash) -> None:
        # No file name from a project contains "%", so this one is free.
        unpacked = self._part.with_name(f"{self._part.name}%{self.order.attempt}")
        bound = self._bound(self.order.info.nbytes, 0)
        try:
            with gzip.open(self._part) as source, unpacked.open("wb") as target:
                while chunk := source.read(http.CHUNK):
                    leash.wait()
                    size = target.tell() + len(chunk)
                    self._make_sure_of_room(size, len(chunk), self.order.info.nbytes, bound)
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
    if held and reply.status in _RANGE_REFUSALS:
        raise _Unresumable(held if reply.status == 416 else None)
    reply.require_success()
    if reply.status != 206:
        return 0
    span = re.match(r"bytes (\d{1,19})-", reply.headers.get("content-range", ""))
    if span is None or int(span[1]) > held:
        raise NetError(Error.WRONG_SIZE, f"{reply.host} sent another part than we asked for")
    return int(span[1])
