"""Lets threads read their replies one at a time.

Python's threads gain nothing by computing at once, and with fifty of them at it a GUI thread waits
for the interpreter behind each. No turn includes a wait for the network.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# The seconds after which the next thread goes on, so that a huge reply delays no other.
_LONGEST = 0.25

_free = threading.Condition()
_taken_until = 0.0
_give_way: Callable[[], object] | None = None


def give_way_by(wait: Callable[[], object] | None) -> None:
    """Begin each turn with `wait`, which may hold it back briefly while a GUI thread is busy."""
    global _give_way
    _give_way = wait


@contextmanager
def turn() -> Iterator[None]:
    """Wait until no other thread is in such a block. Do not nest them."""
    global _taken_until
    with _free:
        while (left := _taken_until - time.monotonic()) > 0:
            _free.wait(left)
        _taken_until = ours = time.monotonic() + _LONGEST
    try:
        if wait := _give_way:
            wait()
        yield
    finally:
        with _free:
            if _taken_until == ours:
                _taken_until = 0.0
                _free.notify()


def wait_for_turn() -> None:
    """For a thread that was woken with many others, so that they go on one after the other."""
    with turn():
        pass
