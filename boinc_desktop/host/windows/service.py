"""The Windows service's name, registry key, data directory and account.

Every command looks for the data directory here, so what needs pywin32 is in `service_control.py`.
"""

import hashlib
import struct
import sys
from pathlib import Path

from ... import APP_NAME
from . import api

NAME = "BOINCDesktop"
KEY = rf"Software\{APP_NAME}"  # in HKLM, with the values Programs, Data and Controller
FAILURE_FILE = "stderrdae.txt"


def data_dir() -> Path | None:
    """The service's data directory, if this program was installed with it."""
    programs, data = (api.reg_string(api.HKLM, KEY, name) for name in ("Programs", "Data"))
    ours = programs and data and Path(programs).resolve() == Path(sys.executable).resolve().parent
    return Path(data) if ours else None


def account_sid(name: str = NAME) -> str:
    """The SID of a service's virtual account. It follows from the name, even with no service."""
    digest = hashlib.sha1(name.upper().encode("utf-16-le"), usedforsecurity=False).digest()
    return "S-1-5-80-" + "-".join(map(str, struct.unpack("<5I", digest)))
