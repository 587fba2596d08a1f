"""Calls on files that follow no link or junction. `posix/files.py` says what each one promises.

A `directory` is a handle, and names are opened relative to it with NtCreateFile, as `openat` does.
So a path may have any length, no name means a device, and an app cannot redirect a path between a
check and its use.

An app may close what it makes to all but its own account, as Cygwin does, and Python for temporary
folders. What the core may not open, it therefore opens as one of the accounts.

A file that stays held after the retries makes an output wait to be saved, or a task whose input it
is start later.
"""

import contextlib
import ctypes
import errno
import ntpath
import os
import struct
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

from ...host.windows import api
from ...protocol.safe_names import windows_fault
from .calls import (
    Dword,
    Pointer,
    Size,
    Word,
    attempt,
    call,
    call_nt,
    closing,
    fields,
    invoke,
    os_error,
    utf16,
)

T = TypeVar("T")

# The longest paths that ordinary programs can use.
MAX_DIRECTORY_PATH, MAX_FILE_PATH = 247, 259

# Access rights
FILE_GENERIC_READ, FILE_READ_ATTRIBUTES = 0x120089, 0x80
_FILE_GENERIC_WRITE, _FILE_WRITE_ATTRIBUTES = 0x120116, 0x100
_FILE_LIST_DIRECTORY, _FILE_APPEND_DATA, _FILE_TRAVERSE = 0x1, 0x4, 0x20
_DELETE, _READ_CONTROL, _SYNCHRONIZE = 0x10000, 0x20000, 0x100000
_DIRECTORY_ACCESS = _FILE_LIST_DIRECTORY | _FILE_TRAVERSE

FILE_ATTRIBUTE_DIRECTORY, FILE_ATTRIBUTE_REPARSE_POINT = 0x10, 0x400
_FILE_ATTRIBUTE_READONLY, _FILE_ATTRIBUTE_NORMAL = 0x1, 0x80

# For NtCreateFile
_OBJ_CASE_INSENSITIVE, _FILE_SHARE_VALID_FLAGS = 0x40, 0x7
_FILE_OPEN, _FILE_CREATE = 1, 2
_FILE_DIRECTORY_FILE, _FILE_SYNCHRONOUS_IO_NONALERT, _FILE_OPEN_REPARSE_POINT = 0x1, 0x20, 0x200000

# For NtSetInformationFile. Only NTFS has the "Ex" classes, which work even on a file that is open.
_FILE_BASIC_INFORMATION = 4
_FILE_RENAME_INFORMATION, _FILE_RENAME_INFORMATION_EX = 10, 65
_FILE_DISPOSITION_INFORMATION, _FILE_DISPOSITION_INFORMATION_EX = 13, 64
_RENAME_REPLACE_IF_EXISTS, _RENAME_POSIX_SEMANTICS, _RENAME_IGNORE_READONLY = 0x1, 0x2, 0x40
_DISPOSITION_DELETE, _DISPOSITION_POSIX_SEMANTICS, _DISPOSITION_IGNORE_READONLY = 0x1, 0x2, 0x10

_ERROR_FILENAME_EXCED_RANGE = 206
_VERBATIM = "\\\\?\\"
_RETRY_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)

_account_tokens: list[int] = []


class _UnicodeString(ctypes.Structure):
    """UNICODE_STRING"""

    _fields_ = fields(Length=Word, MaximumLength=Word, Buffer=ctypes.c_wchar_p)

    @classmethod
    def of(cls, text: str) -> "_UnicodeString":
        if (length := len(utf16(text))) > 0xFFFC:
            raise os_error(_ERROR_FILENAME_EXCED_RANGE, text[:80])
        return cls(length, length + 2, text)


class _ObjectAttributes(ctypes.Structure):
    """OBJECT_ATTRIBUTES"""

    _fields_ = fields(
        Length=Dword,
        RootDirectory=Pointer,
        ObjectName=ctypes.POINTER(_UnicodeString),
        Attributes=Dword,
        SecurityDescriptor=Pointer,
        SecurityQualityOfService=Pointer,
    )


class _FileInformation(ctypes.Structure):
    """BY_HANDLE_FILE_INFORMATION"""

    _fields_ = fields(
        dwFileAttributes=Dword,
        times=Dword * 6,
        dwVolumeSerialNumber=Dword,
        nFileSizeHigh=Dword,
        nFileSizeLow=Dword,
        nNumberOfLinks=Dword,
        index=Dword * 2,
    )


class _FindData(ctypes.Structure):
    """WIN32_FIND_DATAW"""

    _fields_ = fields(
        details=Dword * 11, cFileName=ctypes.c_wchar * 260, cAlternateFileName=ctypes.c_wchar * 14
    )


_IoStatusBlock = Size * 2


def verbatim(path: Path | str) -> str:
    """The extended-length form of a path, which Windows neither trims nor takes for a device."""
    if (text := str(path)).startswith(_VERBATIM):
        return text
    text = ntpath.normpath(ntpath.join(os.getcwd(), text))
    return _VERBATIM + (f"UNC{text[1:]}" if text.startswith("\\\\") else text)


def exact_path(path: Path) -> Path:
    needs_verbatim = len(str(path)) > MAX_DIRECTORY_PATH or windows_fault(path.name)
    return Path(verbatim(path)) if needs_verbatim else path


@contextlib.contextmanager
def opening_also_as(token: int) -> Iterator[None]:
    """Within the block, any thread falls back on this account's token to open a file."""
    _account_tokens.append(token)
    try:
        yield
    finally:
        _account_tokens.remove(token)


def open_handle(
    path: Path | str,
    directory: int | None,
    access: int,
    disposition: int = _FILE_OPEN,
    options: int = 0,
) -> int:
    """Open whatever has this name. Of a link, the link itself is opened."""
    try:
        return _create_file(path, directory, access, disposition, options)
    except PermissionError:
        for token in tuple(_account_tokens):
            if attempt("advapi32.ImpersonateLoggedOnUser", token):
                try:
                    with contextlib.suppress(PermissionError):
                        return _create_file(path, directory, access, disposition, options)
                finally:
                    call("advapi32.RevertToSelf")
        raise


def _create_file(
    path: Path | str, directory: int | None, access: int, disposition: int, options: int
) -> int:
    text = str(path) if directory else "\\??\\" + verbatim(path).removeprefix(_VERBATIM)
    name = ctypes.pointer(_UnicodeString.of(text))
    call_nt(
        "ntdll.NtCreateFile",
        handle := Pointer(),
        access | FILE_READ_ATTRIBUTES | _SYNCHRONIZE,
        _ObjectAttributes(ctypes.sizeof(_ObjectAttributes), directory, name, _OBJ_CASE_INSENSITIVE),
        _IoStatusBlock(),
        None,
        _FILE_ATTRIBUTE_NORMAL,
        _FILE_SHARE_VALID_FLAGS,
        disposition,
        options | _FILE_SYNCHRONOUS_IO_NONALERT | _FILE_OPEN_REPARSE_POINT,
        None,
        0,
        about=path,
    )
    return handle.value or 0


def attributes_of(handle: int) -> int:
    return int(_information(handle).dwFileAttributes)


def size_of(handle: int) -> int:
    found = _information(handle)
    return int(found.nFileSizeHigh << 32 | found.nFileSizeLow)


def _information(handle: int) -> _FileInformation:
    call("kernel32.GetFileInformationByHandle", handle, found := _FileInformation())
    return found


def open_as(kind: int, path: Path | str, directory: int | None, access: int) -> int:
    """Open a directory if `kind` is FILE_ATTRIBUTE_DIRECTORY, or a regular file if it is 0."""
    with contextlib.ExitStack() as on_failure:
        on_failure.callback(api.close_handle, handle := open_handle(path, directory, access))
        attributes = attributes_of(handle)
        if attributes & FILE_ATTRIBUTE_REPARSE_POINT:
            raise OSError(errno.ELOOP, "Is a link", str(path))
        if attributes & FILE_ATTRIBUTE_DIRECTORY != kind:
            fault = (
                (errno.ENOTDIR, "Not a directory") if kind else (errno.EINVAL, "Not a regular file")
            )
            raise OSError(*fault, str(path))
        on_failure.pop_all()
    return handle


def open_to_append(path: Path | str, directory: int | None = None) -> int:
    """A handle to a regular file, through which an app can only add to it."""
    return open_as(0, path, directory, _FILE_APPEND_DATA | _READ_CONTROL)


def open_regular(path: Path | str, directory: int | None = None) -> BinaryIO:
    return os.fdopen(api.fd_from_handle(open_as(0, path, directory, FILE_GENERIC_READ)), "rb")


def open_directory(path: Path | str, directory: int | None = None) -> int:
    return open_as(FILE_ATTRIBUTE_DIRECTORY, path, directory, _DIRECTORY_ACCESS)


def close_directory(directory: int) -> None:
    api.close_handle(directory)


def make_directory(name: str, directory: int) -> None:
    api.close_handle(
        open_handle(name, directory, _DIRECTORY_ACCESS, _FILE_CREATE, _FILE_DIRECTORY_FILE)
    )


def create(name: str, directory: int) -> int:
    return api.fd_from_handle(open_handle(name, directory, _FILE_GENERIC_WRITE, _FILE_CREATE))


def look_up(name: str, directory: int) -> None:
    api.close_handle(open_handle(name, directory, FILE_READ_ATTRIBUTES))


def retrying(work: Callable[[], T]) -> T:
    """Retry for a second, since virus scanners and indexers hold a new file open for a moment."""
    for pause in _RETRY_PAUSES:
        try:
            return work()
        except OSError as error:
            if error.errno not in (errno.EBUSY, errno.EACCES, errno.ENOTEMPTY):
                raise
        time.sleep(pause)
    return work()


def _set_information(handle: int, kind: int, content: bytes, about: object) -> None:
    arguments = (handle, _IoStatusBlock(), ctypes.create_string_buffer(content), len(content), kind)
    call_nt("ntdll.NtSetInformationFile", *arguments, about=about)


def rename(name: Path | str, to: str, directory: int, source: int | None = -1) -> None:
    """Rename `name` to `to` in `directory`. `source` is where `name` is, if that is elsewhere."""

    def move(handle: int, kind: int, flags: int) -> None:
        head = struct.pack("IPI", flags, directory, len(utf16(to)))  # FILE_RENAME_INFORMATION
        _set_information(handle, kind, head + utf16(to) + bytes(4), to)

    def once() -> None:
        with closing(open_handle(name, directory if source == -1 else source, _DELETE)) as handle:
            try:
                flags = (
                    _RENAME_REPLACE_IF_EXISTS | _RENAME_POSIX_SEMANTICS | _RENAME_IGNORE_READONLY
                )
                move(handle, _FILE_RENAME_INFORMATION_EX, flags)
            except OSError:  # not NTFS
                move(handle, _FILE_RENAME_INFORMATION, _RENAME_REPLACE_IF_EXISTS)

    try:
        retrying(once)
    except PermissionError:
        with closing(open_handle(to, directory, FILE_READ_ATTRIBUTES)) as target:
            if attributes_of(target) & FILE_ATTRIBUTE_DIRECTORY:
                raise OSError(errno.EISDIR, "Is a directory", to) from None
        raise


def delete(name: Path | str, directory: int | None) -> None:
    """Delete a file, a link or an empty directory, even a read-only one."""
    with closing(open_handle(name, directory, _DELETE)) as handle:
        with contextlib.suppress(OSError):  # not NTFS
            flags = (
                _DISPOSITION_DELETE | _DISPOSITION_POSIX_SEMANTICS | _DISPOSITION_IGNORE_READONLY
            )
            _set_information(
                handle, _FILE_DISPOSITION_INFORMATION_EX, struct.pack("I", flags), name
            )
            return
        if attributes_of(handle) & _FILE_ATTRIBUTE_READONLY:
            with closing(open_handle(name, directory, _FILE_WRITE_ATTRIBUTES)) as again:
                _set_information(
                    again,
                    _FILE_BASIC_INFORMATION,
                    struct.pack("32xI4x", _FILE_ATTRIBUTE_NORMAL),
                    name,
                )
        _set_information(handle, _FILE_DISPOSITION_INFORMATION, b"\1", name)


def unlink(name: str, directory: int) -> None:
    retrying(lambda: delete(name, directory))


def replace(source: Path | str, target: Path, directory: int | None = None) -> None:
    # The target's directory is ours, and the volunteer may have made it a link.
    with closing(open_directory(os.path.realpath(verbatim(target.parent)))) as parent:
        rename(source, target.name, parent, source=directory)


def set_mode(descriptor: int, mode: int) -> None:
    """Does nothing: files take their rights from their directory."""


def make_durable(path: Path, mode: int) -> None:
    with closing(retrying(lambda: open_as(0, path, None, _FILE_GENERIC_WRITE))) as handle:
        call("kernel32.FlushFileBuffers", handle, about=path)


def sync_file(name: str, directory: int) -> None:
    """Flush a file, unless it is read-only: Windows flushes only what is open for writing."""
    with (
        contextlib.suppress(PermissionError),
        closing(retrying(lambda: open_as(0, name, directory, _FILE_GENERIC_WRITE))) as handle,
    ):
        call("kernel32.FlushFileBuffers", handle, about=name)


def sync_directory(path: Path) -> None:
    """Flush a directory, where the file system can. NTFS writes out its journal."""
    with (
        contextlib.suppress(OSError),
        closing(open_handle(path, None, _FILE_GENERIC_WRITE)) as handle,
    ):
        call("kernel32.FlushFileBuffers", handle)


def has_other_case(path: Path) -> bool:
    search = invoke("kernel32.FindFirstFileW", Pointer, verbatim(path), found := _FindData())
    if search == api.INVALID_HANDLE_VALUE:
        return False
    call("kernel32.FindClose", search)
    return bool(found.cFileName != path.name)


def check_names(names: Iterable[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        fault, twin = windows_fault(name), seen.setdefault(name.lower(), name)
        if fault or twin != name:
            fault = fault or f"Windows cannot tell the file names {twin!r} and {name!r} apart"
            raise OSError(errno.ENAMETOOLONG, fault)


def ascii_name(path: Path) -> str:
    """A name for `path` in ASCII, if it has one. Most apps open files by 8-bit names."""
    if not str(path).isascii():
        short = ctypes.create_unicode_buffer(1 << 15)
        if invoke("kernel32.GetShortPathNameW", Dword, str(path), short, len(short)):
            return short.value if short.value.isascii() else str(path)
    return str(path)
