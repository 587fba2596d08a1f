"""The text of each task in a listing, kept for as long as it is true.

A manager lists thousands of tasks every second, and hardly any of them have changed.
"""

from __future__ import annotations

import asyncio
import math
import re
import time
from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from msgspec.structs import replace

from ...engine import explain, sched_inputs, views
from ...engine.engine import Changes
from ...engine.state import State
from ...model.keys import Key
from ...model.tasks import Task
from ...policy.estimates import remaining
from ...protocol.codec import emit
from ...protocol.xml_reader import escape
from .stock_compat import SURELY_FITS, for_stock_readers

V = TypeVar("V")

_AT_A_TIME = 200  # texts, between which other requests get their turn
# What differs between waiting tasks that are alike, in the order in which it is written.
_BLANKS = re.compile(
    r"<(name|wu_name|report_deadline|received_time|estimated_cpu_time_remaining)>[^<]*"
)


class _Kept(dict[Key, V]):
    def __init__(self, make: Callable[[Key], V]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> V:
        value = self[key] = self._make(key)
        return value


class ResultCache:
    """For readers that know our extensions, or for those that do not.

    Await `prepare`, then take all texts of one reply without awaiting anything else.
    """

    def __init__(self, state: State, extended: bool) -> None:
        self._state = state
        self.fit: Callable[[str], str] = str if extended else for_stock_readers
        self._results = _Kept(self._write_result)
        self._workunits = _Kept(self._write_workunit)
        self._forms: dict[object, str] = {}
        self._circumstances: object = None
        self._now, self._true_until = 0.0, math.inf

    def note(self, changes: Changes) -> None:
        for key in changes.get(self._state.tasks, ()):
            self._results.pop(key, None)
            self._workunits.pop(key, None)

    async def prepare(self, workunits: bool = False) -> None:
        tasks = self._state.tasks
        self._forget_outdated()
        for kept in (self._results, self._workunits) if workunits else (self._results,):
            keys = list(tasks.keys()) if len(tasks) - len(kept) > _AT_A_TIME else []
            for start in range(0, len(keys), _AT_A_TIME):
                for key in keys[start : start + _AT_A_TIME]:
                    if key in tasks:
                        kept[key]
                await asyncio.sleep(0)
                self._forget_outdated()
        for task in self._state.tasks_by_slot:
            self._results.pop(task.key, None)

    def results(self, keys: Iterable[Key]) -> Iterable[str]:
        return map(self._results.__getitem__, keys)

    def workunits(self, keys: Iterable[Key]) -> Collection[str]:
        """Tasks of one project. Those that share a workunit give it once."""
        return dict(map(self._workunits.__getitem__, keys)).values()

    def _forget_outdated(self) -> None:
        circumstances, now = explain.circumstances(self._state), time.time()
        if circumstances != self._circumstances or not self._now <= now < self._true_until:
            self._results.clear()
            self._forms.clear()
            self._circumstances, self._true_until = circumstances, math.inf
        self._now = now

    def _write_workunit(self, key: Key) -> tuple[str, str]:
        task = self._state.tasks[key]
        workunit = replace(task.workunit, version_num=task.result.version_num)
        return workunit.name, self.fit(emit(workunit))

    def _write_result(self, key: Key) -> str:
        state, now = self._state, self._now
        task = state.tasks[key]
        version, result = task.version, task.result
        kind = state.version_usage.get(version)
        if task.postponed_until > now:
            self._true_until = min(self._true_until, task.postponed_until)
            return self._write_in_full(task)
        if kind is None or task.slot is not None or task.verdict:
            return self._write_in_full(task)
        left, _ = remaining(task.workunit, kind, task.saved)
        if now <= (hopeless_after := explain.hopeless_after(task, kind, left)) < self._true_until:
            self._true_until = hopeless_after
        if now < result.report_deadline < self._true_until:
            self._true_until = result.report_deadline
        names = escape(result.name), escape(result.wu_name)
        if len(names[0]) + len(names[1]) > SURELY_FITS:
            return self._write_in_full(task)
        urgent = key in state.forecast.value.urgent
        held = sched_inputs.task_held(state, task, now)
        alike = version, task.state, held, task.suspending, urgent, now > hopeless_after
        if (form := self._forms.get(alike)) is None:
            text = self._write_in_full(task).replace("%", "%%")
            form = self._forms[alike] = _BLANKS.sub(r"<\1>%s", text, count=5)
        return form % (*names, float(result.report_deadline), float(task.received_at), left)

    def _write_in_full(self, task: Task) -> str:
        return self.fit(emit(views.task_view(self._state, task, self._now)))
