"""Windows of local time. They follow the wall clock, so daylight saving moves them with it."""

import itertools
import math
from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

from msgspec import Struct

from ..protocol.prefs import Break, Prefs

DAY = 86400
_THURSDAY = 4  # day 0 of Unix time, where 0 is Sunday


class Window(NamedTuple):
    """Seconds into a calendar day. The start is inside and the end is not."""

    start: int
    end: int

    @classmethod
    def of_hours(cls, start: float, end: float) -> "Window":
        return cls(round(start * 3600), round(end * 3600))

    def holds(self, second: float) -> bool:
        if self.start < self.end:
            return self.start <= second < self.end
        return self.start == self.end or second >= self.start or second < self.end


class Week(Struct, frozen=True):
    days: tuple[Window, ...]  # from Sunday
    zone: tzinfo | None
    breaks: tuple[tuple[Window, ...], ...] = ((),) * 7  # for each day

    def is_open(self, now: float) -> bool:
        day, second = self._place(now)
        return self.days[day].holds(second) and not any(b.holds(second) for b in self.breaks[day])

    def changes(self, now: float, until: float) -> Iterator[float]:
        """Each time in this span at which it opens or closes."""
        if all(day.start == day.end for day in self.days) and not any(self.breaks):
            return
        was_open, moment = self.is_open(now), math.floor(now)
        while True:
            day, second = self._place(moment)
            edges = itertools.chain(self.days[day], *self.breaks[day], (DAY,))
            edge = min(edge for edge in edges if edge > second)
            moment = _clock_change(moment, moment + edge - second, self.zone)
            if moment > until:
                return
            if self.is_open(moment) != was_open:
                was_open = not was_open
                yield float(moment)

    def next_change(self, now: float) -> float | None:
        # Two weeks, since daylight saving can swallow one week's only window.
        return next(self.changes(now, now + 15 * DAY), None)

    def _place(self, moment: float) -> tuple[int, int]:
        day, second = divmod(math.floor(moment) + utc_offset(moment, self.zone), DAY)
        return (day + _THURSDAY) % 7, second


def computing_week(prefs: Prefs, zone: tzinfo | None) -> Week:
    days = [Window.of_hours(prefs.start_hour, prefs.end_hour)] * 7
    for day in prefs.day_prefs:
        if day.start_hour is not None and day.end_hour is not None:
            days[day.day_of_week] = Window.of_hours(day.start_hour, day.end_hour)
    return Week(tuple(days), zone, _by_day(prefs.bd_break))


def network_week(prefs: Prefs, zone: tzinfo | None) -> Week:
    days = [Window.of_hours(prefs.net_start_hour, prefs.net_end_hour)] * 7
    for day in prefs.day_prefs:
        if day.net_start_hour is not None and day.net_end_hour is not None:
            days[day.day_of_week] = Window.of_hours(day.net_start_hour, day.net_end_hour)
    return Week(tuple(days), zone, _by_day(prefs.bd_net_break))


def every_day(start_hour: float, end_hour: float, zone: tzinfo | None) -> Week:
    return Week((Window.of_hours(start_hour, end_hour),) * 7, zone)


def one_day(day: int, start_hour: float, end_hour: float, zone: tzinfo | None) -> Week:
    window, never = Window.of_hours(start_hour, end_hour), Window(DAY, 0)
    return Week(tuple(window if each == day else never for each in range(7)), zone)


def _by_day(breaks: tuple[Break, ...]) -> tuple[tuple[Window, ...], ...]:
    spans = [
        (each.bd_day, Window.of_hours(each.bd_start_hour, each.bd_end_hour)) for each in breaks
    ]
    return tuple(tuple(span for on, span in spans if on in (None, day)) for day in range(7))


def local_day(now: float, zone: tzinfo | None) -> int:
    """Calendar days since 1970."""
    return (math.floor(now) + utc_offset(now, zone)) // DAY


def day_begins(day: int, zone: tzinfo | None) -> float:
    return datetime.fromtimestamp(day * DAY, UTC).replace(tzinfo=zone).timestamp()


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
