"""The Linux part of `host/system.py`: the boot clock, and the tuning of glibc's heap."""

import ctypes
import time

_M_ARENA_MAX = -8  # of malloc.h


def since_boot() -> float:
    """Seconds since boot. Unlike `time.monotonic`, it goes on during sleep."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


def share_one_heap() -> None:
    """Make all threads share one malloc arena. Call it before any thread starts.

    glibc would make up to eight per processor, and each would keep the largest buffer that it ever
    held. Python's threads take turns anyway.
    """
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)


def give_back_memory() -> None:
    """Return freed memory to the system.

    glibc keeps free blocks that lie between used ones until it is asked. Other C libraries lack the
    call.
    """
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(ctypes.c_size_t(0))
