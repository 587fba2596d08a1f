"""What a host's past with an app version says of its speed, its quota and its honesty."""

from ..db.unit_of_work import HostAppVersion

TRUST_AFTER = 10  # confirmed results in a row; twice as many after each wrong one
SPOT_CHECKS = 0.02  # of a trusted host's results

_SAMPLES_FOR_SPEED = 3
_SAMPLES_FOR_CLAIM = 10
_MEMORY = 20  # samples
_MOST_DOUBLINGS = 5
_MOST_PENALTY = 20
_DAY = 86400


def is_trusted(standing: HostAppVersion) -> bool:
    return standing.streak >= TRUST_AFTER << min(standing.faults, _MOST_DOUBLINGS)


def speed(standing: HostAppVersion, peak_flops: float) -> float:
    """Estimated operations a second."""
    return 1 / standing.pace if standing.samples >= _SAMPLES_FOR_SPEED else peak_flops


def quota_left(standing: HostAppVersion, daily_quota: int, devices: int, now: float) -> int:
    used = standing.sent_today if standing.day == now // _DAY else 0
    return max(daily_quota >> standing.penalty, 1) * devices - used


def note_sent(standing: HostAppVersion, now: float) -> None:
    if standing.day != now // _DAY:
        standing.day, standing.sent_today = int(now // _DAY), 0
    standing.sent_today += 1


def note_success(standing: HostAppVersion, elapsed: float, estimate: float) -> float:
    """Learn from a run time, and return the operations that it claims."""
    claim = elapsed / standing.pace if standing.samples >= _SAMPLES_FOR_CLAIM else estimate
    standing.penalty = max(standing.penalty - 1, 0)
    if elapsed >= 0.001:
        pace = elapsed / estimate
        if standing.samples:
            pace = min(pace, 10 * standing.pace)
        standing.samples += 1
        standing.pace += (pace - standing.pace) / min(standing.samples, _MEMORY)
    return claim


def note_error(standing: HostAppVersion) -> None:
    """A crash or a time-out costs quota. It says nothing against the results that do arrive."""
    standing.penalty = min(standing.penalty + 1, _MOST_PENALTY)


def note_wrong(standing: HostAppVersion) -> None:
    standing.streak = 0
    standing.faults += 1
    standing.penalty = min(standing.penalty + 2, _MOST_PENALTY)  # its report had taken one off
