"""The files that an app and its client exchange in the task's directory."""

from __future__ import annotations

import contextlib
import math
import os
import re
import time
from pathlib import Path

from ..protocol.xml_reader import Element, ProtocolError, read

LOCK_FILE = "boinc_lockfile"
FINISH_FILE = "boinc_finish_called"
TEMPORARY_EXIT_FILE = "boinc_temporary_exit"

_LINK = re.compile(rb"\s*<soft_link>(.+?)</soft_link>")
_MAX_LINK_BYTES = 4096
# Windows refuses to replace a file while the client or a virus scanner reads it.
_PAUSES_IF_OPEN = (0.01, 0.1, 0.5, 2.0, 5.0) if os.name == "nt" else ()


class InitData:
    """What init_data.xml says. Without that file, every value is the default."""

    def __init__(self, slot: Path) -> None:
        self._root: Element | None = None
        with contextlib.suppress(FileNotFoundError, ProtocolError):
            self._root = read((slot / "init_data.xml").read_bytes()).find("app_init_data")

    def __bool__(self) -> bool:
        return self._root is not None and self._root.closed

    def text(self, tag: str) -> str:
        return self._root.text_of(tag) if self._root else ""

    def markup(self, tag: str) -> str:
        """An element's content as it was written, such as `project_preferences`."""
        element = self._root.find(tag) if self._root else None
        return element.raw.strip() if element else ""

    def number(self, tag: str, default: float = 0.0) -> float:
        try:
            value = float(self.text(tag))
        except ValueError:
            return default
        return value if math.isfinite(value) else default


def resolve(slot: Path, name: str) -> Path:
    """The file behind a logical name: the target of a link file, or else the name itself."""
    path = slot / name
    if path.is_symlink() or not path.is_file():
        return path
    with path.open("rb") as file:
        link = _LINK.match(file.readline(_MAX_LINK_BYTES))
    return slot / os.fsdecode(link[1].strip()) if link else path


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file so that a crash leaves either the old content or the new."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f"{path.name}.new")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    for pause in _PAUSES_IF_OPEN:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def one_line(text: str) -> bytes:
    return " ".join(text.split()).encode(errors="replace")
