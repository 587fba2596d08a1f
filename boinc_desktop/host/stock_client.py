"""The stock client on this computer: where it is, whether it runs, and its autostart."""

from __future__ import annotations

import contextlib
import os
import shlex
import subprocess
import sys
from pathlib import Path

import psutil
from msgspec import Struct

from ..protocol import templates
from . import lock
from .programs import process_names
from .spawning import WINDOWLESS

if sys.platform == "win32":
    from .windows.autostart import autostart_off_command, data_dirs, stock_client_runs
elif sys.platform == "darwin":
    from .macos.launchd import autostart_off_command, data_dirs
else:
    from .linux.autostart import autostart_off_command, data_dirs

_ROOT = Path("/")
_PROGRAMS = frozenset({"boinc", "boinc_client", "boinc-client", "boinc.exe"})
_TIMEOUT = 60.0


def find_data_dir(root: Path = _ROOT) -> Path | None:
    """The stock client's data directory, if one of the usual places has a client_state.xml."""
    candidates = data_dirs(root, Path.home())
    return next((each for each in candidates if os.path.exists(each / "client_state.xml")), None)


def user_of(directory: Path) -> str | None:
    """Words that name the other client that uses `directory`, or None if there is none."""
    if (pid := lock.holder(directory)) not in (None, os.getpid()):
        return _with_pid("a BOINC client", pid)
    # With allow_multiple_clients the stock client takes no lock.
    for other, name in process_names().items():
        with contextlib.suppress(psutil.Error, OSError):
            if name in _PROGRAMS and os.path.samefile(psutil.Process(other).cwd(), directory):
                return _with_pid("the stock client", other)
    return "the stock client" if sys.platform == "win32" and stock_client_runs(directory) else None


def app_in(directory: Path) -> str | None:
    """Words that name an app still running in one of the slots, or None if there is none.

    Apps outlive a killed client by half a minute.
    """
    for path in directory.glob("slots/*/boinc_lockfile"):
        if (pid := lock.app_holding(path)) is not None:
            return _with_pid("a science app", pid)
    return None


def _with_pid(what: str, pid: int | None) -> str:
    return f"{what} (process {pid})" if pid else what


class Autostart(Struct, frozen=True):
    """The stock client's start with the computer. As text, the command that turns it off."""

    command: tuple[str, ...]  # turns it off, given an administrator's rights

    def __str__(self) -> str:
        return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(self.command)

    def turn_off(self) -> str | None:
        """Run the command. Returns None if it worked, and otherwise why not."""
        try:
            done = subprocess.run(
                self.command,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_TIMEOUT,
                creationflags=WINDOWLESS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return str(error)
        return (
            (done.stderr.strip() or f"exit status {done.returncode}") if done.returncode else None
        )


def autostart(directory: Path, root: Path = _ROOT) -> Autostart | None:
    """What starts the stock client on `directory` with the computer, if anything does."""
    command = autostart_off_command(directory, root)
    return Autostart(command) if command else None


def why_not_importable(directory: Path) -> str:
    """Why its data directory cannot be read now: no permission, or it is in use. Else empty."""
    if not os.access(directory, os.R_OK | os.X_OK):
        return templates.STOCK_NOT_READABLE(directory=directory)
    if user := user_of(directory) or app_in(directory):
        return templates.STOCK_IN_USE(directory=directory, user=user)
    return ""
