"""Starting the core of a Windows service install."""

import contextlib
import time
from pathlib import Path

from ..host.paths import belongs_to_a_service
from ..host.spawning import last_line
from ..host.windows import service
from ..protocol import templates
from ..protocol.password_file import PORT_FILE
from ..protocol.wording import os_error_text
from .errors import CannotStart, NotAdmitted

_TIMEOUT = 120.0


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
        raise NotAdmitted(templates.OTHER_USERS_SERVICE()) from None
    except OSError as error:
        raise CannotStart(templates.CORE_DID_NOT_START(cause=os_error_text(error))) from None
    output = b""
    with contextlib.suppress(OSError):
        output = (data_dir / service.FAILURE_FILE).read_bytes()
    raise CannotStart(templates.CORE_DID_NOT_START(cause=last_line(output)))


def _is_running() -> bool:
    """Whether the service runs, once it has finished starting or stopping."""
    from ..host.windows.service_control import ServiceState, state

    deadline = time.monotonic() + _TIMEOUT
    while (current := state()) in (ServiceState.START_PENDING, ServiceState.STOP_PENDING):
        if time.monotonic() > deadline:
            break
        time.sleep(0.1)
    return current is ServiceState.RUNNING
