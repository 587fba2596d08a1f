"""How to run this program again: at login, or for one of its subcommands."""

import sys
from pathlib import Path

from ..host.login import start_at_login
from .words import tr


def own_command(data_dir: Path, *arguments: str) -> list[str]:
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "boinc_desktop.cli"]
    return [sys.executable, *module, "--dir", str(data_dir.absolute()), *arguments]


def set_start_at_login(data_dir: Path, wanted: bool) -> str:
    """Returns why it failed, if it did."""
    try:
        start_at_login(own_command(data_dir, "--tray") if wanted else None)
    except OSError as error:
        text = tr("Starting at login could not be changed: {cause}.")
        return text.format(cause=error.strerror)
    return ""
