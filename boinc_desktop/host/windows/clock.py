"""The tick count goes on during sleep and hibernation."""

from ctypes import c_uint64

from .api import function


def since_boot() -> float:
    """Seconds that count sleep and ignore any setting of the clock."""
    return float(function("kernel32.GetTickCount64", c_uint64)()) / 1e3
