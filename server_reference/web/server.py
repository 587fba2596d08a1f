"""The server process: uvicorn on a listening socket, and a thread for the periodic tasks."""

import contextlib
import errno
import gc
import ipaddress
import logging
import signal
import socket
import threading
import time
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from boinc_desktop.protocol.urls import canonical_url
from boinc_desktop.protocol.xml_reader import ProtocolError

from ..backend import periodic
from ..errors import ProjectError
from ..project import Project
from . import app
from .sites import is_loopback

PeriodicTask = Callable[[Project, float], None]

PERIOD_SECONDS = 1.0
MAX_HEAD_BYTES = 64 << 10

_log = logging.getLogger(__name__)


class LimitedHttpProtocol(HttpToolsProtocol):
    """uvicorn's fast parser, with a limit on the size of a request's head, which it lacks."""

    _head_bytes_left: int | None = MAX_HEAD_BYTES  # None while a body arrives

    def data_received(self, data: bytes) -> None:
        if self._head_bytes_left is not None:
            self._head_bytes_left -= len(data)
        super().data_received(data)
        if (
            self._head_bytes_left is not None
            and self._head_bytes_left < 0
            and not self.transport.is_closing()
        ):
            self.send_400_response("The request's headers are too long.")

    def on_headers_complete(self) -> None:
        self._head_bytes_left = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes_left = MAX_HEAD_BYTES
        super().on_message_complete()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise ProjectError(f"Cannot listen on {host!r}: no such address") from None
    except OSError as error:
        cause = (error.strerror or "").partition(" (while attempting")[0]
        if error.errno == errno.EADDRINUSE:  # Windows words it obscurely
            cause = "Address already in use"
        raise ProjectError(f"Cannot listen on {host}, port {port}: {cause}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def master_url(listener: socket.socket, given: str | None) -> str:
    """The URL that volunteers use: the one given, or else that of the listening socket."""
    if given is not None:
        try:
            return canonical_url(given)
        except ProtocolError as error:
            raise ProjectError(f"--url: {error}") from error
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        raise ProjectError(f"With --host {host}, say with --url what address volunteers will use.")
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_local(listener: socket.socket, url: str) -> bool:
    """Whether only this computer can reach the server. A URL elsewhere means a proxy."""
    return is_loopback(listener.getsockname()[0]) and is_loopback(urlsplit(url).hostname or "")


def serve(
    project: Project,
    listener: socket.socket,
    access: app.Access,
    periodic_tasks: Sequence[PeriodicTask],
    announce: Callable[[], None],
) -> None:
    """Serve a project until SIGINT or SIGTERM. `announce` is called once it is ready."""
    _ = project.code_key, project.upload_secret, project.hooks  # fail now, not at each request
    stop = threading.Event()
    worker = threading.Thread(target=_repeat, args=(project, [periodic.run, *periodic_tasks], stop))
    worker.start()
    try:
        serve_site(app.application(project, access), listener, announce)
    finally:
        stop.set()
        worker.join()


def serve_site(site: Starlette, listener: socket.socket, announce: Callable[[], None]) -> None:
    """Serve any web application until SIGINT or SIGTERM."""
    config = uvicorn.Config(
        site,
        lifespan="off",
        log_config=None,
        access_log=False,  # the URLs of account calls hold password hashes
        server_header=False,
        http=LimitedHttpProtocol,
        ws="none",
        timeout_graceful_shutdown=3,
    )
    with contextlib.suppress(KeyboardInterrupt):  # uvicorn raises the signal again when done
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        gc.freeze()
        announce()
        uvicorn.Server(config).run([listener])


def _repeat(
    project: Project, periodic_tasks: Sequence[PeriodicTask], stop: threading.Event
) -> None:
    while not stop.wait(PERIOD_SECONDS):
        for task in periodic_tasks:
            try:
                task(project, time.time())
            except Exception:
                _log.exception("%s failed and will be tried again", task.__name__)
                stop.wait(30 * PERIOD_SECONDS)
