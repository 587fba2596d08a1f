"""Computing preferences: their values in force, where each comes from, and changing them.

A core's two files of preferences: the one from the web, and this computer's own.

A core's preferences layer by layer, so that an editor can show a change before it is made.
"""

import difflib
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from ..protocol.codec import WireField, build, emit, layout_of, tag_of
from ..protocol.config_reader import read_handwritten
from ..protocol.host import HostInfo
from ..protocol.prefs import Break, DayPrefs, Effort, PrefOrigin, Prefs, whole_day
from ..protocol.settings import Setting, offered, typed_value
from ..protocol.xml_reader import Element, ProtocolError
from ._editing import EMPTY, root_of, with_replaced, written
from .client import Client, every, one
from .errors import Refused, Unsupported
from .joining import same_project

ROOT = tag_of(Prefs)


def web_prefs(client: Client) -> Prefs | None:
    try:
        root = client.call("get_global_prefs_file").find(ROOT)
    except Refused:
        return None
    return build(Prefs, root, []) if root else None


def local_prefs(client: Client) -> Element:
    try:
        reply = client.call("get_global_prefs_override")
    except Refused as error:
        if str(error).startswith("no prefs override file"):
            return EMPTY
        raise
    return root_of(reply, ROOT)


def save_local_prefs(client: Client, content: str) -> None:
    # A stock client needs an end tag to find even an empty content, hence the blank line.
    client.call("set_global_prefs_override", f"<{ROOT}>\n{content}</{ROOT}>\n" if content else "\n")
    client.call("read_global_prefs_override")


Value = bool | float | str | tuple[DayPrefs, ...] | tuple[Effort, ...] | tuple[Break, ...] | None

_GB = 1 << 30


class Preference(Struct, frozen=True):
    name: str
    value: bool | float
    source: str  # "default", "web", "venue" or "local"
    setting: Setting


def working(client: Client) -> Prefs:
    return one(Prefs, client.call("get_global_prefs_working"))


def listed(client: Client) -> list[Preference]:
    """Each preference that this client has, in an editor's order."""
    reply = client.call("get_global_prefs_working")
    prefs = one(Prefs, reply)
    try:
        sources = {o.bd_name: o.bd_source for o in every(PrefOrigin, client.call("bd_get_prefs"))}
    except Unsupported:
        # A stock client does not tell which of its web preferences the site left out.
        local, beneath = local_prefs(client), "web" if web_prefs(client) else "default"
        known = root_of(reply, ROOT).children
        sources = {c.tag: "local" if local.find(c.tag) else beneath for c in known}
    return [
        Preference(field.name, getattr(prefs, field.name), sources[field.name], setting)
        for field, setting in offered(Prefs)
        if field.name in sources
    ]


def change(client: Client, values: Mapping[str, Value]) -> None:
    """Set preferences on this computer, all or none, and apply them.

    A value may be text as a person types it. None resets a preference to the web's value or the
    default. A repeated one, such as `day_prefs`, takes all of its records at once.
    """
    fields = {name: _field(name) for name in values}
    wanted = {name: _checked(fields[name], value) for name, value in values.items()}
    reply = client.call("get_global_prefs_working")
    before, known = one(Prefs, reply), root_of(reply, ROOT)
    for name, value in wanted.items():
        shown_by = "bd_yield_cores" if fields[name].repeated else name
        if value not in (None, ()) and name != "day_prefs" and not known.find(shown_by):
            raise Unsupported(f"{name} is not supported by this client ({client.endpoint}).")
    beneath = web_prefs(client) or Prefs()
    outcome = {n: getattr(beneath, n) if value is None else value for n, value in wanted.items()}
    after, disk = replace(before, **outcome), client.host_info().d_total
    known_faults = set(_faults(before, disk))
    if fault := next((f for f in _faults(after, disk) if f not in known_faults), None):
        raise Refused(f"Nothing could ever be computed, so nothing was changed: {fault}.")
    local = local_prefs(client)
    texts = {n: "" if v is None else written(local, after, fields[n]) for n, v in wanted.items()}
    save_local_prefs(client, with_replaced(local, texts))


def use_web(client: Client) -> None:
    """Drop every preference that was set on this computer."""
    save_local_prefs(client, "")


def _field(name: str) -> WireField:
    fields = {field.name: field for field, _ in offered(Prefs)}
    fields |= {field.name: field for field in layout_of(Prefs).fields if field.repeated}
    if name not in fields:
        meant = difflib.get_close_matches(name, fields, 1)
        hint = f" Did you mean {meant[0]}?" if meant else ""
        raise Refused(f"There is no preference {name[:60]!r}.{hint}")
    return fields[name]


def _checked(field: WireField, value: Value) -> Any:
    if value is None:
        return None
    if not field.repeated:
        try:
            return typed_value(field, str(value))
        except ProtocolError as error:
            raise Refused(f"{field.name} {error}.") from None
    if not isinstance(value, tuple):
        raise Refused(f"{field.name} holds several settings, not one value.")
    document = f"<{ROOT}>\n{''.join(map(emit, value))}</{ROOT}>\n"
    if mistakes := read_handwritten(Prefs, document.encode()).mistakes:
        raise Refused(f"In {field.name}, {mistakes[0].text}.")
    return value


def _faults(prefs: Prefs, disk: float) -> Iterator[str]:
    for prefix, activity in (("", "computing"), ("net_", "transfers")):
        if not any(_ever_open(prefs, day, prefix) for day in range(7)):
            yield f"no hour of the week is left for {activity}"
    waits = not prefs.run_if_user_active
    if waits and 0 < prefs.suspend_if_no_recent_input <= prefs.idle_time_to_run:
        yield (
            "tasks wait for the computer to be idle (idle_time_to_run), "
            "but by then they are paused for lack of input (suspend_if_no_recent_input)"
        )
    if 0 < disk <= prefs.disk_min_free_gb * _GB:
        yield f"the space to leave free is more than the disk's {disk / _GB:,.0f} GB"


def _ever_open(prefs: Prefs, day: int, prefix: str) -> bool:
    def holds(start: float, end: float, hour: float) -> bool:
        return start <= hour < end if start < end else hour >= start or hour < end

    window, listed = _window(prefs, day, prefix), getattr(prefs, f"bd_{prefix}break")
    breaks = [(b.bd_start_hour, b.bd_end_hour) for b in listed if b.bd_day in (None, day)]
    openings = {0.0, window[0], *(end for _, end in breaks)} - {24.0}
    return any(holds(*window, h) and not any(holds(*b, h) for b in breaks) for h in openings)


def _window(prefs: Prefs, day: int, prefix: str) -> tuple[float, float]:
    days = (whole_day(each, prefs) for each in reversed(prefs.day_prefs) if each.day_of_week == day)
    pairs = (
        (getattr(holder, f"{prefix}start_hour"), getattr(holder, f"{prefix}end_hour"))
        for holder in (*days, prefs)
    )
    start, end = next(pair for pair in pairs if pair != (None, None))
    return start or 0, end or 0


_OURS_ONLY = ("bd_effort", "bd_break", "bd_net_break")


class Layers(Struct, frozen=True):
    working: Prefs = Prefs()
    inherited: Prefs = Prefs()  # what would apply without the local ones
    local: Prefs = Prefs()
    set_here: frozenset[str] = frozenset()
    # Of each preference that the core has: "default", "web", "manager" or "local".
    sources: Mapping[str, str] = field(default_factory=dict)
    beneath: str = "default"  # the source of `inherited`
    host: HostInfo = HostInfo()


def read_layers(core: Client) -> Layers:
    web, local = web_prefs(core), local_prefs(core)
    manager = core.account_manager() if web else None
    managed = web and manager and same_project(manager.acct_mgr_url, web.source_project)
    beneath = "manager" if managed else "web" if web else "default"
    set_here = frozenset(child.tag for child in local.children)
    sources = {
        each.name: beneath if each.source in ("web", "venue") else each.source
        for each in listed(core)
    }
    ours = any(name.startswith("bd_") for name in sources)
    for name in ("day_prefs", *_OURS_ONLY * ours):
        sources[name] = "local" if name in set_here else beneath
    in_force, own = working(core), build(Prefs, local, [])
    return Layers(in_force, web or Prefs(), own, set_here, sources, beneath, core.host_info())
