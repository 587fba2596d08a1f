"""The command lines that start our own three programs, from a bundle or from Python."""

import sys
from pathlib import Path

FROZEN: bool = getattr(sys, "frozen", False)


def _command(program: str, module: str) -> tuple[str, ...]:
    if FROZEN:
        suffix = ".exe" if sys.platform == "win32" else ""
        return (str(Path(sys.executable).with_name(program + suffix)),)
    return (sys.executable, "-P", "-m", module)


# On Windows the command line has a console, so the manager is a program of its own.
_MANAGER = "boinc-desktop-manager" if sys.platform == "win32" else "boinc-desktop"

MANAGER_COMMAND = _command(_MANAGER, "boinc_desktop.cli")
CORE_COMMAND = _command("boinc-desktop-core", "boinc_desktop.core")
SERVER_COMMAND = _command("boinc-reference-server", "server_reference")
