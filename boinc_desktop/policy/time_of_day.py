"""Calculations with time: the allowed hours of the week, the timetable, and uptime averages.

A `Week` follows the local wall clock, so daylight saving moves it. A `Timetable` maps the allowed
hours onto an "even clock" on which work advances steadily, so that the forecast need not know of
them. `advance_uptime` is the counterpart of client/time_stats.cpp.
"""

import functools
import itertools
import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..model.host import Availability, Durations, Uptime
from ..protocol.prefs import Break, Prefs
from .backoff import DAY

SECONDS_A_DAY = 86400
_THURSDAY = 4  # day 0 of Unix time, where 0 is Sunday

_SPAN = 14 * DAY  # that a timetable covers

TIME_CONSTANT = 10 * 86400.0
HEARTBEAT = 900.0  # a running core updates its time statistics at least this often
LONGEST_ABSENCE = 7 * 86400.0  # so that a holiday, or a wrong clock, is soon forgotten


class TimeSpan(NamedTuple):
    """Seconds into a calendar day. The start is inside and the end is not."""

    start: int
    end: int

    @classmethod
    def of_hours(cls, start: float, end: float) -> "TimeSpan":
        return cls(round(start * 3600), round(end * 3600))

    def holds(self, second: float) -> bool:
        if self.start < self.end:
            return self.start <= second < self.end
        return self.start == self.end or second >= self.start or second < self.end


class Week(Struct, frozen=True):
    """The hours in which an activity is allowed: a span for each day, less its breaks."""

    days: tuple[TimeSpan, ...]  # from Sunday
    zone: tzinfo | None
    breaks: tuple[tuple[TimeSpan, ...], ...] = ((),) * 7  # for each day

    def is_open(self, now: float) -> bool:
        day, second = self._place(now)
        return self.days[day].holds(second) and not any(b.holds(second) for b in self.breaks[day])

    def changes(self, now: float, until: float) -> Iterator[float]:
        """Each time from `now` to `until` at which the activity becomes allowed or forbidden."""
        if all(day.start == day.end for day in self.days) and not any(self.breaks):
            return
        was_open, moment = self.is_open(now), math.floor(now)
        while True:
            day, second = self._place(moment)
            edges = itertools.chain(self.days[day], *self.breaks[day], (SECONDS_A_DAY,))
            edge = min(edge for edge in edges if edge > second)
            moment = _clock_change(moment, moment + edge - second, self.zone)
            if moment > until:
                return
            if self.is_open(moment) != was_open:
                was_open = not was_open
                yield float(moment)

    def next_change(self, now: float) -> float | None:
        # Two weeks, since daylight saving can swallow one week's only window.
        return next(self.changes(now, now + 15 * SECONDS_A_DAY), None)

    def _place(self, moment: float) -> tuple[int, int]:
        day, second = divmod(math.floor(moment) + utc_offset(moment, self.zone), SECONDS_A_DAY)
        return (day + _THURSDAY) % 7, second


def computing_week(prefs: Prefs, zone: tzinfo | None) -> Week:
    days = [TimeSpan.of_hours(prefs.start_hour, prefs.end_hour)] * 7
    for day in prefs.day_prefs:
        if day.start_hour is not None and day.end_hour is not None:
            days[day.day_of_week] = TimeSpan.of_hours(day.start_hour, day.end_hour)
    return Week(tuple(days), zone, _by_day(prefs.bd_break))


def network_week(prefs: Prefs, zone: tzinfo | None) -> Week:
    days = [TimeSpan.of_hours(prefs.net_start_hour, prefs.net_end_hour)] * 7
    for day in prefs.day_prefs:
        if day.net_start_hour is not None and day.net_end_hour is not None:
            days[day.day_of_week] = TimeSpan.of_hours(day.net_start_hour, day.net_end_hour)
    return Week(tuple(days), zone, _by_day(prefs.bd_net_break))


def every_day(start_hour: float, end_hour: float, zone: tzinfo | None) -> Week:
    return Week((TimeSpan.of_hours(start_hour, end_hour),) * 7, zone)


def one_day(day: int, start_hour: float, end_hour: float, zone: tzinfo | None) -> Week:
    window, never = TimeSpan.of_hours(start_hour, end_hour), TimeSpan(SECONDS_A_DAY, 0)
    return Week(tuple(window if each == day else never for each in range(7)), zone)


def _by_day(breaks: tuple[Break, ...]) -> tuple[tuple[TimeSpan, ...], ...]:
    spans = [
        (each.bd_day, TimeSpan.of_hours(each.bd_start_hour, each.bd_end_hour)) for each in breaks
    ]
    return tuple(tuple(span for on, span in spans if on in (None, day)) for day in range(7))


def local_day(now: float, zone: tzinfo | None) -> int:
    """Calendar days since 1970."""
    return (math.floor(now) + utc_offset(now, zone)) // SECONDS_A_DAY


def day_begins(day: int, zone: tzinfo | None) -> float:
    return datetime.fromtimestamp(day * SECONDS_A_DAY, UTC).replace(tzinfo=zone).timestamp()


def utc_offset(moment: float, zone: tzinfo | None) -> int:
    offset = datetime.fromtimestamp(math.floor(moment), UTC).astimezone(zone).utcoffset()
    return int(offset.total_seconds()) if offset else 0


def _clock_change(start: int, end: int, zone: tzinfo | None) -> int:
    """When the clocks go forward or back in this span; its end if they do not."""
    offset = utc_offset(start, zone)
    if utc_offset(end, zone) != offset:
        while end - start > 1:
            middle = (start + end) // 2
            start, end = (middle, end) if utc_offset(middle, zone) == offset else (start, middle)
    return end


class Timetable(Struct, frozen=True):
    """Converts between the wall clock and the even clock.

    The even clock stands still outside the allowed hours and runs fast inside them. The default has
    no hours, so its two clocks agree.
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
        """The inverse of `even_seconds`.

        A moment between two allowed periods is the end of the first, or with `starting` the start
        of the next.
        """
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


def advance_uptime(uptime: Uptime, now: float, running: bool = True) -> Uptime:
    """Bring the time statistics up to `now`. A gap far longer than `HEARTBEAT` counts as asleep."""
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
