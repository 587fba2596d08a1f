"""Unpacks a job's zipped inputs into the slot, and zips its outputs. Neither leaves the slot."""

from __future__ import annotations

import contextlib
import os
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from ..snapshots import FOLDER
from .errors import JobError

MAX_MEMBERS = 200_000
DEFAULT_MAX_BYTES = 16 << 30  # for a job with no disk bound

_MAX_LINK_BYTES = 4096
_CHUNK_BYTES = 1 << 18
_DRAFT = "wrapper_output.zip"
_RESERVED = frozenset(
    {
        "boinc_finish_called",
        "boinc_lockfile",
        "boinc_mmap_file",
        "boinc_task_state.xml",
        "boinc_temporary_exit",
        "init_data.xml",
        "wrapper_checkpoint.txt",
        "wrapper_initial_files",
        FOLDER,
        _DRAFT,
    }
)
# What zipfile raises for a damaged, encrypted or exotic archive.
_UNREADABLE: tuple[type[Exception], ...] = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)
_UNREADABLE += (JobError, ValueError, OSError, OverflowError, MemoryError)
with contextlib.suppress(ImportError):  # a Python may be built without it
    from lzma import LZMAError

    _UNREADABLE += (LZMAError,)

PollClient = Callable[[], None]  # called often, so that the client is answered during long work


def unpack(archive: Path, slot: Path, max_bytes: float, poll_client: PollClient) -> int:
    """Unpack an archive into the slot, and return the bytes unpacked.

    The limit is checked against the stated sizes, as zipfile never yields more than those.
    """
    try:
        with zipfile.ZipFile(archive) as source:
            members = source.infolist()
            size = sum(member.file_size for member in members)
            _check_limits(len(members), size, max_bytes)
            places = [slot / _safe_name(member.filename) for member in members]
            for index, member in enumerate(members):
                _extract(source, member, places[index], slot, poll_client)
                poll_client()
    except _UNREADABLE as error:
        raise JobError(f"{archive.name} cannot be unpacked: {error}") from error
    return size


def _check_limits(count: int, size: int, max_bytes: float) -> None:
    if count > MAX_MEMBERS:
        raise JobError(f"it has more than {MAX_MEMBERS:,} files")
    if size > max_bytes:
        raise JobError(f"it holds {size:,} bytes, and the job's disk bound leaves {max_bytes:,.0f}")


def _is_reserved(name: str) -> bool:
    """Whether a name is one of BOINC's. Some systems ignore case, and trailing dots and blanks."""
    return name.lower().rstrip(". ") in _RESERVED


def _safe_name(name: str) -> PurePosixPath:
    path = PurePosixPath(name.replace("\\", "/"))  # some Windows tools write backslashes
    if path.is_absolute() or ".." in path.parts or name[1:3] in (":/", ":\\"):
        raise JobError(f"{name[:200]!r} leads outside the task's directory")
    if path.parts and _is_reserved(path.parts[0]):
        raise JobError(f"{name!r} would replace one of BOINC's own files")
    return path


def _is_inside(path: Path, slot: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(slot))


def _extract(
    source: zipfile.ZipFile,
    member: zipfile.ZipInfo,
    place: Path,
    slot: Path,
    poll_client: PollClient,
) -> None:
    is_directory = member.filename.endswith(("/", "\\"))
    directory = place if is_directory else place.parent
    if not _is_inside(directory, slot):
        raise JobError(f"{member.filename[:200]!r} leads outside the task's directory")
    directory.mkdir(parents=True, exist_ok=True)
    if is_directory:
        return
    if _is_reserved(place.name) and directory.samefile(slot):  # reached through a link
        raise JobError(f"{member.filename!r} would replace one of BOINC's own files")
    place.unlink(missing_ok=True)  # so that nothing is written through a link
    mode = member.external_attr >> 16
    with source.open(member) as content:
        if stat.S_ISLNK(mode):
            target = os.fsdecode(content.read(_MAX_LINK_BYTES))
            if not _is_inside(directory / target, slot):
                raise JobError(
                    f"the link {member.filename[:200]!r} leads outside the task's directory"
                )
            place.symlink_to(target)
        else:
            with place.open("xb") as file:
                _copy(content, file, poll_client)
            place.chmod(0o755 if mode & 0o111 else 0o644)


def pack(
    names: Iterable[str], slot: Path, archive: Path, max_bytes: float, poll_client: PollClient
) -> None:
    """Zip these files and directories of the slot into `archive`.

    Order and dates are fixed, so that hosts with equal results can send equal archives.
    """
    try:
        files = sorted(
            file for name in set(names) - _RESERVED for file in _files(slot / name, slot)
        )
        _check_limits(len(files), sum(file.stat().st_size for file in files), max_bytes)
        with zipfile.ZipFile(slot / _DRAFT, "w") as output:
            for file in files:
                member = zipfile.ZipInfo(file.relative_to(slot).as_posix())
                member.compress_type = zipfile.ZIP_DEFLATED
                member.external_attr = (0o755 if file.stat().st_mode & 0o100 else 0o644) << 16
                member.file_size = file.stat().st_size  # decides whether 64-bit sizes are needed
                with file.open("rb") as content, output.open(member, "w") as packed:
                    _copy(content, packed, poll_client)
        shutil.move(slot / _DRAFT, archive, shutil.copyfile)  # it may be on another mount
    except (JobError, OSError, ValueError) as error:
        raise JobError(f"{archive.name} cannot be made: {error}") from error


def _files(path: Path, slot: Path) -> Iterator[Path]:
    if path.is_dir() and not path.is_symlink():
        for child in path.iterdir():
            yield from _files(child, slot)
    elif path.is_file() and _is_inside(path, slot):
        yield path


def _copy(source: IO[bytes], target: IO[bytes], poll_client: PollClient) -> None:
    while chunk := source.read(_CHUNK_BYTES):
        target.write(chunk)
        poll_client()
