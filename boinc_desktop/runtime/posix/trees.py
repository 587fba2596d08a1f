"""Measures, empties and shares directories that an app controls.

No link is followed, and a walk holds one descriptor at a time, so a tree may be of any depth.
"""

import contextlib
import errno
import os
import stat
from collections.abc import Iterator
from pathlib import Path

DIRECTORY = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


def _walk(top: Path | int, unlock: bool) -> Iterator[tuple[int, str, os.stat_result]]:
    """Every entry below `top`, with a descriptor of its directory. Children come first.

    With `unlock`, a directory of ours that the app has closed is given its permissions back.
    """
    try:
        here = os.open(".", DIRECTORY, dir_fd=top) if isinstance(top, int) else _open(top, unlock)
    except FileNotFoundError:
        return
    try:
        names = os.listdir(here)
        above: list[tuple[os.stat_result, list[str], str, os.stat_result]] = []
        while names or above:
            if not names:
                parent, names, name, found = above.pop()
                here = _switch(here, os.open("..", DIRECTORY, dir_fd=here))
                if not os.path.samestat(os.fstat(here), parent):
                    raise OSError(errno.EBUSY, "A directory moved while it was being read")
                yield here, name, found
                continue
            name = names.pop()
            try:
                found = os.stat(name, dir_fd=here, follow_symlinks=False)
            except OSError:
                continue
            if stat.S_ISDIR(found.st_mode):
                with contextlib.suppress(OSError):
                    below = _open(name, unlock, here)
                    above.append((os.fstat(here), names, name, found))
                    here, names = _switch(here, below), []
                    names = os.listdir(here)
                    continue
            yield here, name, found
    finally:
        os.close(here)


def _open(name: Path | str, unlock: bool, directory: int | None = None) -> int:
    if unlock:
        _add_permissions(name, directory, 0o770)
    descriptor = os.open(name, DIRECTORY, dir_fd=directory)
    if not os.access(".", os.X_OK, dir_fd=descriptor):  # there would be no way back up
        os.close(descriptor)
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(name))
    return descriptor


def _switch(here: int, there: int) -> int:
    os.close(here)
    return there


def _add_permissions(name: Path | str, directory: int | None, bits: int) -> None:
    """Add these bits to the mode of a file that we own, and clear its sticky bit."""
    with contextlib.suppress(OSError, NotImplementedError, ValueError):
        found = os.stat(name, dir_fd=directory, follow_symlinks=False)
        mode = stat.S_IMODE(found.st_mode) & ~stat.S_ISVTX | bits
        if mode != stat.S_IMODE(found.st_mode) and found.st_uid == os.geteuid():
            os.chmod(name, mode, dir_fd=directory, follow_symlinks=False)


def size(top: Path) -> int:
    """The bytes in the files below `top`."""
    total = 0
    with contextlib.suppress(OSError):
        for _, _, found in _walk(top, unlock=False):
            if stat.S_ISREG(found.st_mode):
                total += found.st_size
    return total


def empty(top: Path) -> None:
    for directory, name, found in _walk(top, unlock=True):
        with contextlib.suppress(FileNotFoundError):
            (os.rmdir if stat.S_ISDIR(found.st_mode) else os.unlink)(name, dir_fd=directory)


def remove(path: Path) -> None:
    """Delete whatever has this name, if anything does."""
    with contextlib.suppress(FileNotFoundError):
        if stat.S_ISDIR(path.lstat().st_mode):
            empty(path)
            path.rmdir()
        else:
            path.unlink()


def share(top: int) -> None:
    """As the owner, let the group read and delete everything below `top`."""
    with contextlib.suppress(OSError):
        os.fchmod(top, stat.S_IMODE(os.fstat(top).st_mode) & ~stat.S_ISVTX | 0o770)
    with contextlib.suppress(OSError):
        for directory, name, found in _walk(top, unlock=True):
            if stat.S_ISREG(found.st_mode):
                share_file(directory, name)


def share_file(directory: int, name: str) -> None:
    _add_permissions(name, directory, 0o440)


def hand_over(top: Path, uid: int, gid: int) -> None:
    """As root, give everything below `top` to another user."""
    for directory, name, found in _walk(top, unlock=False):
        if stat.S_ISDIR(found.st_mode) or found.st_nlink == 1:
            os.chown(name, uid, gid, dir_fd=directory, follow_symlinks=False)
