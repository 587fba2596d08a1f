"""Ends a request that has stalled, wherever in the libraries it is blocked.

The time-outs of requests and urllib3 apply to each single read. So a server could hold a request
for ever with a header that never ends, or with compressed data that unpacks to nothing. Instead,
each request has a `StallTimer`, which restarts whenever enough bytes have moved. One thread watches
all the timers, and shuts down the socket of one that runs out.

BOINC gets this from curl's low-speed limit (`client/http_curl.cpp`).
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


class StallTimer:
    """Aborts its request unless that averages `least_speed` bytes a second in each `period`."""

    def __init__(self, period: float, least_speed: float) -> None:
        self.aborted = False
        self.period = period
        self.deadline = time.monotonic() + period
        self._least_bytes = max(1.0, least_speed * period)
        self._bytes = 0
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        _watchdog.add(self)
        return self

    def __exit__(self, *error: object) -> None:
        _watchdog.remove(self)
        self._set_socket(None)

    def attach(self, descriptor: int) -> None:
        """Name the socket to shut down. We keep a duplicate, as its owner may close or wrap it."""
        self._set_socket(socket.fromfd(descriptor, socket.AF_INET, socket.SOCK_STREAM))

    def abort(self) -> None:
        """Make every blocked or later read and write return. Any thread may call it."""
        with self._lock:
            self.aborted = True
            self._shut_down()

    def count(self, size: int) -> None:
        """Note that `size` bytes were sent or received."""
        self._bytes += size
        if self._bytes >= self._least_bytes:
            self._bytes, self.deadline = 0, time.monotonic() + self.period

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the clock, for time spent on the disk or under a rate limit."""
        left, self.deadline = self.deadline - time.monotonic(), math.inf
        try:
            yield
        finally:
            self.deadline = time.monotonic() + left

    def _set_socket(self, new: socket.socket | None) -> None:
        with self._lock:
            if self._socket:
                self._socket.close()
            self._socket = new
            if self.aborted:
                self._shut_down()

    def _shut_down(self) -> None:
        if self._socket:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
            if sys.platform == "win32":  # where a shutdown alone wakes no blocked read
                from ...runtime.windows.calls import attempt

                attempt("kernel32.CancelIoEx", self._socket.fileno(), None)


class StallWatchdog:
    """The thread that watches every timer. It runs only while there is one."""

    def __init__(self) -> None:
        self._timers: set[StallTimer] = set()
        self._changed = threading.Condition()
        self._running = False

    def add(self, timer: StallTimer) -> None:
        with self._changed:
            if not self._running:
                threading.Thread(target=self._run, name="stall watchdog", daemon=True).start()
                self._running = True
            self._timers.add(timer)
            self._changed.notify()

    def remove(self, timer: StallTimer) -> None:
        with self._changed:
            self._timers.discard(timer)
            self._changed.notify()

    def _run(self) -> None:
        with self._changed:
            while self._timers:
                now = time.monotonic()
                if expired := [timer for timer in self._timers if timer.deadline <= now]:
                    self._timers.difference_update(expired)
                    for timer in expired:
                        timer.abort()
                else:  # a paused timer has no deadline, so look at least four times a period
                    self._changed.wait(
                        min(min(timer.deadline - now, timer.period / 4) for timer in self._timers)
                    )
            self._running = False


_watchdog = StallWatchdog()
