"""Starting with the desktop, through the user's Run key.

Where the stock client keeps its data on Windows, and what starts it with the computer.
"""

import errno
import os
import subprocess
from collections.abc import Sequence
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR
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


SETUP = r"SOFTWARE\Space Sciences Laboratory, U.C. Berkeley\BOINC Setup"
SERVICE = r"SYSTEM\CurrentControlSet\Services\BOINC"
MUTEX = r"Global\BoincSingleInstance"
_AUTOMATIC = 2
_SYNCHRONIZE = 0x00100000
_ACCESS_DENIED = 5

Command = tuple[str, ...]


def data_dirs(root: Path, home: Path) -> list[Path]:
    """The likeliest first."""
    usual = Path(os.environ.get("PROGRAMDATA", r"C:\ProgramData"), "BOINC")
    configured = api.text_setting(api.MACHINE, SETUP, "DATADIR")
    return [Path(configured), usual] if configured else [usual]


def runs_unseen(directory: Path) -> bool:
    """It takes no lock file here, and as a service it hides its directory. Its mutex shows."""
    if not _is_installed(directory):
        return False
    open_mutex = api.function("kernel32.OpenMutexW", HANDLE, DWORD, BOOL, LPCWSTR)
    if mutex := open_mutex(_SYNCHRONIZE, False, MUTEX):
        api.close(mutex)
        return True
    return api.last_error() == _ACCESS_DENIED


def autostart_off_command(directory: Path, root: Path) -> Command | None:
    """What stops the client of `directory` from starting by itself; None if it does not."""
    if not _is_installed(directory):
        return None
    if api.setting(api.MACHINE, SERVICE, "Start") == _AUTOMATIC:
        return "sc.exe", "config", "BOINC", "start=", "disabled"
    for hive, short in ((api.USER, "HKCU"), (api.MACHINE, "HKLM")):
        if api.text_setting(hive, RUN, "boincmgr"):  # its Manager starts the client
            return "reg.exe", "delete", f"{short}\\{RUN}", "/v", "boincmgr", "/f"
    return None


def _is_installed(directory: Path) -> bool:
    return data_dirs(Path(), Path())[0].resolve() == directory.resolve()
