"""On macOS this clock goes on during sleep; the one behind `time.monotonic` does not."""

import time


def since_boot() -> float:
    """Seconds that count sleep and ignore any setting of the clock."""
    return time.clock_gettime(time.CLOCK_MONOTONIC_RAW)
