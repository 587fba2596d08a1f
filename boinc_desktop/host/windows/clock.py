"""The clocks of Windows. The tick count goes on during sleep and hibernation."""

from ctypes import c_uint64, cdll

from .api import function


def since_boot() -> float:
    """Seconds that count sleep and ignore any setting of the clock."""
    return float(function("kernel32.GetTickCount64", c_uint64)()) / 1e3


def tzset() -> None:
    """Have the C library read the time zone again. Python lacks `time.tzset` on Windows."""
    cdll.ucrtbase._tzset()
