"""Where the core's files go by default."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from .service import NAME, own_service, service_at


def default_data_dir() -> Path:
    """The one that the manager and the command line look at."""
    return service.data_dir if (service := own_service()) else _users_own()


def core_data_dir(named: str | None) -> Path:
    """Raises an OSError for the service's, where another user's core would leave stray files."""
    directory = Path(named or _users_own()).expanduser().resolve()
    if (
        sys.platform != "win32"
        and service_at(directory)
        and directory.stat().st_uid != os.geteuid()
    ):
        raise OSError(f"{directory} is the service's. To start that: sudo service {NAME} start")
    return directory


def _users_own() -> Path:
    return user_data_path("boinc-desktop", appauthor=False)
