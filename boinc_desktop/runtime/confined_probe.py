"""Runs a GPU probe as a GPU task would run: as its user, in its sandbox, with its variables.

It is a task of the throw-away project in `Layout.trial`, so only one can run at a time.
"""

import asyncio
import contextlib
import os
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from ..host import probe_process
from ..host.gpus.variables import driver_variables
from ..host.probe import ProbeUnavailable
from . import runner_protocol, trees
from .layout import Layout
from .runner import Runner
from .shmem import SEGMENT_BYTES, SEGMENT_FILE
from .slots import STDERR_FILE, AppUser, Slot
from .system import users

T = TypeVar("T")

_PROJECT = "trial"
_MOST_BYTES = 1 << 20
_ANSWER = re.compile(rb'\[".*\]$', re.MULTILINE)  # among what drivers print, in whole lines or not


async def ask(
    layout: Layout, runner: Runner, probe: Callable[[], T], devices: Sequence[str], timeout: float
) -> T:
    """The probe's answer. Raises `ProbeUnavailable` as it does, and OSError if it cannot start."""
    hello, trial = await runner.ready(), layout.trial
    slot = Slot(trial, 0, user := AppUser(hello.uid, hello.gid))
    request = runner_protocol.StartApp(
        hello.level,
        _PROJECT,
        slot.number,
        argv=[],
        devices=devices,
        drivers=driver_variables(os.environ),
        probe=probe_process.request_for(probe, (), 0, timeout),
    )
    try:
        for directory in (trial.root, *trial.open_to_apps, trial.project(_PROJECT)):
            directory.mkdir(parents=True, exist_ok=True)
            directory.chmod(0o755)
        users.let_apps_write(trial.project(_PROJECT), user, ())
        slot.create()
        slot.write(SEGMENT_FILE, bytes(SEGMENT_BYTES))
        slot.write(STDERR_FILE, b"")
        async with probe_process.time_limit(timeout):
            ended = await _run(runner, request)
        printed = slot.read(STDERR_FILE, _MOST_BYTES, from_end=True) or b""
    finally:
        await asyncio.to_thread(trees.remove, trial.root)
    last_line = printed.strip().rpartition(b"\n")[2]
    if ended.signal or ended.exit_code < 0:  # on Windows a crash is an exit code
        raise probe_process.exit_error(-ended.signal or ended.exit_code & 0xFFFFFFFF)
    if ended.exit_code:  # Python itself did not come up
        raise OSError(0, last_line.decode(errors="replace") or f"status {ended.exit_code}")
    return probe_process.answer_of(probe, [last_line, *_ANSWER.findall(printed)][-1])


async def _run(runner: Runner, request: runner_protocol.StartApp) -> runner_protocol.Ended:
    with contextlib.closing(await runner.connect()) as supervisor:
        supervisor.send(request)
        while message := await supervisor.receive():
            if isinstance(message, runner_protocol.StartRefused):
                raise OSError(message.errno, message.error)
            if isinstance(message, runner_protocol.Ended):
                return message
    raise ProbeUnavailable("its supervisor was killed")
