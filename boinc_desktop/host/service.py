"""The Linux system service, whose core works for the whole computer, and its launcher's protocol.

The service launcher (`core/linux_service.py`) listens on a Unix socket, so it knows who calls. It
gives the core's port and password to those who may control the core, and so nobody needs access to
the data directory. The launcher and the runner import this module, so it uses only the standard
library.

The launcher's socket is open to all: the group database decides at each call, so a new member needs
no new login. Each end of the runner's socket accepts only the other's user. The data directory
belongs to the apps' group, which may only pass through it; the core is in that group so that it can
collect and delete their files. The app user's home is for VirtualBox and container engines. Nothing
is set-uid or has a capability, and only `prepare-gpus` runs as root, for NVIDIA's device files.
"""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

NAME = "boinc-desktop"
FIND, START = b"?", b"!"  # the two requests that the service launcher takes


class Service(NamedTuple):
    """The paths, users and group that the package sets up."""

    programs: Path = Path("/usr/lib/boinc-desktop")
    data_dir: Path = Path("/var/lib/boinc-desktop")
    launcher: Path = Path("/run/boinc-desktop/gate")  # the service launcher's socket
    runner: Path = Path("/run/boinc-desktop-runner/socket")  # the runner's
    core_user: str = "boinc-desktop-core"
    app_user: str = "boinc-desktop-app"
    group: str = "boinc-desktop"  # of the people who may control it


class Status(StrEnum):
    NOT_ADMITTED = "not admitted"
    STOPPED = "stopped"
    FAILED = "failed"
    BUSY = "busy"  # starting or stopping
    RUNNING = "running"


class LauncherReply(NamedTuple):
    """The service launcher's answer to either request, sent as a JSON list."""

    status: str
    failure: str = ""
    port: int = 0
    password: str = ""  # the content of the password file, in hexadecimal
    wording: str = ""  # of `failure`


SYSTEM = Service()


def service_at(directory: Path) -> Service | None:
    """The service, if this is its data directory."""
    same = os.path.realpath(directory) == os.path.realpath(SYSTEM.data_dir)
    return SYSTEM if same and sys.platform == "linux" else None


def own_service() -> Service | None:
    """The service, if this program came in its package."""
    return SYSTEM if Path(os.path.realpath(sys.executable)).parent == SYSTEM.programs else None
