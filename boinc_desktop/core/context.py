"""What the drivers and GUI RPC operations of one core share."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeVar

from ..engine.engine import Changes
from ..model.keys import ProjectId
from ..runtime.layout import Layout
from .loop import Loop

D = TypeVar("D", bound="Driver")

logger = logging.getLogger(__name__)


class StartupError(Exception):
    """The core cannot start. The message names the cause."""


class Context:
    """The loop, the state, the data directory, the flags and the drivers of one core."""

    def __init__(self, loop: Loop, layout: Layout, flags: Mapping[str, Any]) -> None:
        self.loop = loop
        self.state = loop.state
        self.layout = layout
        self.flags = flags  # the command-line flags that were given, by name without dashes
        self.drivers: list[Driver] = []

    def on_new_project(self, act: Callable[[ProjectId], None]) -> None:
        """Call `act` after the turn in which a project is added."""
        projects = self.state.projects

        def listen(changes: Changes) -> None:
            for project, old in changes.get(projects, {}).items():
                if old is None and project in projects:
                    act(project)

        self.loop.listen(listen)

    def driver(self, kind: type[D]) -> D:
        return next(driver for driver in self.drivers if isinstance(driver, kind))


class Driver:
    """Performs some of the engine's effects, and posts what happened as events.

    `__init__` registers its effects with `Loop.route`. `start` runs before the engine's first turn.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
        self.loop = context.loop
        self.layout = context.layout
        self._background: set[asyncio.Task[Any]] = set()

    async def start(self) -> None:
        """Post the events that the engine needs before it plans anything."""

    async def close(self) -> None:
        # A task can miss one cancellation: asyncio.wait_for drops it when its result comes first.
        while waiting := [task for task in self._background if not task.done()]:
            for task in waiting:
                task.cancel()
            await asyncio.wait(waiting, timeout=1)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run `work` until it ends or the driver closes."""
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self._background.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("%s failed", type(self).__name__, exc_info=error)
