"""Finds and starts the core of the Linux service, by asking the service launcher."""

import contextlib
import json
import shlex
import socket
import sys
import time
from pathlib import Path

from ..host.service import FIND, NAME, START, LauncherReply, Service, Status, service_at
from ..protocol import templates
from ..protocol.password_file import password_in
from ..protocol.wording import error_text, with_wording
from .client import Client
from .connection import TIMEOUT, Endpoint
from .errors import CannotStart, NotAdmitted, Unreachable

_START_TIMEOUT = 120.0  # the core before it may still be ending its tasks


def service_endpoint(service: Service) -> Endpoint:
    """The running core's port and password. Raises Unreachable or NotAdmitted."""
    reply = _ask(service, FIND)
    if reply.status == Status.FAILED:
        raise Unreachable(templates.SERVICE_CORE_FAILED(cause=_failure(reply)))
    if reply.status != Status.RUNNING:
        raise Unreachable(templates.SERVICE_CORE_STOPPED())
    return _endpoint(reply)


def bring_up(data_dir: Path) -> bool:
    """Start the service's core and wait until it answers. False if this is not its directory."""
    if not (service := service_at(data_dir)):
        return False
    deadline, request = time.monotonic() + _START_TIMEOUT, START
    while time.monotonic() < deadline:
        try:
            reply = _ask(service, request)
        except Unreachable as error:
            raise CannotStart(error_text(error)) from None
        if reply.status == Status.FAILED:
            raise CannotStart(templates.CORE_DID_NOT_START(cause=_failure(reply)))
        if reply.status == Status.RUNNING:
            with contextlib.suppress(Unreachable), Client(_endpoint(reply)):
                return True
        request = START if reply.status == Status.STOPPED else FIND
        time.sleep(0.1)
    raise CannotStart(templates.CORE_DID_NOT_START(cause=templates.CORE_SILENT()))


def _failure(reply: LauncherReply) -> str:
    return with_wording(reply.failure, reply.wording)


def _endpoint(reply: LauncherReply) -> Endpoint:
    return Endpoint(port=reply.port, password=password_in(bytes.fromhex(reply.password)))


def _ask(service: Service, request: bytes) -> LauncherReply:
    if sys.platform == "win32":
        raise Unreachable("Windows has no service launcher.")
    from ..host.linux.service import own_name

    try:
        with socket.socket(socket.AF_UNIX) as launcher:
            launcher.settimeout(TIMEOUT)
            launcher.connect(str(service.launcher))
            answer = b""
            with contextlib.suppress(BrokenPipeError):  # one who is not admitted is not read
                launcher.sendall(request)
            with contextlib.suppress(ConnectionResetError):
                while part := launcher.recv(1 << 16):
                    answer += part
        reply = LauncherReply(*json.loads(answer))
    except (OSError, ValueError, TypeError):
        raise Unreachable(templates.SERVICE_STOPPED(command=f"sudo service {NAME} start")) from None
    if reply.status == Status.NOT_ADMITTED:
        command = shlex.join(["sudo", "usermod", "-aG", service.group, own_name()])
        raise NotAdmitted(templates.NOT_IN_GROUP(group=service.group, command=command))
    return reply
