"""Slows down an address that keeps failing to log in, whichever accounts it tries."""

import contextlib
import threading
from collections.abc import Iterator

from boinc_desktop.protocol.accounts import ProjectRefusal
from boinc_desktop.protocol.codes import Error

FREE_FAILURES = 50
FAILURE_SECONDS = 10.0  # after the free ones, one in this time

_MAX_ADDRESSES = 100_000


class Throttle:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._paid_until: dict[str, float] = {}

    @contextlib.contextmanager
    def attempt(self, address: str, now: float) -> Iterator[None]:
        """The attempt counts as a failure unless the block ends without an exception."""
        with self._lock:
            until = max(self._paid_until.get(address, 0.0), now) + FAILURE_SECONDS
            if until > now + FREE_FAILURES * FAILURE_SECONDS:
                text = "Too many logins from your address have failed. Try again in a minute."
                raise ProjectRefusal(Error.OTHER, text)
            self._paid_until.pop(address, None)
            self._paid_until[address] = until
            if len(self._paid_until) > _MAX_ADDRESSES:
                del self._paid_until[next(iter(self._paid_until))]
        yield
        with self._lock:
            if address in self._paid_until:
                self._paid_until[address] -= FAILURE_SECONDS
