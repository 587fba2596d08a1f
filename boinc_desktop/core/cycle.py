"""One turn of the core: handle events, replan, commit, and only then release the effects.

If the commit fails, the rows stay unsaved and the effects are held until a later one succeeds. Only
effects that stop or pause work go ahead meanwhile.
"""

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
from ..protocol import templates
from ..protocol.codes import Mode
from ..protocol.wording import error_text
from .store import Store, StoreError

RETRY_A_COMMIT = 5.0


class Turn(Struct, frozen=True):
    """What came of one turn."""

    refusals: list[Refusal | None]  # one per event
    changes: Changes
    effects: list[Effect]
    faults: list[Exception]
    unsaved: StoreError | None = None

    def caveat(self, command: Event) -> Refusal | None:
        """The warning to give in place of a success, if a command was accepted but not saved."""
        if self.unsaved is None or _only_stops(command):
            return None
        return Refusal(templates.NOT_SAVED_YET(cause=error_text(self.unsaved)))


def _only_stops(command: Event) -> bool:
    """Whether a command only stops work, and so takes effect at once, saved or not."""
    match command:
        case SetMode("computing" | "gpu", Mode.NEVER) | WindDown() | QuitRequested():
            return True
        case SuspendTask(suspended=True) | ControlProject(suspended=True):
            return True
    return False


class Cycle:
    """Joins the engine to the store. The emulator gives it no store, and nothing is saved."""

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
        output, unsaved = self._take(), None
        try:
            self._commit()
        except StoreError as error:
            unsaved, self._retry_at = error, now + RETRY_A_COMMIT
            self._handle_too(StoreFailed(error_text(error)), output, now)
            effects = self._release_safe(output.effects)
        else:
            if self._retry_at is not None:
                self._handle_too(StoreWritten(), output, now)
            effects, self._held, self._retry_at = self._held + output.effects, [], None
        return Turn(refusals, output.changes, effects, output.faults, unsaved)

    def _take(self) -> EngineOutput:
        output = self.engine.take()
        for table, rows in output.changes.items():
            if table.stored:
                self._unsaved.setdefault(table, {}).update(rows)
        return output

    def _commit(self) -> None:
        if self._unsaved and self._store:
            self._store.commit(self._unsaved)
        self._unsaved = {}

    def _handle_too(self, event: Event, output: EngineOutput, now: float) -> None:
        """Handle an event about the commit itself, and add its changes to this turn's."""
        self.engine.handle(event, now)
        for table, rows in self._take().changes.items():
            output.changes[table] = rows | output.changes.get(table, {})

    def _release_safe(self, effects: list[Effect]) -> list[Effect]:
        """Return the effects that may go ahead unsaved, and hold the others."""
        safe = []
        for effect in effects:
            if effect.holds_work_back:
                safe.append(effect)
            # A control that goes ahead now is repeated after any held effect for the same slot.
            # Otherwise a held "resume" would undo a later "pause".
            if not effect.holds_work_back or self._overtakes_held(effect):
                self._held.append(effect)
        return safe

    def _overtakes_held(self, effect: Effect) -> bool:
        slots = {held.slot for held in self._held if isinstance(held, ControlTask)}
        slots |= {held.launch.slot for held in self._held if isinstance(held, StartTask)}
        return isinstance(effect, ControlTask) and effect.slot in slots
