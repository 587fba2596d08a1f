"""Steers a duty so that a chip settles just under a temperature ceiling.

A proportional-integral controller on a smoothed reading. A chip answers in seconds and its cooler
in minutes, and the gains are low enough for both; the output moves only by a step worth taking.
"""

import math
from dataclasses import replace

from ..model.host import Thermostat

PERIOD = 5.0
LEAST_DUTY = 0.02

_MARGIN = 2.0  # degrees under the ceiling at which to settle
_SMOOTHING = 15.0  # seconds
_PROPORTIONAL = 0.02  # duty per degree
_INTEGRAL = 0.0003  # duty per degree and second
_LEAST_STEP = 0.02


def regulate(
    held: Thermostat, reading: float | None, ceiling: float, most: float, now: float
) -> Thermostat:
    """`most` is the duty that the other limits allow. It acts once in each `PERIOD`."""
    if not ceiling or reading is None:
        return Thermostat()
    if held.smoothed is None:
        return Thermostat(smoothed=reading, base=most, at=now)
    if 0 <= now - held.at < PERIOD:
        return held
    smoothed = reading + (held.smoothed - reading) * math.exp(-PERIOD / _SMOOTHING)
    excess = smoothed - (ceiling - _MARGIN)
    base = _within(held.base - _INTEGRAL * excess * PERIOD, most)
    wanted = _within(base - _PROPORTIONAL * excess, most)
    duty = held.duty
    if wanted >= most:
        duty = 1.0
    elif wanted == LEAST_DUTY or abs(wanted - min(duty, most)) >= _LEAST_STEP:
        duty = round(wanted, 2)
    return replace(held, smoothed=smoothed, base=base, duty=duty, at=now)


def _within(duty: float, most: float) -> float:
    return min(most, max(LEAST_DUTY, duty))
