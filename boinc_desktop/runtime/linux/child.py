"""A runner that is the core's own child."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ...model.launch import Level
from ..layout import Layout
from ..runner import RUNNER_FLAG
from .line import SocketRunner


class ChildRunner(SocketRunner):
    """`module` is run with the data directory and the levels, and the socket as its input."""

    def __init__(
        self, layout: Layout, levels: Sequence[Level], module: str = f"{__package__}.runner"
    ) -> None:
        super().__init__(layout)
        self._levels, self._module = levels, module
        self._process: subprocess.Popen[bytes] | None = None

    async def _reach(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        command, environment = _command(self._module)
        with theirs:
            try:
                self._process = subprocess.Popen(
                    [*command, str(self._layout.root), *(level.value for level in self._levels)],
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    cwd="/",
                    env=environment,
                    start_new_session=True,
                )
            except OSError:
                ours.close()
                raise
        return ours

    async def close(self) -> None:
        process, self._process = self._process, None
        await super().close()
        if process:
            try:
                await asyncio.to_thread(process.wait, 5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def _command(module: str) -> tuple[list[str], dict[str, str]]:
    if getattr(sys, "frozen", False):
        return [sys.executable, RUNNER_FLAG], dict(os.environ)
    # Without site-packages it starts faster, and it needs nothing from there.
    home = str(Path(__file__).parents[3])
    return [sys.executable, "-S", "-P", "-m", module], os.environ | {"PYTHONPATH": home}
