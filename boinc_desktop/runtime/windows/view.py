"""What an app is told: its command line and its environment."""

import os
import sys
from pathlib import Path

from . import files

_OF_THE_SYSTEM = (
    "COMMONPROGRAMFILES COMMONPROGRAMFILES(X86) COMMONPROGRAMW6432 COMSPEC NUMBER_OF_PROCESSORS OS "
    "PATH PATHEXT PROCESSOR_ARCHITECTURE PROCESSOR_IDENTIFIER PROCESSOR_LEVEL PROCESSOR_REVISION "
    "PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PROGRAMW6432 SYSTEMDRIVE SYSTEMROOT WINDIR "
    "VBOX_INSTALL_PATH VBOX_MSI_INSTALL_PATH"
)
_HOMES = ("USERPROFILE", "APPDATA", "LOCALAPPDATA")
# VirtualBox and container engines find their user's settings and storage by these.
_OF_THE_SESSION = (*_HOMES, "USERNAME", "USERDOMAIN", "HOMEDRIVE", "HOMEPATH")


def lent_python() -> Path:
    """Windows has no Python for apps, so they get ours."""
    return Path(getattr(sys, "_MEIPASS", sys.base_prefix)) / "python.exe"


def is_python(program: Path) -> bool:
    with files.open_regular(program) as file:
        first = file.readline(256)
    return program.suffix.lower() == ".pyz" or (first.startswith(b"#!") and b"python" in first)


def environment(scratch: str, with_session: bool) -> dict[str, str]:
    names = [*_OF_THE_SYSTEM.split(), *(_OF_THE_SESSION if with_session else ())]
    inherited = {name: os.environ[name] for name in names if name in os.environ}
    return dict.fromkeys(("TEMP", "TMP", *_HOMES), scratch) | inherited
