"""The launchd jobs that concern us on macOS.

- Our core's daemon, which the package installs under a user of its own.
- Our manager's launch agent, which starts it at login.
- The stock client's daemon, which an import offers to turn off, and its data directory.
"""

import plistlib
import sys
from collections.abc import Sequence
from pathlib import Path

APP = Path("/Applications/BOINC Desktop.app")
HOME = Path("/Library/Application Support/BOINC Desktop")
JOB = Path("/Library/LaunchDaemons/org.boinc-desktop.core.plist")

_AGENT_LABEL = "org.boinc-desktop.manager"
_STOCK_DATA = "Library/Application Support/BOINC Data"
_STOCK_DAEMON = "edu.berkeley.boinc"

Command = tuple[str, ...]


def data_dir() -> Path | None:
    """Our daemon's data directory, if this program came in its package."""
    return (
        HOME / "data"
        if Path(sys.executable).resolve().is_relative_to(APP) and JOB.exists()
        else None
    )


def start() -> None:
    """Start our daemon, by writing a file that launchd watches. Administrators may write it."""
    (HOME / "start").write_text("\n")


def starts_at_login() -> bool:
    return _agent().exists()


def start_at_login(command: Sequence[str] | None) -> None:
    """Run `command` at login, or nothing if it is None. It may raise `OSError`."""
    path = _agent()
    if command is None:
        path.unlink(missing_ok=True)
        return
    job = {"Label": _AGENT_LABEL, "ProgramArguments": list(command), "RunAtLoad": True}
    job |= {"LimitLoadToSessionType": "Aqua", "AbandonProcessGroup": True}
    path.parent.mkdir(parents=True, exist_ok=True)
    (temporary := path.with_suffix(".new")).write_bytes(plistlib.dumps(job))
    temporary.replace(path)


def _agent() -> Path:
    return Path.home() / "Library/LaunchAgents" / f"{_AGENT_LABEL}.plist"


def data_dirs(root: Path, home: Path) -> list[Path]:
    """Where the stock client may keep its data."""
    return [root / _STOCK_DATA]


def autostart_off_command(directory: Path, root: Path) -> Command | None:
    """The command that turns off the stock client's daemon, if it has one for `directory`.

    The stock Manager's login item is not looked for.
    """
    is_daemon = (root / f"Library/LaunchDaemons/{_STOCK_DAEMON}.plist").exists()
    if is_daemon and (root / _STOCK_DATA).resolve() == directory.resolve():
        return "launchctl", "disable", f"system/{_STOCK_DAEMON}"
    return None
