"""Starting at login, by the user's Run key, and finding a stock client and what starts it."""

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
_MAX_RUN_COMMAND = 260

STOCK_SETUP = r"SOFTWARE\Space Sciences Laboratory, U.C. Berkeley\BOINC Setup"
STOCK_SERVICE = r"SYSTEM\CurrentControlSet\Services\BOINC"
STOCK_MUTEX = r"Global\BoincSingleInstance"
_SERVICE_AUTO_START = 2
_SYNCHRONIZE = 0x00100000
_ERROR_ACCESS_DENIED = 5

Command = tuple[str, ...]


def starts_at_login() -> bool:
    approval = api.reg_value(api.HKCU, APPROVED, APP_NAME)
    turned_off = isinstance(approval, bytes) and int.from_bytes(approval[:1]) & 1
    return bool(api.reg_string(api.HKCU, RUN, APP_NAME)) and not turned_off


def start_at_login(command: Sequence[str] | None) -> None:
    """Have `command` start at login, or with None, nothing. It may raise `OSError`."""
    line = None
    if command is not None:
        line = subprocess.list2cmdline([_without_console(command[0]), *command[1:]])
        if len(line) > _MAX_RUN_COMMAND:
            cause = f"Windows starts no command of more than {_MAX_RUN_COMMAND} characters"
            raise OSError(errno.ENAMETOOLONG, cause)
    api.set_reg_value(api.HKCU, RUN, APP_NAME, line)
    api.set_reg_value(api.HKCU, APPROVED, APP_NAME, None)


def _without_console(program: str) -> str:
    pythonw = Path(program).with_name("pythonw.exe")
    return (
        str(pythonw) if Path(program).name.lower() == "python.exe" and pythonw.exists() else program
    )


# The stock client


def data_dirs(root: Path, home: Path) -> list[Path]:
    """Where a stock client may keep its data, the likeliest first."""
    usual = Path(os.environ.get("PROGRAMDATA", r"C:\ProgramData"), "BOINC")
    configured = api.reg_string(api.HKLM, STOCK_SETUP, "DATADIR")
    return [Path(configured), usual] if configured else [usual]


def stock_client_runs(directory: Path) -> bool:
    """Whether a stock client runs in `directory`, going by its mutex.

    On Windows it takes no lock file, and as a service its directory is closed to other users.
    """
    if not _is_installed(directory):
        return False
    open_mutex = api.function("kernel32.OpenMutexW", HANDLE, DWORD, BOOL, LPCWSTR)
    if mutex := open_mutex(_SYNCHRONIZE, False, STOCK_MUTEX):
        api.close_handle(mutex)
        return True
    return api.last_error() == _ERROR_ACCESS_DENIED


def autostart_off_command(directory: Path, root: Path) -> Command | None:
    """The command that keeps the client of `directory` from starting by itself, if it does."""
    if not _is_installed(directory):
        return None
    if api.reg_value(api.HKLM, STOCK_SERVICE, "Start") == _SERVICE_AUTO_START:
        return "sc.exe", "config", "BOINC", "start=", "disabled"
    for hive, short in ((api.HKCU, "HKCU"), (api.HKLM, "HKLM")):
        if api.reg_string(hive, RUN, "boincmgr"):  # its Manager starts the client
            return "reg.exe", "delete", f"{short}\\{RUN}", "/v", "boincmgr", "/f"
    return None


def _is_installed(directory: Path) -> bool:
    return data_dirs(Path(), Path())[0].resolve() == directory.resolve()
