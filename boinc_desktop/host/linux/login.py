"""Starting with the desktop, through an XDG autostart entry."""

import contextlib
import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_config_path

from ... import APP_NAME

_NAME = "boinc-desktop.desktop"
_TURNED_OFF = re.compile(
    r"^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)", re.MULTILINE
)


def starts_at_login() -> bool:
    """This user's entry decides, or else the one that a system package has installed."""
    for path in (own_entry(), *_system_entries()):
        with contextlib.suppress(OSError):
            return not _TURNED_OFF.search(path.read_text("utf-8", "replace"))
    return False


def start_at_login(command: Sequence[str] | None) -> None:
    """None turns it off. It may raise `OSError`."""
    path = own_entry()
    if command is None and not _system_entries():
        path.unlink(missing_ok=True)
        return
    lines = ("Type=Application", f"Name={APP_NAME}", "Icon=boinc-desktop", "Terminal=false")
    last = "Hidden=true" if command is None else f"Exec={exec_value(command)}"
    text = "\n".join(("[Desktop Entry]", *lines, last, ""))
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        (draft := Path(folder, "entry")).write_bytes(os.fsencode(text))
        draft.replace(path)


def own_entry() -> Path:
    return user_config_path("autostart") / _NAME


def _system_entries() -> list[Path]:
    folders = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    entries = (Path(folder, "autostart", _NAME) for folder in folders if folder.startswith("/"))
    return [entry for entry in entries if os.path.exists(entry)]


def exec_value(command: Sequence[str]) -> str:
    """A command line as a desktop entry spells it."""
    return " ".join(map(_quoted, command))


def _quoted(word: str) -> str:
    """An argument is escaped once for the command line, and once more as a value in the file."""
    if not re.fullmatch(r"[\w./-]+", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return word.replace("%", "%%").replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")
