"""Where the stock client keeps its data on Windows, and what starts it with the computer."""

import os
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR
from pathlib import Path

from . import api
from .login import RUN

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
