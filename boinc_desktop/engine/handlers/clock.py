"""A clock that has leapt ahead is doubted for a while, so that a wrong one destroys nothing.

Deadlines keep their date when the clock is set. But what cannot be undone, such as aborting a late
task or deleting an expired file, waits until the new time has stood for `DOUBT_LASTS`.
"""

from ...model.host import UnconfirmedClockJump
from ..messages.lifecycle import ClockJumped
from ..state import State
from ..transaction import Tx, handler

CONFIRMATION_SECONDS = 300.0


def surely_reached_at(state: State, date: float) -> float:
    """The time by this clock at which `date` has surely come."""
    jump = state.clock_jump.value
    return max(date, min(date + jump.seconds, jump.until))


def note_jump(tx: Tx, seconds: float) -> None:
    """The clock was set by `seconds`, or that long has passed since the core last ran."""
    jump = tx.state.clock_jump.value
    ahead = seconds + (jump.seconds if tx.now - seconds < jump.until else 0.0)
    tx.state.clock_jump.put(
        UnconfirmedClockJump(ahead, tx.now + CONFIRMATION_SECONDS)
        if ahead > 0
        else UnconfirmedClockJump()
    )


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    note_jump(tx, event.seconds)
