"""Other programs: how much CPU time they use, and whether certain ones run.

One call lists them all, with their times, and needs no right to open any of them.
"""

import ctypes
import struct
from collections.abc import Mapping
from ctypes import byref, c_uint64
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPVOID, ULONG
from pathlib import Path

from msgspec import Struct

from ..probe import Answer, ProbeUnavailable
from . import api
from .clock import since_boot
from .host_info import usable_cpus

_PROCESS_INFORMATION = 5
_TOO_SMALL = 0xC0000004
_ENTRY = struct.Struct("@II24x3qHHPiPP")  # the start of SYSTEM_PROCESS_INFORMATION
_IDLE_PRIORITY = 4  # the base priority of IDLE_PRIORITY_CLASS
_QUERY_LIMITED = 0x1000
_TICKS = 1e7  # per second


class Process(Struct, frozen=True):
    parent: int
    name: str
    started: int
    used: float  # CPU seconds
    lowest: bool


def processes() -> dict[int, Process]:
    query = api.function("ntdll.NtQuerySystemInformation", ULONG, ULONG, LPVOID, ULONG, LPVOID)
    needed, status = ULONG(1 << 19), _TOO_SMALL
    while status == _TOO_SMALL:
        table = ctypes.create_string_buffer(needed.value + (1 << 16))
        status = query(_PROCESS_INFORMATION, table, len(table), byref(needed))
    if status:
        raise ProbeUnavailable(f"Windows does not list its processes (status {status:#x})")
    found, offset, step = {}, 0, -1
    while step:
        entry = _ENTRY.unpack_from(table, offset)
        step, threads, started, user, kernel, length, _, name, priority, pid, parent = entry
        if pid and threads:  # 0 is the idle process
            title = ctypes.wstring_at(name, length // 2) if name else ""
            used = (user + kernel) / _TICKS
            found[pid] = Process(parent, title, started, used, priority == _IDLE_PRIORITY)
        offset += step
    return found


def program_of(pid: int) -> Path | None:
    """None if it has ended, or may not be asked."""
    opened = api.function("kernel32.OpenProcess", HANDLE, DWORD, BOOL, DWORD)
    query = api.function("kernel32.QueryFullProcessImageNameW", BOOL, HANDLE, DWORD, LPVOID, LPVOID)
    if not (handle := opened(_QUERY_LIMITED, False, pid)):
        return None
    path = ctypes.create_unicode_buffer(1 << 15)
    known = query(handle, 0, path, byref(DWORD(len(path))))
    api.close(handle)
    return Path(path.value) if known else None


def family(table: Mapping[int, Process], head: int) -> set[int]:
    """A process keeps the pid of a parent that has ended, and a later one may be given that pid."""
    children: dict[int, list[int]] = {}
    for pid, process in table.items():
        if process.parent in table and table[process.parent].started <= process.started:
            children.setdefault(process.parent, []).append(pid)
    members = [head]
    for pid in members:
        members += children.pop(pid, ())
    return set(members)


def running(names: frozenset[str], core: int) -> Answer[frozenset[str]]:
    """Those of the lower-case `names` that run, with or without ".exe"."""
    table = processes()
    seen = {table[pid].name.lower() for pid in table.keys() - family(table, core)}
    return Answer(names & (seen | {name.removesuffix(".exe") for name in seen}), "the process list")


class Sample(Struct, frozen=True):
    at: float
    idle: int  # of all CPUs, in any unit
    total: int
    processes: Mapping[int, Process]


def _sample() -> Sample:
    idle, kernel, user = c_uint64(), c_uint64(), c_uint64()
    get_times = api.function("kernel32.GetSystemTimes", BOOL, LPVOID, LPVOID, LPVOID)
    api.require(get_times(byref(idle), byref(kernel), byref(user)), "GetSystemTimes")
    return Sample(since_boot(), idle.value, kernel.value + user.value, processes())


class LoadMeter:
    """The whole system's busy time, less that of the core's family and of the lowest priority."""

    def __init__(self, core: int) -> None:
        self._core = core
        self._last: Sample | None = None
        self._paces: dict[tuple[int, int], float] = {}  # CPUs that each spared process used

    def read(self) -> Answer[float]:
        """The share of all CPUs since the last call."""
        return Answer(self.take(_sample(), usable_cpus()), "Windows")

    def take(self, now: Sample, cpus: int) -> float:
        before, self._last = self._last, now
        if not before:
            raise ProbeUnavailable("it takes two samples")
        if now.total <= before.total or now.at <= before.at:
            raise ProbeUnavailable("the system's counters stand still")
        had = {(pid, each.started): each.used for pid, each in before.processes.items()}
        ours = family(now.processes, self._core)
        paces = {
            (pid, each.started): (each.used - had.get((pid, each.started), 0))
            / (now.at - before.at)
            for pid, each in now.processes.items()
            if pid in ours or each.lowest
        }
        # The last moments of those that ended are on no record. Assume that they kept their pace.
        spared, self._paces = sum((self._paces | paces).values()), paces
        busy = 1 - (now.idle - before.idle) / (now.total - before.total)
        return min(max(busy - spared / cpus, 0.0), 1.0)
