"""Starting the core that the macOS package installs as a launchd daemon."""

import time
from pathlib import Path

from ..host import lock
from ..host.macos import launchd
from ..protocol import templates
from ..protocol.password_file import PORT_FILE
from .errors import CannotStart, NotAdmitted

_TIMEOUT = 120.0  # the core before it may still be ending its tasks


def bring_up(data_dir: Path) -> bool:
    """Start the daemon and wait until it listens. False if `data_dir` is not the daemon's."""
    if launchd.data_dir() != data_dir.absolute():
        return False
    deadline = time.monotonic() + _TIMEOUT
    _start()
    while lock.holder(data_dir) is None or not (data_dir / PORT_FILE).exists():
        if time.monotonic() > deadline:
            cause = templates.SEE_FILE(path=str(data_dir / "stderrdae.txt"))
            raise CannotStart(templates.CORE_DID_NOT_START(cause=cause))
        time.sleep(0.5)
        _start()  # launchd may miss a change
    return True


def _start() -> None:
    try:
        launchd.start()
    except OSError:
        raise NotAdmitted(templates.ONLY_ADMINISTRATORS()) from None
