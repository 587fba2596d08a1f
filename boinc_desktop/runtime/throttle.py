"""When a task that may use only a share of the time runs, and when it rests."""

import math

SIGNAL_PERIOD = 0.1
MESSAGE_PERIOD = 10.0  # at least

_RESUME_AHEAD = 0.3
_GOLDEN = (math.sqrt(5) - 1) / 2


def phase(duty: float, by_signal: bool, slot: int, now: float) -> tuple[bool, float]:
    """Whether the task is to run at `now`, and until when that holds.

    Slots start their periods at evenly scattered times, so the total load stays level.
    """
    if duty >= 1 or duty <= 0:
        return duty >= 1, math.inf
    period, share = (SIGNAL_PERIOD, duty) if by_signal else _cycle_of_messages(duty)
    into = (now / period + slot * _GOLDEN) % 1
    running = into < share
    return running, now + ((share if running else 1) - into) * period


def _cycle_of_messages(duty: float) -> tuple[float, float]:
    """A suspended app looks up once a second, so rest whole seconds and resume it just before."""
    period = math.ceil(MESSAGE_PERIOD * (1 - duty)) / (1 - duty)
    return period, duty + _RESUME_AHEAD / period
