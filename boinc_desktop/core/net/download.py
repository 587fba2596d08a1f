"""Fetches one file, resuming a partial one, and lets it into the project only once verified.

A wrong answer fails the file only when `ServerCheck` finds that the project's server gave it, and
a second fetch from the first byte is wrong as well.
"""

from __future__ import annotations

import contextlib
import errno
import gzip
import itertools
import os
import re
import zlib
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from msgspec import Struct

from ...engine.messages.transfers import StartDownload
from ...model.files import Content
from ...protocol import templates
from ...protocol.codes import Error
from ...protocol.signing import PublicKey
from ...protocol.wording import error_text
from ...runtime import files
from ...runtime.layout import Layout
from . import http
from .errors import NetError, WrongAnswerKind, page_error
from .proxy import HttpSettings
from .server_check import HEAD_BYTES, ServerCheck, is_page
from .worker import Cancellation, RateLimiter

MAX_UNDECLARED_BYTES = 64 << 30  # for a file whose size the project did not give

_WRONG_CONTENT = (Error.WRONG_SIZE, Error.CHECKSUM, Error.SIGNATURE)


class _RangeNotSatisfiable(Exception):
    """The server says that its file is no longer than the part that we hold."""


class _TooLargeForDisk(OSError):
    """A file of no announced size needs over half the free space.

    Its part is deleted, or each further try would take half of what is left.
    """


class _UncheckedPage(NetError):
    """A web page came, and nothing shows whether the file is meant to be one."""

    def __init__(self, host: str, content: Content) -> None:
        error = page_error(host, permanent=True)
        super().__init__(error.code, error_text(error), error.permanent, error.answer)
        self.content = content


class _BodySeen(Struct):
    """What was seen of a reply, for judging it if it proves wrong."""

    head: bytes = b""  # empty unless it began at the file's first byte
    may_be_cut: bool = False


class Download(Struct, frozen=True):
    """One try at a download. The file grows in `incoming/`, as "the part", until it is verified."""

    effect: StartDownload
    layout: Layout
    settings: HttpSettings
    limiter: RateLimiter
    advanced: Callable[[int, int], None]  # the bytes held, and how many of them just came

    def run(self, cancellation: Cancellation) -> Content:
        effect = self.effect
        if effect.signing_key is not None and not effect.info.file_signature:
            raise NetError(Error.UNSIGNED, templates.UNSIGNED(), permanent=True)
        if effect.signing_key == "":
            raise NetError(Error.SIGNATURE, templates.NO_SIGNING_KEY(), permanent=True)
        executable = effect.info.executable
        if content := self._already_here():
            with cancellation.critical_section():
                files.adopt(self.layout, effect.key, executable)
            return content
        with cancellation.critical_section():
            self._part.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            content = self._fetch_confirmed(cancellation)
        except (NetError, OSError) as error:
            if not self._has_checksum or isinstance(error, _TooLargeForDisk):
                self._discard_part(cancellation)
            raise
        with cancellation.critical_section():
            files.install(self.layout, effect.key, executable)
        return content

    @property
    def _part(self) -> Path:
        return self.layout.incoming(self.effect.key)

    @property
    def _host(self) -> str:
        return urlsplit(self.effect.url).hostname or ""

    @property
    def _check(self) -> ServerCheck:
        return ServerCheck(self.effect, self.layout, self.settings)

    @property
    def _gzipped(self) -> bool:
        return self.effect.url in self.effect.info.gzipped_url

    @property
    def _has_checksum(self) -> bool:
        """Whether the content can be verified, by signature, MD5 or gzip's own checksum.

        If not, a part is never resumed, as it could be of other content.
        """
        return (
            self._gzipped or self.effect.signing_key is not None or bool(self.effect.info.md5_cksum)
        )

    def _discard_part(self, cancellation: Cancellation) -> None:
        with cancellation.critical_section():
            self._part.unlink(missing_ok=True)

    def _already_here(self) -> Content | None:
        """The content of the file in the project's directory, if it is there and right."""
        info = self.effect.info
        if self.effect.signing_key is None and not info.md5_cksum:
            return None  # its size alone would pass a damaged file
        try:
            with files.open_regular(self.layout.file(self.effect.key)) as file:
                if info.nbytes and os.fstat(file.fileno()).st_size != info.nbytes:
                    return None
                return self._verified(files.digest(file))
        except (OSError, NetError):
            return None

    def _part_size(self) -> int:
        return self._part.stat().st_size if self._part.exists() else 0

    def _fetch_confirmed(self, cancellation: Cancellation) -> Content:
        """Resume or fetch the file. After a wrong answer from the server itself, fetch it again."""
        check, have, ends_at = self._check, self._part_size(), None
        try:
            try:
                if have and self._has_checksum and (content := self._resume(cancellation, have)):
                    return content
            except _RangeNotSatisfiable:
                ends_at = have
            return self._fetch_whole(cancellation, ends_at)
        except NetError as error:
            if not error.permanent:
                raise
            check.require_final(error, cancellation)
        try:
            return self._fetch_whole(cancellation, ends_at)
        except NetError as error:
            if error.permanent:
                check.require_final(error, cancellation)
            if isinstance(error, _UncheckedPage):
                return error.content
            raise

    def _resume(self, cancellation: Cancellation, have: int) -> Content | None:
        """Complete the part. Returns None if the download should start over.

        That is so if the part proves wrong, or if only requests for a range fail.
        """
        for again in (False, True):
            try:
                return self._fetch_verified(cancellation)
            except NetError as error:
                if error.code in _WRONG_CONTENT:
                    break
                if self._part_size() != have or not (
                    again or self._comes_without_range(cancellation)
                ):
                    raise
        return None

    def _comes_without_range(self, cancellation: Cancellation) -> bool:
        with (
            contextlib.suppress(NetError),
            http.request(self.effect.url, self.settings, cancellation) as reply,
        ):
            reply.require_success()
            return not self._is_stray_page(next(reply.chunks(), b""))
        return False

    def _fetch_whole(self, cancellation: Cancellation, ends_at: int | None) -> Content:
        self._discard_part(cancellation)
        return self._fetch_verified(cancellation, ends_at)

    def _fetch_verified(self, cancellation: Cancellation, ends_at: int | None = None) -> Content:
        """Complete the part and check it. One that proves wrong is deleted."""
        body = _BodySeen()
        try:
            self._receive(cancellation, body, ends_at)
            if self._gzipped:
                self._unpack(cancellation)
            with self._part.open("r+b") as file:  # Windows syncs only what is open for writing
                os.fsync(file.fileno())
                content = self._verified(files.digest(file))
        except NetError as error:
            if error.code not in _WRONG_CONTENT:
                raise
            self._discard_part(cancellation)
            if is_page(body.head):
                raise page_error(self._host, permanent=True, code=error.code) from error
            if body.may_be_cut:
                error.answer = WrongAnswerKind.UNFRAMED
            raise
        if not self._has_checksum and is_page(body.head):
            raise _UncheckedPage(self._host, content)
        if not (self._has_checksum or self.effect.info.nbytes):
            text = templates.NO_CHECKSUM()
            self._check.require_final(NetError(Error.HTTP_TRANSIENT, text), cancellation)
        return content

    def _receive(self, cancellation: Cancellation, body: _BodySeen, ends_at: int | None) -> None:
        """Append the server's bytes to the part.

        `ends_at` is the size at which the server has said that its file ends, if it has.
        """
        info = self.effect.info
        expected = info.gzipped_nbytes if self._gzipped else info.nbytes
        as_is = self._gzipped or info.name.endswith((".gz", ".tgz"))
        with cancellation.critical_section():
            file = self._part.open("ab")
        with file:
            have = file.tell()
            if expected and have >= expected:
                return
            bound = self._size_limit(expected, have)
            headers = {"Range": f"bytes={have}-"} if have else {}
            if have or as_is:
                headers["Accept-Encoding"] = "identity"
            with http.request(
                self.effect.url, self.settings, cancellation, headers=headers
            ) as reply:
                if have and reply.status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                    raise _RangeNotSatisfiable
                reply.require_success()
                start = _first_byte(reply, have)
                chunks = reply.chunks(decode=not as_is, limiter=self.limiter)
                first = next(chunks, b"")
                if have and not start and self._is_stray_page(first):
                    raise page_error(self._host, permanent=True)  # and the part is kept
                with cancellation.critical_section():
                    file.truncate(have := start)
                for chunk in itertools.chain([first], chunks):
                    if not start:
                        body.head += chunk[: HEAD_BYTES - len(body.head)]
                    have += len(chunk)
                    self._require_room(have, len(chunk), expected, bound)
                    with cancellation.critical_section():
                        file.write(chunk)
                        file.flush()
                    self.advanced(have, len(chunk))
                body.may_be_cut = not (reply.framed or expected)
                if have < expected and not reply.framed and have != ends_at:
                    raise NetError(Error.HTTP_TRANSIENT, templates.CUT_SHORT(host=reply.host))

    def _is_stray_page(self, head: bytes) -> bool:
        """Whether a reply begins as a web page, though the part that we hold does not."""
        with self._part.open("rb") as file:
            return is_page(head) and not is_page(file.read(HEAD_BYTES))

    def _size_limit(self, expected: float, have: int) -> float:
        """The most bytes that the file may have. No download may fill the disk."""
        room = have + files.room(self._part.parent)
        if expected > room:
            raise files.no_room()
        return expected or min(MAX_UNDECLARED_BYTES, room / 2)

    def _require_room(self, size: int, added: int, expected: float, bound: float) -> None:
        """Raise unless the file may grow by `added` bytes to `size`.

        Other programs use up room too.
        """
        if size > bound and (expected or bound == MAX_UNDECLARED_BYTES):
            limit = (
                templates.ANNOUNCED_BYTES(size=expected) if expected else f"{bound / 1e6:,.0f} MB"
            )
            raise NetError(Error.WRONG_SIZE, templates.LARGER_THAN(limit=limit), permanent=True)
        if size > bound:
            raise _TooLargeForDisk(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if added > files.room(self._part.parent):
            raise files.no_room()

    def _unpack(self, cancellation: Cancellation) -> None:
        # No file name from a project contains "%", so this one is free.
        unpacked = self._part.with_name(f"{self._part.name}%{self.effect.attempt}")
        bound = self._size_limit(self.effect.info.nbytes, 0)
        try:
            with gzip.open(self._part) as source, unpacked.open("wb") as target:
                while chunk := source.read(http.CHUNK):
                    cancellation.check()
                    size = target.tell() + len(chunk)
                    self._require_room(size, len(chunk), self.effect.info.nbytes, bound)
                    target.write(chunk)
            with cancellation.critical_section():
                unpacked.replace(self._part)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise NetError(
                Error.CHECKSUM, templates.CANNOT_UNPACK(cause=error_text(error)), True
            ) from error
        finally:
            unpacked.unlink(missing_ok=True)

    def _verified(self, content: Content) -> Content:
        info, key = self.effect.info, self.effect.signing_key
        if info.nbytes and content.size != info.nbytes:
            text = templates.WRONG_SIZE(size=content.size, announced=info.nbytes)
            raise NetError(Error.WRONG_SIZE, text, permanent=True)
        if key is not None:
            if not PublicKey.from_text(key).signed_md5(content.md5, info.file_signature):
                raise NetError(Error.SIGNATURE, templates.WRONG_SIGNATURE(), True)
        elif info.md5_cksum and content.md5 != info.md5_cksum.lower():
            raise NetError(Error.CHECKSUM, templates.WRONG_CHECKSUM(), True)
        return content


def _first_byte(reply: http.Reply, have: int) -> int:
    """Where the body starts in the file. A server may ignore a range and send the whole."""
    if reply.status != HTTPStatus.PARTIAL_CONTENT:
        return 0
    span = re.match(r"bytes (\d{1,19})-", reply.headers.get("content-range", ""))
    if span is None or int(span[1]) > have:
        raise NetError(Error.WRONG_SIZE, templates.WRONG_RANGE(host=reply.host))
    return int(span[1])
