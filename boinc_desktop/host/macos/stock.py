"""Where the stock client keeps its data on macOS, and what starts it with the computer."""

from pathlib import Path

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
