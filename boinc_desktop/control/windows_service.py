"""Starting the core of a Windows service install."""

import contextlib
import time
from pathlib import Path

from ..host.paths import belongs_to_a_service
from ..host.spawning import last_line
from ..host.windows import service
from ..protocol.password_file import PORT_FILE
from .errors import CannotStart, NotAdmitted

_TIMEOUT = 90.0


def bring_up(data_dir: Path) -> bool:
    """Start the service, and return True once it runs. False if this is not its directory."""
    if not belongs_to_a_service(data_dir):
        return False
    from ..host.windows import service_control  # late: a per-user install need not load pywin32

    try:
        if not _is_running():
            service_control.start()
        if _is_running():
            (data_dir / PORT_FILE).open().close()  # fails unless we may control it
            return True
    except PermissionError:
        raise NotAdmitted(
            "The service was installed for another user. To let everybody control it, "
            "run the installer again."
        ) from None
    except OSError as error:
        raise CannotStart(f"The core did not start. {error.strerror}") from None
    output = b""
    with contextlib.suppress(OSError):
        output = (data_dir / service.FAILURE_FILE).read_bytes()
    raise CannotStart("The core did not start. " + last_line(output))


def _is_running() -> bool:
    """Whether the service runs, once it has finished starting or stopping."""
    from ..host.windows.service_control import ServiceState, state

    deadline = time.monotonic() + _TIMEOUT
    while (current := state()) in (ServiceState.START_PENDING, ServiceState.STOP_PENDING):
        if time.monotonic() > deadline:
            break
        time.sleep(0.1)
    return current is ServiceState.RUNNING
