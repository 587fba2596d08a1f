"""A host's speed and trust, learnt for each app version, as in BOINC.

Trust, which adaptive replication needs, takes a run of results that other hosts have confirmed.
"""

from ..db.unit_of_work import HostAppVersion

TRUST_AFTER = 10  # confirmed results in a row; twice as many after each wrong one
SPOT_CHECK_RATE = 0.02  # the share of a trusted host's results that is replicated

_SAMPLES_FOR_SPEED = 3
_SAMPLES_FOR_CLAIM = 10
_AVERAGED_SAMPLES = 20
_MAX_DOUBLINGS = 5


def is_trusted(record: HostAppVersion) -> bool:
    return record.streak >= TRUST_AFTER << min(record.faults, _MAX_DOUBLINGS)


def speed(record: HostAppVersion, peak_flops: float) -> float:
    """Estimated operations a second: measured, or the plan class's figure until it can be."""
    return 1 / record.pace if record.samples >= _SAMPLES_FOR_SPEED else peak_flops


def record_success(record: HostAppVersion, elapsed: float, estimate: float) -> float:
    """Learn from a run time, and return the operations that it claims."""
    claim = elapsed / record.pace if record.samples >= _SAMPLES_FOR_CLAIM else estimate
    if elapsed >= 0.001:
        pace = elapsed / estimate
        if record.samples:
            pace = min(pace, 10 * record.pace)
        record.samples += 1
        record.pace += (pace - record.pace) / min(record.samples, _AVERAGED_SAMPLES)
    return claim


def record_invalid(record: HostAppVersion) -> None:
    """Count a result that other hosts have refuted. A crash or a time-out costs no trust."""
    record.streak = 0
    record.faults += 1
