"""Other programs: how much CPU time they use, and whether certain ones run."""

import contextlib
import os
from collections import Counter
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from ..probe import Answer, ProbeUnavailable
from .procfs import ROOT, text
from .service import served_apps

_LOWEST_NICE = 19
_SCHED_IDLE = 5
_LONGEST_NAME = 15  # the kernel cuts a process's name here


class _Process(Struct, frozen=True):
    parent: int
    name: str
    started: int  # all times are in clock ticks
    own: int
    reaped: int  # the time of the children that it has waited for
    lowest: bool
    dead: bool


def _processes(root: Path) -> dict[int, _Process]:
    found = {}
    proc = root / "proc"
    for entry in os.listdir(proc):
        if not entry.isdecimal():
            continue
        try:
            with open(f"{proc}/{entry}/stat", "rb", buffering=0) as file:
                head, _, tail = file.read(2048).rpartition(b")")
            fields = tail.split()
            found[int(entry)] = _Process(
                parent=int(fields[1]),
                name=head.partition(b"(")[2].decode(errors="replace"),
                started=int(fields[19]),
                own=int(fields[11]) + int(fields[12]),
                reaped=int(fields[13]) + int(fields[14]),
                lowest=int(fields[16]) >= _LOWEST_NICE or int(fields[38]) == _SCHED_IDLE,
                dead=fields[0] == b"Z",
            )
        except (OSError, IndexError, ValueError):
            continue  # it has just ended
    return found


def _family(processes: dict[int, _Process], head: int, root: Path) -> set[int]:
    """The tasks of a system service descend from its runner, which is not the core's child."""
    children: dict[int, list[int]] = {}
    for pid, process in processes.items():
        children.setdefault(process.parent, []).append(pid)
    family = [head]
    if apps := served_apps():
        for pid, process in processes.items():
            with contextlib.suppress(OSError):
                if (
                    process.name == "boinc-runner"
                    and os.stat(root / f"proc/{pid}").st_uid == apps[0]
                ):
                    family.append(pid)
    for pid in family:
        family += children.pop(pid, ())
    return set(family)


def running(names: frozenset[str], core: int, root: Path = ROOT) -> Answer[frozenset[str]]:
    """Those of the lower-case `names` that run, apart from the core's own descendants."""
    processes = _processes(root)
    ours = _family(processes, core, root)
    seen: set[str] = set()
    for pid, process in processes.items():
        if pid in ours or process.dead:
            continue
        seen.add(process.name.lower())
        words = text(root / f"proc/{pid}/cmdline").split("\0", 3)[:3]
        # Windows paths, for Wine, and POSIX ones. A script's name follows its interpreter's.
        called = [PureWindowsPath(word).name for word in words]
        seen.add(called[0].lower())
        if len(process.name) == _LONGEST_NAME:
            seen.update(name.lower() for name in called if name.startswith(process.name))
        with contextlib.suppress(OSError):
            seen.add(os.path.basename(os.readlink(root / f"proc/{pid}/exe")).lower())
    if 1 not in processes and not names & seen:
        raise ProbeUnavailable("/proc hides other users' processes")
    return Answer(names & seen, "the process list")


class LoadMeter:
    """The whole system's busy time, less that of the core's family and of the lowest priority.

    Adding up the others instead would miss short processes, such as those of a compilation.
    """

    def __init__(self, core: int, root: Path = ROOT) -> None:
        self._core = core
        self._root = root
        self._ticks: list[int] = []
        self._processes: dict[int, _Process] = {}
        self._spared: dict[int, int] = {}  # by pid, its own use in the last interval

    def read(self) -> Answer[float]:
        """The share of all CPUs since the last call."""
        before, processes_before = self._ticks, self._processes
        self._ticks = list(map(int, text(self._root / "proc/stat").split()[1:9]))
        self._processes = _processes(self._root)
        spared = self._spare(processes_before)
        if not before:
            self._spared = dict.fromkeys(self._spared, 0)
            raise ProbeUnavailable("it takes two samples")
        spent = [now - then for now, then in zip(self._ticks, before, strict=True)]
        if sum(spent) <= 0:
            raise ProbeUnavailable("the kernel's counters stand still")
        user, nice, system = spent[:3]
        if 1 not in self._processes:  # tasks are hidden too, but they run at a lowered priority
            spared = max(spared, nice)
        return Answer(min(max((user + nice + system - spared) / sum(spent), 0.0), 1.0), "/proc")

    def _spare(self, before: dict[int, _Process]) -> int:
        now = self._processes
        same = {
            pid for pid in before.keys() & now.keys() if before[pid].started == now[pid].started
        }
        # When a process ends, all its time moves to its parent, with the part already counted.
        counted: Counter[int] = Counter()
        pace: Counter[int] = Counter()
        for pid in self._spared.keys() - same:
            heir = before[pid].parent
            for _ in before:
                if heir in same or heir not in before:
                    break
                heir = before[heir].parent
            counted[heir] += before[pid].own + before[pid].reaped
            pace[heir] += self._spared[pid]
        ours = _family(now, self._core, self._root)
        self._spared, total = {}, 0
        for pid, process in now.items():
            if pid not in ours and not process.lowest:
                continue
            own, reaped = (before[pid].own, before[pid].reaped) if pid in same else (0, 0)
            self._spared[pid] = process.own - own
            total += process.own - own
            if (inherited := process.reaped - reaped - counted[pid]) >= 0:
                total += inherited
                del pace[pid]
        # The last moments of the rest are on no record. Assume that they kept their pace.
        return total + pace.total()
