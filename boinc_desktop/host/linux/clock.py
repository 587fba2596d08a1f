"""Linux's monotonic clock stops during sleep; its boot clock does not."""

import time


def since_boot() -> float:
    """Seconds that count sleep and ignore any setting of the clock."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)
