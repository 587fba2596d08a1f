"""A clock that has leapt ahead is doubted for a while, so that a wrong one destroys nothing.

Deadlines keep their date when the clock is set. But what cannot be undone, such as aborting a late
task or deleting an expired file, waits until the new time has stood for `DOUBT_LASTS`.
"""

from ...model.host import ClockDoubt
from ..messages.lifecycle import ClockJumped
from ..state import State
from ..transaction import Tx, handler

DOUBT_LASTS = 300.0


def surely_reached_at(state: State, date: float) -> float:
    """The time by this clock at which `date` has surely come."""
    doubt = state.clock_doubt.value
    return max(date, min(date + doubt.seconds, doubt.until))


def note_leap(tx: Tx, seconds: float) -> None:
    """The clock was set by `seconds`, or that long has passed since the core last ran."""
    doubt = tx.state.clock_doubt.value
    ahead = seconds + (doubt.seconds if tx.now - seconds < doubt.until else 0.0)
    tx.state.clock_doubt.put(ClockDoubt(ahead, tx.now + DOUBT_LASTS) if ahead > 0 else ClockDoubt())


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    note_leap(tx, event.seconds)
