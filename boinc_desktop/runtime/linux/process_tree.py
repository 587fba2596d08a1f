"""The processes below this one. As a subreaper it keeps even those that detach themselves.

What a task holds that neither its processes' sizes nor the core's look at its slot show.
"""

import contextlib
import itertools
import os
import signal
import stat
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import trees
from ..supervisor import ProcessUsage
from . import libc

# To one measurement, which must not hold up heartbeats and the throttle.
_MOST_DESCRIPTORS = 10_000
_MOST_ENTRIES = 2_000
_BLOCK = 512


class UnlinkedFiles(NamedTuple):
    disk: int  # files that were deleted and are still open
    memory: int  # files made by memfd_create


def nameless(proc: int, descriptors: Iterable[str]) -> UnlinkedFiles:
    """`descriptors` are paths below `proc`. A file counts once, and only for the room it takes."""
    sizes: dict[tuple[int, int], tuple[bool, int]] = {}
    for path in itertools.islice(descriptors, _MOST_DESCRIPTORS):
        with contextlib.suppress(OSError):
            found = os.stat(path, dir_fd=proc)
            # Another owner's is a system file, which an upgrade has replaced.
            if not found.st_nlink and stat.S_ISREG(found.st_mode) and found.st_uid == os.geteuid():
                in_memory = os.readlink(path, dir_fd=proc).startswith("/memfd:")
                sizes[found.st_dev, found.st_ino] = in_memory, found.st_blocks * _BLOCK
    memory = sum(size for in_memory, size in sizes.values() if in_memory)
    return UnlinkedFiles(sum(size for _, size in sizes.values()) - memory, memory)


def in_segments(listing: bytes) -> int:
    """The memory in use by the segments of /proc/sysvipc/shm."""
    titles, *rows = (line.split() for line in listing.splitlines() or [b""])
    return sum(int(dict(zip(titles, row, strict=False)).get(b"rss", 0)) for row in rows)


class ClosedDirectories:
    """The files below directories that the core may not read, such as those of mkdtemp."""

    def __init__(self, top: int, core_user: int) -> None:
        self._top = top if core_user else None
        self._needed = 0o500 if core_user == os.geteuid() else 0o050
        self._walk = self._sizes()
        self._so_far = self._size = 0

    def size(self) -> int:
        """A large slot takes several calls, which meanwhile give the last whole answer or more."""
        sizes = list(itertools.islice(self._walk, _MOST_ENTRIES))
        self._so_far += sum(sizes)
        if len(sizes) < _MOST_ENTRIES:
            self._walk, self._size, self._so_far = self._sizes(), self._so_far, 0
        return max(self._size, self._so_far)

    def _sizes(self) -> Iterator[int]:
        """One for each entry: 0 unless it is out of the core's sight."""
        waiting = [] if self._top is None else [(".", False)]
        while waiting:
            path, closed = waiting.pop()
            with contextlib.suppress(OSError), contextlib.ExitStack() as held:
                held.callback(os.close, here := os.open(path, trees.DIRECTORY, dir_fd=self._top))
                closed |= os.fstat(here).st_mode & self._needed != self._needed
                for entry in held.enter_context(os.scandir(here)):
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append((f"{path}/{entry.name}", closed))
                    counts = closed and entry.is_file(follow_symlinks=False)
                    yield entry.stat(follow_symlinks=False).st_size if counts else 0


_TICKS = os.sysconf("SC_CLK_TCK")
_MOST_SWEEPS = 20
_FIRST_TO_GO = 1000


class ProcessTree:
    def __init__(self) -> None:
        libc.adopt_orphans()
        self._proc = os.open("/proc", os.O_RDONLY)  # stays the host's after a move to a sandbox
        self._me = os.getpid()
        self._lists_children = os.path.exists("/proc/thread-self/children")
        self._fixtures: set[int] = set()
        self._session = os.getsid(0)
        self._demoted: set[tuple[int, str]] = set()
        self._frozen: list[int] = []
        self._reaped_cpu = 0.0
        self._closed: Sequence[ClosedDirectories] = ()

    def settle(self, helpers: Collection[int], closed: Sequence[ClosedDirectories] = ()) -> None:
        """Name bubblewrap's processes, which are neither frozen nor measured.

        `closed` are those in the slot and those in the temporary directory.
        """
        self._fixtures, self._closed = set(helpers), closed
        for pid in helpers:  # the placeholder is process 2 of the sandbox
            for child in self._children(pid):
                if self._status(child).get(b"NSpid", b"").split()[-1:] == [b"2"]:
                    self._fixtures.add(child)

    def freeze(self) -> None:
        """Those that the app has stopped itself are left for it to continue."""
        seen = set(self._fixtures)
        for _ in range(_MOST_SWEEPS):  # one may fork between being listed and being stopped
            known = len(seen)
            for pid in self._descendants():
                if pid not in seen:
                    seen.add(pid)
                    if self._stat(pid)[:1] != [b"T"]:
                        _signal(pid, signal.SIGSTOP)
                        self._frozen.append(pid)
            if len(seen) == known:
                return

    def thaw(self) -> None:
        while self._frozen:
            _signal(self._frozen.pop(), signal.SIGCONT)

    def kill(self, spare: Collection[int] = ()) -> None:
        for pid in list(self._descendants(spare)):
            _signal(pid, signal.SIGKILL)

    def reap(self) -> dict[int, int]:
        """The wait status of each child that has ended."""
        ended = {}
        with contextlib.suppress(ChildProcessError):
            while (found := os.wait4(-1, os.WNOHANG))[0]:
                ended[found[0]] = found[1]
                self._reaped_cpu += found[2].ru_utime + found[2].ru_stime
        return ended

    def end(self) -> None:
        """Kill them all, and return when they are gone."""
        with contextlib.suppress(ChildProcessError):
            while True:
                self.kill()
                os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
                self.reap()

    def usage(self) -> ProcessUsage:
        ticks = resident = swap = mapped = programs = 0
        members = []
        for pid in self._descendants():
            times = self._stat(pid)[11:15]
            if pid in self._fixtures:
                ticks += sum(map(int, times[2:]))  # the orphans that the sandbox's init reaped
                continue
            status = self._status(pid)
            ticks += sum(map(int, times))
            resident += _bytes(status, b"VmRSS") - _bytes(status, b"RssFile")
            programs = max(programs, _bytes(status, b"RssFile"))  # which processes mostly share
            swap += _bytes(status, b"VmSwap")
            mapped += _bytes(status, b"RssShmem")
            members.append(pid)
        opened = (f"{pid}/fd/{number}" for pid in members for number in self._list(f"{pid}/fd"))
        deleted, shared = nameless(self._proc, opened)
        if self._fixtures:  # so the task has SysV segments of its own
            shared += in_segments(self._read("sysvipc/shm"))
        in_slot, temporary = [each.size() for each in self._closed] or (0, 0)
        resident += programs + max(0, shared - mapped)
        return ProcessUsage(
            self._reaped_cpu + ticks / _TICKS, resident, swap, in_slot, temporary + deleted
        )

    def demote(self, nice: int | None) -> None:
        """Make newcomers the first to go when memory runs out, and the last to get a processor.

        Where the kernel shares the processor between sessions, only a session's nice value
        counts, and each new session starts at 0.
        """
        done, self._demoted = self._demoted, set()
        for pid in self._descendants():
            if pid in self._fixtures or not (fields := self._stat(pid)):
                continue
            wanted = [(pid, "oom_score_adj", _FIRST_TO_GO)]
            if nice is not None and (session := int(fields[3])) != self._session:
                wanted.append((session, "autogroup", nice))
            for owner, setting, value in wanted:
                mark = owner, setting
                if mark in done or mark in self._demoted or self._tune(pid, setting, value):
                    self._demoted.add(mark)

    def _tune(self, pid: int, setting: str, value: int) -> bool:
        """False if it is worth trying again."""
        try:
            file = os.open(f"{pid}/{setting}", os.O_WRONLY, dir_fd=self._proc)
            with open(file, "wb", buffering=0) as control:
                os.write(control.fileno(), b"%d" % value)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    def _descendants(self, spare: Collection[int] = ()) -> Iterator[int]:
        """Parents come first, and their children are listed only after they were yielded."""
        table = None if self._lists_children else self._scan()
        waiting = [self._me]
        while waiting:
            parent = waiting.pop()
            for pid in self._children(parent) if table is None else table.get(parent, ()):
                if pid not in spare:
                    yield pid
                    waiting.append(pid)

    def _children(self, pid: int) -> list[int]:
        if not self._lists_children:
            return self._scan().get(pid, [])
        lists = (self._read(f"{pid}/task/{task}/children") for task in self._list(f"{pid}/task"))
        return [int(child) for children in lists for child in children.split()]

    def _scan(self) -> dict[int, list[int]]:
        children: dict[int, list[int]] = {}
        for pid in map(int, filter(str.isdigit, self._list("."))):
            if fields := self._stat(pid):
                children.setdefault(int(fields[1]), []).append(pid)
        return children

    def _stat(self, pid: int) -> list[bytes]:
        """The fields from the state on."""
        return self._read(f"{pid}/stat").rpartition(b")")[2].split()

    def _status(self, pid: int) -> dict[bytes, bytes]:
        return dict(line.partition(b":")[::2] for line in self._read(f"{pid}/status").split(b"\n"))

    def _read(self, path: str) -> bytes:
        try:
            with open(os.open(path, os.O_RDONLY, dir_fd=self._proc), "rb", buffering=0) as file:
                return file.readall()
        except OSError:
            return b""

    def _list(self, path: str) -> list[str]:
        with contextlib.suppress(OSError):
            directory = os.open(path, os.O_RDONLY, dir_fd=self._proc)
            try:
                return os.listdir(directory)
            finally:
                os.close(directory)
        return []


def _bytes(status: dict[bytes, bytes], name: bytes) -> int:
    return int(status.get(name, b"0").split()[0]) << 10


def _signal(pid: int, number: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.kill(pid, number)
