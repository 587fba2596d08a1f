"""Keeps the computer awake while tasks run, if the volunteer wants that."""

import asyncio
import contextlib

from ...engine.machine import Changes
from ...engine.messages.life import Logged
from ...engine.state import State
from ...host.answers import CannotTell
from ...host.awake import SOURCE, Hold, inhibit_sleep
from ...model.tasks import Phase
from ...protocol.host import Probe
from ..context import Context, Driver

_LINGER = 30.0  # between two tasks, an idle desktop would go to sleep at once
_WHY = "Science tasks are running"


def _allowed(state: State) -> bool:
    return state.prefs.value.bd_keep_awake and not state.readings.value.on_batteries


def _working(state: State) -> bool:
    return any(run.phase is Phase.RUNNING for run in state.runs)


class Waker(Driver):
    """A part of `HostDriver`."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._changed = asyncio.Event()
        self._lock: Hold | None = None
        self._failure = ""

    async def start(self) -> None:
        self.loop.listen(self._on_change)
        self.spawn(self._follow())

    async def close(self) -> None:
        await super().close()
        self._release()

    async def report(self) -> Probe:
        if self._lock:
            return Probe("keep_awake", True, SOURCE, "the computer is being kept awake")
        try:
            (await asyncio.to_thread(inhibit_sleep, _WHY)).close()
        except CannotTell as error:
            return Probe("keep_awake", detail=str(error))
        return Probe("keep_awake", True, SOURCE, "the computer may sleep")

    def _on_change(self, changes: Changes) -> None:
        state = self.context.state
        news = state.runs in changes or state.prefs in changes or state.readings in changes
        if news and (self._lock or _allowed(state)):
            self._changed.set()

    async def _follow(self) -> None:
        state = self.context.state
        while True:
            await self._changed.wait()
            self._changed.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LINGER):
                    while self._lock and _allowed(state) and not _working(state):
                        await self._changed.wait()
                        self._changed.clear()
            if not (_allowed(state) and _working(state)):
                self._release()
            elif not self._lock:
                await self._hold()

    async def _hold(self) -> None:
        try:
            self._lock, self._failure = await asyncio.to_thread(inhibit_sleep, _WHY), ""
        except CannotTell as error:
            if str(error) != self._failure:
                self._failure = str(error)
                self.loop.post(Logged(f"Cannot keep the computer awake: {error}"))
            await asyncio.sleep(_LINGER)

    def _release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
