"""Projects the volunteer's computing hours onto a clock on which work advances evenly."""

import functools
import itertools
import math
from bisect import bisect_left, bisect_right

from msgspec import Struct

from .backoff import DAY
from .hours import Week

_SPAN = 14 * DAY


class Timetable(Struct, frozen=True):
    """The even clock stands still outside the hours and runs fast inside them.

    The default has no hours, so its two clocks agree.
    """

    times: tuple[float, ...] = ()
    even_times: tuple[float, ...] = ()  # at each of `times`
    open_fraction: float = 1.0

    def even_seconds(self, now: float, then: float) -> float:
        """How far off `then` is, on the even clock."""
        if not self.times or then <= now or then == math.inf:
            return then - now
        return self._even(then) - self._even(now)

    def wall_time(self, now: float, even_seconds: float, starting: bool = False) -> float:
        """The inverse. A moment between two periods ends the first, or is `starting` the next."""
        if not self.times:
            return now + even_seconds
        even = self._even(now) + even_seconds
        index = max(1, (bisect_right if starting else bisect_left)(self.even_times, even)) - 1
        rate = 1.0 if index == len(self.times) - 1 else self.open_fraction
        return max(now, self.times[index] + (even - self.even_times[index]) * rate)

    def _even(self, time: float) -> float:
        index = max(1, bisect_right(self.times, time)) - 1
        since = self.even_times[index]
        if index == len(self.times) - 1:
            return since + time - self.times[index]
        gone = (time - self.times[index]) / self.open_fraction
        return min(since + gone, self.even_times[index + 1])


def timetable(week: Week, now: float) -> Timetable:
    return _timetable(week, now // DAY * DAY)


@functools.lru_cache(maxsize=2)
def _timetable(week: Week, start: float) -> Timetable:
    times = (start, *week.changes(start, start + _SPAN - 1), start + _SPAN)
    opened = [(end - begin) * week.is_open(begin) for begin, end in itertools.pairwise(times)]
    fraction = sum(opened) / _SPAN
    if not 0 < fraction < 1:
        return Timetable()
    even_times = itertools.accumulate((seconds / fraction for seconds in opened), initial=0.0)
    return Timetable(times, tuple(even_times), fraction)
