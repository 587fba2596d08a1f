"""The real engine and store under a virtual clock, with the caller playing every driver."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import TypeVar

from ..core.cycle import Cycle
from ..core.store import Store
from ..engine.engine import Engine
from ..engine.invariants import violations
from ..engine.messages import Effect, Event
from ..engine.messages.host import HostProbed, IsolationProbed, OptionsRead, PrefsRead
from ..engine.messages.lifecycle import Started
from ..engine.state import State
from ..model.host import Host
from ..model.launch import Isolation, Level
from ..protocol.config import Options
from ..protocol.host import HostInfo
from ..protocol.prefs import Prefs

F = TypeVar("F", bound=Effect)

EPOCH = 1_800_000_000.0
SMALL_COMPUTER = Host(
    HostInfo(p_ncpus=2, m_nbytes=16e9, d_total=1e12, d_free=5e11), ("x86_64-pc-linux-gnu",)
)


class World:
    """`checked` verifies the engine's invariants after every turn.

    Without a `database`, the stored tables of `saved` are what the first start finds. `settings`
    are fed at every start, after the options and preferences.
    """

    def __init__(
        self,
        database: Path | None = None,
        host: Host = SMALL_COMPUTER,
        prefs: Prefs = Prefs(),
        options: Options = Options(),
        now: float = EPOCH,
        seed: int = 0,
        checked: bool = True,
        saved: State | None = None,
        settings: tuple[Event, ...] = (),
    ) -> None:
        self.now = now
        self.host, self.prefs, self.options = host, prefs, options
        self.pending: list[Effect] = []  # released by the engine and not yet taken
        self._database = database
        self._rng = Random(seed)
        self._checked = checked
        self._settings = settings
        self.state = saved or State()
        self._start(Started())

    def _start(self, started: Started) -> None:
        self.store = Store(self._database, durable=False) if self._database else None
        self.state = self.store.load() if self.store else _stored_part(self.state)
        self._cycle = Cycle(Engine(self.state, self._rng), self.store)
        self.feed(
            OptionsRead(self.options),
            PrefsRead(self.prefs),
            HostProbed(self.host),
            IsolationProbed(Isolation(Level.NAMESPACES, True, "emulated")),
            *self._settings,
            started,
        )

    @property
    def wake_at(self) -> float:
        return self._cycle.wake_at

    def feed(self, *events: Event) -> None:
        """Take one turn with these events. An internal error or a refusal is raised."""
        turn = self._cycle.turn(events, self.now)
        self.pending += turn.effects
        for error in (*turn.faults, *filter(None, turn.refusals)):
            raise error
        if self._checked and (broken := list(violations(self.state))):
            raise AssertionError("; ".join(broken))

    def advance(self, seconds: float) -> None:
        """Let time pass, with a turn whenever a plan expires."""
        end = self.now + seconds
        while self.wake_at <= end:
            self.now = max(self.now, self.wake_at)
            self.feed()
        self.now = end

    def effects(self, kind: type[F]) -> list[F]:
        """Take the pending effects of one kind."""
        taken = [effect for effect in self.pending if isinstance(effect, kind)]
        self.pending = [effect for effect in self.pending if not isinstance(effect, kind)]
        return taken

    def crash_and_restart(self, started: Started = Started()) -> None:
        """Forget memory and pending effects; keep what was committed."""
        self.close()
        self.pending = []
        self._start(started)

    def close(self) -> None:
        if self.store:
            self.store.close()


def _stored_part(state: State) -> State:
    copy = State()
    for name, table in state.tables.items():
        for row in table if table.stored else ():
            copy.tables[name].load(row)
    return copy
