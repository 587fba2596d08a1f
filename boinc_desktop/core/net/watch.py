"""Ends a request that has stalled, wherever in the libraries it is blocked.

Their time-outs apply to each single read. So a server could hold a request for ever with a header
that never ends, or with compressed data that unpacks to nothing.
"""

from __future__ import annotations

import contextlib
import math
import socket
import sys
import threading
import time
from collections.abc import Iterator
from typing import Self

from .route import Route


class Watch:
    """The request must move the route's least number of bytes in each of its periods."""

    def __init__(self, route: Route) -> None:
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
