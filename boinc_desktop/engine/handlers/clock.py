"""Guards against a clock that is wrong for a moment.

Deadlines keep their date when the clock is set. But after a jump ahead, what cannot be undone, such
as aborting a late task or deleting an expired file, waits for `CONFIRMATION_SECONDS`.
"""

from ...model.host import UnconfirmedClockJump
from ..messages.lifecycle import ClockJumped
from ..state import State
from ..transaction import Tx, handler

CONFIRMATION_SECONDS = 300.0


def surely_reached_at(state: State, date: float) -> float:
    """When `date` will have come, even if the last jump of the clock was a mistake."""
    jump = state.clock_jump.value
    return max(date, min(date + jump.seconds, jump.until))


def note_jump(tx: Tx, seconds: float) -> None:
    """Record that the clock was set by `seconds`, or that so long has passed since the last run."""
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
