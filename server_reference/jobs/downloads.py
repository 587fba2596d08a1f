"""The files that clients download: apps and the inputs of jobs."""

import hashlib
import io
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from msgspec import Struct
from sqlalchemy import Connection

from boinc_desktop.protocol.safe_names import relative_path_fault

from ..db import database
from ..errors import ProjectError
from ..files.durable import rename_durably
from ..project import Project

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,149}")


def check_name(name: str, what: str) -> None:
    """Refuse a name that would not be safe in a URL, or in a file name on every client's system."""
    if not _NAME.fullmatch(name) or ".." in name:
        raise ProjectError(
            f"{name[:80]!r} cannot name {what}: use up to 150 letters, digits, '_', '-' and '.'"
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
    """Collects files, and then copies them into the download directory and counts their uses.

    A file's name there is made from its content, so no client can hold a stale copy under it.
    """

    def __init__(self, project: Project) -> None:
        self._folder = project.downloads
        self._known: dict[tuple[str, bytes | Path], Download] = {}
        self._sources: dict[Download, bytes | Path] = {}
        self._uses: Counter[Download] = Counter()

    def add(self, open_name: str, source: bytes | Path) -> Download:
        """Describe a file and count one use of it. Nothing is stored before `store`."""
        if (file := self._known.get((open_name, source))) is None:
            file = self._known[open_name, source] = _describe(open_name, source)
            self._sources[file] = source
        self._uses[file] += 1
        return file

    def store(self, db: Connection) -> None:
        for file, source in self._sources.items():
            if not (self._folder / file.name).exists():
                with (
                    _open(source) as content,
                    tempfile.NamedTemporaryFile(dir=self._folder, prefix=".", delete=False) as copy,
                ):
                    shutil.copyfileobj(content, copy)
                rename_durably(Path(copy.name), self._folder / file.name)
        database.each(
            db,
            "INSERT INTO files (name, nbytes, md5, uses) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (name) DO UPDATE SET uses = files.uses + excluded.uses",
            [(file.name, file.nbytes, file.md5, uses) for file, uses in self._uses.items()],
        )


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
