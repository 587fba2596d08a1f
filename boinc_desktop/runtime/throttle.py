"""When a task that may use only a share of the time runs, and when it rests."""

import math

SIGNAL_PERIOD = 0.1
# An app takes up to a second to act on <resume/>, so messages need a far longer period.
MESSAGE_PERIOD = 10.0

_GOLDEN = (math.sqrt(5) - 1) / 2


def phase(duty: float, period: float, slot: int, now: float) -> tuple[bool, float]:
    """Whether the task runs at `now`, and until when that holds.

    Slots start their periods at evenly scattered times, so the total load stays level.
    """
    if duty >= 1 or duty <= 0:
        return duty >= 1, math.inf
    into = (now / period + slot * _GOLDEN) % 1
    running = into < duty
    return running, now + ((duty if running else 1) - into) * period
