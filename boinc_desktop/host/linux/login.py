"""Starting with the desktop, through an XDG autostart entry."""

import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_config_path

from ... import APP_NAME

_TURNED_OFF = re.compile(
    r"^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)", re.MULTILINE
)


def starts_at_login() -> bool:
    try:
        return not _TURNED_OFF.search(_entry().read_text("utf-8", "replace"))
    except OSError:
        return False


def start_at_login(command: Sequence[str] | None) -> None:
    """None turns it off. It may raise `OSError`."""
    path = _entry()
    if command is None:
        path.unlink(missing_ok=True)
        return
    lines = ("Type=Application", f"Name={APP_NAME}", "Icon=boinc-desktop", "Terminal=false")
    text = "\n".join(("[Desktop Entry]", *lines, f"Exec={' '.join(map(_quoted, command))}\n"))
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        (draft := Path(folder, "entry")).write_bytes(os.fsencode(text))
        draft.replace(path)


def _entry() -> Path:
    return user_config_path("autostart") / "boinc-desktop.desktop"


def _quoted(word: str) -> str:
    """An argument is escaped once for the command line, and once more as a value in the file."""
    if not re.fullmatch(r"[\w./-]+", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return word.replace("%", "%%").replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")
