"""One computer's disk: the bar, the limits and the projects."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ....control import preferences
from ....control.client import Client
from ...charts.meter import Legend, Meter, Part
from ...controls import FormRow, Section
from ...link import CoreLink
from ...poll import Poll
from ...theme import XL, M
from ...widgets import Button, Callout, Label, Line, Pool, column, row
from ...words import size, tr
from ..parts import Amount, Limit
from .room import GB, Room


class _Use(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.amount, self.meter = Line(), Label(role="muted", wrap=False), Meter()
        self.setLayout(column(row(self.name, self.amount, grow=self.name), self.meter))


class Report(QWidget):
    def __init__(self, poll: Poll[Room]) -> None:
        super().__init__()
        self._poll = poll
        self._link: CoreLink | None = None
        self._fix: tuple[dict[str, float], list[str]] = ({}, [])
        self.computer = Line(role="title")
        self.shortage = Callout("", tr("Make room"))
        self.shortage.button.clicked.connect(self._make_room)
        self.meter, self.legend = Meter(XL), Legend()
        self.overview = Section("", self.meter, self.legend)
        self.uses = Pool(_Use)
        most, part, free = (
            tr("Use at most"),
            tr("Use at most this much of the disk"),
            tr("Leave free"),
        )
        self.limits = {
            "disk_max_used_gb": Limit(Amount(most, 0.01, 1e6, 2, tr("GB")), tr("No limit"), 100),
            "disk_max_used_pct": Limit(Amount(part, 1, 100, 0, "%"), tr("No limit"), 90),
            "disk_min_free_gb": Limit(Amount(free, 0.01, 1e6, 2, tr("GB")), tr("No limit"), 10),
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

    def show_room(self, link: CoreLink, room: Room, needs: dict[str, float], named: bool) -> None:
        """`needs` has the bytes that projects ask for, by URL."""
        for name, limit in self.limits.items():
            value = getattr(room.prefs, name)
            agreed = limit.edited and limit.value == value
            if link is not self._link or agreed or (not limit.edited and limit.value != value):
                limit.set_value(value)
        self._link = link
        self._edited()
        self.computer.say(link.name if named else "")
        self._show_bar(room)
        self._show_uses(link, room)
        self._show_shortage(link, room, needs)
        for name, form in self.rows.items():
            binds = name == room.binding
            text = (
                tr("The tightest limit: it allows {size}.") if binds else tr("Would allow {size}.")
            )
            form.help.say(text.format(size=size(room.limits[name])) if name in room.limits else "")

    def _show_bar(self, room: Room) -> None:
        usage = room.usage
        amounts = (
            (tr("Used by projects"), "accent", room.used),
            (tr("Free for projects"), 1, room.available),
            (tr("Kept free"), "outline", max(0.0, usage.d_free - room.available)),
            (tr("Other programs"), "faint", max(0.0, usage.d_total - usage.d_free - room.used)),
        )
        parts = [Part(name, tone, amount, size(amount)) for name, tone, amount in amounts]
        self.meter.show_parts(parts, usage.d_total)
        self.legend.show_parts(parts)
        title = {
            "disk_max_used_gb": tr("{used} used of the {allowed} that you allow"),
            "disk_max_used_pct": tr("{used} used of {allowed}, your share of the disk"),
            "disk_min_free_gb": tr("{used} used of the {allowed} available"),
        }[room.binding]
        allowed = size(room.limits[room.binding])
        self.overview.title.say(title.format(used=size(room.used), allowed=allowed))

    def _show_uses(self, link: CoreLink, room: Room) -> None:
        name = link.replica.project_name
        uses = [(name(each.master_url), each.disk_usage) for each in room.usage.projects]
        uses.sort(key=lambda use: -use[1])
        uses.append((tr("Settings and records"), room.usage.d_boinc))
        largest = max(amount for _, amount in uses)
        for line, (title, amount) in zip(self.uses.take(len(uses)), uses, strict=True):
            line.name.say(title)
            line.amount.say(size(amount))
            line.meter.show_parts([Part(title, "accent", amount, size(amount))], largest)

    def _show_shortage(self, link: CoreLink, room: Room, needs: dict[str, float]) -> None:
        short = {url: need for url, need in needs.items() if need > room.available}
        self.shortage.setVisible(bool(short) or not room.available)
        if short:
            url = max(short, key=short.__getitem__)
            need = short[url]
            title = tr("{project} needs {size} more").format(
                project=link.replica.project_name(url), size=size(need - room.available)
            )
        else:
            need, title = GB, tr("The space that you allow is used up")
        values = room.loosened(need)
        self._fix = (values or {}, list(short))
        self.shortage.title.say(title)
        self.shortage.button.setVisible(values is not None)
        text = tr("The disk itself is too full. Delete some files, or remove a project.")
        if values is not None:
            after = Room(room.usage, replace(room.prefs, **dict[str, Any](values)))
            text = tr("Making room lets projects use up to {size}.")
            text = text.format(size=size(after.limits[after.binding]))
        self.shortage.text.say(text)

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
                self.error.say(error or "")
                self._poll.now()

        if self._link:
            self._link.ask(work, ended, ended)
