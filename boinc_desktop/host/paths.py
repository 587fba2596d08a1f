"""Where the core's files go by default.

Where the files that we ship are: inside the package once installed, else beside it.

The command lines that start our own three programs, from a bundle or from Python.
"""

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
        from .macos.launchd import data_dir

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


_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "resources"

RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"


FROZEN: bool = getattr(sys, "frozen", False)


def _command(program: str, module: str) -> tuple[str, ...]:
    if FROZEN:
        suffix = ".exe" if sys.platform == "win32" else ""
        return (str(Path(sys.executable).with_name(program + suffix)),)
    return (sys.executable, "-P", "-m", module)


# On Windows the command line has a console, so the manager is a program of its own.
_MANAGER = "boinc-desktop-manager" if sys.platform == "win32" else "boinc-desktop"

MANAGER_COMMAND = _command(_MANAGER, "boinc_desktop.cli")
CORE_COMMAND = _command("boinc-desktop-core", "boinc_desktop.core")
SERVER_COMMAND = _command("boinc-reference-server", "server_reference")
