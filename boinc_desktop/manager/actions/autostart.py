"""Starting the manager at login, and the command line that runs this program again."""

from pathlib import Path

from ...host.desktop import start_at_login
from ...host.paths import MANAGER_COMMAND
from ..text.format import tr


def own_command(data_dir: Path, *arguments: str) -> list[str]:
    """The command that runs this program on `data_dir`, with `arguments`."""
    return [*MANAGER_COMMAND, "--dir", str(data_dir.absolute()), *arguments]


def set_start_at_login(data_dir: Path, wanted: bool) -> str:
    """Turn starting at login on or off. Returns an error message, or "" on success."""
    try:
        start_at_login(own_command(data_dir, "--tray") if wanted else None)
    except OSError as error:
        text = tr("Starting at login could not be changed: {cause}.")
        return text.format(cause=error.strerror)
    return ""
