"""Waiting on a condition. Every wait has a deadline and says what it was for."""

import time

DEFAULT_TIMEOUT = 60.0


def wait_until(probe, what="the condition", timeout=DEFAULT_TIMEOUT, interval=0.05):
    """Return the first truthy value of `probe()`, or fail the test after `timeout` seconds."""
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    while not (value := probe()):
        if time.monotonic() >= deadline:
            raise AssertionError(f"waited {timeout:g} s for {what}, and last saw {value!r}")
        time.sleep(interval)
    return value


def stays(probe, complaint, seconds, interval=0.25):
    """Require `probe()` to be truthy throughout the next `seconds`."""
    __tracebackhide__ = True
    deadline = time.monotonic() + seconds
    while probe():
        if time.monotonic() >= deadline:
            return
        time.sleep(interval)
    raise AssertionError(complaint)
