"""The files that clients download: apps and the inputs of jobs."""

import hashlib
import re
from pathlib import PurePosixPath

from sqlalchemy import Connection, insert, select

from boinc_desktop.protocol.names import relative_path_fault
from boinc_desktop.protocol.signing import md5_hex

from .errors import ProjectError
from .project import Project, write_durably
from .schema import files

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,149}")


def check_name(name: str, what: str) -> None:
    """Names of apps and jobs end up in file names and URLs, on every client's system."""
    if not _NAME.fullmatch(name) or ".." in name:
        raise ProjectError(
            f"{name[:80]!r} cannot name {what}: use up to 150 letters, digits, '_', '-' and '.'"
        )


def check_open_name(open_name: str) -> None:
    if fault := relative_path_fault(open_name):
        raise ProjectError(fault)


def publish(db: Connection, project: Project, open_name: str, content: bytes) -> str:
    """Offer `content` under a name made from it, so that no client holds a stale copy."""
    check_open_name(open_name)
    plain = PurePosixPath(re.sub(r"[^A-Za-z0-9.-]", "_", PurePosixPath(open_name).name)[-100:])
    name = f"{plain.stem}_{hashlib.sha256(content).hexdigest()[:24]}{plain.suffix}"
    if db.scalar(select(files.c.name).where(files.c.name == name)) is None:
        write_durably(project.downloads / name, content)
        db.execute(insert(files).values(name=name, nbytes=len(content), md5=md5_hex(content)))
    return name
