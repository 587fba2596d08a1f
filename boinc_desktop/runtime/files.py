"""Hashing, installing and atomically replacing files, and checking that the disk takes more.

Apps can write to some of these directories, so a file is opened only with `open_regular`.
"""

import contextlib
import errno
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from ..model.files import Content
from ..model.keys import Key, ProjectId
from .layout import Layout
from .system import disk, users

BLOCK = 1 << 20
DRAFT = ".draft-"  # begins the name of a file that is not whole yet
# Less than this counts as full, since the core may have just freed its reserve file.
LEAST_FREE_BYTES = 2 << 20

open_regular, replace, sync_directory = disk.open_regular, disk.replace, disk.sync_directory


def digest(file: BinaryIO) -> Content:
    """The size and checksums of what is left to read of `file`."""
    return digest_blocks(iter(lambda: file.read(BLOCK), b""))


def digest_blocks(blocks: Iterable[bytes]) -> Content:
    size, md5, sha256 = 0, hashlib.md5(usedforsecurity=False), hashlib.sha256()
    for block in blocks:
        size += len(block)
        md5.update(block)
        sha256.update(block)
    return Content(size, md5.hexdigest(), sha256.hexdigest())


def room(directory: Path) -> int:
    """The bytes that may be written there before the disk counts as full. Negative if it does."""
    return shutil.disk_usage(directory).free - LEAST_FREE_BYTES


def no_room() -> OSError:
    return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def make_private_directory(path: Path) -> None:
    """Make a directory for its owner only, and any missing parents, durably."""
    if not path.is_dir():
        make_private_directory(path.parent)
        path.mkdir(mode=0o700, exist_ok=True)
        sync_directory(path.parent)


def install(layout: Layout, key: Key, executable: bool) -> None:
    """Move a verified download into its project's directory, durably."""
    source, target = layout.incoming(key), layout.file(key)
    if disk.has_other_case(target):
        raise OSError(errno.EEXIST, "This system takes its name for that of another file", key.name)
    disk.make_durable(source, mode_of(executable))
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        replace(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:  # the volunteer keeps this project on another disk
            raise
        if source.stat().st_size > room(target.parent):
            raise no_room() from None
        with open_regular(source) as file, replacing(target, mode_of(executable)) as copy:
            shutil.copyfileobj(file, copy, BLOCK)
        source.unlink()
    else:
        sync_directory(target.parent)


def adopt(layout: Layout, key: Key, executable: bool) -> None:
    """Give a file that is already in its project's directory the owner and mode of a download."""
    users.adopt(layout.file(key), mode_of(executable))


def mode_of(executable: bool) -> int:
    return 0o755 if executable else 0o644


def write_atomically(path: Path, data: bytes, mode: int = 0o644) -> None:
    """Replace one of the core's own files, whole or not at all. A link to it stays a link."""
    with replacing(Path(os.path.realpath(path)), mode) as file:
        file.write(data)


@contextlib.contextmanager
def replacing(target: Path, mode: int) -> Iterator[BinaryIO]:
    """Gives a file to write, which then replaces `target` atomically and durably."""
    descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=DRAFT)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            disk.set_mode(descriptor, mode)
            os.fsync(descriptor)
        replace(draft, target)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise
    sync_directory(target.parent)


def fault(layout: Layout, projects: Iterable[ProjectId]) -> OSError | None:
    """The error that writing these projects' files would meet now, such as a full disk, or None.

    It tries each directory, and the error's `filename` is the one that failed.
    """
    places = [layout.root, *layout.open_to_apps]
    for key in (Key(project, "any") for project in projects):
        for path in (layout.file(key), layout.incoming(key), layout.outgoing(key)):
            places += path.parents[1], path.parent
    for place in dict.fromkeys(places):
        try:
            _try_writing(place)
        except FileNotFoundError:
            continue  # it is made when it is needed
        except OSError as error:
            return OSError(error.errno, error.strerror, str(place))
    return None


def room_for_copy(directory: Path, size: int) -> bool:
    """Whether an optional copy of this size would leave at least half of the free space."""
    return 2 * size <= room(directory)


def _try_writing(directory: Path) -> None:
    if room(directory) < 0:
        raise no_room()
    path = directory / f"{DRAFT}{os.urandom(8).hex()}"
    file = path.open("xb")
    try:
        with file:
            file.write(b".")  # an exceeded quota shows only on writing
    finally:
        path.unlink()
