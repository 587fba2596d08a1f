"""The size of a directory that untrusted programs write to."""

import contextlib
import os
import stat
from collections.abc import Collection
from pathlib import Path

DEEPEST = 100  # levels; each holds a descriptor
_AS_DIRECTORY = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


def size(directory: Path, seen: set[tuple[int, int]], skip: Collection[str] = ()) -> int:
    """Never follows a link. A file with several names counts once among all that share `seen`."""
    return _size(str(directory), None, seen, skip, DEEPEST)


def _size(
    name: str, parent: int | None, seen: set[tuple[int, int]], skip: Collection[str], levels: int
) -> int:
    try:
        descriptor = os.open(name, _AS_DIRECTORY, dir_fd=parent)
    except OSError:
        return 0
    total = 0
    try:
        for entry in os.listdir(descriptor):
            if entry in skip:
                continue
            with contextlib.suppress(OSError):
                status = os.stat(entry, dir_fd=descriptor, follow_symlinks=False)
                identity = status.st_dev, status.st_ino
                if stat.S_ISDIR(status.st_mode) and levels:
                    total += _size(entry, descriptor, seen, (), levels - 1)
                elif stat.S_ISREG(status.st_mode) and identity not in seen:
                    total += status.st_size
                    if status.st_nlink > 1:
                        seen.add(identity)
    except OSError:
        pass  # it was removed meanwhile
    finally:
        os.close(descriptor)
    return total
