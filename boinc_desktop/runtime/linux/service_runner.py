"""The core's connection to the system service's runner, which has a user of its own."""

import asyncio
import errno
import socket
import time

from ...host.linux.service import is_user, peer_of
from ...host.service import Service
from ..layout import Layout
from ..posix.runner_client import SocketRunner

_TIMEOUT = 10.0  # the runner starts along with the core, and may not be listening yet


class ServiceRunner(SocketRunner):
    """Connects to the service's socket, and accepts only the app user at its other end."""

    def __init__(self, layout: Layout, service: Service) -> None:
        super().__init__(layout)
        self._service = service

    async def _open_socket(self) -> socket.socket:
        deadline = time.monotonic() + _TIMEOUT
        while True:
            connection = socket.socket(socket.AF_UNIX)
            connection.setblocking(False)
            failed = connection.connect_ex(str(self._service.runner))
            if not failed and is_user(peer_of(connection), self._service.app_user):
                return connection
            connection.close()
            if time.monotonic() > deadline:
                raise OSError(errno.EAGAIN, "the service boinc-desktop-runner is not running")
            await asyncio.sleep(0.1)
