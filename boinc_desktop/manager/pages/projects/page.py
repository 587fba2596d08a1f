"""The Projects page and its commands (`clientgui/ViewProjects.cpp` in BOINC)."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from msgspec import Struct
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QSplitter

from ....control.client import Client, ProjectAction
from ....protocol.gui_rpc import ProjectView
from ...context import Context
from ...dialogs.base import Question
from ...text.format import counted, credit, number, tr
from ...text.subjects import needs_naming
from ...text.tasks import loss
from ...text.translation import named
from ...widgets.basic import Button, EmptyState, column, panel
from ...widgets.details import ContentOrPlaceholder
from ...widgets.inputs import scrolling
from ...widgets.layouts import FlowLayout
from ...widgets.table_model import Column
from ...widgets.table_view import TableView
from ...widgets.theme import XL, XS, M
from ..base import Page
from .details import ProjectDetails, ProjectStatus, portion, project_statuses

_SIDE_BY_SIDE = 29  # line heights of width, below which the details go under the list
_DETAIL_AFTER_MS = 20
_DETAIL_LINES = 19  # line heights of width that the details get before the list gets its half
_ON_BUTTONS: tuple[ProjectAction, ...] = (
    "update",
    "suspend",
    "resume",
    "nomorework",
    "allowmorework",
)


class ProjectsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._work = self.poll(
            lambda core, _: core.statistics(),
            when=lambda link: [p.elapsed_time for p in link.replica.projects.all.values()],
            ours_only=True,
        )
        self._countdown = QTimer(self, singleShot=True, interval=5000)
        self._countdown.timeout.connect(self.invalidate)
        columns = _columns(self._state)
        self.table = TableView("projects", tr("Projects"), columns, self.settings, "project")
        self.table.selection_changed.connect(self._show_selection)
        self.commands = Commands(self, self.table.selected)
        actions = self.commands.actions
        self.table.addActions(list(actions.values()))
        self.buttons = {name: Button(actions[name].text()) for name in _ON_BUTTONS}
        for name, button in self.buttons.items():
            button.clicked.connect(actions[name].trigger)
        self.buttons["resume"].hide()
        self.buttons["allowmorework"].hide()
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        menu.addActions([action for name, action in actions.items() if name not in _ON_BUTTONS])
        more = Button.icon_only(tr("Reset or remove"), "more")
        more.setMenu(menu)
        self.add, first = (Button(tr("Add a project"), "primary", "plus") for _ in range(2))
        for button in (self.add, first):
            button.clicked.connect(lambda: context.add_project())
        self._has_detail = False
        self._detail_timer = QTimer(self, singleShot=True, interval=_DETAIL_AFTER_MS)
        self._detail_timer.timeout.connect(lambda: self.detail)
        listing = panel(column(self.table, margin=XS), "card")
        self._several = EmptyState("projects")
        self._details = column(self._several, None)
        self._details.setStretchFactor(self._several, 100)
        area = scrolling(self._details)
        self._sides = sides = QSplitter(childrenCollapsible=False, handleWidth=M)
        sides.addWidget(listing)
        sides.addWidget(area)
        self._dragged = False
        sides.splitterMoved.connect(self._on_dragged)
        body = column(FlowLayout(*self.buttons.values(), more), sides, gap=M, grow=sides)
        self.content = ContentOrPlaceholder(panel(body), "flask", first)
        self.compose(tr("Projects"), self.content, self.add)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, way = self.width() >= _SIDE_BY_SIDE * self.fontMetrics().height(), Qt.Orientation
        self._sides.setOrientation(way.Horizontal if wide else way.Vertical)
        if not self._dragged:
            line, room = self.fontMetrics().height(), self.width() - 2 * XL
            details = max(room * 54 // 100, min(_DETAIL_LINES * line, room * 62 // 100))
            self._sides.setSizes([room - details, details])
        self.invalidate()

    def _on_dragged(self) -> None:
        self._dragged = True
        self.invalidate()

    def _state(self, status: ProjectStatus) -> str:
        """A row's second line. It names the computer if there is no room for that column."""
        unnamed = self.fleet.several and self.table.isColumnHidden(1)
        return named(status.link.name, status.state) if unnamed else status.state

    def refresh(self) -> None:
        work, table = self._work.results, self.table
        rows = {
            (link, status.url): status
            for link in self.fleet.live
            for status in project_statuses(link, work.get(link, ()))
        }
        table.withhold("computer", not self.fleet.several)
        table.show_rows(rows)
        if rows and not table.selected():
            table.select(table.rows.order[:1])
        self._show_selection()
        self.add.setVisible(bool(rows))
        text = tr("Choose the science that this computer should help with.")
        self.content.set_state(bool(rows), tr("No project yet"), text)
        self._countdown.start()

    def _show_selection(self) -> None:
        self.commands.update()
        able = {name: self.commands.actions[name].isEnabled() for name in self.buttons}
        for name, button in self.buttons.items():
            button.setEnabled(able[name])
        pairs: tuple[tuple[ProjectAction, ProjectAction], ...] = (
            ("suspend", "resume"),
            ("nomorework", "allowmorework"),
        )
        for do, undo in pairs:
            self.buttons[undo].setVisible(able[undo])
            self.buttons[do].setVisible(able[do] or not able[undo])
        chosen = self.table.selected()
        self._several.setVisible(len(chosen) > 1)
        self._several.title.setText(self.tr("%n project(s) selected", "", len(chosen)))
        if self._has_detail:
            self._fill(self.detail)
        elif not self._detail_timer.isActive():
            self._detail_timer.start()

    @cached_property
    def detail(self) -> ProjectDetails:
        """It is built just after the list shows, since both at once would hold up the window."""
        self._details.insertWidget(0, detail := ProjectDetails(self.context))
        self._has_detail = True
        self._fill(detail)
        self.invalidate()  # once it has its width
        return detail

    def _fill(self, detail: ProjectDetails) -> None:
        chosen = self.table.selected()
        if len(chosen) == 1:
            detail.show_status(chosen[0])
        detail.setVisible(len(chosen) == 1)

    def reveal(self, target: str) -> None:
        self.refresh()
        if keys := [key for key in self.table.rows.rows if key[1] == target]:
            self.table.select(keys[:1])


def _columns(state: Callable[[ProjectStatus], str]) -> list[Column[ProjectStatus]]:
    def figure(key: str, title: str, optional: bool = True) -> Column[ProjectStatus]:
        def amount(status: ProjectStatus) -> float:
            return float(getattr(status.view.profile, key))

        return Column(key, title, lambda s: credit(amount(s)), amount, 6, optional, 1, True)

    return [
        Column(
            "project",
            tr("Project"),
            lambda s: s.name,
            width=0,
            tone="text",
            below=state,
            icon=lambda s: ("alert", "warning") if s.failing else None,
        ),
        Column("computer", tr("Computer"), lambda s: s.link.name, width=7.5),
        Column("account", tr("Account"), lambda s: s.view.profile.user_name, optional=True),
        Column("team", tr("Team"), lambda s: s.view.profile.team_name, optional=True),
        Column(
            "tasks",
            tr("Tasks"),
            lambda s: number(len(s.tasks)),
            lambda s: len(s.tasks),
            4.5,
            right=True,
        ),
        Column(
            "share",
            tr("Share"),
            lambda s: portion(s.intended),
            lambda s: s.intended,
            spare=2,
            bar=lambda s: (s.intended, True),
        ),
        figure("user_total_credit", tr("Credit"), optional=False),
        figure("user_expavg_credit", tr("Credit a day")),
        figure("host_total_credit", tr("Earned here")),
        Column(
            "contact",
            tr("Last contact"),
            lambda s: s.last_contact,
            lambda s: s.view.last_rpc_time,
            optional=True,
        ),
    ]


class _Command(Struct, frozen=True):
    title: str
    suits: Callable[[ProjectView], bool]


def _commands() -> dict[ProjectAction, _Command]:
    return {
        "update": _Command(tr("Update"), lambda p: True),
        "suspend": _Command(tr("Pause"), lambda p: not p.suspended_via_gui),
        "resume": _Command(tr("Resume"), lambda p: p.suspended_via_gui),
        "nomorework": _Command(tr("No new tasks"), lambda p: not p.dont_request_more_work),
        "allowmorework": _Command(
            tr("Allow new tasks"), lambda p: p.dont_request_more_work and not p.detach_when_done
        ),
        "reset": _Command(tr("Reset…"), lambda p: True),
        "detach_when_done": _Command(
            tr("Finish tasks, then remove…"),
            lambda p: not (p.detach_when_done or p.attached_via_acct_mgr),
        ),
        "dont_detach_when_done": _Command(
            tr("Keep the project"), lambda p: p.detach_when_done and not p.attached_via_acct_mgr
        ),
        "detach": _Command(tr("Remove…"), lambda p: not p.attached_via_acct_mgr),
    }


class Commands:
    """An action for each project operation. Each acts on the selected projects that it suits."""

    def __init__(self, owner: Page, selected: Callable[[], Sequence[ProjectStatus]]) -> None:
        self._owner, self._selected, self._commands = owner, selected, _commands()
        self.actions = {name: QAction(each.title, owner) for name, each in self._commands.items()}
        for name, action in self.actions.items():
            action.triggered.connect(partial(self._begin, name))

    def update(self) -> None:
        selected = self._selected()
        for name, command in self._commands.items():
            self.actions[name].setEnabled(any(command.suits(each.view) for each in selected))
        keep = self.actions["dont_detach_when_done"]
        keep.setVisible(any(each.view.detach_when_done for each in selected))
        managed = any(each.view.attached_via_acct_mgr for each in selected)
        for name in ("detach", "detach_when_done"):
            reason = tr("A project of your account manager is removed there.")
            self.actions[name].setToolTip(reason if managed else "")

    def _begin(self, name: ProjectAction) -> None:
        chosen = [each for each in self._selected() if self._commands[name].suits(each.view)]
        if not chosen:
            return
        count, lost = len(chosen), loss([task for each in chosen for task in each.tasks])
        removal = tr("Remove {project}?"), tr("Remove {count} projects?")
        match name:
            case "detach":
                titles, yes = removal, tr("Remove")
                text = tr("{loss} Your account keeps the credit that it has.")
            case "detach_when_done":
                titles, yes = removal, tr("Finish, then remove")
                text = tr(
                    "No new tasks are taken, and those in hand are finished and reported first."
                )
            case "reset":
                titles, yes = (tr("Reset {project}?"), tr("Reset {count} projects?")), tr("Reset")
                text = tr("{loss} Programs and data are downloaded again.")
            case _:
                _send(name, chosen)
                return
        title = counted(count, titles[0].format(project=chosen[0].name), titles[1])
        destructive = name != "detach_when_done"
        subjects: dict[str, list[str]] = {}
        for each in chosen if count > 1 or needs_naming(self._owner.fleet) else ():
            subjects.setdefault(each.link.name, []).append(each.name)
        text = text.format(loss=lost)
        question = Question(self._owner.window(), title, text, yes, destructive, subjects)
        question.then(lambda: _send(name, chosen))


def _send(name: ProjectAction, chosen: Sequence[ProjectStatus]) -> None:
    def work(url: str, core: Client) -> None:
        core.act_on_project(name, url)

    for each in chosen:
        each.link.send(partial(work, each.url))
