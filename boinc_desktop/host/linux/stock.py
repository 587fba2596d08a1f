"""Where the stock client keeps its data on Linux, and what starts it with the computer."""

import re
import shutil
import subprocess
from pathlib import Path

SERVICE = "boinc-client"
_PATIENCE = 20.0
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
        return subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
