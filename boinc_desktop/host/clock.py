"""The local time zone, and a clock to tell a jump of the wall clock from the passing of time."""

import sys
import time

if sys.platform == "win32":
    from .windows.clock import since_boot, tzset
elif sys.platform == "darwin":
    from time import tzset

    from .macos.clock import since_boot
else:
    from time import tzset

    from .linux.clock import since_boot

__all__ = ["since_boot", "utc_offset"]


def utc_offset() -> int:
    """Seconds east of UTC. The C library keeps the zone that it first read until asked this way."""
    tzset()
    return time.localtime().tm_gmtoff
