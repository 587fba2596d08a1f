"""Keeps the averages of how much of the time this computer works."""

import math

from msgspec.structs import replace

from ..model.usage import Availability, Durations, Uptime

TIME_CONSTANT = 10 * 86400.0
HEARTBEAT = 900.0  # a running core settles its accounts at least this often
LONGEST_ABSENCE = 7 * 86400.0  # so that a holiday, or a wrong clock, is soon forgotten


def settle(uptime: Uptime, now: float, running: bool = True) -> Uptime:
    """Bring the accounts up to `now`. A gap far longer than the heartbeat was spent asleep."""
    seconds = now - uptime.at
    if not uptime.at or seconds <= 0:
        return replace(uptime, at=now)
    old = uptime.fractions
    kept = math.exp(-min(seconds, LONGEST_ABSENCE) / TIME_CONSTANT)
    if not running or seconds > 1.5 * HEARTBEAT:
        return replace(uptime, at=now, fractions=replace(old, on=old.on * kept))

    def blend(average: float, sample: bool) -> float:
        return sample + (average - sample) * kept

    def add(sums: Durations) -> Durations:
        return Durations(
            sums.on + seconds,
            sums.active + seconds * uptime.computing,
            sums.gpu_active + seconds * uptime.gpu,
        )

    fractions = Availability(
        blend(old.on, True),
        blend(old.active, uptime.computing),
        blend(old.gpu_active, uptime.gpu),
        blend(old.cpu_and_network, uptime.computing and uptime.network),
    )
    return replace(
        uptime, at=now, fractions=fractions, total=add(uptime.total), session=add(uptime.session)
    )
