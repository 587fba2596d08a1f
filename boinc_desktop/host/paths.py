"""Where things are: our resources, our three programs, and the data directory."""

import os
import sys
from pathlib import Path

from .service import NAME, own_service, service_at

FROZEN: bool = getattr(sys, "frozen", False)  # whether we run from a PyInstaller bundle

# The files that we ship are inside the package once it is installed, and beside it in a checkout.
_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "resources"
RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"


def _command(program: str, module: str) -> tuple[str, ...]:
    """The command line that starts one of our programs, from a bundle or from Python."""
    if FROZEN:
        suffix = ".exe" if sys.platform == "win32" else ""
        return (str(Path(sys.executable).with_name(program + suffix)),)
    return (sys.executable, "-P", "-m", module)


# On Windows the command line has a console, so the manager is a program of its own.
_MANAGER = "boinc-desktop-manager" if sys.platform == "win32" else "boinc-desktop"

MANAGER_COMMAND = _command(_MANAGER, "boinc_desktop.cli")
CORE_COMMAND = _command("boinc-desktop-core", "boinc_desktop.core")
SERVER_COMMAND = _command("boinc-reference-server", "server_reference")


def default_data_dir() -> Path:
    """The directory that the manager and the commands use: the service's, else the user's."""
    return _installed_data_dir() or users_own_data_dir()


def belongs_to_a_service(directory: Path) -> bool:
    """Whether this is a system service's data directory.

    Its core is then shared by the computer's users, who may not enter the directory.
    """
    return bool(service_at(directory)) or Path(os.path.abspath(directory)) == _installed_data_dir()


def _installed_data_dir() -> Path | None:
    """The service's data directory, if this program was installed with a service."""
    if sys.platform == "win32":
        from .windows.service import data_dir

        return data_dir()
    if sys.platform == "darwin":
        from .macos.launchd import data_dir

        return data_dir()
    return service.data_dir if (service := own_service()) else None


def core_data_dir(named: str | None) -> Path:
    """The directory for a core that is starting: the one `named` by --dir, else the user's.

    Raises OSError if it is the service's and we are another user, whose core would leave stray
    files in it.
    """
    directory = Path(named or users_own_data_dir()).expanduser().resolve()
    if (
        sys.platform != "win32"
        and service_at(directory)
        and directory.stat().st_uid != os.geteuid()
    ):
        raise OSError(f"{directory} is the service's. To start that: sudo service {NAME} start")
    return directory


def users_own_data_dir() -> Path:
    from platformdirs import user_data_path  # late, as the service launcher imports no library

    return user_data_path("boinc-desktop", appauthor=False)
