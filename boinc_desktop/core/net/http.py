"""One streamed HTTP request. Blocking: call it through `worker.in_thread`.

Ends a request that has stalled, wherever in the libraries it is blocked.

Their time-outs apply to each single read. So a server could hold a request for ever with a header
that never ends, or with compressed data that unpacks to nothing.

Runs blocking network work on a thread of its own, so that a silent server delays nobody.
"""

from __future__ import annotations

import asyncio
import base64
import contextlib
import functools
import logging
import math
import socket
import ssl
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from typing import Any, Self, TypeVar
from urllib.parse import unquote_to_bytes, urljoin, urlsplit

import requests
import requests.adapters
import urllib3.exceptions
from msgspec import Struct

from ...protocol.codes import Error
from ...protocol.urls import is_web_url
from .errors import NetError, status_error, translate
from .proxy import ProxySettings


class StallWatchdog:
    """The request must move the route's least number of bytes in each of its periods."""

    def __init__(self, route: ProxySettings) -> None:
        self.tripped = False
        self._period = route.stall_seconds
        self._least = max(1.0, route.stall_speed * route.stall_seconds)
        self._moved = 0
        self._deadline = time.monotonic() + self._period
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()
        self._over = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._run, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._over.set()
        self._hold(None)

    def guard(self, connected: socket.socket) -> None:
        self._hold(connected.dup())  # TLS takes the original over

    def trip(self) -> None:
        """Makes every blocked or later read and write return. Any thread may call it."""
        with self._lock:
            self.tripped = True
            self._shut_down()

    def moved(self, size: int) -> None:
        self._moved += size
        if self._moved >= self._least:
            self._moved, self._deadline = 0, time.monotonic() + self._period

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Time spent on the disk or under a rate limit is not the server's."""
        left, self._deadline = self._deadline - time.monotonic(), math.inf
        try:
            yield
        finally:
            self._deadline = time.monotonic() + left

    def _run(self) -> None:
        while not self._over.wait(min(self._deadline - time.monotonic(), self._period / 4)):
            if time.monotonic() >= self._deadline:
                return self.trip()
        return None

    def _hold(self, new: socket.socket | None) -> None:
        with self._lock:
            if self._socket:
                self._socket.close()
            self._socket = new
            if self.tripped:
                self._shut_down()

    def _shut_down(self) -> None:
        if self._socket:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            if sys.platform == "win32":  # where that alone wakes nobody
                from ...runtime.windows.calls import attempt

                attempt("kernel32.CancelIoEx", self._socket.fileno(), None)


T = TypeVar("T")


class Cancelled(Exception):
    pass


class Cancellation:
    """How a thread learns that its work is no longer wanted."""

    def __init__(self) -> None:
        self._cut = threading.Event()
        self._lock = threading.Lock()
        self._interrupt: Callable[[], None] | None = None

    def cut(self) -> None:
        with self._lock:
            self._cut.set()
        if interrupt := self._interrupt:
            interrupt()

    @contextlib.contextmanager
    def interrupting(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """A cut calls `interrupt`, to wake the thread where it blocks."""
        self._interrupt = interrupt
        try:
            yield
        finally:
            self._interrupt = None

    def wait(self, seconds: float = 0) -> None:
        """Raise `Cancelled` if the leash is cut now or within `seconds`."""
        if self._cut.wait(seconds):
            raise Cancelled

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Change files only in here: once `cut` returns, a successor may be using them."""
        with self._lock:
            self.wait()
            yield


async def in_thread(work: Callable[[Cancellation], T], leash: Cancellation | None = None) -> T:
    """Cancelling the caller cuts the leash. The thread never holds up the core's exit."""
    leash = leash or Cancellation()
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work(leash))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        leash.cut()


class RateLimiter:
    """A rate limit that the transfers of one direction share."""

    def __init__(self, limit: Callable[[], float]) -> None:
        self._limit = limit  # bytes per second; 0 is none
        self._free_at = 0.0
        self._lock = threading.Lock()

    def chunk(self, largest: int) -> int:
        """A size that takes about a tenth of a second at the limit."""
        limit = self._limit()
        return largest if limit <= 0 else max(1, min(largest, int(limit / 10)))

    def spend(self, size: int, leash: Cancellation) -> None:
        """Wait until `size` more bytes are within the limit."""
        limit = self._limit()
        if limit <= 0:
            return
        with self._lock:
            now = time.monotonic()
            self._free_at = max(self._free_at, now - 0.1) + size / limit
            wait = max(0.0, self._free_at - now)
        leash.wait(wait)


CHUNK = 256 << 10
MOST_REDIRECTS = 20
LONGEST_CONNECT = 60.0
PERIODS_PER_PAGE = 12  # of the stall time: an hour, unless cc_config.xml says otherwise

_PIECE = 16 << 10  # sent at a time, so that the watch sees a slow upload move

_FAILURES = (OSError, ValueError, urllib3.exceptions.HTTPError)  # requests' own are OSErrors

# Its warning about a malformed header quotes the URL, whose query may be a secret.
logging.getLogger("urllib3.connection").disabled = True


class Body(Struct, frozen=True):
    """A request body of known length that can be sent again after a redirect."""

    size: int
    chunks: Callable[[], Iterable[bytes]]

    @classmethod
    def of(cls, data: bytes) -> Body:
        return cls(len(data), lambda: [data])

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[bytes]:
        return iter(self.chunks())


@functools.cache
def _trust() -> ssl.SSLContext:
    """Shared by all threads, so urllib3 may not replace its protocols at each connection."""
    context = ssl.create_default_context()
    # Windows fetches a root only when its own programs need it, and macOS shows OpenSSL none.
    if sys.platform != "linux":
        context.load_verify_locations(requests.utils.DEFAULT_CA_BUNDLE_PATH)
    context.set_alpn_protocols(["http/1.1"])
    context.set_alpn_protocols = lambda alpn_protocols: None  # type: ignore[method-assign]
    return context


@functools.cache
def _watched(kind: Any) -> Any:
    class Connection(kind):  # type: ignore[misc]
        def __init__(self, watch: StallWatchdog, **options: Any) -> None:
            super().__init__(**options)
            self._watch = watch

        def _new_conn(self) -> socket.socket:
            connected: socket.socket = super()._new_conn()
            self._watch.guard(connected)
            return connected

        def send(self, data: Any) -> None:
            if self.sock is None:
                self.connect()
            if sys.platform == "win32":
                _send_until_tripped(self.sock, data, self._watch)
            else:
                self.sock.settimeout(None)  # urllib3 leaves the time-out for connecting in force
                super().send(data)

    return Connection


def _send_until_tripped(connected: socket.socket, data: bytes, watch: StallWatchdog) -> None:
    """On Windows, shutting a socket down need not end a write that is blocked."""
    connected.settimeout(0.5)
    rest = memoryview(data)
    while rest:
        if watch.tripped:
            raise ConnectionAbortedError
        with contextlib.suppress(TimeoutError):
            rest = rest[connected.send(rest[: 1 << 16]) :]


class _Adapter(requests.adapters.HTTPAdapter):
    """Trusts what the system trusts, in place of requests' own list, and is watched."""

    def __init__(self, watch: StallWatchdog) -> None:
        super().__init__()
        self.watch = watch

    def get_connection_with_tls_context(self, *arguments: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*arguments, **options)
        pool.ConnectionCls = functools.partial(_watched(type(pool).ConnectionCls), self.watch)
        return pool

    def build_connection_pool_key_attributes(self, request: Any, *more: Any) -> Any:
        host, _ = super().build_connection_pool_key_attributes(request, *more)
        secure = host["scheme"] == "https"
        return host, {"ssl_context": _trust(), "cert_reqs": "CERT_REQUIRED"} if secure else {}

    def cert_verify(self, *arguments: Any) -> None:
        pass  # the context above does the verifying

    def proxy_headers(self, proxy: str) -> dict[str, str]:
        """The login in UTF-8. requests would send Latin-1, and fail on any other letter."""
        parts = urlsplit(proxy)
        if not parts.username:
            return {}
        login = unquote_to_bytes(f"{parts.username}:{parts.password or ''}")
        return {"Proxy-Authorization": f"Basic {base64.b64encode(login).decode()}"}


class Reply:
    def __init__(
        self,
        response: requests.Response,
        route: ProxySettings,
        leash: Cancellation,
        watch: StallWatchdog,
    ) -> None:
        self.status = response.status_code
        self.headers = response.headers
        self.url = response.url
        self.host = urlsplit(response.url).hostname or ""
        self.posted = response.request.method == "POST"  # a redirect may have dropped the body
        # Whether a body that is cut short raises.
        self.framed = response.raw.length_remaining is not None or response.raw.chunked
        self._raw = response.raw
        self._route = route
        self._leash = leash
        self._watch = watch

    def require_success(self) -> None:
        if not 200 <= self.status < 300:
            raise status_error(self.status, self.host)

    def chunks(self, decode: bool = True, pace: RateLimiter | None = None) -> Iterator[bytes]:
        while True:
            with _explained(self.host, False, self._leash, self._watch):
                chunk = self._raw.read1(pace.chunk(CHUNK) if pace else CHUNK, decode)
            if not chunk:
                return
            self._watch.moved(len(chunk))
            with self._watch.paused():
                yield chunk
                if pace:
                    pace.spend(len(chunk), self._leash)

    def read(self, limit: int) -> bytes:
        """The whole body, which must not exceed `limit` once unpacked."""
        self.require_success()
        data, deadline = (
            bytearray(),
            time.monotonic() + PERIODS_PER_PAGE * self._route.stall_seconds,
        )
        for chunk in self.chunks():
            if time.monotonic() > deadline:
                raise _too_slow(self.host)
            data += chunk
            if len(data) > limit:
                size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
                raise NetError(Error.HTTP_TRANSIENT, f"{self.host} sent a reply of over {size}")
        return bytes(data)


@contextlib.contextmanager
def request(
    url: str,
    route: ProxySettings,
    leash: Cancellation,
    body: Body | None = None,
    headers: Mapping[str, str] | None = None,
) -> Iterator[Reply]:
    """GET, or POST `body`. Redirects are followed, a POST staying one, but never off https."""
    with (
        StallWatchdog(route) as watch,
        leash.interrupting(watch.trip),
        contextlib.closing(_Adapter(watch)) as adapter,
    ):
        for _ in range(MOST_REDIRECTS + 1):
            leash.wait()
            with _send(adapter, url, route, leash, body, headers or {}) as response:
                if not response.is_redirect:
                    yield Reply(response, route, leash, watch)
                    return
                url = _redirected(url, response.headers["location"])
                body = None if response.status_code == 303 else body
    raise NetError(Error.HTTP_TRANSIENT, f"the server redirected over {MOST_REDIRECTS} times")


def _redirected(url: str, location: str) -> str:
    with contextlib.suppress(UnicodeError):  # headers are read as Latin-1, but this is UTF-8
        location = location.encode("latin-1").decode()
    try:
        target = urljoin(url, location)
    except ValueError:
        target = ""
    if urlsplit(url).scheme == "https" and urlsplit(target).scheme == "http":
        text = f"{urlsplit(url).hostname} redirected from https to unencrypted http"
        raise NetError(Error.HTTP_PERMANENT, text, permanent=True)
    return target


def _send(
    adapter: _Adapter,
    url: str,
    route: ProxySettings,
    leash: Cancellation,
    body: Body | None,
    headers: Mapping[str, str],
) -> requests.Response:
    if not is_web_url(url):
        raise NetError(Error.INVALID_URL, "the project gave no http or https address", True)
    headers = {"User-Agent": route.agent, "Accept": "*/*", "Accept-Encoding": "gzip", **headers}
    if body is not None:
        headers["Content-Type"] = "application/x-www-form-urlencoded"  # untrue, but expected
        body = Body(body.size, functools.partial(_pieces, body, adapter.watch))
    proxy = route.proxy_for(url)
    prepared = requests.Request("GET" if body is None else "POST", url, headers, data=body)
    with (
        contextlib.ExitStack() as unwanted,
        _explained(urlsplit(url).hostname or "", bool(proxy), leash, adapter.watch),
    ):
        response = adapter.send(
            prepared.prepare(),
            stream=True,
            timeout=(min(LONGEST_CONNECT, route.stall_seconds), route.stall_seconds),
            proxies={"all": proxy} if proxy else None,
        )
        unwanted.push(lambda kind, *_: response.close() if kind else None)
    return response


def _pieces(body: Body, watch: StallWatchdog) -> Iterator[bytes]:
    chunks = iter(body)
    while True:
        with watch.paused():
            chunk = next(chunks, None)
        if chunk is None:
            return
        for start in range(0, len(chunk), _PIECE):
            yield (piece := chunk[start : start + _PIECE])
            watch.moved(len(piece))


@contextlib.contextmanager
def _explained(
    host: str, proxied: bool, leash: Cancellation, watch: StallWatchdog
) -> Iterator[None]:
    """A connection that we shut down may look broken, or as if the reply had ended."""
    try:
        yield
    except _FAILURES as error:
        if not watch.tripped:
            raise translate(error, host, proxied) from error
    leash.wait()
    if watch.tripped:
        raise _too_slow(host)


def _too_slow(host: str) -> NetError:
    return NetError(Error.HTTP_TRANSIENT, f"{host} did not answer in time")
