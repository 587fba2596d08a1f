"""Walking directories that an app controls: no link is followed, and depth is no obstacle."""

import contextlib
import ctypes
import struct
from collections.abc import Iterator
from pathlib import Path

from ...host.windows import api
from . import files
from .calls import attempt, closing, failure

_NAMES_AND_IDS = 10  # FILE_ID_BOTH_DIR_INFO
_ENTRY = struct.Struct("I52xII40x")  # the way to the next, attributes, the bytes of the name
_NO_MORE = (2, 18)
_KIND = files.IS_DIRECTORY | files.IS_LINK


def _entries(directory: int) -> list[tuple[str, int]]:
    entries, buffer = [], ctypes.create_string_buffer(1 << 16)
    ask = ("kernel32.GetFileInformationByHandleEx", directory, _NAMES_AND_IDS, buffer, len(buffer))
    while attempt(*ask):
        block, at, step = buffer.raw, 0, 1
        while step:
            step, attributes, length = _ENTRY.unpack_from(block, at)
            name = block[at + _ENTRY.size : at + _ENTRY.size + length]
            entries.append((name.decode("utf-16-le", "surrogatepass"), attributes & _KIND))
            at += step
    if api.last_error() not in _NO_MORE:
        raise failure()
    return [entry for entry in entries if entry[0] not in (".", "..")]


def _walk(top: Path) -> Iterator[tuple[int, str, int]]:
    """Every entry below `top`, with its directory and its kind. Children come first."""
    levels: list[tuple[int, str, list[tuple[str, int]]]] = []

    def enter(name: Path | str, directory: int | None) -> None:
        levels.append((files.open_directory(name, directory), str(name), entries := []))
        entries += _entries(levels[-1][0])

    try:
        with contextlib.suppress(FileNotFoundError):
            enter(top, None)
        while levels:
            here, called, entries = levels[-1]
            if not entries:
                api.close(levels.pop()[0])
                if levels:
                    yield levels[-1][0], called, files.IS_DIRECTORY
                continue
            name, kind = entries.pop()
            if kind == files.IS_DIRECTORY:
                with contextlib.suppress(OSError):
                    enter(name, here)
            if levels[-1][0] == here:
                yield here, name, kind
    finally:
        for level in levels:
            api.close(level[0])


def size(top: Path) -> int:
    """A listing shows an old size for a file that is being written, so each is asked."""
    total = 0
    with contextlib.suppress(OSError):
        for directory, name, kind in _walk(top):
            if not kind:
                with (
                    contextlib.suppress(OSError),
                    closing(files.handle_of(name, directory, files.LOOK)) as handle,
                ):
                    total += files.facts(handle)[1]
    return total


def _sweep(top: Path) -> None:
    """A file that is open elsewhere does not keep the others from going."""
    faults = []
    for directory, name, _ in _walk(top):
        try:
            files.delete(name, directory)
        except FileNotFoundError:
            pass
        except OSError as error:
            faults.append(error)
    if faults:
        raise faults[0]


def _kind_of(path: Path) -> int:
    with closing(files.handle_of(path, None, files.LOOK)) as handle:
        return files.facts(handle)[0] & _KIND


def empty(top: Path) -> None:
    """An app can turn its empty directory into a junction, which is then deleted."""
    with contextlib.suppress(FileNotFoundError):
        if _kind_of(top) & files.IS_LINK:
            files.delete(top, None)
        else:
            files.patiently(lambda: _sweep(top))


def remove(path: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        if _kind_of(path) == files.IS_DIRECTORY:
            empty(path)
        files.patiently(lambda: files.delete(path, None))
