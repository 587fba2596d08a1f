"""Where the core's files go by default."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from .service import NAME, own_service, service_at


def default_data_dir() -> Path:
    """The one that the manager and the command line look at."""
    return _installed_data_dir() or users_own_data_dir()


def belongs_to_a_service(directory: Path) -> bool:
    """Its core is then shared by the computer's users, and it is closed to them."""
    return bool(service_at(directory)) or Path(os.path.abspath(directory)) == _installed_data_dir()


def _installed_data_dir() -> Path | None:
    """The service's, if this program was installed with one."""
    if sys.platform == "win32":
        from .windows.service import data_dir

        return data_dir()
    if sys.platform == "darwin":
        from .macos.daemon import data_dir

        return data_dir()
    return service.data_dir if (service := own_service()) else None


def core_data_dir(named: str | None) -> Path:
    """Raises an OSError for the service's, where another user's core would leave stray files."""
    directory = Path(named or users_own_data_dir()).expanduser().resolve()
    if (
        sys.platform != "win32"
        and service_at(directory)
        and directory.stat().st_uid != os.geteuid()
    ):
        raise OSError(f"{directory} is the service's. To start that: sudo service {NAME} start")
    return directory


def users_own_data_dir() -> Path:
    return user_data_path("boinc-desktop", appauthor=False)
