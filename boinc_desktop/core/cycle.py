"""One turn of the core: handle events, replan, store, and only then release the effects."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from ..engine.engine import Changes, Engine, EngineOutput
from ..engine.messages import Effect, Event, Refusal
from ..engine.messages.host import SetMode, WindDown
from ..engine.messages.lifecycle import QuitRequested, StoreFailed, StoreWritten
from ..engine.messages.projects import ControlProject
from ..engine.messages.tasks import ControlTask, StartTask, SuspendTask
from ..engine.table import Table
from ..protocol.codes import Mode
from .store import Store, StoreError

RETRY_A_COMMIT = 5.0


class Turn(Struct, frozen=True):
    refusals: list[Refusal | None]  # one per event
    changes: Changes
    effects: list[Effect]
    faults: list[Exception]
    unsaved: StoreError | None = None

    def caveat(self, command: Event) -> Refusal | None:
        """What to tell the giver of a command that was accepted, in place of a success."""
        if self.unsaved is None or _only_stops(command):
            return None
        return Refusal(
            f"Not saved yet, because {self.unsaved}. It is carried out once it can be saved, "
            "unless the core stops first."
        )


def _only_stops(command: Event) -> bool:
    """These have their effect at once, stored or not."""
    match command:
        case SetMode("computing" | "gpu", Mode.NEVER) | WindDown() | QuitRequested():
            return True
        case SuspendTask(suspended=True) | ControlProject(suspended=True):
            return True
    return False


class Cycle:
    """Without a store nothing outlives the process, which suits an emulation."""

    def __init__(self, engine: Engine, store: Store | None) -> None:
        self.engine = engine
        self._store = store
        self._unsaved: dict[Table[Any, Any], dict[Any, Any]] = {}
        self._held: list[Effect] = []
        self._retry_at: float | None = None

    @property
    def wake_at(self) -> float:
        if self._store and self._store.news:
            return 0.0
        return min(self.engine.wake_at, self._retry_at or self.engine.wake_at)

    def turn(self, events: Iterable[Event], now: float) -> Turn:
        if self._store and self._store.news:
            self.engine.handle(self._store.news, now)
            self._store.news = None
        refusals = [self.engine.handle(event, now) for event in events]
        self.engine.replan(now)
        outcome, unsaved = self._take(), None
        try:
            self._commit()
        except StoreError as error:
            unsaved, self._retry_at = error, now + RETRY_A_COMMIT
            self._tell(StoreFailed(str(error)), outcome, now)
            effects = self._release_safe(outcome.effects)
        else:
            if self._retry_at is not None:
                self._tell(StoreWritten(), outcome, now)
            effects, self._held, self._retry_at = self._held + outcome.effects, [], None
        return Turn(refusals, outcome.changes, effects, outcome.faults, unsaved)

    def _take(self) -> EngineOutput:
        outcome = self.engine.take()
        for table, rows in outcome.changes.items():
            if table.stored:
                self._unsaved.setdefault(table, {}).update(rows)
        return outcome

    def _commit(self) -> None:
        if self._unsaved and self._store:
            self._store.commit(self._unsaved)
        self._unsaved = {}

    def _tell(self, event: Event, outcome: EngineOutput, now: float) -> None:
        self.engine.handle(event, now)
        for table, rows in self._take().changes.items():
            outcome.changes[table] = rows | outcome.changes.get(table, {})

    def _release_safe(self, effects: list[Effect]) -> list[Effect]:
        safe = []
        for effect in effects:
            if effect.holds_work_back:
                safe.append(effect)
            # An order that goes ahead now is also repeated after any start or order that it
            # overtook, so that the last word stays the last.
            if not effect.holds_work_back or self._overtakes(effect):
                self._held.append(effect)
        return safe

    def _overtakes(self, effect: Effect) -> bool:
        slots = {held.slot for held in self._held if isinstance(held, ControlTask)}
        slots |= {held.launch.slot for held in self._held if isinstance(held, StartTask)}
        return isinstance(effect, ControlTask) and effect.slot in slots
