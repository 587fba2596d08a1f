"""Limits a process to listed paths, where namespaces are refused."""

import contextlib
import os
import stat
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import libc

LEAST_VERSION = 3  # earlier ones let any file be truncated
SCOPING_VERSION = 6  # from here on, signals and abstract sockets can be restricted too

_CREATE, _ADD_RULE, _RESTRICT = 444, 445, 446  # the same on every architecture

_EXECUTE, _WRITE_FILE, _READ_FILE, _LIST, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_ALL = (1 << 15) - 1
_OF_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_SCOPES = 0b11


def version() -> int:
    """The kernel's version of the Landlock interface; 0 if it has none."""
    try:
        return libc.call("syscall", _CREATE, None, 0, 1)
    except OSError:
        return 0


def can_scope() -> bool:
    return version() >= SCOPING_VERSION


def restrict(
    readable: Iterable[Path | str], writable: Iterable[Path | str], rewritable: Iterable[str] = ()
) -> None:
    """Deny this process and its children every path but these, and what lies below them.

    Below the `rewritable` paths, existing files may be written but none made or removed.
    """
    with _ruleset(_ALL) as ruleset:
        for place in rewritable:
            _allow(ruleset, place, _WRITE_FILE | _TRUNCATE)
        for path in readable:
            _allow(ruleset, path, _EXECUTE | _READ_FILE | _LIST)
        for path in writable:
            _allow(ruleset, path, _ALL)


def restrict_scope() -> None:
    """Deny signals and abstract sockets that lead out of the sandbox, and leave files alone."""
    with _ruleset(0):
        pass


def around(path: Path, hidden: Path) -> Iterator[Path]:
    """Paths that cover all of `path` but `hidden`. A rule cannot make an exception itself."""
    path = path.resolve()
    if not hidden.is_relative_to(path):
        yield path
    elif path != hidden:
        with contextlib.suppress(OSError):
            for entry in path.iterdir():
                if not entry.is_symlink():
                    yield from around(entry, hidden)


@contextlib.contextmanager
def _ruleset(handled: int) -> Iterator[int]:
    """Gives a new ruleset for these rights, and enforces it when the block ends."""
    request = struct.pack("QQQ", handled, 0, _SCOPES if can_scope() else 0)
    ruleset = libc.call("syscall", _CREATE, request, len(request), 0)
    yield ruleset
    libc.call("syscall", _RESTRICT, ruleset, 0)
    os.close(ruleset)


def _allow(ruleset: int, path: Path | str, rights: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except (FileNotFoundError, PermissionError):
        return
    if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
        rights &= _OF_FILES
    libc.call("syscall", _ADD_RULE, ruleset, 1, struct.pack("=Qi", rights, descriptor), 0)
    os.close(descriptor)
