"""The probes and system calls that the core uses, in this operating system's version.

This module picks the system once. What only a desktop program needs is in `desktop`.
"""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol

from .probe import Answer, ProbeUnavailable, Sensors

if sys.platform == "win32":
    from .windows.clock import since_boot, tzset
    from .windows.power_events import watching
    from .windows.sensors import SOURCE, inhibit_sleep
    from .windows.sensors import WindowsSensors as _Sensors
elif sys.platform == "darwin":
    from time import tzset

    from .macos.sensors import SOURCE, inhibit_sleep, since_boot
    from .macos.sensors import MacSensors as _Sensors
else:
    from time import tzset

    from .linux.dbus import SOURCE, inhibit_sleep
    from .linux.sensors import LinuxSensors as _Sensors
    from .linux.system import give_back_memory, share_one_heap, since_boot

if sys.platform != "win32":

    @contextlib.contextmanager
    def watching(on_end: Callable[[], None], on_sleep: Callable[[bool], None]) -> Iterator[None]:
        """Report shutdown and sleep. Only Windows announces them; here shutdown is a signal."""
        yield


if sys.platform != "linux":

    def give_back_memory() -> None:
        """Return freed memory to the system. Only glibc needs to be asked."""

    def share_one_heap() -> None:
        """Keep threads from making heaps of their own. Only glibc needs to be asked."""


__all__ = [
    "SOURCE",
    "give_back_memory",
    "inhibit_sleep",
    "share_one_heap",
    "since_boot",
    "watching",
]

ROOT = Path("/")
# Whether keeping awake also refuses a sleep that the volunteer asks for. logind's `sleep` lock
# does, but its `idle` lock would not serve: GNOME sleeps regardless, and KDE keeps the display on.
BLOCKS_MANUAL_SLEEP = sys.platform == "linux"


class SleepInhibition(Protocol):
    """Keeps the computer awake until it is closed."""

    def close(self) -> None: ...


def utc_offset() -> int:
    """Seconds east of UTC. Without `tzset`, the C library would miss a change of time zone."""
    tzset()
    return time.localtime().tm_gmtoff


def open_sensors(root: Path = ROOT) -> Sensors:
    return _Sensors(root)


def temperatures() -> tuple[float | None, float | None]:
    """The processor's and the GPU's temperature, in degrees Celsius."""
    with contextlib.closing(open_sensors()) as sensors:
        return _degrees(sensors.cpu_temperature), _degrees(sensors.gpu_temperature)


def _degrees(read: Callable[[], Answer[float]]) -> float | None:
    try:
        return read().value
    except ProbeUnavailable:
        return None
