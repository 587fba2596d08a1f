"""The Projects page and its commands (`clientgui/ViewProjects.cpp` in BOINC)."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from ....control.client import Client, ProjectAction
from ....protocol.gui_rpc import ProjectView
from ...context import Context
from ...dialogs.base import Question
from ...text.format import counted, credit, number, tr
from ...text.tasks import loss
from ...widgets.basic import Button, column, panel, row
from ...widgets.details import ContentOrPlaceholder
from ...widgets.inputs import scrolling
from ...widgets.table_model import Column
from ...widgets.table_view import TableView
from ...widgets.theme import XS, M
from ..base import Page
from .details import ProjectDetails, ProjectStatus, portion, project_statuses

_MOST_ROWS = 6  # in view at once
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
        self.table = TableView("projects", tr("Projects"), _columns(), self.settings, "project")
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
        self.detail = ProjectDetails(context)
        listing = panel(column(self.table, margin=XS), "card")
        area = scrolling(column(listing, self.detail, None, gap=M))
        body = column(row(*self.buttons.values(), more, None), area, gap=M, grow=area)
        self.content = ContentOrPlaceholder(panel(body), "flask", first)
        self.compose(tr("Projects"), self.content, self.add)

    def refresh(self) -> None:
        work, table = self._work.results, self.table
        rows = {
            (link, status.url): status
            for link in self.fleet.live
            for status in project_statuses(link, work.get(link, ()))
        }
        table.withhold("computer", not self.fleet.several)
        table.show_rows(rows)
        lines = min(len(rows), _MOST_ROWS) * table.verticalHeader().defaultSectionSize()
        table.setFixedHeight(table.header.sizeHint().height() + lines)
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
        self.detail.setVisible(len(chosen) == 1)
        if len(chosen) == 1:
            self.detail.show_status(chosen[0])

    def reveal(self, target: str) -> None:
        self.refresh()
        if keys := [key for key in self.table.rows.rows if key[1] == target]:
            self.table.select(keys[:1])


def _columns() -> list[Column[ProjectStatus]]:
    def figure(key: str, title: str, optional: bool = True) -> Column[ProjectStatus]:
        def amount(status: ProjectStatus) -> float:
            return float(getattr(status.view.profile, key))

        return Column(key, title, lambda s: credit(amount(s)), amount, 6, optional, True, True)

    return [
        Column(
            "project",
            tr("Project"),
            lambda s: s.name,
            width=0,
            tone="text",
            below=lambda s: s.state,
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
            spare=True,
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
        "suspend": _Command(tr("Suspend"), lambda p: not p.suspended_via_gui),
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

    def __init__(self, owner: QWidget, selected: Callable[[], Sequence[ProjectStatus]]) -> None:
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
        question = Question(self._owner.window(), title, text.format(loss=lost), yes, destructive)
        question.then(lambda: _send(name, chosen))


def _send(name: ProjectAction, chosen: Sequence[ProjectStatus]) -> None:
    def work(url: str, core: Client) -> None:
        core.act_on_project(name, url)

    for each in chosen:
        each.link.send(partial(work, each.url))
