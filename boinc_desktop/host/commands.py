"""The command lines that start our own three programs, from a bundle or from Python."""

import sys
from pathlib import Path

FROZEN: bool = getattr(sys, "frozen", False)


def _command(program: str, module: str) -> tuple[str, ...]:
    if FROZEN:
        return (str(Path(sys.executable).with_stem(program)),)
    return (sys.executable, "-P", "-m", module)


MANAGER_COMMAND = _command("boinc-desktop", "boinc_desktop.cli")
CORE_COMMAND = _command("boinc-desktop-core", "boinc_desktop.core")
SERVER_COMMAND = _command("boinc-reference-server", "server_reference")
