"""The core that a system package runs for the whole computer, and what its gate says.

The gate is a Unix socket. It knows who calls, and tells those who may control the core where
it listens and its password. So nobody needs access to the data directory.
"""

import os
import sys
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

NAME = "boinc-desktop"
FIND, START = b"?", b"!"  # all that can be asked of the gate


@dataclass(frozen=True)
class Service:
    programs: Path = Path("/usr/lib/boinc-desktop")
    data_dir: Path = Path("/var/lib/boinc-desktop")
    gate: Path = Path("/run/boinc-desktop/gate")
    runner: Path = Path("/run/boinc-desktop-runner/socket")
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
    """The gate's answer, sent as a JSON list."""

    status: str
    failure: str = ""
    port: int = 0
    password: str = ""


SYSTEM = Service()


def service_at(directory: Path) -> Service | None:
    """The service, if this is its data directory."""
    same = os.path.realpath(directory) == os.path.realpath(SYSTEM.data_dir)
    return SYSTEM if same and sys.platform == "linux" else None


def own_service() -> Service | None:
    """The service, if this program came in its package."""
    return SYSTEM if Path(os.path.realpath(sys.executable)).parent == SYSTEM.programs else None
