"""Starting with the desktop, through an XDG autostart entry.

Where the stock client keeps its data on Linux, and what starts it with the computer.
"""

import contextlib
import os
import re
import shutil
import subprocess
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


SERVICE = "boinc-client"
_TIMEOUT = 20.0
_OTHER_PLACES = ("var/lib/boinc", "var/lib/boinc-client")
_PLACES_IN_HOME = (".var/app/edu.berkeley.BOINC", "BOINC", ".BOINC", ".boinc")

Command = tuple[str, ...]


def data_dirs(root: Path, home: Path) -> list[Path]:
    """The likeliest first."""
    configured = _setting(root / "etc/boinc-client/config.properties", "data_dir")
    places = [configured.lstrip("/")] * bool(configured) + list(_OTHER_PLACES)
    return [root / place for place in places] + [home / place for place in _PLACES_IN_HOME]


def autostart_off_command(directory: Path, root: Path) -> Command | None:
    """What stops the client of `directory` from starting by itself; None if it does not."""
    if (root / "run/systemd/system").is_dir() and shutil.which("systemctl"):
        shown = _output("systemctl", "show", "-p", "UnitFileState,WorkingDirectory", SERVICE)
        unit = dict(line.partition("=")[::2] for line in shown.splitlines())
        if unit.get("UnitFileState", "").startswith("enabled"):
            place = unit.get("WorkingDirectory", "").lstrip("-!")
            return ("systemctl", "disable", SERVICE) if _serves(place, directory, root) else None
        if unit.get("UnitFileState") not in (None, "", "generated"):
            return None
    defaults = root / "etc/default" / SERVICE
    linked = any(root.glob(f"etc/rc[2-5].d/S??{SERVICE}")) and _setting(defaults, "ENABLED") != "0"
    if linked and _serves(_setting(defaults, "BOINC_DIR"), directory, root):
        return ("update-rc.d", SERVICE, "disable")
    return None


def _serves(place: str, directory: Path, root: Path) -> bool:
    return (root / (place or _OTHER_PLACES[0]).lstrip("/")).resolve() == directory.resolve()


def _setting(path: Path, name: str) -> str:
    try:
        found = re.findall(rf"^\s*{name}\s*=(.*)$", path.read_text(errors="replace"), re.MULTILINE)
    except OSError:
        return ""
    return str(found[-1]).strip().strip("\"'") if found else ""


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=_TIMEOUT).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
