"""The runner of the system service, which has a user of its own and outlives the core."""

import asyncio
import errno
import socket
import time

from ...host.linux.service import is_user, peer_of
from ...host.service import Service
from ..layout import Layout
from .line import SocketRunner

_PATIENCE = 10.0  # it starts along with the core


class ServedRunner(SocketRunner):
    def __init__(self, layout: Layout, service: Service) -> None:
        super().__init__(layout)
        self._service = service

    async def _reach(self) -> socket.socket:
        deadline = time.monotonic() + _PATIENCE
        while True:
            line = socket.socket(socket.AF_UNIX)
            line.setblocking(False)
            failed = line.connect_ex(str(self._service.runner))
            if not failed and is_user(peer_of(line), self._service.app_user):
                return line
            line.close()
            if time.monotonic() > deadline:
                raise OSError(errno.EAGAIN, "the service boinc-desktop-runner is not running")
            await asyncio.sleep(0.1)
