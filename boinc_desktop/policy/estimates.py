"""How long a task still needs and how much memory, and what finished tasks teach about that."""

from statistics import median

from msgspec.structs import replace

from ..model.scheduling import RuntimeHistory, SpeedEstimate, VersionUsage
from ..model.tasks import Progress
from ..protocol.work import Workunit

REMEMBERED = 9  # tasks per app version
UNPROVEN = 3.0  # how far off a project's estimate may be, either way, before we have seen one
LEAST_DOUBT = 1.1
LONGEST = 1e9  # seconds; what servers and apps claim is kept finite
SETTLING_TIME = 600.0  # a younger task has not shown its memory or its pace yet


def learn(pace: RuntimeHistory, workunit: Workunit, final: Progress) -> RuntimeHistory:
    """Take in a task that succeeded."""
    rates, peaks = pace.rates, pace.peaks
    if workunit.rsc_fpops_est >= 1 and final.elapsed > 0:
        rates = (*rates, final.elapsed / workunit.rsc_fpops_est)[-REMEMBERED:]
    if final.peak_working_set > 0:
        peaks = (*peaks, final.peak_working_set)[-REMEMBERED:]
    return RuntimeHistory(pace.version, rates, peaks)


def glimpse(pace: RuntimeHistory, workunit: Workunit, progress: Progress) -> RuntimeHistory:
    """Take in a task under way, when there is nothing better to go by."""
    telling = progress.fraction_done >= 0.05 and progress.elapsed >= SETTLING_TIME
    if pace.rates or pace.glimpse or not telling or workunit.rsc_fpops_est < 1:
        return pace
    return replace(pace, glimpse=progress.elapsed / progress.fraction_done / workunit.rsc_fpops_est)


def speed(pace: RuntimeHistory, flops: float) -> SpeedEstimate:
    """The median ignores an odd task; the doubt covers it, and narrows as evidence grows."""
    if pace.rates:
        rate = median(pace.rates)
        allowance = max(LEAST_DOUBT, 1 + 0.5 / len(pace.rates))
        doubt = min(UNPROVEN, max(allowance, max(pace.rates) / rate))
        hope = max(1 / UNPROVEN, min(pace.rates) / rate / (allowance / LEAST_DOUBT))
    elif pace.glimpse:
        rate = pace.glimpse
        doubt, hope = min(UNPROVEN, max(2.0, 1 / (rate * flops))), 0.5
    else:
        rate, doubt, hope = 1 / flops, UNPROVEN, 1 / UNPROVEN
    # One short task must not have us ask for a thousand times the buffer.
    return SpeedEstimate(rate, min(100.0, max(0.1, rate * flops)), doubt, hope)


def remaining(workunit: Workunit, kind: VersionUsage, progress: Progress) -> tuple[float, float]:
    """Seconds left, and the doubt about them. The estimate gives way to the task's own pace."""
    static = min(LONGEST, max(0.0, workunit.rsc_fpops_est) * kind.speed.rate)
    done, elapsed, doubt = progress.fraction_done, progress.elapsed, kind.speed.doubt
    if done >= 1:
        return 0.0, 1.0
    if done * LONGEST <= elapsed:  # no progress to speak of
        return max(static - elapsed, static / 10, elapsed / 10), doubt
    trust = 1.0 if kind.exact or elapsed > static else 1 - (1 - done) ** 4
    total = trust * elapsed / done + (1 - trust) * static
    return (1 - done) * total, trust * LEAST_DOUBT + (1 - trust) * doubt


def memory_needed(workunit: Workunit, kind: VersionUsage, elapsed: float, seen: float) -> float:
    """What to set aside. A young task gets room to grow, so that several do not overrun at once."""
    grown = elapsed >= SETTLING_TIME and seen > 0
    expected = kind.memory or (0.0 if grown else workunit.rsc_memory_bound)
    return max(seen, expected, workunit.rsc_memory_bound if kind.strict_memory else 0.0)


def set_aside(reserved: float, seen: float) -> float:
    """Follow a measured size in steps, so that not every sample calls for a new plan."""
    return reserved if 0.7 * reserved <= seen <= reserved else 1.05 * seen
