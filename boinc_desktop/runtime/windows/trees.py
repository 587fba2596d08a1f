"""Measures and deletes directory trees that an app controls. It follows no link, at any depth."""

import contextlib
import ctypes
import struct
from collections.abc import Iterator
from pathlib import Path

from ...host.windows import api
from . import files
from .calls import attempt, closing, os_error

_FILE_ID_BOTH_DIRECTORY_INFO = 10
# Of FILE_ID_BOTH_DIR_INFO: NextEntryOffset, FileAttributes and FileNameLength. The name follows.
_ENTRY = struct.Struct("I52xII40x")
_NO_MORE = (2, 18)  # ERROR_FILE_NOT_FOUND and ERROR_NO_MORE_FILES
_KIND = files.FILE_ATTRIBUTE_DIRECTORY | files.FILE_ATTRIBUTE_REPARSE_POINT


def _entries(directory: int) -> list[tuple[str, int]]:
    """The name and kind of each entry. The kind is its attributes within `_KIND`."""
    entries, buffer = [], ctypes.create_string_buffer(1 << 16)
    question = (
        "kernel32.GetFileInformationByHandleEx",
        directory,
        _FILE_ID_BOTH_DIRECTORY_INFO,
        buffer,
        len(buffer),
    )
    while attempt(*question):
        block, at, step = buffer.raw, 0, 1
        while step:
            step, attributes, length = _ENTRY.unpack_from(block, at)
            name = block[at + _ENTRY.size : at + _ENTRY.size + length]
            entries.append((name.decode("utf-16-le", "surrogatepass"), attributes & _KIND))
            at += step
    if api.last_error() not in _NO_MORE:
        raise os_error()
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
            here, here_name, entries = levels[-1]
            if not entries:
                api.close_handle(levels.pop()[0])
                if levels:
                    yield levels[-1][0], here_name, files.FILE_ATTRIBUTE_DIRECTORY
                continue
            name, kind = entries.pop()
            if kind == files.FILE_ATTRIBUTE_DIRECTORY:
                with contextlib.suppress(OSError):
                    enter(name, here)
            if levels[-1][0] == here:
                yield here, name, kind
    finally:
        for level in levels:
            api.close_handle(level[0])


def size(top: Path) -> int:
    """The bytes of all files. Each is opened, as a listing lags behind a file that grows."""
    total = 0
    with contextlib.suppress(OSError):
        for directory, name, kind in _walk(top):
            if not kind:
                with (
                    contextlib.suppress(OSError),
                    closing(
                        files.open_handle(name, directory, files.FILE_READ_ATTRIBUTES)
                    ) as handle,
                ):
                    total += files.size_of(handle)
    return total


def _delete_below(top: Path) -> None:
    """Delete all below `top` that can be deleted, then raise the first error."""
    errors = []
    for directory, name, _ in _walk(top):
        try:
            files.delete(name, directory)
        except FileNotFoundError:
            pass
        except OSError as error:
            errors.append(error)
    if errors:
        raise errors[0]


def _kind_of(path: Path) -> int:
    with closing(files.open_handle(path, None, files.FILE_READ_ATTRIBUTES)) as handle:
        return files.attributes_of(handle) & _KIND


def empty(top: Path) -> None:
    """Delete all in a directory. If an app has turned it into a junction, delete that."""
    with contextlib.suppress(FileNotFoundError):
        if _kind_of(top) & files.FILE_ATTRIBUTE_REPARSE_POINT:
            files.delete(top, None)
        else:
            files.retrying(lambda: _delete_below(top))


def remove(path: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        if _kind_of(path) == files.FILE_ATTRIBUTE_DIRECTORY:
            empty(path)
        files.retrying(lambda: files.delete(path, None))
