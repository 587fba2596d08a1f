"""Runs blocking work on a thread of its own, so that a silent server delays nothing else."""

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
    """Raised in a worker thread whose work is no longer wanted."""


class Cancellation:
    """Tells a worker thread that its work is no longer wanted."""

    def __init__(self) -> None:
        self._cancelled = threading.Event()
        self._lock = threading.Lock()
        self._interrupt: Callable[[], None] | None = None

    def cancel(self) -> None:
        with self._lock:
            self._cancelled.set()
        if interrupt := self._interrupt:
            interrupt()

    def check(self) -> None:
        """Raise `Cancelled` if the work has been cancelled."""
        self.sleep(0)

    def sleep(self, seconds: float) -> None:
        """Wait, but raise `Cancelled` as soon as the work is cancelled."""
        if self._cancelled.wait(seconds):
            raise Cancelled

    @contextlib.contextmanager
    def interrupting(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """Within this block, `cancel` calls `interrupt` to wake the thread where it blocks."""
        self._interrupt = interrupt
        try:
            yield
        finally:
            self._interrupt = None

    @contextlib.contextmanager
    def critical_section(self) -> Iterator[None]:
        """A block that `cancel` waits for, and that is never entered after it.

        Change files only in here: once `cancel` returns, another transfer may be using them.
        """
        with self._lock:
            self.check()
            yield


async def in_thread(
    work: Callable[[Cancellation], T], cancellation: Cancellation | None = None
) -> T:
    """Run `work` on a new thread. Cancelling the caller cancels the work.

    Unlike one of `asyncio.to_thread`, the thread never holds up the core's exit.
    """
    cancellation = cancellation or Cancellation()
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work(cancellation))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        cancellation.cancel()


class RateLimiter:
    """A limit on bytes per second, shared by the transfers of one direction."""

    def __init__(self, limit: Callable[[], float]) -> None:
        self._limit = limit  # bytes per second; 0 is none
        self._free_at = 0.0
        self._lock = threading.Lock()

    def chunk_size(self, largest: int) -> int:
        """A size that takes about a tenth of a second at the limit."""
        limit = self._limit()
        return largest if limit <= 0 else max(1, min(largest, int(limit / 10)))

    def acquire(self, size: int, cancellation: Cancellation) -> None:
        """Wait until `size` more bytes are within the limit."""
        limit = self._limit()
        if limit <= 0:
            return
        with self._lock:
            now = time.monotonic()
            self._free_at = max(self._free_at, now - 0.1) + size / limit
            wait = max(0.0, self._free_at - now)
        cancellation.sleep(wait)
