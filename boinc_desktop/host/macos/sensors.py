"""The readings that change on macOS, from the system's tools, and keeping the computer awake."""

import os
import re
import subprocess
import time
from contextlib import ExitStack
from pathlib import PurePosixPath

from msgspec import Struct

from ..probe import Answer, Power, ProbeUnavailable, Sensors
from .host_info import usable_cpus
from .tools import output

SOURCE = "caffeinate"  # what keeps the computer awake

_LOWEST_NICE = 19
_PROCESS = re.compile(r"^ *(\d{1,9}) +(\d{1,9}) +(-?\d{1,9}) +(\d{1,9}\.\d+) +(.+)$", re.MULTILINE)


class DesktopIdle:
    """Asks IOKit, which answers a daemon as well as a desktop program."""

    def read(self) -> Answer[float]:
        """Seconds since the last input, or `ProbeUnavailable`."""
        listing = output("/usr/sbin/ioreg", "-r", "-c", "IOHIDSystem", "-d", "1")
        return Answer(parse_idle(listing), "IOKit")

    def full_screen(self) -> Answer[bool]:
        raise ProbeUnavailable("it is not looked for on this system")

    def close(self) -> None:
        pass


def parse_idle(listing: str) -> float:
    if not (found := re.findall(r'"HIDIdleTime" = (\d{1,20})', listing)):
        raise ProbeUnavailable("IOKit states no idle time")
    return min(map(int, found)) / 1e9


class Process(Struct, frozen=True):
    parent: int
    nice: int
    cpus: float  # a decaying mean over the last minute
    name: str


class MacSensors(Sensors):
    def desktop_idle(self) -> Answer[float]:
        return DesktopIdle().read()

    def power(self) -> Answer[Power]:
        return Answer(parse_power(output("/usr/bin/pmset", "-g", "batt")), "pmset")

    def running(self, names: frozenset[str], core: int) -> Answer[frozenset[str]]:
        return Answer(names & {each.name.lower() for each in _others(core)}, "the process list")

    def load_meter(self, core: int) -> "LoadMeter":
        return LoadMeter(core)


class LoadMeter(Struct, frozen=True):
    core: int

    def read(self, task_pids: frozenset[int] = frozenset()) -> Answer[float]:
        others = _others(self.core, *task_pids)
        used = sum(each.cpus for each in others if each.nice < _LOWEST_NICE)
        return Answer(min(used / usable_cpus(), 1.0), "ps")


def parse_power(text: str) -> Power:
    if not (source := re.search(r"drawing from '(\w+) Power'", text)):
        raise ProbeUnavailable("pmset names no power source")
    charge = re.search(r"\s(100|[0-9]{1,2})%;", text)
    return Power(source[1] != "AC", float(charge[1]) if charge else None)


def _others(*roots: int) -> list[Process]:
    """The processes that are not ours. Only ps may read the times of other users' processes."""
    return parse_others(output("/bin/ps", "-axww", "-o", "pid=,ppid=,nice=,%cpu=,comm="), *roots)


def parse_others(listing: str, *roots: int) -> list[Process]:
    """The processes in ps's listing, but for these and their descendants."""
    rows = _PROCESS.findall(listing)
    table = {
        int(pid): Process(int(parent), int(nice), float(percent) / 100, PurePosixPath(path).name)
        for pid, parent, nice, percent, path in rows
    }
    ours = list(roots)
    for pid in ours:
        table.pop(pid, None)
        ours += [child for child, process in table.items() if process.parent == pid]
    return list(table.values())


def inhibit_sleep(why: str) -> ExitStack:
    """Keep the computer awake until the result is closed. May raise `ProbeUnavailable`."""
    held = ExitStack()
    try:
        command = ["/usr/bin/caffeinate", "-i", "-w", str(os.getpid())]
        held.callback(held.enter_context(subprocess.Popen(command, env={})).terminate)
    except OSError as error:
        raise ProbeUnavailable(f"caffeinate did not start: {error.strerror}") from error
    return held


def since_boot() -> float:
    """Seconds since boot. Unlike `time.monotonic`, this clock goes on during sleep."""
    return time.clock_gettime(time.CLOCK_MONOTONIC_RAW)
