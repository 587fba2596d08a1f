"""Projects: how each stands, and everything that can be set for it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from ....control.client import ProjectAction
from ...context import Context
from ...controls import scrolling
from ...page import Page
from ...table import Column, Table
from ...theme import XS, M
from ...widgets import Button, column, panel, row
from ...words import credit, number, tr
from ..parts import Content
from .commands import Commands
from .detail import Detail
from .share import portion
from .standing import Standing, standings

_MOST_ROWS = 6  # in view at once
_ON_BUTTONS: tuple[ProjectAction, ...] = (
    "update",
    "suspend",
    "resume",
    "nomorework",
    "allowmorework",
)


def _columns() -> list[Column[Standing]]:
    def figure(key: str, title: str, optional: bool = True) -> Column[Standing]:
        def amount(standing: Standing) -> float:
            return float(getattr(standing.view.profile, key))

        return Column(key, title, lambda s: credit(amount(s)), amount, 6, optional, True, True)

    return [
        Column(
            "project",
            tr("Project"),
            lambda s: s.name,
            width=0,
            tone="text",
            below=lambda s: s.state,
            mark=lambda s: ("alert", "warning") if s.troubled else None,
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
        self.table = Table("projects", tr("Projects"), _columns(), self.settings, "project")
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
        more = Button.wordless(tr("Reset or remove"), "more")
        more.setMenu(menu)
        self.add, first = (Button(tr("Add a project"), "primary", "plus") for _ in range(2))
        for button in (self.add, first):
            button.clicked.connect(lambda: context.add_project())
        self.detail = Detail(context)
        listing = panel(column(self.table, margin=XS), "card")
        area = scrolling(column(listing, self.detail, None, gap=M))
        body = column(row(*self.buttons.values(), more, None), area, gap=M, grow=area)
        self.content = Content(panel(body), "flask", first)
        self.compose(tr("Projects"), self.content, self.add)

    def refresh(self) -> None:
        work, table = self._work.results, self.table
        rows = {
            (link, standing.url): standing
            for link in self.fleet.live
            for standing in standings(link, work.get(link, ()))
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
        self.content.settle(bool(rows), tr("No project yet"), text)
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
            self.detail.show_standing(chosen[0])

    def reveal(self, target: str) -> None:
        self.refresh()
        if keys := [key for key in self.table.rows.rows if key[1] == target]:
            self.table.select(keys[:1])
