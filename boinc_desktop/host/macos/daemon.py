"""The core that the package has launchd run, under a user of its own."""

import sys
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
