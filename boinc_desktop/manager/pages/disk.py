"""The Disk page: what is used, and which limit binds (`clientgui/ViewResources.cpp` in BOINC).

When a project or a limit leaves too little space, it offers to loosen the limits by just enough.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...control.disk import GB, DiskSpace, disk_space, make_room, needs_of
from ..actions.unread_notices import get_inbox
from ..connection.fleet import FEW
from ..connection.link import CoreLink
from ..connection.poll import Poll
from ..context import Context
from ..text.format import percent, size, tr
from ..widgets.basic import Button, Callout, Label, Line, Pool, column, panel, row
from ..widgets.charts import BarSegment, Legend, StackedBar
from ..widgets.details import ContentOrPlaceholder
from ..widgets.inputs import FormRow
from ..widgets.sheet import scrolling_sheet
from ..widgets.theme import XL, L, M
from .base import Page


class _ProjectUsage(QWidget):
    """The name, bar and amount of one project."""

    def __init__(self) -> None:
        super().__init__()
        self.name, self.amount, self.meter = Line(), Label(role="muted", wrap=False), StackedBar()
        self.amount.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.amount.setFixedWidth(self.fontMetrics().horizontalAdvance(size(1023 * GB)) + M)
        self.setLayout(layout := row(self.name, self.meter, self.amount, gap=M))
        layout.setStretch(0, 1)
        layout.setStretch(1, 2)


class DiskUsagePanel(QWidget):
    """One computer's part of the page: the bar, the limit that binds, and the projects."""

    def __init__(self, context: Context, poll: Poll[DiskSpace]) -> None:
        super().__init__()
        self._context = context
        self._poll = poll
        self._link: CoreLink | None = None
        self._fix: tuple[dict[str, float], list[str]] = ({}, [])
        self._binding = ""
        self.computer, self.title = Line(role="strong"), Label(role="display")
        self.shortage = Callout("", tr("Make room"))
        self.shortage.button.clicked.connect(self._make_room)
        self.meter, self.legend = StackedBar(XL), Legend()
        self.uses = Pool(_ProjectUsage)
        self.change = Button(tr("Change the limits"))
        self.change.clicked.connect(self._show_limits)
        self.limit = FormRow("", self.change)
        self.error, heading = Label(role="error"), Label(tr("By project"), "title")
        heading.setContentsMargins(0, L, 0, 0)
        top = (self.computer, self.shortage, self.error, self.title, self.meter, self.legend)
        limit = panel(column(self.limit, margin=M), "inset")
        self.setLayout(column(*top, limit, heading, self.uses, gap=M))
        self.error.hide()

    def show_space(
        self, link: CoreLink, space: DiskSpace, needs: dict[str, float], named: bool
    ) -> None:
        """Show a computer's disk. `needs` has the bytes that projects ask for, by URL."""
        self._link, self._binding = link, space.binding
        self.computer.set_text(link.name if named else "")
        self._show_bar(space)
        self._show_limit(space)
        self._show_uses(link, space)
        self._show_shortage(link, space, needs)

    def _show_limit(self, space: DiskSpace) -> None:
        prefs = space.prefs
        rules = {
            "disk_max_used_gb": tr("Use at most {size}").format(
                size=size(prefs.disk_max_used_gb * GB)
            ),
            "disk_max_used_pct": tr("Use at most {percent} of the disk").format(
                percent=percent(prefs.disk_max_used_pct / 100)
            ),
            "disk_min_free_gb": tr("Leave {size} free").format(
                size=size(prefs.disk_min_free_gb * GB)
            ),
        }
        self.limit.title.set_text(
            tr("The tightest limit is “{rule}”.").format(rule=rules[space.binding])
        )
        others = [name for name in space.limits if name != space.binding]
        most = size(min((space.limits[name] for name in others), default=0))
        text = tr("The next tightest would allow {size}.").format(size=most)
        self.limit.help.set_text(text if others else "")

    def _show_limits(self) -> None:
        self._context.fleet.choose(self._link)
        self._context.go("settings", self._binding)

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
        self.title.set_text(title.format(used=size(space.used), allowed=allowed))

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
        short = space.unmet(needs)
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
            after = space.after(values)
            text = tr("Making room lets projects use up to {size}.")
            text = text.format(size=size(after.limits[after.binding]))
        self.shortage.text.set_text(text)

    def _make_room(self) -> None:
        values, waiting = self._fix

        def ended(error: str | None) -> None:
            if isValid(self):
                self.error.set_text(error or "")
                self._poll.now()

        if self._link:
            self._link.ask(lambda core: make_room(core, values, waiting), ended, ended)


class DiskPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._poll = self.poll(lambda core, _: disk_space(core), every=15)
        self._inbox = get_inbox(context)
        self._inbox.changed.connect(self.invalidate)
        self.reports = Pool(lambda: DiskUsagePanel(context, self._poll), 2 * XL)
        self.note = Label(role="muted")
        sheet = scrolling_sheet(column(self.note, self.reports, None, gap=L))
        self.content = ContentOrPlaceholder(sheet, "disk")
        self.compose(tr("Disk"), self.content, flush=True)

    def refresh(self) -> None:
        spaces = [each for each in self._poll.results.items() if each[1].usage.d_total > 0]
        note = tr("These computers have the least room for projects. Choose any other to see it.")
        self.note.set_text(note if len(spaces) > FEW else "")
        if len(spaces) > FEW:
            spaces = sorted(spaces, key=lambda each: each[1].available)[:FEW]
        if len(spaces) > (count := len(self.reports.items) + 1):  # each takes a while to build
            self.invalidate()
        reports = self.reports.set_count(min(count, len(spaces)))
        for report, (link, space) in zip(reports, spaces, strict=False):
            needs = needs_of(link.replica.projects.all.values(), self._inbox.notices.get(link, ()))
            report.show_space(link, space, needs, self.fleet.several)
        self.content.set_state(
            bool(spaces), tr("The disk has not been measured yet"), "", self._poll
        )
