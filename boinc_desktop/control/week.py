"""Converts between the schedule preferences and a table of every minute of the week.

An editor paints on the table. To save it, each day's longest time off sets BOINC's one window a
day: the commonest window becomes `start_hour` and `end_hour`, and the rest become `day_prefs`.
Further times off become `bd_break`s, and times at lower limits `bd_effort`s. So a schedule with
one span a day needs none of our extensions, and works on a stock client.
"""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from typing import Any

from msgspec.structs import replace

from ..protocol.prefs import Break, DayPrefs, Effort, Prefs
from .presets import Preset, cores_as_percent, limits

Usage = tuple[float, float] | None  # percent of the cores and of the time; None is off
WeekTable = list[list[Usage]]  # by day from Sunday, then by minute

DAY = 24 * 60  # minutes
ON = (100.0, 100.0)
EXTENSION_TAGS = ("bd_effort", "bd_break", "bd_net_break")  # the stock client lacks these


def tags(network: bool) -> tuple[str, ...]:
    """The preferences of one schedule: its start, its end, its breaks and any efforts."""
    if network:
        return "net_start_hour", "net_end_hour", "bd_net_break"
    return "start_hour", "end_hour", "bd_break", "bd_effort"


def minutes(start_hour: float, end_hour: float) -> Sequence[int]:
    """The minutes of one calendar day that lie in a window."""
    start, end = (min(max(round(hour * 60), 0), DAY) for hour in (start_hour, end_hour))
    if start == end:
        return range(DAY)
    return range(start, end) if start < end else [*range(end), *range(start, DAY)]


def seconds_until(clock: time, now: datetime) -> float:
    """The seconds until the local clock next shows this time."""
    then = datetime.combine(now.date(), clock)
    return (then if then > now else then + timedelta(days=1)).timestamp() - now.timestamp()


def usage_of(brush: str, cores: int) -> Usage:
    """What hours painted "off", "on" or with a preset's name allow."""
    if brush in ("off", "on"):
        return ON if brush == "on" else None
    allowed = limits(Preset(brush), cores)
    # On three cores or fewer, Balanced allows them all when away, which would equal On.
    count = allowed.away if allowed.away < cores else allowed.in_use
    return cores_as_percent(count, cores), allowed.time_pct


def allow_only(week: WeekTable, days: Iterable[int], within: Iterable[int]) -> None:
    """Turn these days off outside the minutes `within`, and on in them. Lower limits stay."""
    kept = set(within)
    for day in days:
        week[day] = [usage or ON if m in kept else None for m, usage in enumerate(week[day])]


def read(prefs: Prefs, network: bool) -> WeekTable:
    """The schedule for the network, or for computing."""
    start, end, breaks, *_ = tags(network)
    week = []
    for number in range(7):
        records = (prefs, *(day for day in prefs.day_prefs if day.day_of_week == number))
        pairs = [(getattr(record, start), getattr(record, end)) for record in records]
        window = [pair for pair in pairs if pair != (None, None)][-1]
        day: list[Usage] = [None] * DAY
        for minute in minutes(window[0] or 0, window[1] or 0):
            day[minute] = ON
        for span in (*getattr(prefs, breaks), *(() if network else prefs.bd_effort)):
            if span.bd_day in (None, number):
                for minute in minutes(span.bd_start_hour, span.bd_end_hour):
                    day[minute] = _limited(day[minute], span)
        week.append(day)
    return week


def to_prefs(
    week: WeekTable, network: bool, local: tuple[DayPrefs, ...], web: Prefs
) -> dict[str, Any]:
    """The values to set on this computer so that `week` is in force.

    `local` is the `day_prefs` already set here. A day that `web` gives hours of its own always gets
    a record, or the web's hours would stay in force for it.
    """
    start, end, breaks, *effort = tags(network)
    windows, gaps = zip(*map(_window, week), strict=True)
    usual = Counter(windows).most_common(1)[0][0]
    web_days = {day.day_of_week for day in web.day_prefs if getattr(day, start) is not None}
    special = {n: window for n, window in enumerate(windows) if window != usual or n in web_days}
    values: dict[str, Any] = {start: usual[0], end: usual[1]}
    values["day_prefs"] = _with_days(local, network, special)
    values[breaks] = tuple(Break(a, b, day) for (a, b), day in _merge_daily(gaps)) or None
    if effort:
        spans = [
            [(a / 60, b / 60, *usage) for usage, a, b in runs(day) if usage and usage != ON]
            for day in week
        ]
        efforts = (
            Effort(a, b, cores, part, day) for (a, b, cores, part), day in _merge_daily(spans)
        )
        values["bd_effort"] = tuple(efforts) or None
    return values


def to_inherit(network: bool, local: tuple[DayPrefs, ...]) -> dict[str, Any]:
    """The values that take away a schedule set on this computer, leaving the web's or none."""
    return {**dict.fromkeys(tags(network)), "day_prefs": _with_days(local, network, {})}


def _with_days(
    local: tuple[DayPrefs, ...], network: bool, windows: dict[int, tuple[float, float]]
) -> tuple[DayPrefs, ...] | None:
    """`local` with the network's or computing's windows replaced by `windows`, which go by day."""
    days = []
    for number in range(7):
        day = next((day for day in local if day.day_of_week == number), DayPrefs(number))
        hours: dict[str, Any] = dict(
            zip(tags(network), windows.get(number, (None, None)), strict=False)
        )
        if (day := replace(day, **hours)) != DayPrefs(number):
            days.append(day)
    return tuple(days) or None


def _limited(usage: Usage, span: Break | Effort) -> Usage:
    """What is left of `usage` under a break or an effort."""
    if usage is None or isinstance(span, Break):
        return None
    return min(usage[0], span.bd_cpus_pct or 100), min(usage[1], span.bd_usage_pct or 100)


def runs(day: list[Usage]) -> Iterator[tuple[Usage, int, int]]:
    """Each stretch of equal usage, with its first minute and the minute after its last."""
    start = 0
    for usage, run in itertools.groupby(day):
        end = start + len(list(run))
        yield usage, start, end
        start = end


def _window(day: list[Usage]) -> tuple[tuple[float, float], list[tuple[float, float]]]:
    """A day's window, which leaves out its longest time off, and its other times off, in hours."""
    off = [(start / 60, end / 60) for usage, start, end in runs(day) if usage is None]
    if not off or off == [(0, 24)]:
        return ((24.0, 0.0) if off else (0.0, 24.0)), []
    if off[0][0] == 0 and off[-1][1] == 24:
        off = [(off[-1][0], off[0][1]), *off[1:-1]]
    start, end = longest = max(off, key=lambda span: (span[1] - span[0]) % 24)
    return (end % 24, start or 24.0), [span for span in off if span != longest]


def _merge_daily(days: Sequence[Sequence[Any]]) -> list[tuple[Any, int | None]]:
    """Each span with its day, or once with None if every day has it."""
    daily = [span for span in days[0] if all(span in day for day in days)]
    single = [(span, n) for n, day in enumerate(days) for span in day if span not in daily]
    return [*((span, None) for span in daily), *single]
