"""Calls on files that follow no link or junction. A `directory` is a handle.

They name files as the kernel does, from an open directory. So a path may have any length, no name
means a device, and an app cannot redirect a path between a check and its use.
"""

import contextlib
import ctypes
import errno
import ntpath
import os
import struct
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO, TypeVar

from ...host.windows import api
from ...protocol.safe_names import windows_fault
from .calls import CountedText, Dword, Pointer, Size, call, closing, fields, native, raw, wide

T = TypeVar("T")

READ, WRITE, APPEND, DELETE, LOOK = 0x120089, 0x120116, 0x120004, 0x10000, 0x80
IS_DIRECTORY, IS_LINK = 0x10, 0x400
LONGEST_PATH = 247  # that programs can use for a directory; a file's may be 12 longer

_LIST_AND_TRAVERSE, _SYNCHRONIZE, _WRITE_ATTRIBUTES = 0x21, 0x100000, 0x100
_SHARE_ALL, _READ_ONLY, _NORMAL, _IGNORE_CASE = 7, 1, 0x80, 0x40
_OPEN, _CREATE = 1, 2
_A_DIRECTORY, _SYNCHRONOUS, _NO_FOLLOW = 1, 0x20, 0x200000
_BASIC, _RENAME, _DISPOSITION, _DISPOSITION_EX, _RENAME_EX = 4, 10, 13, 64, 65
_AT_ONCE = 3  # replace or delete even a file that is open
_DESPITE_READ_ONLY, _OVER_READ_ONLY = 0x10, 0x40  # to delete, and to replace
_VERBATIM = "\\\\?\\"
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)


class _Name(ctypes.Structure):
    """OBJECT_ATTRIBUTES"""

    _fields_ = fields(
        size=Dword,
        root=Pointer,
        name=ctypes.POINTER(CountedText),
        flags=Dword,
        security=Pointer,
        service=Pointer,
    )


def verbatim(path: Path | str) -> str:
    """The form that Windows neither shortens nor takes for a device."""
    if (text := str(path)).startswith(_VERBATIM):
        return text
    text = ntpath.normpath(ntpath.join(os.getcwd(), text))
    return _VERBATIM + (f"UNC{text[1:]}" if text.startswith("\\\\") else text)


def spelled(path: Path) -> Path:
    awkward = len(str(path)) > LONGEST_PATH or windows_fault(path.name)
    return Path(verbatim(path)) if awkward else path


def handle_of(
    path: Path | str, directory: int | None, access: int, how: int = _OPEN, options: int = 0
) -> int:
    text = str(path) if directory else "\\??\\" + verbatim(path).removeprefix(_VERBATIM)
    name = _Name(
        ctypes.sizeof(_Name), directory, ctypes.pointer(CountedText.of(text)), _IGNORE_CASE
    )
    handle, options = Pointer(), options | _SYNCHRONOUS | _NO_FOLLOW
    wish = (access | LOOK | _SYNCHRONIZE, name, (Size * 2)(), None, _NORMAL, _SHARE_ALL, how)
    native("ntdll.NtCreateFile", handle, *wish, options, None, 0, about=path)
    return handle.value or 0


def facts(handle: int) -> tuple[int, int]:
    """Its attributes and its size."""
    found = (Dword * 13)()  # BY_HANDLE_FILE_INFORMATION
    call("kernel32.GetFileInformationByHandle", handle, found)
    return found[0], found[8] << 32 | found[9]


def open_as(kind: int, path: Path | str, directory: int | None, access: int) -> int:
    """`kind` is IS_DIRECTORY, or 0 for a plain file."""
    with contextlib.ExitStack() as on_failure:
        on_failure.callback(api.close, handle := handle_of(path, directory, access))
        found = facts(handle)[0]
        if found & IS_LINK:
            raise OSError(errno.ELOOP, "Is a link", str(path))
        if found & IS_DIRECTORY != kind:
            fault = (
                (errno.ENOTDIR, "Not a directory") if kind else (errno.EINVAL, "Not a regular file")
            )
            raise OSError(*fault, str(path))
        on_failure.pop_all()
    return handle


def open_regular(path: Path | str, directory: int | None = None) -> BinaryIO:
    return os.fdopen(api.descriptor_of(open_as(0, path, directory, READ)), "rb")


def open_directory(path: Path | str, directory: int | None = None) -> int:
    return open_as(IS_DIRECTORY, path, directory, _LIST_AND_TRAVERSE)


def close_directory(directory: int) -> None:
    api.close(directory)


def make_directory(name: str, directory: int) -> None:
    api.close(handle_of(name, directory, _LIST_AND_TRAVERSE, _CREATE, _A_DIRECTORY))


def create(name: str, directory: int) -> int:
    return api.descriptor_of(handle_of(name, directory, WRITE, _CREATE))


def look_up(name: str, directory: int) -> None:
    api.close(handle_of(name, directory, LOOK))


def patiently(work: Callable[[], T]) -> T:
    """Virus scanners and indexers hold a new file open for a moment, so try for a second."""
    for pause in _PAUSES:
        try:
            return work()
        except OSError as error:
            if error.errno not in (errno.EBUSY, errno.EACCES, errno.ENOTEMPTY):
                raise
        time.sleep(pause)
    return work()


def _change(handle: int, kind: int, content: bytes, about: object) -> None:
    arguments = (handle, (Size * 2)(), ctypes.create_string_buffer(content), len(content), kind)
    native("ntdll.NtSetInformationFile", *arguments, about=about)


def rename(name: Path | str, to: str, directory: int, source: int | None = -1) -> None:
    """`source` is the directory of `name`, if that is another."""

    def move(handle: int, kind: int, flags: int) -> None:
        head = struct.pack("IPI", flags, directory, len(wide(to)))
        _change(handle, kind, head + wide(to) + bytes(4), to)

    def once() -> None:
        with closing(handle_of(name, directory if source == -1 else source, DELETE)) as handle:
            try:
                move(handle, _RENAME_EX, _AT_ONCE | _OVER_READ_ONLY)
            except OSError:  # only NTFS has that
                move(handle, _RENAME, 1)

    try:
        patiently(once)
    except PermissionError:
        with closing(handle_of(to, directory, LOOK)) as target:
            if facts(target)[0] & IS_DIRECTORY:
                raise OSError(errno.EISDIR, "Is a directory", to) from None
        raise


def delete(name: Path | str, directory: int | None) -> None:
    """A file, a link or an empty directory."""
    with closing(handle_of(name, directory, DELETE)) as handle:
        with contextlib.suppress(OSError):  # only NTFS has this
            _change(handle, _DISPOSITION_EX, struct.pack("I", _AT_ONCE | _DESPITE_READ_ONLY), name)
            return
        if facts(handle)[0] & _READ_ONLY:
            with closing(handle_of(name, directory, _WRITE_ATTRIBUTES)) as again:
                _change(again, _BASIC, struct.pack("32xI4x", _NORMAL), name)
        _change(handle, _DISPOSITION, b"\1", name)


def unlink(name: str, directory: int) -> None:
    patiently(lambda: delete(name, directory))


def replace(source: Path | str, target: Path, directory: int | None = None) -> None:
    # The target's directory is ours, and the volunteer may have made it a link.
    with closing(open_directory(os.path.realpath(verbatim(target.parent)))) as parent:
        rename(source, target.name, parent, source=directory)


def set_mode(descriptor: int, mode: int) -> None:
    """Files take their rights from their directory."""


def make_durable(path: Path, mode: int) -> None:
    with closing(patiently(lambda: open_as(0, path, None, WRITE))) as handle:
        call("kernel32.FlushFileBuffers", handle, about=path)


def sync_file(name: str, directory: int) -> None:
    """Windows writes out only what is open for writing, so a read-only file is left as it is."""
    with (
        contextlib.suppress(PermissionError),
        closing(patiently(lambda: open_as(0, name, directory, WRITE))) as handle,
    ):
        call("kernel32.FlushFileBuffers", handle, about=name)


def sync_directory(path: Path) -> None:
    """Not every file system can; NTFS writes out its journal."""
    with contextlib.suppress(OSError), closing(handle_of(path, None, WRITE)) as handle:
        call("kernel32.FlushFileBuffers", handle)


def is_another(path: Path) -> bool:
    found = ctypes.create_string_buffer(592)  # WIN32_FIND_DATAW
    search = raw("kernel32.FindFirstFileW", Pointer, verbatim(path), found)
    if search == api.INVALID_HANDLE:
        return False
    call("kernel32.FindClose", search)
    return ctypes.wstring_at(ctypes.addressof(found) + 44) != path.name


def check_names(names: Iterable[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        fault, twin = windows_fault(name), seen.setdefault(name.lower(), name)
        if fault or twin != name:
            fault = fault or f"Windows cannot tell the file names {twin!r} and {name!r} apart"
            raise OSError(errno.ENAMETOOLONG, fault)


def plain_name(path: Path) -> str:
    """A name for `path` in ASCII, if it has one. Most apps open files by 8-bit names."""
    if not str(path).isascii():
        short = ctypes.create_unicode_buffer(1 << 15)
        if raw("kernel32.GetShortPathNameW", Dword, str(path), short, len(short)):
            return short.value if short.value.isascii() else str(path)
    return str(path)
