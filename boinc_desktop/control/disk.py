"""The disk space that a computer's limits allow, and how to loosen them by just enough."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..protocol.gui_rpc import NoticeView, ProjectView
from ..protocol.host import DiskUsageSummary
from ..protocol.prefs import Prefs
from . import preferences
from .client import Client

GB = 1 << 30

_NEED = re.compile(r"more disk space\.[^<]{0,100}?it needs (\d{1,12}(?:\.\d+)?) ?MB")
_ALWAYS_FREE_GB = 1.0  # a fix never leaves less, unless the volunteer already chose to


def space_needed(message: str) -> float:
    """The bytes that a task needs, if this is a scheduler's complaint about space. Else 0."""
    found = _NEED.search(message)
    return float(found[1]) * (1 << 20) if found else 0.0


def needs_of(projects: Iterable[ProjectView], notices: Sequence[NoticeView]) -> dict[str, float]:
    """The bytes that each project has asked for, by its URL."""
    needs = {}
    for project in projects:
        own = (n for n in notices if n.category and n.project_name == project.profile.project_name)
        messages = (project.bd_last_message, *(notice.description for notice in own))
        needs[project.master_url] = max(map(space_needed, messages))
    return needs


class DiskSpace(Struct, frozen=True):
    """One computer's disk usage and preferences, and the space that they allow together."""

    usage: DiskUsageSummary
    prefs: Prefs

    @property
    def used(self) -> float:
        return self.usage.d_boinc + sum(each.disk_usage for each in self.usage.projects)

    @property
    def limits(self) -> dict[str, float]:
        """The bytes that each limit in force would allow, by the name of its preference."""
        prefs, usage = self.prefs, self.usage
        limits = {"disk_min_free_gb": self.used + usage.d_free - prefs.disk_min_free_gb * GB}
        if prefs.disk_max_used_gb:
            limits["disk_max_used_gb"] = prefs.disk_max_used_gb * GB
        if prefs.disk_max_used_pct:
            limits["disk_max_used_pct"] = usage.d_total * prefs.disk_max_used_pct / 100
        return {name: max(0.0, allowed) for name, allowed in limits.items()}

    @property
    def binding(self) -> str:
        """The name of the tightest limit."""
        return min(self.limits, key=self.limits.__getitem__)

    @property
    def available(self) -> float:
        return max(0.0, self.limits[self.binding] - self.used)

    def unmet(self, needs: Mapping[str, float]) -> dict[str, float]:
        return {url: need for url, need in needs.items() if need > self.available}

    def after(self, values: Mapping[str, Any]) -> "DiskSpace":
        """The space under these changed preferences."""
        return DiskSpace(self.usage, replace(self.prefs, **values))

    def loosened(self, need: float) -> dict[str, float] | None:
        """The preferences that make `need` bytes available. None if the disk is too full."""
        spare = min(need * 1.1, self.usage.d_free - self._least_free() * GB)
        if spare < need:
            return None
        wanted = self.used + spare
        values: dict[str, float] = {
            "disk_max_used_gb": math.ceil(wanted / GB),
            "disk_max_used_pct": min(100, math.ceil(100 * wanted / max(self.usage.d_total, 1))),
            "disk_min_free_gb": max(
                self._least_free(), math.floor((self.usage.d_free - spare) / GB)
            ),
        }
        return {name: values[name] for name, allowed in self.limits.items() if allowed < wanted}

    def _least_free(self) -> float:
        return min(self.prefs.disk_min_free_gb, _ALWAYS_FREE_GB)


def disk_space(client: Client) -> DiskSpace:
    return DiskSpace(client.disk_usage(), preferences.working(client))


def make_room(client: Client, values: Mapping[str, float], waiting: Iterable[str]) -> None:
    """Save the values of `DiskSpace.loosened`, and ask the projects that wait for space again."""
    preferences.change(client, values)
    for url in waiting:
        client.act_on_project("update", url)
