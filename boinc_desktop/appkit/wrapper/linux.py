"""The processes that the wrapper has started, and theirs in turn, on Linux."""

from __future__ import annotations

import contextlib
import ctypes
import os
import signal
import subprocess
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, NamedTuple

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_GRAPHICS_STREAMS = ("stdoutgfx.txt", "stderrgfx.txt")  # as BOINC's library names them
_NICENESS = {1: 19, 2: 10}  # a higher priority is the wrapper's own


class _Process(NamedTuple):
    pid: int
    parent: int
    cpu_ticks: int  # with those of the children that it has waited for


class ProcessTree:
    """The wrapper's descendants. It is their subreaper, so none can leave the tree."""

    def __init__(self) -> None:
        self._prctl = ctypes.CDLL(None).prctl
        self._prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # orphans stay within our reach
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._cpu_time = 0.0

    def start(
        self,
        command: Sequence[str],
        directory: Path,
        environment: Mapping[str, str] | None,
        streams: Sequence[IO[bytes] | None],
        priority: int,
    ) -> int:
        def prepare() -> None:
            self._prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
            os.nice(max(0, _NICENESS.get(priority, 0) - os.nice(0)))

        stdin, stdout, stderr = streams
        child = subprocess.Popen(
            command,
            cwd=directory,
            env=environment,
            stdin=stdin or subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            preexec_fn=prepare,
        )
        self._children[child.pid] = child
        return child.pid

    def exit_status(self, pid: int) -> int | None:
        """A started program's status: None while it runs, negative if a signal ended it."""
        self._reap()
        return self._children[pid].returncode

    def _reap(self) -> None:
        with contextlib.suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                child = self._children.get(ended[0])
                if child and child.returncode is None:
                    child.returncode = os.waitstatus_to_exitcode(ended[1])

    def cpu_time(self) -> float:
        ticks = sum(process.cpu_ticks for process in _descendants(os.getpid()))
        # A process that ends while we count is missed for a moment.
        self._cpu_time = max(self._cpu_time, sum(os.times()[:4]) + ticks / os.sysconf("SC_CLK_TCK"))
        return self._cpu_time

    def suspend(self) -> None:
        _freeze(os.getpid())

    def ask_to_suspend(self, pid: int, with_descendants: bool) -> None:
        """Send SIGTSTP, which a program can catch to pause work that is out of our reach."""
        if self.exit_status(pid) is None:
            _send([pid, *(_below(pid) if with_descendants else ())], signal.SIGTSTP)

    def resume(self) -> None:
        _send(_below(os.getpid()), signal.SIGCONT)

    def end(self, grace: float, pid: int | None = None) -> None:
        """End one program and its descendants, or all. SIGKILL follows SIGTERM after `grace`."""
        asked = _below(os.getpid()) if pid is None else [pid, *_below(pid)]
        _send(asked, signal.SIGTERM)
        _send(asked, signal.SIGCONT)
        force_at = time.monotonic() + grace
        while time.monotonic() < force_at + grace:  # a process can be stuck in the kernel
            self._reap()
            left = [one for one in _below(os.getpid()) if pid is None or one in asked]
            if not left:
                return
            if time.monotonic() >= force_at:
                _send([*left, *(child for one in left for child in _below(one))], signal.SIGKILL)
            time.sleep(0.02)

    def end_earlier_run(self, slot: Path, timeout: float) -> None:
        """Kill what a wrapper that was itself killed has left running, and still writing."""
        give_up_at = time.monotonic() + timeout
        while (left := _printing_into(slot.resolve())) and time.monotonic() < give_up_at:
            _send([*left, *(child for one in left for child in _below(one))], signal.SIGKILL)
            time.sleep(0.02)


def _printing_into(slot: Path) -> list[int]:
    """The processes whose stdout or stderr is a file in the slot.

    We, our ancestors and graphics apps are left out.
    """
    found = set()
    for name in filter(str.isdigit, os.listdir("/proc")):
        for stream in (1, 2):
            with contextlib.suppress(OSError):
                path = Path(os.readlink(f"/proc/{name}/fd/{stream}").removesuffix(" (deleted)"))
                if path.is_relative_to(slot) and path.name not in _GRAPHICS_STREAMS:
                    found.add(int(name))
    ours = int(os.readlink("/proc/self"))
    if ours != os.getpid():  # this /proc numbers the processes of another namespace
        return []
    return [pid for pid in found - {ours} if ours not in _below(pid)]


def _freeze(root: int) -> None:
    stopped: set[int] = set()
    while fresh := [pid for pid in _below(root) if pid not in stopped]:  # some may be forking
        _send(fresh, signal.SIGSTOP)
        stopped.update(fresh)


def _send(pids: Iterable[int], number: int) -> None:
    for pid in pids:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.kill(pid, number)


def _below(root: int) -> list[int]:
    return [process.pid for process in _descendants(root)]


def _descendants(root: int) -> list[_Process]:
    """The processes below `root`, parents first."""
    children: dict[int, list[_Process]] = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as file:
            fields = file.read().rpartition(b")")[2].split()
            process = _Process(int(name), int(fields[1]), sum(map(int, fields[11:15])))
            children.setdefault(process.parent, []).append(process)
    found = children.pop(root, [])
    for process in found:
        found += children.pop(process.pid, [])
    return found
