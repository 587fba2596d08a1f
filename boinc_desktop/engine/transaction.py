"""What a handler or planner works with, and how it declares itself."""

from __future__ import annotations

import enum
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct

from ..model.keys import ProjectId
from ..protocol.codes import Priority
from .messages import Effect, Event
from .messages.lifecycle import LogFlag, Logged
from .state import State
from .table import Projection, Table

E = TypeVar("E", bound=Event)


class Tx:
    """One event and all that follows from it. An exception undoes the whole."""

    def __init__(
        self,
        state: State,
        now: float,
        rng: Random,
        attempts: Iterator[int],
        handlers: Mapping[type[Event], Sequence[Handler]],
    ) -> None:
        self.state = state
        self.now = now
        self.rng = rng
        self.effects: list[Effect] = []
        self._announced: deque[Event] = deque()
        self._attempts = attempts
        self._handlers = handlers

    def perform(self, effect: Effect) -> None:
        self.effects.append(effect)

    def announce(self, event: Event) -> None:
        """Let other subjects handle `event`, later in this transaction."""
        self._announced.append(event)

    def handle_announced(self) -> None:
        """Run the handlers of the events announced so far, and of those that they announce.

        The engine does this at the end of the transaction. A handler may do it sooner.
        """
        while self._announced:
            event = self._announced.popleft()
            for each in self._handlers.get(type(event), ()):
                each.handle(self, event)

    def log(
        self,
        text: str,
        project: ProjectId = "",
        priority: Priority = Priority.INFO,
        flag: LogFlag | None = None,
    ) -> None:
        self.announce(Logged(text, project, priority, flag))

    def new_attempt(self) -> int:
        """An id that an effect's result carries back, so that a stale result can be dropped."""
        return next(self._attempts)


class Handler(Struct, frozen=True):
    event: type[Event]
    handle: Callable[[Tx, Any], None]


def handler(function: Callable[[Tx, E], None]) -> Handler:
    """Handle the type of the `event` parameter. Handlers of one type run in no set order."""
    return Handler(get_type_hints(function)["event"], function)


class PlannerStage(enum.IntEnum):
    """Planners run in this order."""

    LIMITS = enum.auto()
    FORECAST = enum.auto()
    RUNS = enum.auto()
    FETCH = enum.auto()
    NETWORK = enum.auto()
    LAST = enum.auto()


Plan = Callable[[Tx], float | None]
Inputs = Callable[[State], Sequence[Table[Any, Any] | Projection[Any, Any]]]


class Planner(Struct, frozen=True, eq=False):
    stage: PlannerStage
    inputs: Inputs
    plan: Plan


def planner(stage: PlannerStage, inputs: Inputs) -> Callable[[Plan], Planner]:
    """Run after a batch in which another changed one of `inputs`, or at the time last returned."""
    return lambda plan: Planner(stage, inputs, plan)


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)
