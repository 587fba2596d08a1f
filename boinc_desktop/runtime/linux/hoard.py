"""What a task holds that neither its processes' sizes nor the core's look at its slot show."""

import contextlib
import itertools
import os
import stat
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import trees

# To one measurement, which must not hold up heartbeats and the throttle.
_MOST_DESCRIPTORS = 10_000
_MOST_ENTRIES = 2_000
_BLOCK = 512


class Nameless(NamedTuple):
    disk: int  # files that were deleted and are still open
    memory: int  # files made by memfd_create


def nameless(proc: int, descriptors: Iterable[str]) -> Nameless:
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
    return Nameless(sum(size for _, size in sizes.values()) - memory, memory)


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
