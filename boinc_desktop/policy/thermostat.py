"""Steers a duty so that a chip settles just under a temperature ceiling.

A proportional-integral controller on a smoothed reading. It changes the duty by ratios: at a given
temperature, a tenth less work takes off the same degrees whatever the cooler, so one pair of gains
suits a laptop and a tower. The output moves only by a step worth taking.
"""

import math

from ..model.host import Thermostat

PERIOD = 5.0
LEAST_DUTY = 0.02

_MARGIN = 2.0  # degrees under the ceiling at which to settle
_SMOOTHING = 15.0  # seconds
_PROPORTIONAL = 0.04  # of the duty, per degree
_INTEGRAL = 0.0006  # of the duty, per degree and second
_APPROACH = 8.0  # degrees before that point from which a rising temperature is braked
_LEAST_STEP = 0.04  # of the duty
_MOST_EXCESS = 100.0  # whatever a broken sensor says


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
    excess = max(-_MOST_EXCESS, min(smoothed - (ceiling - _MARGIN), _MOST_EXCESS))
    # Time spent cool must not build up a credit that is then paid out as overshoot.
    highest = most * math.exp(_PROPORTIONAL * min(0.0, max(excess, -_APPROACH)))
    base = _within(held.base * math.exp(-_INTEGRAL * excess * PERIOD), highest)
    wanted = _within(base * math.exp(-_PROPORTIONAL * excess), most)
    duty = held.duty
    if math.isclose(wanted, most):
        duty = 1.0
    elif wanted == LEAST_DUTY or abs(wanted / min(duty, most) - 1) >= _LEAST_STEP:
        duty = round(wanted, 3)
    return Thermostat(duty, smoothed, base, now)


def _within(duty: float, most: float) -> float:
    return min(most, max(LEAST_DUTY, duty))
