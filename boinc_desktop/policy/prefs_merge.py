"""Merges the preferences in force: the defaults, then the web's, a venue's and the local ones."""

from msgspec import Struct
from msgspec.structs import replace

from ..protocol.codec import build, layout_of
from ..protocol.prefs import DayPrefs, Prefs, whole_day
from ..protocol.xml_reader import Element, read

_NOT_IN_USE_NAMES = {
    name.removeprefix("niu_"): name for name in Prefs.__struct_fields__ if name.startswith("niu_")
}
_HOURS = ("start_hour", "end_hour", "net_start_hour", "net_end_hour")
_UNSET_BY_ZERO = ("cpu_usage_limit", "cpu_scheduling_period_minutes")
# Project sites say "no" to these by leaving them out.
_OFF_UNLESS_SENT = ("run_if_user_active", "confirm_before_connecting")


class Layered(Struct, frozen=True):
    prefs: Prefs
    sources: dict[str, str]  # by field, the layer that set it; absent for a default


def layered(defaults: Prefs, web: str, venue: str, local: str) -> Layered:
    """Merge the layers. `web` and `local` are clean contents of <global_preferences>, or empty."""
    general, override = read(web), read(local)
    venue = override.text_of("host_venue") or venue
    result = Layered(defaults, {})
    if web:
        blocks = (b for b in general.find_all("venue") if venue and b.attribute("name") == venue)
        off = read("".join(f"<{name}>0</{name}>" for name in _OFF_UNLESS_SENT))
        result = _overlay(_overlay(result, off, "web"), general, "web")
        if block := next(blocks, None):
            result = _overlay(
                _overlay(_without_flags(result, defaults), off, "venue"), block, "venue"
            )
    result = _overlay(result, override, "local")
    stamp = build(Prefs, general)
    prefs = replace(
        result.prefs,
        source_project=stamp.source_project,
        mod_time=stamp.mod_time,
        host_venue="",
        day_prefs=tuple(whole_day(day, result.prefs) for day in result.prefs.day_prefs),
        override_file_present=bool(local),
    )
    return Layered(prefs, result.sources)


def spelled_out(prefs: Prefs) -> Prefs:
    """Give each unset not-in-use limit the value of its in-use counterpart."""
    for in_use, idle in _NOT_IN_USE_NAMES.items():
        value = getattr(prefs, idle)
        if value is None or value < 0:
            prefs = replace(prefs, **{idle: getattr(prefs, in_use)})
    return prefs


def _without_flags(general: Layered, defaults: Prefs) -> Layered:
    """Reset the yes-or-no preferences for a venue, since a site omits one to say no."""
    flags = {f.name: getattr(defaults, f.name) for f in layout_of(Prefs).fields if f.kind is bool}
    sources = {name: source for name, source in general.sources.items() if name not in flags}
    return Layered(replace(general.prefs, **flags), sources)


def _overlay(below: Layered, layer: Element, source: str) -> Layered:
    given = build(Prefs, layer)
    names = {child.tag for child in layer.children} & layout_of(Prefs).by_tag.keys()
    names -= {name for name in _UNSET_BY_ZERO if not getattr(given, name)}
    # Whoever sets one limit, in an editor that knows no other, means it for all hours.
    names |= {idle for in_use, idle in _NOT_IN_USE_NAMES.items() if in_use in names}
    values = {name: getattr(given, name) for name in names}
    values["day_prefs"] = _merge_days(below.prefs.day_prefs + given.day_prefs)
    return Layered(replace(below.prefs, **values), below.sources | dict.fromkeys(names, source))


def _merge_days(days: tuple[DayPrefs, ...]) -> tuple[DayPrefs, ...]:
    merged: dict[int, DayPrefs] = {}
    for day in days:
        earlier = merged.get(day.day_of_week, DayPrefs(day.day_of_week))
        given = {name: hour for name in _HOURS if (hour := getattr(day, name)) is not None}
        merged[day.day_of_week] = replace(earlier, **given)
    return tuple(merged[number] for number in sorted(merged))
