"""Edits a core's own preferences and options one element at a time, keeping all the others."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from ..protocol.account_manager import ManagerInfo
from ..protocol.codec import build, emit, layout_of
from ..protocol.config import Options
from ..protocol.host import HostInfo
from ..protocol.markup import Element, escape, read
from ..protocol.prefs import PrefOrigin, Prefs
from .client import Client, every, one
from .errors import Refused, Unsupported

Source = Literal["default", "web", "manager", "local"]
Edits = Mapping[str, Any]  # by element: a flag, a number, a tuple to repeat, or None to remove it

_ROOT = "global_preferences"


@dataclass(frozen=True)
class Preferences:
    """What an editor needs to know of one computer."""

    working: Prefs = Prefs()
    inherited: Prefs = Prefs()  # what would apply without the local ones
    local: Prefs = Prefs()
    sources: Mapping[str, Source] = field(default_factory=dict)  # absent for a default
    understood: frozenset[str] = frozenset(layout_of(Prefs).by_tag)
    web_source: Source = "default"
    host: HostInfo = HostInfo()


def read_preferences(core: Client) -> Preferences:
    reply = core.call("get_global_prefs_working")
    working, override = one(Prefs, reply), _override(core)
    inherited, web = Prefs(), False
    with suppress(Refused):  # no web site has sent any
        inherited, web = one(Prefs, core.call("get_global_prefs_file")), True
    manager = one(ManagerInfo, core.call("acct_mgr_info")).acct_mgr_url if web else ""
    managed = manager and _site(manager) == _site(inherited.source_project)
    web_source: Source = "manager" if managed else "web" if web else "default"
    try:
        origins = every(PrefOrigin, core.call("bd_get_prefs"))
        sent = {each.bd_name for each in origins if each.bd_source in ("web", "venue")}
        understood = frozenset(layout_of(Prefs).by_tag)
    except Unsupported:
        sent = {child.tag for prefs in reply.children for child in prefs.children}
        understood = frozenset({*sent, "day_prefs"})
    sources = dict.fromkeys(sent, web_source)
    sources.update((child.tag, "local") for child in override.children)
    host = one(HostInfo, core.call("get_host_info"))
    local = build(Prefs, override, [])
    return Preferences(working, inherited, local, sources, understood, web_source, host)


def edit_preferences(core: Client, edits: Edits) -> None:
    content = _edited(_override(core), edits)
    core.call("set_global_prefs_override", f"<{_ROOT}>\n{content}</{_ROOT}>\n" if content else "")
    core.call("read_global_prefs_override")


def read_options(core: Client) -> Options:
    return build(Options, _config(core).find("options") or read(""), [])


def edit_options(core: Client, edits: Edits) -> None:
    config = _config(core)
    options = _edited(config.find("options") or read(""), edits)
    content = f"{_edited(config, {'options': None})}<options>\n{options}</options>\n"
    core.call("set_cc_config", f"<cc_config>\n{content}</cc_config>\n")
    core.call("read_cc_config")


def _override(core: Client) -> Element:
    try:
        return core.call("get_global_prefs_override").find(_ROOT) or read("")
    except Refused as error:
        if "no prefs override" not in str(error):  # unreadable, so saving would destroy it
            raise
        return read("")


def _config(core: Client) -> Element:
    return core.call("get_cc_config").find("cc_config") or read("")


def _edited(parent: Element, edits: Edits) -> str:
    kept = (_copy(child) for child in parent.children if child.tag not in edits)
    return "".join((*kept, *(_written(tag, value) for tag, value in edits.items())))


def _copy(element: Element) -> str:
    tag, name = element.tag, escape(element.attribute("name")).replace('"', "&quot;")
    if not element.raw:
        return f"<{tag}/>\n"
    return (f'<{tag} name="{name}">' if name else f"<{tag}>") + f"{element.raw}</{tag}>\n"


def _written(tag: str, value: object) -> str:
    match value:
        case None:
            return ""
        case tuple():
            return "".join(_written(tag, each) for each in value)
        case str():
            return f"<{tag}>{escape(value)}</{tag}>\n"
        case int() | float():
            return f"<{tag}>{value:.15g}</{tag}>\n"
        case _:
            return emit(value, tag)


def _site(url: str) -> str:
    return url.rpartition("://")[2].rstrip("/").lower()
