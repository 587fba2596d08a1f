"""Finding the core of a data directory on this computer, and starting one.

A user's own core writes its port and password into its directory. The core of a system service is
started by that system's `bring_up`, never as our child.
"""

import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from .. import APP_NAME
from ..host.paths import CORE_COMMAND
from ..host.service import service_at
from ..host.spawning import WINDOWLESS, last_line, read_tail
from ..protocol import templates
from ..protocol.password_file import PASSWORD_FILE, PORT_FILE, password_in
from ..protocol.wording import error_text
from .client import Client
from .connection import Endpoint
from .errors import CannotStart, ControlError, Unreachable, WrongPassword
from .linux_service import service_endpoint

if sys.platform == "win32":
    from .windows_service import bring_up
elif sys.platform == "darwin":
    from .macos_daemon import bring_up
else:
    from .linux_service import bring_up

_START_TIMEOUT = 60.0
# Our core exits at once if another program has just started one, which holds the lock.
# We then wait this long for that other core to answer.
_OTHER_CORE_TIMEOUT = 3.0


def local_endpoint(data_dir: Path) -> Endpoint:
    """Where the directory's core last listened, and its password."""
    if service := service_at(data_dir):
        return service_endpoint(service)
    try:
        port = int((data_dir / PORT_FILE).read_bytes())
        password = password_in((data_dir / PASSWORD_FILE).read_bytes())
    except PermissionError as error:
        raise ControlError(templates.NOT_ALLOWED_TO_READ(file=error.filename)) from None
    except (OSError, ValueError):
        port, password = 0, ""
    if not 0 < port < 1 << 16:
        raise Unreachable(templates.CORE_NOT_RUNNING(program=APP_NAME, directory=data_dir))
    return Endpoint(port=port, password=password)


def find_core(data_dir: Path) -> Client:
    """Connect to the directory's core. Raises `Unreachable` if none runs."""
    return Client(local_endpoint(data_dir))


def find_or_start_core(data_dir: Path, flags: Sequence[str] = ()) -> Client:
    """Connect to the directory's core, starting it if need be. It outlives this process."""
    if bring_up(data_dir):
        return find_core(data_dir)
    try:
        return find_core(data_dir)
    except (Unreachable, WrongPassword):  # another program may have taken its old port
        pass
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            [*CORE_COMMAND, "--dir", str(data_dir.absolute()), "--redirectio", *flags],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            creationflags=WINDOWLESS,
        )
        threading.Thread(target=process.wait, name="core reaper", daemon=True).start()
        return await_core(data_dir, process, output)


def await_core(data_dir: Path, process: "subprocess.Popen[bytes]", output: IO[bytes]) -> Client:
    """Connect to a core that is starting. If it fails, the last line of `output` says why."""
    deadline = time.monotonic() + _START_TIMEOUT
    while True:
        try:
            return find_core(data_dir)
        except (Unreachable, WrongPassword) as error:
            if process.poll() is not None:
                deadline = min(deadline, time.monotonic() + _OTHER_CORE_TIMEOUT)
            if time.monotonic() > deadline:
                cause = last_line(read_tail(output)) or error_text(error)
                raise CannotStart(templates.CORE_DID_NOT_START(cause=cause)) from None
        time.sleep(0.05)
