"""How long a task still needs and how much memory, and what finished tasks teach about that."""

from statistics import median

from msgspec.structs import replace

from ..model.scheduling import RuntimeHistory, SpeedEstimate, VersionUsage
from ..model.tasks import Progress
from ..protocol.work import Workunit

HISTORY_LENGTH = 9  # tasks per app version
MOST_ERROR_FACTOR = (
    3.0  # how far off a project's estimate may be, either way, before we have seen one
)
LEAST_HIGH_FACTOR = 1.1
LONGEST = 1e9  # seconds; what servers and apps claim is kept finite
SETTLING_TIME = 600.0  # a younger task has not shown its memory or its pace yet


def learn(history: RuntimeHistory, workunit: Workunit, final: Progress) -> RuntimeHistory:
    """Take in a task that succeeded."""
    rates, peaks = history.rates, history.peaks
    if workunit.rsc_fpops_est >= 1 and final.elapsed > 0:
        rates = (*rates, final.elapsed / workunit.rsc_fpops_est)[-HISTORY_LENGTH:]
    if final.peak_working_set > 0:
        peaks = (*peaks, final.peak_working_set)[-HISTORY_LENGTH:]
    return RuntimeHistory(history.version, rates, peaks)


def learn_from_progress(
    history: RuntimeHistory, workunit: Workunit, progress: Progress
) -> RuntimeHistory:
    """Take in a task under way, when there is nothing better to go by."""
    informative = progress.fraction_done >= 0.05 and progress.elapsed >= SETTLING_TIME
    if history.rates or history.provisional_rate or not informative or workunit.rsc_fpops_est < 1:
        return history
    return replace(
        history, provisional_rate=progress.elapsed / progress.fraction_done / workunit.rsc_fpops_est
    )


def speed(history: RuntimeHistory, flops: float) -> SpeedEstimate:
    """The median ignores an odd task; the doubt covers it, and narrows as evidence grows."""
    if history.rates:
        rate = median(history.rates)
        margin = max(LEAST_HIGH_FACTOR, 1 + 0.5 / len(history.rates))
        high_factor = min(MOST_ERROR_FACTOR, max(margin, max(history.rates) / rate))
        low_factor = max(
            1 / MOST_ERROR_FACTOR, min(history.rates) / rate / (margin / LEAST_HIGH_FACTOR)
        )
    elif history.provisional_rate:
        rate = history.provisional_rate
        high_factor, low_factor = min(MOST_ERROR_FACTOR, max(2.0, 1 / (rate * flops))), 0.5
    else:
        rate, high_factor, low_factor = 1 / flops, MOST_ERROR_FACTOR, 1 / MOST_ERROR_FACTOR
    # One short task must not have us ask for a thousand times the buffer.
    return SpeedEstimate(rate, min(100.0, max(0.1, rate * flops)), high_factor, low_factor)


def remaining(workunit: Workunit, usage: VersionUsage, progress: Progress) -> tuple[float, float]:
    """Seconds left, and the doubt about them. The estimate gives way to the task's own pace."""
    static = min(LONGEST, max(0.0, workunit.rsc_fpops_est) * usage.speed.rate)
    done, elapsed, high_factor = progress.fraction_done, progress.elapsed, usage.speed.high_factor
    if done >= 1:
        return 0.0, 1.0
    if done * LONGEST <= elapsed:  # no progress to speak of
        return max(static - elapsed, static / 10, elapsed / 10), high_factor
    weight = 1.0 if usage.fraction_done_exact or elapsed > static else 1 - (1 - done) ** 4
    total = weight * elapsed / done + (1 - weight) * static
    return (1 - done) * total, weight * LEAST_HIGH_FACTOR + (1 - weight) * high_factor


def memory_needed(workunit: Workunit, usage: VersionUsage, elapsed: float, seen: float) -> float:
    """What to set aside. A young task gets room to grow, so that several do not overrun at once."""
    grown = elapsed >= SETTLING_TIME and seen > 0
    expected = usage.memory or (0.0 if grown else workunit.rsc_memory_bound)
    return max(seen, expected, workunit.rsc_memory_bound if usage.strict_memory else 0.0)


def set_aside(reserved: float, seen: float) -> float:
    """Follow a measured size in steps, so that not every sample calls for a new plan."""
    return reserved if 0.7 * reserved <= seen <= reserved else 1.05 * seen
