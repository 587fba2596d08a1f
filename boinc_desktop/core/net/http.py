"""One streamed HTTP request. Blocking: call it through `worker.in_thread`."""

from __future__ import annotations

import base64
import contextlib
import functools
import logging
import socket
import ssl
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import unquote_to_bytes, urljoin, urlsplit

import requests
import requests.adapters
import urllib3.exceptions
from msgspec import Struct

from ...protocol.codes import Error
from ...protocol.urls import is_web_url
from .errors import NetError, status_error, translate
from .route import Route
from .watch import Watch
from .worker import Leash, Pace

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
        def __init__(self, watch: Watch, **options: Any) -> None:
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


def _send_until_tripped(connected: socket.socket, data: bytes, watch: Watch) -> None:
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

    def __init__(self, watch: Watch) -> None:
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
        self, response: requests.Response, route: Route, leash: Leash, watch: Watch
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

    def chunks(self, decode: bool = True, pace: Pace | None = None) -> Iterator[bytes]:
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
    route: Route,
    leash: Leash,
    body: Body | None = None,
    headers: Mapping[str, str] | None = None,
) -> Iterator[Reply]:
    """GET, or POST `body`. Redirects are followed, a POST staying one, but never off https."""
    with (
        Watch(route) as watch,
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
    route: Route,
    leash: Leash,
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


def _pieces(body: Body, watch: Watch) -> Iterator[bytes]:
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
def _explained(host: str, proxied: bool, leash: Leash, watch: Watch) -> Iterator[None]:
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
