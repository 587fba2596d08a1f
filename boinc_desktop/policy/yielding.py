"""Makes way for other programs, but not for a moment's burst of theirs."""

from ..model.host import Steady

CALM = 30.0  # seconds of less load before we take back what we gave up


def steady(held: Steady, level: int, grace: float, now: float) -> Steady:
    """Follow `level` up after `grace` and down after `CALM`, as far as it stayed all that time."""
    if level == held.level:
        return Steady(level)
    rising = level > held.level
    if held.due is None or rising != (held.heading > held.level):
        held = Steady(held.level, level, now + (grace if rising else CALM))
    heading = min(held.heading, level) if rising else max(held.heading, level)
    if held.due is not None and now < held.due:
        return Steady(held.level, heading, held.due)
    return steady(Steady(heading), level, grace, now)
