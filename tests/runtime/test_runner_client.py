"""The core's socket to the runner."""

import asyncio
import socket
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no runner process")


def test_more_starts_than_the_socket_holds_wait_for_the_runner(tmp_path):
    from boinc_desktop.runtime import runner_protocol
    from boinc_desktop.runtime.layout import Layout
    from boinc_desktop.runtime.posix.runner_client import SocketRunner

    class Slow(SocketRunner):
        async def _open_socket(self):
            return ours

    async def start_many():
        runner = Slow(Layout(tmp_path))
        await runner.ready()
        starts = [asyncio.create_task(runner.connect()) for _ in range(40)]
        await asyncio.sleep(0)  # each has now tried once
        for _ in starts:
            for descriptor in (await asyncio.to_thread(socket.recv_fds, theirs, 1, 1))[1]:
                socket.close(descriptor)
        for supervisor in await asyncio.gather(*starts):
            supervisor.close()
        await runner.close()

    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        theirs.settimeout(30)
        theirs.sendall(runner_protocol.encode(runner_protocol.Hello("none", "", 0, 0, "")))
        asyncio.run(start_many())
