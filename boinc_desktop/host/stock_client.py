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

from . import lock
from .programs import process_names
from .spawning import WINDOWLESS

if sys.platform == "win32":
    from .windows.autostart import autostart_off_command, data_dirs, runs_unseen
elif sys.platform == "darwin":
    from .macos.launchd import autostart_off_command, data_dirs
else:
    from .linux.autostart import autostart_off_command, data_dirs

_ROOT = Path("/")
_PROGRAMS = frozenset({"boinc", "boinc_client", "boinc-client", "boinc.exe"})
_TIMEOUT = 60.0


def find_data_dir(root: Path = _ROOT) -> Path | None:
    places = data_dirs(root, Path.home())
    return next((each for each in places if os.path.exists(each / "client_state.xml")), None)


def user_of(directory: Path) -> str | None:
    """Names another process that works in `directory`: a client, or an app in one of its slots."""
    if (pid := lock.holder(directory)) not in (None, os.getpid()):
        return _named("a BOINC client", pid)
    # With allow_multiple_clients the stock client takes no lock.
    for other, name in process_names().items():
        with contextlib.suppress(psutil.Error, OSError):
            if name in _PROGRAMS and os.path.samefile(psutil.Process(other).cwd(), directory):
                return _named("the stock client", other)
    return "the stock client" if sys.platform == "win32" and runs_unseen(directory) else None


def app_in(directory: Path) -> str | None:
    """Apps outlive a killed client by half a minute."""
    for path in directory.glob("slots/*/boinc_lockfile"):
        if (pid := lock.app_holding(path)) is not None:
            return _named("a science app", pid)
    return None


def _named(what: str, pid: int | None) -> str:
    return f"{what} (process {pid})" if pid else what


class Autostart(Struct, frozen=True):
    command: tuple[str, ...]  # turns it off, given an administrator's rights

    def __str__(self) -> str:
        return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(self.command)

    def turn_off(self) -> str | None:
        """Returns why not, if it failed."""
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
