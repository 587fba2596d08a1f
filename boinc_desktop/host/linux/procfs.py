"""Reading the small files of /proc and /sys, any of which may be absent or refuse.

Linux's monotonic clock stops during sleep; its boot clock does not.

The C library's heap.
"""

import ctypes
import time
from pathlib import Path

ROOT = Path("/")


def text(path: Path) -> str:
    try:
        return path.read_bytes().decode(errors="replace").strip("\0 \t\n")
    except OSError:
        return ""


def number(path: Path) -> int | None:
    try:
        return int(text(path))
    except ValueError:
        return None


def since_boot() -> float:
    """Seconds that count sleep and ignore any setting of the clock."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


_MOST_ARENAS = -8  # M_ARENA_MAX


def share_one_heap() -> None:
    """Before any thread starts. glibc would make up to eight per processor, and each would keep
    the largest buffer that it ever held. Python's threads take turns anyway."""
    if tune := getattr(ctypes.CDLL(None), "mallopt", None):
        tune(_MOST_ARENAS, 1)


def give_back_memory() -> None:
    """glibc keeps what is freed amid what is not, until it is asked. Others lack the call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(ctypes.c_size_t(0))
