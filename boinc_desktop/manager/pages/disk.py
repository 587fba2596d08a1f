"""The Disk page: what is used, and the three limits (`clientgui/ViewResources.cpp` in BOINC).

When a project or a limit leaves too little space, it offers to loosen the limits by just enough.
"""

import math
import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...control import preferences
from ...control.client import Client
from ...control.preferences import working
from ...protocol.host import DiskUsageSummary
from ...protocol.prefs import Group, Prefs
from ...protocol.settings import Setting, offered
from ..actions.unread_notices import get_inbox
from ..connection.link import CoreLink
from ..connection.poll import Poll
from ..context import Context
from ..text.format import size, tr
from ..text.translation import tr_declared
from ..widgets.basic import Button, Callout, Label, Line, Pool, column, row
from ..widgets.charts import BarSegment, Legend, StackedBar
from ..widgets.details import Amount, ContentOrPlaceholder, Limit
from ..widgets.inputs import FormRow, Section, scrolling
from ..widgets.theme import XL, M
from .base import Page

GB = 1 << 30

_NEED = re.compile(r"more disk space\.[^<]{0,100}?it needs (\d{1,12}(?:\.\d+)?) ?MB")
_ALWAYS_FREE_GB = 1.0  # a fix never leaves less, unless the volunteer already chose to


def space_needed(message: str) -> float:
    """The bytes that a task needs, if this is a scheduler's complaint about space. Else 0."""
    found = _NEED.search(message)
    return float(found[1]) * (1 << 20) if found else 0.0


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


class _ProjectUsage(QWidget):
    """The line and bar of one project."""

    def __init__(self) -> None:
        super().__init__()
        self.name, self.amount, self.meter = Line(), Label(role="muted", wrap=False), StackedBar()
        self.setLayout(column(row(self.name, self.amount, grow=self.name), self.meter))


def _limit_editor(setting: Setting) -> Limit:
    low, high = max(0.01, setting.lowest_in_editor), min(1e6, setting.high)
    decimals = 0 if setting.unit == "%" else 2
    amount = Amount(tr_declared(setting.label), low, high, decimals, tr_declared(setting.unit))
    return Limit(amount, tr("No limit"), setting.suggested or _ALWAYS_FREE_GB)


class DiskUsagePanel(QWidget):
    """One computer's part of the page: the bar, the projects and the limits."""

    def __init__(self, poll: Poll[DiskSpace]) -> None:
        super().__init__()
        self._poll = poll
        self._link: CoreLink | None = None
        self._fix: tuple[dict[str, float], list[str]] = ({}, [])
        self.computer = Line(role="title")
        self.shortage = Callout("", tr("Make room"))
        self.shortage.button.clicked.connect(self._make_room)
        self.meter, self.legend = StackedBar(XL), Legend()
        self.overview = Section("", self.meter, self.legend)
        self.uses = Pool(_ProjectUsage)
        self.limits = {
            field.name: _limit_editor(setting)
            for field, setting in offered(Prefs)
            if setting.group == Group.DISK
        }
        self.rows = {
            name: FormRow(limit.amount.accessibleName(), limit)
            for name, limit in self.limits.items()
        }
        self.error, self.save = Label(role="error"), Button(tr("Save"), "primary")
        self.save.clicked.connect(self._save)
        for limit in self.limits.values():
            limit.on_edit(self._edited)
        limits = Section(tr("Limits"), *self.rows.values(), self.error, row(None, self.save))
        projects = Section(tr("By project"), self.uses)
        self.setLayout(column(self.computer, self.shortage, self.overview, projects, limits, gap=M))
        self.error.hide()

    def show_space(
        self, link: CoreLink, space: DiskSpace, needs: dict[str, float], named: bool
    ) -> None:
        """Show a computer's disk. `needs` has the bytes that projects ask for, by URL."""
        for name, limit in self.limits.items():
            value = getattr(space.prefs, name)
            saved = limit.edited and limit.value == value
            if link is not self._link or saved or (not limit.edited and limit.value != value):
                limit.set_value(value)
        self._link = link
        self._edited()
        self.computer.set_text(link.name if named else "")
        self._show_bar(space)
        self._show_uses(link, space)
        self._show_shortage(link, space, needs)
        for name, form in self.rows.items():
            binds = name == space.binding
            text = (
                tr("The tightest limit: it allows {size}.") if binds else tr("Would allow {size}.")
            )
            form.help.set_text(
                text.format(size=size(space.limits[name])) if name in space.limits else ""
            )

    def _show_bar(self, space: DiskSpace) -> None:
        usage = space.usage
        amounts = (
            (tr("Used by projects"), "accent", space.used),
            (tr("Free for projects"), 1, space.available),
            (tr("Kept free"), "outline", max(0.0, usage.d_free - space.available)),
            (tr("Other programs"), "faint", max(0.0, usage.d_total - usage.d_free - space.used)),
        )
        parts = [BarSegment(name, tone, amount, size(amount)) for name, tone, amount in amounts]
        self.meter.show_parts(parts, usage.d_total)
        self.legend.show_parts(parts)
        title = {
            "disk_max_used_gb": tr("{used} used of the {allowed} that you allow"),
            "disk_max_used_pct": tr("{used} used of {allowed}, your share of the disk"),
            "disk_min_free_gb": tr("{used} used of the {allowed} available"),
        }[space.binding]
        allowed = size(space.limits[space.binding])
        self.overview.title.set_text(title.format(used=size(space.used), allowed=allowed))

    def _show_uses(self, link: CoreLink, space: DiskSpace) -> None:
        name = link.replica.project_name
        uses = [(name(each.master_url), each.disk_usage) for each in space.usage.projects]
        uses.sort(key=lambda use: -use[1])
        uses.append((tr("Settings and records"), space.usage.d_boinc))
        largest = max(amount for _, amount in uses)
        for line, (title, amount) in zip(self.uses.set_count(len(uses)), uses, strict=True):
            line.name.set_text(title)
            line.amount.set_text(size(amount))
            line.meter.show_parts([BarSegment(title, "accent", amount, size(amount))], largest)

    def _show_shortage(self, link: CoreLink, space: DiskSpace, needs: dict[str, float]) -> None:
        short = {url: need for url, need in needs.items() if need > space.available}
        self.shortage.setVisible(bool(short) or not space.available)
        if short:
            url = max(short, key=short.__getitem__)
            need = short[url]
            title = tr("{project} needs {size} more").format(
                project=link.replica.project_name(url), size=size(need - space.available)
            )
        else:
            need, title = GB, tr("The space that you allow is used up")
        values = space.loosened(need)
        self._fix = (values or {}, list(short))
        self.shortage.title.set_text(title)
        self.shortage.button.setVisible(values is not None)
        text = tr("The disk itself is too full. Delete some files, or remove a project.")
        if values is not None:
            after = DiskSpace(space.usage, replace(space.prefs, **dict[str, Any](values)))
            text = tr("Making room lets projects use up to {size}.")
            text = text.format(size=size(after.limits[after.binding]))
        self.shortage.text.set_text(text)

    def _edited(self) -> None:
        self.save.setVisible(any(limit.edited for limit in self.limits.values()))

    def _save(self) -> None:
        self._change({name: limit.value for name, limit in self.limits.items() if limit.edited}, [])

    def _make_room(self) -> None:
        self._change(*self._fix)

    def _change(self, values: dict[str, float], waiting: list[str]) -> None:
        def work(core: Client) -> None:
            preferences.change(core, values)
            for url in waiting:
                core.act_on_project("update", url)

        def ended(error: str | None) -> None:
            if isValid(self):
                self.error.set_text(error or "")
                self._poll.now()

        if self._link:
            self._link.ask(work, ended, ended)


class DiskPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._poll = self.poll(
            lambda core, _: DiskSpace(core.disk_usage(), working(core)), every=15
        )
        self._inbox = get_inbox(context)
        self._inbox.changed.connect(self.invalidate)
        self.reports = Pool(lambda: DiskUsagePanel(self._poll), XL)
        self.content = ContentOrPlaceholder(scrolling(column(self.reports, None)), "disk")
        self.compose(tr("Disk"), self.content)

    def refresh(self) -> None:
        spaces = [each for each in self._poll.results.items() if each[1].usage.d_total > 0]
        for report, (link, space) in zip(self.reports.set_count(len(spaces)), spaces, strict=True):
            report.show_space(link, space, self._needs(link), self.fleet.several)
        self.content.set_state(
            bool(spaces), tr("The disk has not been measured yet"), "", self._poll
        )

    def _needs(self, link: CoreLink) -> dict[str, float]:
        notices, needs = self._inbox.notices.get(link, ()), {}
        for url, project in link.replica.projects.all.items():
            name = project.profile.project_name
            own = (n for n in notices if n.category and n.project_name == name)
            messages = (project.bd_last_message, *(notice.description for notice in own))
            needs[url] = max(map(space_needed, messages))
        return needs
