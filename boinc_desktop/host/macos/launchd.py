"""The core that the package has launchd run, under a user of its own.

Starting with the desktop, through a launch agent.

Where the stock client keeps its data on macOS, and what starts it with the computer.
"""

import plistlib
import sys
from collections.abc import Sequence
from pathlib import Path

APP = Path("/Applications/BOINC Desktop.app")
HOME = Path("/Library/Application Support/BOINC Desktop")
JOB = Path("/Library/LaunchDaemons/org.boinc-desktop.core.plist")


def data_dir() -> Path | None:
    """The daemon's, if this program came in its package."""
    return (
        HOME / "data"
        if Path(sys.executable).resolve().is_relative_to(APP) and JOB.exists()
        else None
    )


def start() -> None:
    """launchd watches this file, which administrators may write."""
    (HOME / "start").write_text("\n")


_LABEL = "org.boinc-desktop.manager"


def starts_at_login() -> bool:
    return _agent().exists()


def start_at_login(command: Sequence[str] | None) -> None:
    """None turns it off. It may raise `OSError`."""
    path = _agent()
    if command is None:
        path.unlink(missing_ok=True)
        return
    job = {"Label": _LABEL, "ProgramArguments": list(command), "RunAtLoad": True}
    job |= {"LimitLoadToSessionType": "Aqua", "AbandonProcessGroup": True}
    path.parent.mkdir(parents=True, exist_ok=True)
    (draft := path.with_suffix(".new")).write_bytes(plistlib.dumps(job))
    draft.replace(path)


def _agent() -> Path:
    return Path.home() / "Library/LaunchAgents" / f"{_LABEL}.plist"


_DATA = "Library/Application Support/BOINC Data"
_DAEMON = "edu.berkeley.boinc"

Command = tuple[str, ...]


def data_dirs(root: Path, home: Path) -> list[Path]:
    return [root / _DATA]


def autostart_off_command(directory: Path, root: Path) -> Command | None:
    """Of its optional daemon. The Manager's login item is not found."""
    is_daemon = (root / f"Library/LaunchDaemons/{_DAEMON}.plist").exists()
    if is_daemon and (root / _DATA).resolve() == directory.resolve():
        return "launchctl", "disable", f"system/{_DAEMON}"
    return None
