"""Tells a fault of the project's server from one of the way to it, such as a Wi-Fi login page.

Over plain HTTP no single answer shows who gave it. So after a wrong one we ask for something whose
right answer is known: the start of a file that came from the same server, or else the master page.
Whatever answers in the server's place gets those wrong too. Only the server's fault is ever final.
"""

from __future__ import annotations

import contextlib
import enum
import math
import re
import zlib
from urllib.parse import urlsplit

from msgspec import Struct

from ...engine.messages.transfers import StartDownload, StartUpload
from ...model.keys import Key
from ...policy.backoff import DAY
from ...protocol.urls import is_web_url, scheduler_urls
from ...protocol.wording import error_text
from ...protocol.work import FileInfo
from ...runtime import files
from ...runtime.layout import Layout
from . import http
from .client import MAX_PAGE_BYTES
from .errors import NetError, WrongAnswerKind
from .proxy import HttpSettings
from .worker import Cancellation

HEAD_BYTES = 1024  # of a file, by which it is recognised
_GZIPPED_HEAD_BYTES = 16 << 10  # of a gzipped file: enough to unpack HEAD_BYTES from

_HTML = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<.*)?<(!doctype\s+html|html|head|body|meta|script|form|title|h1)[\s>]",
    re.IGNORECASE | re.DOTALL,
)


class Reached(enum.Enum):
    """How far this computer is shown to get."""

    NOTHING = enum.auto()
    SITE = enum.auto()  # the master page; no file is known from the server in question
    SITE_ONLY = enum.auto()  # the master page, but none of the files known from that server
    SERVER = enum.auto()


# For how many seconds a wrong answer must have been given before it is final.
_FINAL_AFTER = {
    Reached.SERVER: {WrongAnswerKind.PAGE: 60.0, WrongAnswerKind.UNFRAMED: 60.0},
    Reached.SITE: {WrongAnswerKind.PAGE: DAY, WrongAnswerKind.UNFRAMED: 60.0},
    Reached.SITE_ONLY: dict.fromkeys(WrongAnswerKind, 3600.0) | {WrongAnswerKind.PAGE: DAY},
    Reached.NOTHING: dict.fromkeys(WrongAnswerKind, math.inf),
}


def is_page(head: bytes) -> bool:
    """Whether a file that begins so is HTML. Servers' content types are too often wrong."""
    return bool(_HTML.match(head[:HEAD_BYTES]))


class ServerCheck(Struct, frozen=True):
    """Decides whether a transfer's error is permanent, by testing the way to its server."""

    effect: StartDownload | StartUpload
    layout: Layout
    settings: HttpSettings

    def require_final(self, error: NetError, cancellation: Cancellation) -> None:
        """Raise `error` as a transient one, unless the server gave this answer for long enough."""
        if not is_web_url(self.effect.url):
            return
        reached = self._reached(cancellation)
        final_after = _FINAL_AFTER[reached].get(error.answer, 0.0)
        if self.effect.server.at_fault_for < final_after:
            transient = NetError(error.code, error_text(error))
            transient.from_server = reached is not Reached.NOTHING
            raise transient from error

    def judge_if_overdue(self, error: NetError, cancellation: Cancellation) -> None:
        """Make an error final if the transfer is overdue and the project can be reached."""
        server = self.effect.server
        if server.give_up_after is None or error.permanent:
            return
        error.from_server = error.from_server or self._reached(cancellation) is not Reached.NOTHING
        error.permanent = error.from_server and server.at_fault_for >= server.give_up_after

    def _reached(self, cancellation: Cancellation) -> Reached:
        origin, reached = _origin(self.effect.url), Reached.SITE
        for info in self.effect.server.known_files:
            url = next((url for url in info.download_urls if _origin(url) == origin), None)
            if url and (head := self._head_here(info)):
                if self._serves(url, head, url in info.gzipped_url, cancellation):
                    return Reached.SERVER
                reached = Reached.SITE_ONLY
        return reached if self._master_page_comes(cancellation) else Reached.NOTHING

    def _head_here(self, info: FileInfo) -> bytes:
        path = self.layout.file(Key(self.effect.key.project, info.name))
        with contextlib.suppress(OSError), files.open_regular(path) as file:
            return file.read(HEAD_BYTES)
        return b""

    def _serves(self, url: str, head: bytes, gzipped: bool, cancellation: Cancellation) -> bool:
        size, data = _GZIPPED_HEAD_BYTES if gzipped else len(head), b""
        headers = {"Range": f"bytes=0-{size - 1}", "Accept-Encoding": "identity"}
        try:
            with http.request(url, self.settings, cancellation, headers=headers) as reply:
                reply.require_success()
                for chunk in reply.chunks(decode=False):
                    if len(data := data + chunk) >= size:
                        break
            if gzipped:
                data = zlib.decompressobj(wbits=31).decompress(data, len(head))
        except (NetError, zlib.error):
            return False
        return data.startswith(head)

    def _master_page_comes(self, cancellation: Cancellation) -> bool:
        url = self.effect.server.master_url
        with contextlib.suppress(NetError), http.request(url, self.settings, cancellation) as reply:
            return bool(scheduler_urls(reply.read(MAX_PAGE_BYTES)))
        return False


def _origin(url: str) -> tuple[str, ...]:
    return urlsplit(url)[:2] if is_web_url(url) else ()
