"""One streamed HTTP request. Blocking: call it through `worker.in_thread`."""

from __future__ import annotations

import contextlib
import functools
import ssl
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
import requests.adapters
import urllib3.exceptions

from ...protocol.codes import Error
from ...protocol.urls import is_web_url
from .errors import NetError, status_error, translate
from .route import Route
from .worker import Leash, Pace

CHUNK = 256 << 10
MOST_REDIRECTS = 20
LONGEST_CONNECT = 60.0

_FAILURES = (OSError, ValueError, urllib3.exceptions.HTTPError)  # requests' own are OSErrors


@dataclass(frozen=True)
class Body:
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
    return ssl.create_default_context()


class _SystemTrust(requests.adapters.HTTPAdapter):
    """Trusts what the system trusts, in place of the list that comes with requests."""

    def build_connection_pool_key_attributes(self, request: Any, *more: Any) -> Any:
        host, _ = super().build_connection_pool_key_attributes(request, *more)
        secure = host["scheme"] == "https"
        return host, {"ssl_context": _trust(), "cert_reqs": "CERT_REQUIRED"} if secure else {}

    def cert_verify(self, *arguments: Any) -> None:
        pass  # the context above does the verifying


class Reply:
    def __init__(self, response: requests.Response, route: Route, leash: Leash) -> None:
        self.status = response.status_code
        self.headers = response.headers
        self.url = response.url
        self.host = urlsplit(response.url).hostname or ""
        self._raw = response.raw
        self._route = route
        self._leash = leash

    def require_success(self) -> None:
        if not 200 <= self.status < 300:
            raise status_error(self.status, self.host)

    def chunks(self, decode: bool = True, pace: Pace | None = None) -> Iterator[bytes]:
        route = self._route
        window_start, window_bytes = time.monotonic(), 0
        while True:
            try:
                chunk = self._raw.read1(pace.chunk(CHUNK) if pace else CHUNK, decode)
            except _FAILURES as error:
                raise translate(error, self.host, False) from error
            self._leash.wait()
            if not chunk:
                return
            yield chunk
            window_start += pace.spend(len(chunk), self._leash) if pace else 0
            window_bytes += len(chunk)
            if time.monotonic() - window_start >= route.stall_seconds:
                if window_bytes < route.stall_speed * route.stall_seconds:
                    raise NetError(Error.HTTP_TRANSIENT, f"the transfer from {self.host} stalled")
                window_start, window_bytes = time.monotonic(), 0

    def read(self, limit: int) -> bytes:
        """The whole body, which must not exceed `limit` once unpacked."""
        self.require_success()
        data = bytearray()
        for chunk in self.chunks():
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
    with contextlib.closing(_SystemTrust()) as adapter:
        for _ in range(MOST_REDIRECTS + 1):
            leash.wait()
            with _send(adapter, url, route, body, headers or {}) as response:
                if not response.is_redirect:
                    yield Reply(response, route, leash)
                    return
                url = _redirected(url, response.headers["location"])
                body = None if response.status_code == 303 else body
    raise NetError(Error.HTTP_TRANSIENT, f"the server redirected over {MOST_REDIRECTS} times")


def _redirected(url: str, location: str) -> str:
    try:
        target = urljoin(url, location)
    except ValueError:
        target = ""
    if urlsplit(url).scheme == "https" and urlsplit(target).scheme == "http":
        text = f"{urlsplit(url).hostname} redirected from https to unencrypted http"
        raise NetError(Error.HTTP_PERMANENT, text, permanent=True)
    return target


def _send(
    adapter: _SystemTrust, url: str, route: Route, body: Body | None, headers: Mapping[str, str]
) -> requests.Response:
    if not is_web_url(url):
        raise NetError(Error.INVALID_URL, "the project gave no http or https address", True)
    headers = {"User-Agent": route.agent, "Accept": "*/*", "Accept-Encoding": "gzip", **headers}
    if body is not None:
        headers["Content-Type"] = "application/x-www-form-urlencoded"  # untrue, but expected
    proxy = route.proxy_for(url)
    try:
        prepared = requests.Request("GET" if body is None else "POST", url, headers, data=body)
        return adapter.send(
            prepared.prepare(),
            stream=True,
            timeout=(min(LONGEST_CONNECT, route.stall_seconds), route.stall_seconds),
            proxies={"all": proxy} if proxy else None,
        )
    except _FAILURES as error:
        raise translate(error, urlsplit(url).hostname or "", bool(proxy)) from error
