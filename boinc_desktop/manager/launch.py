"""Opening the manager. Qt is imported only once a display is known to exist."""

import os
import sys
from pathlib import Path


class NoDisplay(Exception):
    pass


def has_display() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return named or sys.platform in ("win32", "darwin")


def open_manager(data_dir: Path, guest: bool = False) -> int:
    """Run the manager until it is closed, and return the exit status.

    A guest looks at a core that someone else runs: it starts none and remembers nothing.
    """
    if not has_display():
        raise NoDisplay(
            "there is no display to open the manager on. "
            "`boinc-desktop --help` lists the commands that need none."
        )
    from .application import run

    return run(data_dir, guest)
