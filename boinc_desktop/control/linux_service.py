"""Finding and starting the core of the Linux service, through its gate."""

import contextlib
import json
import shlex
import socket
import sys
import time
from pathlib import Path

from ..host.service import FIND, NAME, START, LauncherReply, Service, Status, service_at
from ..protocol.password_file import password_in
from .client import Client
from .connection import TIMEOUT, Endpoint
from .errors import CannotStart, NotAdmitted, Unreachable

_START_TIMEOUT = 120.0  # the core before it may still be ending its tasks


def service_endpoint(service: Service) -> Endpoint:
    word = _ask(service, FIND)
    if word.status == Status.FAILED:
        raise Unreachable(f"The service's core failed, and will be tried again. {word.failure}")
    if word.status != Status.RUNNING:
        raise Unreachable("The service's core is not running.")
    return _endpoint(word)


def bring_up(data_dir: Path) -> bool:
    """True once the service's core answers; False if this is not its directory."""
    if not (service := service_at(data_dir)):
        return False
    deadline, question = time.monotonic() + _START_TIMEOUT, START
    while time.monotonic() < deadline:
        try:
            word = _ask(service, question)
        except Unreachable as error:
            raise CannotStart(str(error)) from None
        if word.status == Status.FAILED:
            raise CannotStart(f"The core did not start. {word.failure}")
        if word.status == Status.RUNNING:
            with contextlib.suppress(Unreachable), Client(_endpoint(word)):
                return True
        question = START if word.status == Status.STOPPED else FIND
        time.sleep(0.1)
    raise CannotStart("The core did not start. It does not answer.")


def _endpoint(word: LauncherReply) -> Endpoint:
    return Endpoint(port=word.port, password=password_in(bytes.fromhex(word.password)))


def _ask(service: Service, question: bytes) -> LauncherReply:
    if sys.platform == "win32":
        raise Unreachable("Windows has no gate.")
    from ..host.linux.service import own_name

    try:
        with socket.socket(socket.AF_UNIX) as launcher:
            launcher.settimeout(TIMEOUT)
            launcher.connect(str(service.launcher))
            answer = b""
            with contextlib.suppress(BrokenPipeError):  # a stranger is answered unheard
                launcher.sendall(question)
            with contextlib.suppress(ConnectionResetError):
                while part := launcher.recv(1 << 16):
                    answer += part
        word = LauncherReply(*json.loads(answer))
    except (OSError, ValueError, TypeError):
        raise Unreachable(
            f"The service is not running. To start it: sudo service {NAME} start"
        ) from None
    if word.status == Status.NOT_ADMITTED:
        command = shlex.join(["sudo", "usermod", "-aG", service.group, own_name()])
        raise NotAdmitted(
            f"Only members of the group {service.group} may control computing here. "
            f"An administrator can add you, with no need to log in again: {command}"
        )
    return word
