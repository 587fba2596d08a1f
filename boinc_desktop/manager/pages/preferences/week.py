"""A week minute by minute, and the preferences that say the same."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from ....protocol.prefs import Break, DayPrefs, Effort, Prefs

Level = tuple[float, float] | None  # percent of the cores and of the time, or off
Week = list[list[Level]]  # from Sunday

DAY = 24 * 60
ON = (100.0, 100.0)
OURS_ONLY = ("bd_effort", "bd_break", "bd_net_break")


def tags(network: bool) -> tuple[str, ...]:
    """The start, the end, the breaks, and any efforts."""
    if network:
        return "net_start_hour", "net_end_hour", "bd_net_break"
    return "start_hour", "end_hour", "bd_break", "bd_effort"


def minutes(start_hour: float, end_hour: float) -> Sequence[int]:
    """Those of one calendar day that lie in a window."""
    start, end = (min(max(round(hour * 60), 0), DAY) for hour in (start_hour, end_hour))
    if start == end:
        return range(DAY)
    return range(start, end) if start < end else [*range(end), *range(start, DAY)]


def read(prefs: Prefs, network: bool) -> Week:
    start, end, breaks, *_ = tags(network)
    week = []
    for number in range(7):
        holders = (prefs, *(day for day in prefs.day_prefs if day.day_of_week == number))
        pairs = [(getattr(holder, start), getattr(holder, end)) for holder in holders]
        window = [pair for pair in pairs if pair != (None, None)][-1]
        day: list[Level] = [None] * DAY
        for minute in minutes(window[0] or 0, window[1] or 0):
            day[minute] = ON
        for span in (*getattr(prefs, breaks), *(() if network else prefs.bd_effort)):
            if span.bd_day in (None, number):
                for minute in minutes(span.bd_start_hour, span.bd_end_hour):
                    day[minute] = _limited(day[minute], span)
        week.append(day)
    return week


def written(week: Week, network: bool, own: tuple[DayPrefs, ...], web: Prefs) -> dict[str, Any]:
    """The local preferences for `week`, given the local day records and the web's preferences."""
    start, end, breaks, *effort = tags(network)
    windows, gaps = zip(*map(_window, week), strict=True)
    usual = Counter(windows).most_common(1)[0][0]
    sent = {day.day_of_week for day in web.day_prefs if getattr(day, start) is not None}
    special = {n: window for n, window in enumerate(windows) if window != usual or n in sent}
    values: dict[str, Any] = {start: usual[0], end: usual[1]}
    values["day_prefs"] = with_days(own, network, special)
    values[breaks] = tuple(Break(a, b, day) for (a, b), day in _shared(gaps)) or None
    if effort:
        spans = [
            [(a / 60, b / 60, *level) for level, a, b in _runs(day) if level and level != ON]
            for day in week
        ]
        efforts = (Effort(a, b, cores, time, day) for (a, b, cores, time), day in _shared(spans))
        values["bd_effort"] = tuple(efforts) or None
    return values


def with_days(
    own: tuple[DayPrefs, ...], network: bool, windows: dict[int, tuple[float, float]]
) -> tuple[DayPrefs, ...] | None:
    """Day records with these windows of one kind, which keep those of the other."""
    days = []
    for number in range(7):
        day = next((day for day in own if day.day_of_week == number), DayPrefs(number))
        hours: dict[str, Any] = dict(
            zip(tags(network), windows.get(number, (None, None)), strict=False)
        )
        if (day := replace(day, **hours)) != DayPrefs(number):
            days.append(day)
    return tuple(days) or None


def _limited(level: Level, span: Break | Effort) -> Level:
    if level is None or isinstance(span, Break):
        return None
    return min(level[0], span.bd_cpus_pct or 100), min(level[1], span.bd_usage_pct or 100)


def _runs(day: list[Level]) -> Iterator[tuple[Level, int, int]]:
    start = 0
    for level, run in itertools.groupby(day):
        end = start + len(list(run))
        yield level, start, end
        start = end


def _window(day: list[Level]) -> tuple[tuple[float, float], list[tuple[float, float]]]:
    """The window that leaves out the longest time off, and the other times off."""
    off = [(start / 60, end / 60) for level, start, end in _runs(day) if level is None]
    if not off or off == [(0, 24)]:
        return ((24.0, 0.0) if off else (0.0, 24.0)), []
    if off[0][0] == 0 and off[-1][1] == 24:
        off = [(off[-1][0], off[0][1]), *off[1:-1]]
    start, end = longest = max(off, key=lambda span: (span[1] - span[0]) % 24)
    return (end % 24, start or 24.0), [span for span in off if span != longest]


def _shared(days: Sequence[Sequence[Any]]) -> list[tuple[Any, int | None]]:
    """Each span with its day, or once with None if every day has it."""
    daily = [span for span in days[0] if all(span in day for day in days)]
    single = [(span, n) for n, day in enumerate(days) for span in day if span not in daily]
    return [*((span, None) for span in daily), *single]
