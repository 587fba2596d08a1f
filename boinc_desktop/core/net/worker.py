"""Runs blocking network work on a thread of its own, so that a silent server delays nobody."""

from __future__ import annotations

import asyncio
import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    pass


class Leash:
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


async def in_thread(work: Callable[[Leash], T], leash: Leash | None = None) -> T:
    """Cancelling the caller cuts the leash. The thread never holds up the core's exit."""
    leash = leash or Leash()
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


class Pace:
    """A rate limit that the transfers of one direction share."""

    def __init__(self, limit: Callable[[], float]) -> None:
        self._limit = limit  # bytes per second; 0 is none
        self._free_at = 0.0
        self._lock = threading.Lock()

    def chunk(self, largest: int) -> int:
        """A size that takes about a tenth of a second at the limit."""
        limit = self._limit()
        return largest if limit <= 0 else max(1, min(largest, int(limit / 10)))

    def spend(self, size: int, leash: Leash) -> None:
        """Wait until `size` more bytes are within the limit."""
        limit = self._limit()
        if limit <= 0:
            return
        with self._lock:
            now = time.monotonic()
            self._free_at = max(self._free_at, now - 0.1) + size / limit
            wait = max(0.0, self._free_at - now)
        leash.wait(wait)
