"""A core's preferences layer by layer, so that an editor can show a change before it is made."""

from collections.abc import Mapping

from msgspec import Struct, field

from ..protocol.codec import build
from ..protocol.host import HostInfo
from ..protocol.prefs import Prefs
from . import preferences
from ._preference_files import local_prefs, web_prefs
from .client import Client
from .joining import same_project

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
        for each in preferences.listed(core)
    }
    ours = any(name.startswith("bd_") for name in sources)
    for name in ("day_prefs", *_OURS_ONLY * ours):
        sources[name] = "local" if name in set_here else beneath
    working, own = preferences.working(core), build(Prefs, local, [])
    return Layers(working, web or Prefs(), own, set_here, sources, beneath, core.host_info())
