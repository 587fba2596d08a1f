"""The files that clients download: apps and the inputs of jobs."""

import hashlib
import io
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from msgspec import Struct
from sqlalchemy import Connection

from boinc_desktop.protocol.safe_names import relative_path_fault

from ..db import database
from ..errors import ProjectError
from ..files.durable import sync_directory, sync_file
from ..project import Project

MAX_NAME_BYTES = 150

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]*")
_COPYING_THREADS = 8  # a disk syncs several files in the time of one


def check_name(name: str, what: str, any_script: bool = False) -> None:
    """Refuse a name that would not be safe in a URL, or in a file name on every client's system.

    `any_script` is for names that clients never see.
    """
    plain = re.sub(r"[^\0-\x7f]", "x", name) if any_script and name.isprintable() else name
    if not _NAME.fullmatch(plain) or ".." in name or len(name.encode()) > MAX_NAME_BYTES:
        raise ProjectError(
            f"{name[:80]!r} cannot name {what}: use up to {MAX_NAME_BYTES} bytes of letters, "
            "digits, '_', '-' and '.'"
        )


def check_open_name(open_name: str) -> None:
    """Refuse a logical file name that would lead out of a task's slot."""
    if fault := relative_path_fault(open_name):
        raise ProjectError(fault)


class Download(Struct, frozen=True):
    """A file in the download directory."""

    name: str
    nbytes: int
    md5: str


class FileStager:
    """Describes files, and later copies them into the download directory.

    A file's name there is made from its content, so no client can hold a stale copy under it.
    """

    def __init__(self, project: Project) -> None:
        self._folder = project.downloads
        self._known: dict[tuple[str, bytes | Path], Download] = {}
        self._sources: dict[Download, bytes | Path] = {}

    def add(self, open_name: str, source: bytes | Path) -> Download:
        if (file := self._known.get((open_name, source))) is None:
            file = self._known[open_name, source] = _describe(open_name, source)
            self._sources[file] = source
        return file

    def copy(self, files: Iterable[Download]) -> None:
        """Put these files on disk. `register` them first, so that nothing deletes them."""
        if missing := [file for file in set(files) if not (self._folder / file.name).exists()]:
            with ThreadPoolExecutor(_COPYING_THREADS) as threads:
                list(threads.map(self._copy, missing))
            sync_directory(self._folder)

    def _copy(self, file: Download) -> None:
        handle, name = tempfile.mkstemp(dir=self._folder, prefix=".")
        try:
            with open(handle, "wb") as copy, _open(self._sources[file]) as content:
                shutil.copyfileobj(content, copy)
            sync_file(Path(name))
            Path(name).replace(self._folder / file.name)
        finally:
            Path(name).unlink(missing_ok=True)


def register(db: Connection, files: Iterable[Download]) -> None:
    """Count a use each time that a file is listed, and make the rows of new ones."""
    database.each(
        db,
        "INSERT INTO files (name, nbytes, md5, uses) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (name) DO UPDATE SET uses = files.uses + excluded.uses",
        [(file.name, file.nbytes, file.md5, uses) for file, uses in Counter(files).items()],
    )


def count_uses(db: Connection, names: Iterable[str], change: int) -> None:
    """Add `change` to a known file's uses each time that it is named."""
    changes = [(count * change, name) for name, count in Counter(names).items()]
    database.each(db, "UPDATE files SET uses = uses + ? WHERE name = ?", changes)


def _open(source: bytes | Path) -> BinaryIO:
    try:
        return io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")
    except OSError as error:
        raise ProjectError(f"{error.filename} cannot be read: {error.strerror}") from error


def _describe(open_name: str, source: bytes | Path) -> Download:
    check_open_name(open_name)
    md5, sha256 = hashlib.md5(usedforsecurity=False), hashlib.sha256()
    with _open(source) as content:
        while chunk := content.read(1 << 20):
            md5.update(chunk)
            sha256.update(chunk)
        nbytes = content.tell()
    safe = PurePosixPath(re.sub(r"[^A-Za-z0-9.-]", "_", PurePosixPath(open_name).name)[-100:])
    name = f"{safe.stem.rstrip('.')}_{sha256.hexdigest()[:24]}{safe.suffix}"
    return Download(name, nbytes, md5.hexdigest())
