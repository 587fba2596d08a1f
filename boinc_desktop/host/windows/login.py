"""Starting with the desktop, through the user's Run key."""

import errno
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ... import APP_NAME
from . import api

RUN = r"Software\Microsoft\Windows\CurrentVersion\Run"
# Where Settings and Task Manager note what was turned off: the first byte is then odd.
APPROVED = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
_LONGEST_COMMAND = 260


def starts_at_login() -> bool:
    verdict = api.setting(api.USER, APPROVED, APP_NAME)
    turned_off = isinstance(verdict, bytes) and int.from_bytes(verdict[:1]) & 1
    return bool(api.text_setting(api.USER, RUN, APP_NAME)) and not turned_off


def start_at_login(command: Sequence[str] | None) -> None:
    """None turns it off. It may raise `OSError`."""
    line = None
    if command is not None:
        line = subprocess.list2cmdline([_without_console(command[0]), *command[1:]])
        if len(line) > _LONGEST_COMMAND:
            cause = f"Windows starts no command of more than {_LONGEST_COMMAND} characters"
            raise OSError(errno.ENAMETOOLONG, cause)
    api.change_setting(api.USER, RUN, APP_NAME, line)
    api.change_setting(api.USER, APPROVED, APP_NAME, None)


def _without_console(program: str) -> str:
    quiet = Path(program).with_name("pythonw.exe")
    return str(quiet) if Path(program).name.lower() == "python.exe" and quiet.exists() else program
