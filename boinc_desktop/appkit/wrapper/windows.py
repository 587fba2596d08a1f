"""The processes that the wrapper has started, and theirs in turn, on Windows."""

from __future__ import annotations

import ctypes
import os
import subprocess
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO

from ..windows import as_started, call, failure, handle

_CLASSES = {1: 0x40, 2: 0x4000}  # idle and below normal; a higher priority is the wrapper's own
_SUSPENDED, _NO_CONSOLE = 4, 8
_ACCOUNTING, _MEMBERS, _LIMITS = 1, 3, 9
_END_ON_CLOSE, _NO_CRASH_DIALOG = 0x2000, 0x400
_ASSIGN_AND_SUSPEND, _SUSPEND = 0x901, 0x800
_END = _SUSPEND | 1
_OUR_JOB = 0  # names the job that this process is in
_MOST_PROCESSES = 1024


class ProcessTree:
    """Each program has a job object, which keeps its descendants and ends them with the wrapper."""

    def __init__(self) -> None:
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._jobs: dict[int, int] = {}
        self._earlier: dict[int, set[int]] = {}  # those in a shared job before each program
        self._frozen: dict[int, int] = {}

    def start(
        self,
        command: Sequence[str],
        directory: Path,
        environment: Mapping[str, str] | None,
        streams: Sequence[IO[bytes] | None],
        priority: int,
    ) -> int:
        if environment:  # the system's libraries do not work without this one
            environment = {"SYSTEMROOT": os.environ.get("SYSTEMROOT", ""), **environment}
        job, limits = handle("kernel32.CreateJobObjectW", None, None), (ctypes.c_uint32 * 36)()
        limits[4] = _END_ON_CLOSE | _NO_CRASH_DIALOG
        size = 144 if ctypes.sizeof(ctypes.c_void_p) == 8 else 112
        if not call("kernel32.SetInformationJobObject", job, _LIMITS, limits, size):
            raise failure()
        stdin, stdout, stderr = streams
        # If the wrapper has no console, a child would otherwise make one of its own.
        console = 0 if call("kernel32.GetConsoleCP") else _NO_CONSOLE
        child = subprocess.Popen(
            as_started(list(command)),
            cwd=directory,
            env=environment,
            stdin=stdin or subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            creationflags=_SUSPENDED | console | _CLASSES.get(priority, 0),
        )
        process = handle("kernel32.OpenProcess", _ASSIGN_AND_SUSPEND, False, child.pid)
        if not call("kernel32.AssignProcessToJobObject", job, process):
            # Jobs may not nest below a client's that limits the interface, so share that one.
            call("kernel32.CloseHandle", job)
            job, self._earlier[child.pid] = _OUR_JOB, set(_members(_OUR_JOB)) - {child.pid}
        call("ntdll.NtResumeProcess", process)
        call("kernel32.CloseHandle", process)
        self._children[child.pid], self._jobs[child.pid] = child, job
        return child.pid

    def exit_status(self, pid: int) -> int | None:
        """A started program's status; None while it runs."""
        return self._children[pid].poll()

    def cpu_time(self) -> float:
        ticks = 0
        for job in [_OUR_JOB] if self._earlier else self._jobs.values():
            times = (ctypes.c_int64 * 6)()
            call("kernel32.QueryInformationJobObject", job, _ACCOUNTING, times, 48, None)
            ticks += times[0] + times[1]
        return (0 if self._earlier else time.process_time()) + ticks / 1e7

    def _of(self, programs: Iterable[int]) -> set[int]:
        """The process ids of these programs and their descendants."""
        each = (set(_members(self._jobs[pid])) - self._earlier.get(pid, set()) for pid in programs)
        return set().union(*each)

    def suspend(self) -> None:
        # Some may be starting others.
        while fresh := self._of(self._jobs) - self._frozen.keys():
            for pid in fresh:
                self._frozen[pid] = handle("kernel32.OpenProcess", _SUSPEND, False, pid)
                call("ntdll.NtSuspendProcess", self._frozen[pid])

    def ask_to_suspend(self, pid: int, with_descendants: bool) -> None:
        """Suspend them all outright, since Windows has no signal to ask with."""
        self.suspend()

    def resume(self) -> None:
        while self._frozen:
            process = self._frozen.popitem()[1]
            call("ntdll.NtResumeProcess", process)
            call("kernel32.CloseHandle", process)

    def end(self, grace: float, pid: int | None = None) -> None:
        """Terminate one program and its descendants, or all. `grace` only limits the wait."""
        give_up_at = time.monotonic() + grace
        while (
            left := self._of(self._jobs if pid is None else [pid])
        ) and time.monotonic() < give_up_at:
            opened = [handle("kernel32.OpenProcess", _END, False, member) for member in left]
            for process in opened:  # or one that saw another end might report success
                call("ntdll.NtSuspendProcess", process)
            for process in opened:
                call("kernel32.TerminateProcess", process, 1)
                call("kernel32.CloseHandle", process)
            time.sleep(0.02)

    def end_earlier_run(self, slot: Path, timeout: float) -> None:
        """Nothing to do: an earlier run's job objects ended its programs when it was killed."""


def _members(job: int) -> list[int]:
    class Members(ctypes.Structure):
        _fields_ = (("counts", ctypes.c_uint32 * 2), ("pids", ctypes.c_size_t * _MOST_PROCESSES))

    found = Members()
    answer = (ctypes.byref(found), ctypes.sizeof(found), None)
    call("kernel32.QueryInformationJobObject", job, _MEMBERS, *answer)
    return list(found.pids[: found.counts[1]])
