"""An app and all that it starts, in a job object. They end when we close it, or die."""

import contextlib
import ctypes
import time
from collections.abc import Iterator

import psutil

from ...host.windows import api
from ..supervisor import ProcessUsage
from .calls import Dword, Pointer, Size, attempt, call, closing, fields, make, native, raw

MOST_PROCESSES = 1024
KILLED = 0xC0DE0009  # the exit code that we give them

_ACCOUNTING, _MEMBERS, _INTERFACE, _LIMITS = 1, 3, 4, 9
_COUNT, _PRIORITY, _MEMORY, _NO_CRASH_DIALOG, _END_ON_CLOSE = 0x8, 0x20, 0x200, 0x400, 0x2000
_NO_INTERFACE = 0xFF  # the clipboard, others' windows, settings, desktops, logging off
_SUSPEND, _ASK, _READ_MEMORY = 0x800, 0x400, 0x10
_TICKS = 1e7
_MOST_SWEEPS = 20
_LONGEST_END = 10.0  # a process can be stuck in a driver


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, on 64 bits"""

    _fields_ = fields(
        times=ctypes.c_int64 * 2,
        flags=Dword,
        working_sets=Size * 2,
        processes=Dword,
        affinity=Size,
        priority=Dword,
        scheduling=Dword,
        transfers=ctypes.c_uint64 * 6,
        process_memory=Size,
        job_memory=Size,
        peaks=Size * 2,
    )


class _Members(ctypes.Structure):
    _fields_ = fields(assigned=Dword, listed=Dword, pids=Size * (MOST_PROCESSES + 1))


class JobObject:
    def __init__(self, priority: int, cap_memory: bool) -> None:
        """`priority` is a class, or 0. The cap keeps a runaway from starving other programs."""
        self.job = make("kernel32.CreateJobObjectW", None, None)
        self._frozen: dict[int, int] = {}
        flags = _COUNT | _NO_CRASH_DIALOG | _END_ON_CLOSE | (_MEMORY if cap_memory else 0)
        limits = _JobLimits(flags=flags, processes=MOST_PROCESSES, priority=priority)
        limits.job_memory = psutil.virtual_memory().total
        try:
            self._set(_LIMITS, limits)
        except OSError:
            api.close(self.job)
            raise
        if priority:
            limits.flags |= _PRIORITY
            with contextlib.suppress(OSError):  # without the right, children inherit it anyway
                self._set(_LIMITS, limits)

    def _set(self, kind: int, value: ctypes.Structure | ctypes.c_uint32) -> None:
        call("kernel32.SetInformationJobObject", self.job, kind, value, ctypes.sizeof(value))

    def _ask(self, kind: int, answer: ctypes.Structure | ctypes.Array[ctypes.c_int64]) -> None:
        size = ctypes.sizeof(answer)
        attempt("kernel32.QueryInformationJobObject", self.job, kind, answer, size, None)

    def bar_interface(self, barred: bool) -> None:
        self._set(_INTERFACE, Dword(_NO_INTERFACE if barred else 0))

    def pids(self) -> list[int]:
        self._ask(_MEMBERS, members := _Members())
        return list(members.pids[: members.listed])

    def _opened(self, access: int, but: set[int]) -> Iterator[tuple[int, int]]:
        for pid in set(self.pids()) - but:
            if process := raw("kernel32.OpenProcess", Pointer, access | _ASK, False, pid):
                attempt("kernel32.IsProcessInJob", process, self.job, ours := Dword())
                if ours.value:  # the number may have gone to a stranger
                    yield pid, process
                else:
                    api.close(process)

    def freeze(self) -> None:
        """Suspensions add up, so a thread that the app has suspended itself stays so."""
        for _ in range(_MOST_SWEEPS):  # one may start another before it is stopped
            if not (fresh := dict(self._opened(_SUSPEND, but=set(self._frozen)))):
                return
            self._frozen |= fresh
            for process in fresh.values():
                with contextlib.suppress(OSError):
                    native("ntdll.NtSuspendProcess", process)

    def thaw(self) -> None:
        while self._frozen:
            with closing(self._frozen.popitem()[1]) as process, contextlib.suppress(OSError):
                native("ntdll.NtResumeProcess", process)

    def kill(self) -> None:
        attempt("kernel32.TerminateJobObject", self.job, KILLED)

    def usage(self) -> ProcessUsage:
        self._ask(_ACCOUNTING, times := (ctypes.c_int64 * 6)())
        resident = committed = 0
        for _, process in self._opened(_READ_MEMORY, but=set()):
            memory = (Size * 9)()  # PROCESS_MEMORY_COUNTERS, on 64 bits
            with closing(process):
                attempt("kernel32.K32GetProcessMemoryInfo", process, memory, ctypes.sizeof(memory))
            resident, committed = resident + memory[2], committed + memory[7]
        return ProcessUsage((times[0] + times[1]) / _TICKS, resident, max(0, committed - resident))

    def close(self) -> None:
        """Kill them all, and return when they are gone."""
        self.kill()
        self.thaw()
        give_up_at = time.monotonic() + _LONGEST_END
        while self.pids() and time.monotonic() < give_up_at:
            time.sleep(0.01)
        api.close(self.job)
