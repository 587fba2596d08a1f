"""Starting the core of a Windows service install."""

import contextlib
import time
from pathlib import Path

from ..host.paths import belongs_to_a_service
from ..host.spawning import last_line
from ..host.windows import service
from ..host.windows.service import State
from ..protocol.password_file import PORT_FILE
from .errors import CannotStart, NotAdmitted

_TIMEOUT = 90.0


def bring_up(data_dir: Path) -> bool:
    """True once the service runs; False if this is not its directory."""
    if not belongs_to_a_service(data_dir):
        return False
    try:
        if _settled() is not State.RUNNING:
            service.start()
        if _settled() is State.RUNNING:
            (data_dir / PORT_FILE).open().close()  # anybody may see that it runs
            return True
    except PermissionError:
        raise NotAdmitted(
            "The service was installed for another user. To let everybody control it, "
            "run the installer again."
        ) from None
    except OSError as error:
        raise CannotStart(f"The core did not start. {error.strerror}") from None
    said = b""
    with contextlib.suppress(OSError):
        said = (data_dir / service.FAILURE_FILE).read_bytes()
    raise CannotStart("The core did not start. " + last_line(said))


def _settled() -> State:
    deadline = time.monotonic() + _TIMEOUT
    while (state := service.state()) in (State.STARTING, State.STOPPING):
        if time.monotonic() > deadline:
            break
        time.sleep(0.1)
    return state
