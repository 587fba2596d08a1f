"""Other programs: how much CPU time they use, and whether certain ones run.

One call of NtQuerySystemInformation lists them all, with their times, and needs no right to open
any of them. BOINC's counterpart is `lib/procinfo_win.cpp`.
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

_SYSTEM_PROCESS_INFORMATION = 5
_STATUS_INFO_LENGTH_MISMATCH = 0xC0000004
_ENTRY = struct.Struct("@II24x3qHHPiPP")  # the start of SYSTEM_PROCESS_INFORMATION
_IDLE_PRIORITY = 4  # the base priority of IDLE_PRIORITY_CLASS
_PROCESS_QUERY_LIMITED_INFORMATION = 0x1000
_TICKS_PER_SECOND = 1e7


class Process(Struct, frozen=True):
    parent: int
    name: str
    started: int
    cpu_time: float
    idle_priority: bool


def processes() -> dict[int, Process]:
    query = api.function("ntdll.NtQuerySystemInformation", ULONG, ULONG, LPVOID, ULONG, LPVOID)
    needed, status = ULONG(1 << 19), _STATUS_INFO_LENGTH_MISMATCH
    while status == _STATUS_INFO_LENGTH_MISMATCH:
        table = ctypes.create_string_buffer(needed.value + (1 << 16))
        status = query(_SYSTEM_PROCESS_INFORMATION, table, len(table), byref(needed))
    if status:
        raise ProbeUnavailable(f"Windows does not list its processes (status {status:#x})")
    found, offset, step = {}, 0, -1
    while step:
        entry = _ENTRY.unpack_from(table, offset)
        step, threads, started, user, kernel, length, _, name, priority, pid, parent = entry
        if pid and threads:  # 0 is the idle process
            title = ctypes.wstring_at(name, length // 2) if name else ""
            cpu_time = (user + kernel) / _TICKS_PER_SECOND
            found[pid] = Process(parent, title, started, cpu_time, priority == _IDLE_PRIORITY)
        offset += step
    return found


def program_of(pid: int) -> Path | None:
    """A process's executable, or None if it has ended or may not be asked."""
    opened = api.function("kernel32.OpenProcess", HANDLE, DWORD, BOOL, DWORD)
    query = api.function("kernel32.QueryFullProcessImageNameW", BOOL, HANDLE, DWORD, LPVOID, LPVOID)
    if not (handle := opened(_PROCESS_QUERY_LIMITED_INFORMATION, False, pid)):
        return None
    path = ctypes.create_unicode_buffer(1 << 15)
    known = query(handle, 0, path, byref(DWORD(len(path))))
    api.close_handle(handle)
    return Path(path.value) if known else None


def process_tree(table: Mapping[int, Process], root: int) -> set[int]:
    """The pids of `root` and its descendants.

    A process keeps the pid of a parent that has ended, and a later one may be given that pid. So a
    parent that is younger than its child is none.
    """
    children: dict[int, list[int]] = {}
    for pid, process in table.items():
        if process.parent in table and table[process.parent].started <= process.started:
            children.setdefault(process.parent, []).append(pid)
    members = [root]
    for pid in members:
        members += children.pop(pid, ())
    return set(members)


def running(names: frozenset[str], core: int) -> Answer[frozenset[str]]:
    """Those of the lower-case `names` that run, with or without ".exe"."""
    table = processes()
    seen = {table[pid].name.lower() for pid in table.keys() - process_tree(table, core)}
    return Answer(names & (seen | {name.removesuffix(".exe") for name in seen}), "the process list")


class CpuSample(Struct, frozen=True):
    at: float
    idle: int  # of all CPUs, in any unit
    total: int
    processes: Mapping[int, Process]


def _sample() -> CpuSample:
    idle, kernel, user = c_uint64(), c_uint64(), c_uint64()
    get_times = api.function("kernel32.GetSystemTimes", BOOL, LPVOID, LPVOID, LPVOID)
    api.require(get_times(byref(idle), byref(kernel), byref(user)), "GetSystemTimes")
    return CpuSample(since_boot(), idle.value, kernel.value + user.value, processes())


class LoadMeter:
    """Measures the CPU load, leaving out the core's process tree and programs of idle priority."""

    def __init__(self, core: int) -> None:
        self._core = core
        self._last: CpuSample | None = None
        self._rates: dict[tuple[int, int], float] = {}  # CPUs used by each process left out

    def read(self, task_pids: frozenset[int] = frozenset()) -> Answer[float]:
        """The share of all CPUs since the last call."""
        return Answer(self.take(_sample(), usable_cpus(), task_pids), "Windows")

    def take(self, now: CpuSample, cpus: int, task_pids: frozenset[int] = frozenset()) -> float:
        before, self._last = self._last, now
        if not before:
            raise ProbeUnavailable("it takes two samples")
        if now.total <= before.total or now.at <= before.at:
            raise ProbeUnavailable("the system's counters stand still")
        earlier = {(pid, each.started): each.cpu_time for pid, each in before.processes.items()}
        ours = process_tree(now.processes, self._core) | task_pids
        rates = {
            (pid, each.started): (each.cpu_time - earlier.get((pid, each.started), 0))
            / (now.at - before.at)
            for pid, each in now.processes.items()
            if pid in ours or each.idle_priority
        }
        # The last moments of those that ended are on no record. Assume that they kept their rate.
        left_out, self._rates = sum((self._rates | rates).values()), rates
        busy = 1 - (now.idle - before.idle) / (now.total - before.total)
        return min(max(busy - left_out / cpus, 0.0), 1.0)
