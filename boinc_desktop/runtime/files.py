"""Reading and placing files in directories that apps can write to."""

import errno
import hashlib
import os
import stat
import tempfile
from pathlib import Path
from typing import BinaryIO

from ..model.files import Content
from ..model.keys import Key
from .layout import Layout

BLOCK = 1 << 20


def open_regular(path: Path | str, dir_fd: int | None = None) -> BinaryIO:
    """Open a plain file to read. A link, pipe, device or directory is an OSError."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=dir_fd)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    return os.fdopen(descriptor, "rb")


def digest(file: BinaryIO) -> Content:
    """Describe what is left to read of `file`."""
    size, md5, sha256 = 0, hashlib.md5(usedforsecurity=False), hashlib.sha256()
    while block := file.read(BLOCK):
        size += len(block)
        md5.update(block)
        sha256.update(block)
    return Content(size, md5.hexdigest(), sha256.hexdigest())


def install(layout: Layout, key: Key, executable: bool) -> None:
    """Move a verified download into its project's directory, durably."""
    source, target = layout.incoming(key), layout.file(key)
    with open_regular(source) as file:
        os.fchmod(file.fileno(), _mode(executable))
        os.fsync(file.fileno())
    target.parent.mkdir(parents=True, exist_ok=True)
    os.replace(source, target)
    sync_directory(target.parent)


def adopt(layout: Layout, key: Key, executable: bool) -> None:
    """Give a file that is already in its project's directory the owner and mode of a download."""
    with open_regular(layout.file(key)) as file:
        if os.geteuid() == 0:
            os.fchown(file.fileno(), 0, -1)
        os.fchmod(file.fileno(), _mode(executable))


def _mode(executable: bool) -> int:
    return 0o755 if executable else 0o644


def write_atomically(path: Path, data: bytes, mode: int = 0o644) -> None:
    """Replace one of the core's own files, whole or not at all. A link to it stays a link."""
    target = Path(os.path.realpath(path))
    descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".draft-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fchmod(descriptor, mode)
            os.fsync(descriptor)
        os.replace(draft, target)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise
    sync_directory(target.parent)


def sync_directory(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
