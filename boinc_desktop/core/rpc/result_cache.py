"""A cache of each task's <result> and <workunit>, for `get_results` and `get_state`.

A manager lists thousands of tasks every second, and hardly any of them have changed. A task's XML
is written again when its row changes, and at every listing while it has a slot. All tasks are
written again when `explain.task_view_inputs` changes, or when the clock passes a time at which some
task's reason for waiting does.
"""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from msgspec.structs import replace

from ...engine import explain, views
from ...engine.engine import Changes
from ...engine.state import State
from ...model.keys import Key
from ...model.tasks import Task
from ...protocol.codec import SeriesWriter, emit
from ...protocol.gui_rpc import TaskView
from .stock_compat import for_stock_readers

V = TypeVar("V")

_BATCH_SIZE = 100  # tasks written before other requests get a turn


class _LazyDict(dict[Key, V]):
    """Makes a value when its key is first looked up."""

    def __init__(self, make: Callable[[Key], V]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> V:
        value = self[key] = self._make(key)
        return value


class ResultCache:
    """The XML for one kind of reader: those that know our extensions, or those that do not.

    Await `prepare`, then take all the XML of one reply without awaiting anything else.
    """

    def __init__(self, state: State, extended: bool) -> None:
        self._state = state
        self.for_reader: Callable[[str], str] = str if extended else for_stock_readers
        self._writer = SeriesWriter(TaskView, self.for_reader)
        self._results = _LazyDict(self._write_result)
        self._workunits = _LazyDict(self._write_workunit)
        self._inputs: object = None
        self._now, self._expires_at = 0.0, math.inf

    def invalidate(self, changes: Changes) -> None:
        for key in changes.get(self._state.tasks, ()):
            self._results.pop(key, None)
            self._workunits.pop(key, None)

    async def prepare(self, workunits: bool = False) -> None:
        """Drop what is outdated. If much is missing, write it in batches, yielding in between."""
        tasks = self._state.tasks
        self._clear_if_outdated()
        for cache in (self._results, self._workunits) if workunits else (self._results,):
            keys = list(tasks.keys()) if len(tasks) - len(cache) > _BATCH_SIZE else []
            for start in range(0, len(keys), _BATCH_SIZE):
                for key in keys[start : start + _BATCH_SIZE]:
                    if key in tasks:
                        cache[key]  # the look-up writes it
                await asyncio.sleep(0)
                self._clear_if_outdated()
        for task in self._state.tasks_by_slot:
            self._results.pop(task.key, None)

    def results(self, keys: Iterable[Key]) -> Iterable[str]:
        return map(self._results.__getitem__, keys)

    def workunits(self, keys: Iterable[Key]) -> Collection[str]:
        """The workunits of some tasks of one project. One that tasks share is given once."""
        return dict(map(self._workunits.__getitem__, keys)).values()

    def _clear_if_outdated(self) -> None:
        inputs, now = explain.task_view_inputs(self._state), time.time()
        if inputs != self._inputs or not self._now <= now < self._expires_at:
            self._results.clear()
            self._inputs, self._expires_at = inputs, math.inf
        self._now = now

    def _write_workunit(self, key: Key) -> tuple[str, str]:
        task = self._state.tasks[key]
        workunit = replace(task.workunit, version_num=task.result.version_num)
        return workunit.name, self.for_reader(emit(workunit))

    def _write_result(self, key: Key) -> str:
        task = self._state.tasks[key]
        view = views.task_view(self._state, task, self._now)
        self._expire_with(task, view.estimated_cpu_time_remaining)
        return self._writer.emit(view)

    def _expire_with(self, task: Task, seconds_left: float) -> None:
        """Have the cache expire when time alone changes why `task` is waiting."""
        usage = self._state.version_usage.get(task.version)
        if task.postponed_until > self._now:
            self._expires_at = min(self._expires_at, task.postponed_until)
        elif usage is not None and task.slot is None and not task.outcome:
            too_late_at = explain.will_miss_deadline_after(task, usage, seconds_left)
            for moment in (too_late_at, task.result.report_deadline):
                if self._now <= moment < self._expires_at:
                    self._expires_at = moment
