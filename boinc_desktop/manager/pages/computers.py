"""The Computers page: a row for each computer, and the switch that lets others connect here."""

import time
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ... import APP_NAME
from ...control.client import Client
from ...control.config import cc_config
from ...control.remote_access import set_unencrypted
from ...control.task_status import TaskPhase
from ..actions.desktop import copy
from ..actions.run_modes import RunModeActions
from ..connection.link import CoreLink
from ..connection.saved import RemoteLink, forget_computer
from ..context import Context
from ..dialogs.base import Question
from ..dialogs.computer import ComputerDialog
from ..text.format import MINUTE, duration, number, relative
from ..text.status import STATUS_ICONS
from ..text.translation import listed
from ..widgets.basic import Button, column, panel, row
from ..widgets.inputs import FormRow, Section, Switch, scrolling
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import XS, M
from .base import Page


class ComputerRow(Struct, frozen=True):
    """One computer's row: the seconds of work that it holds, and its failed tasks."""

    link: CoreLink
    work: float
    errors: int

    @classmethod
    def of(cls, link: CoreLink) -> "ComputerRow":
        rows, failed = link.rows.values(), TaskPhase.FAILED
        return cls(link, sum(r.left for r in rows), [r.phase for r in rows].count(failed))


class ComputersPage(Page):
    needs_connection = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.table = TableView("computers", self.tr("Computers"), self._columns(), self.settings)
        self.table.selection_changed.connect(self._show_actions)
        self.table.activated.connect(self._view)
        self.add = Button(self.tr("Add a computer"), "primary", "plus")
        self.add.clicked.connect(lambda: ComputerDialog(context, self.window()).open())

        self.view = self._action(self.tr("Show"), self._view)
        self.start = self._action(self.tr("Start or reconnect"), self._start)
        self.edit = self._action(self.tr("Change address or password…"), self._edit)
        self.shut_down = self._action(self.tr("Stop computing…"), self._offer_to_shut_down)
        self.remove = self._action(self.tr("Remove from the list…"), self._offer_to_remove)
        self.pausing = RunModeActions(
            lambda: [k for k in self._chosen() if k.connected], "run", self
        )
        pauses, others = QMenu(self), QMenu(self)
        pauses.addActions([self.pausing.resume, *self.pausing.choices, *self.pausing.graceful])
        self.new_window = self._action(self.tr("Open in a new window"), self._open_in_new_window)
        others.addActions([self.new_window, self.start, self.edit, self.shut_down, self.remove])
        self._view_button = Button(self.view.text())
        self._view_button.clicked.connect(self.view.trigger)
        self._pause = Button(self.tr("Pause or resume"), icon="down")
        self._pause.setMenu(pauses)
        self._more = Button.icon_only(self.tr("More actions"), "more")
        self._more.setMenu(others)

        self.access = RemoteAccess(context)

        card = panel(column(self.table, margin=XS), "card")
        card.setMinimumHeight(10 * self.fontMetrics().height())
        actions = row(None, self._view_button, self._pause, self._more)
        body = column(card, actions, self.access, gap=M, grow=card)
        self.compose(self.tr("Computers"), scrolling(body), self.add)
        self.fleet.updated.connect(self.invalidate)

    def _columns(self) -> list[Column[ComputerRow]]:
        def live(text: Callable[[ComputerRow], str]) -> Callable[[ComputerRow], str]:
            return lambda o: text(o) if o.link.connected else ""

        return [
            Column(
                "name",
                self.tr("Computer"),
                lambda o: o.link.name,
                width=10,
                tone="text",
                below=lambda o: self._where(o.link),
            ),
            Column(
                "state",
                self.tr("State"),
                lambda o: o.link.summary.headline,
                width=0,
                icon=lambda o: STATUS_ICONS[o.link.summary.kind],
                below=lambda o: o.link.problem_text or self._clock(o.link),
            ),
            Column(
                "cores",
                self.tr("Cores busy"),
                live(lambda o: self._cores(o.link)),
                lambda o: o.link.summary.busy_cores,
                width=6.5,
                spare=True,
            ),
            Column(
                "work",
                self.tr("Work"),
                live(lambda o: duration(o.work)),
                lambda o: o.work,
                6,
                spare=True,
            ),
            Column(
                "errors",
                self.tr("Errors"),
                live(lambda o: number(o.errors)),
                lambda o: o.errors,
                width=4.5,
                spare=True,
                icon=lambda o: ("alert", "danger") if o.errors else None,
            ),
            Column(
                "seen",
                self.tr("Last seen"),
                lambda o: self._seen(o.link),
                lambda o: o.link.last_seen // MINUTE,
                width=6,
                spare=True,
            ),
        ]

    def _where(self, link: CoreLink) -> str:
        place = link.computer.address if isinstance(link, RemoteLink) else APP_NAME
        return place if link.ours else self.tr("{address} · standard BOINC").format(address=place)

    def _cores(self, link: CoreLink) -> str:
        return self.tr("{busy} of {total}").format(
            busy=number(link.summary.busy_cores), total=number(link.replica.status.bd_cpus)
        )

    def _clock(self, link: CoreLink) -> str:
        gap = link.clock_offset
        text = (
            self.tr("Its clock is {time} ahead")
            if gap > 0
            else self.tr("Its clock is {time} behind")
        )
        return text.format(time=duration(abs(gap))) if abs(gap) >= MINUTE else ""

    def _seen(self, link: CoreLink) -> str:
        if link.connected:
            return self.tr("Now")
        return relative(link.last_seen, time.time()) if link.last_seen else self.tr("Not yet")

    def _action(self, text: str, work: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: work())
        self.table.addAction(action)
        return action

    def refresh(self) -> None:
        links = self.fleet.links
        self.table.show_rows({link: ComputerRow.of(link) for link in links})
        connected = number(sum(link.connected for link in links))
        self.subtitle.set_text(
            self.tr("{connected} of {all} connected").format(
                connected=connected, all=number(len(links))
            )
        )
        self._show_actions()
        self.access.refresh()

    def _chosen(self) -> list[CoreLink]:
        return [overview.link for overview in self.table.selected()]

    def _removable(self) -> list[RemoteLink]:
        return [
            k for k in self._chosen() if isinstance(k, RemoteLink) and k is not self.fleet.first
        ]

    def _show_actions(self) -> None:
        chosen = self._chosen()
        live = any(link.connected for link in chosen)
        for control in (self.view, self._view_button, self._more):
            control.setEnabled(bool(chosen))
        self._pause.setEnabled(live)
        self.new_window.setEnabled(len(chosen) == 1)
        self.shut_down.setEnabled(live)
        self.start.setEnabled(any(not link.connected for link in chosen))
        self.edit.setEnabled(len(chosen) == 1 and isinstance(chosen[0], RemoteLink))
        self.remove.setEnabled(bool(self._removable()))
        self.pausing.refresh()

    def _view(self) -> None:
        self.fleet.choose(*self._chosen())
        self.context.go("home")

    def _open_in_new_window(self) -> None:
        self.context.open_window(self._chosen()[0])

    def _start(self) -> None:
        for link in self._chosen():
            if not link.connected:
                link.reconnect()

    def _edit(self) -> None:
        if isinstance(link := self._chosen()[0], RemoteLink):
            ComputerDialog(self.context, self.window(), link).open()

    def _offer_to_shut_down(self) -> None:
        links = [link for link in self._chosen() if link.connected]
        text = self.tr("Tasks on {computers} stop, and go on later from their last checkpoint.")
        if not all(link.can_start for link in links):
            text = self.tr(
                "Tasks on {computers} stop. "
                "Another computer cannot be started again from here, only at that computer."
            )
        Question(
            self.window(),
            self.tr("Stop computing?"),
            text.format(computers=listed(link.name for link in links)),
            self.tr("Stop"),
            destructive=True,
        ).then(lambda: self.fleet.send(Client.quit, links))

    def _offer_to_remove(self) -> None:
        links = self._removable()

        def remove() -> None:
            for link in links:
                forget_computer(self.context, link)

        text = self.tr("The address and password of {computers} are forgotten. Computing goes on.")
        Question(
            self.window(),
            self.tr("Remove from the list?"),
            text.format(computers=listed(link.name for link in links)),
            self.tr("Remove"),
            destructive=True,
        ).then(remove)


class RemoteAccess(Section):
    """The switch for `<allow_remote_gui_rpc>`. It is shown only for a core on this computer."""

    def __init__(self, context: Context) -> None:
        super().__init__("")
        self._context = context
        self.switch = Switch(self.tr("Let other computers connect without encryption"))
        self.switch.clicked.connect(self._switch)
        self.copy = Button(self.tr("Copy the password"))
        self.copy.clicked.connect(self._copy_password)
        warning = self.tr(
            "They need its password. BOINC's protocol is not encrypted, so use this only on a "
            "network that you trust. An SSH tunnel is safer, and works while this is off."
        )
        name = self.switch.accessibleName()
        self.body.addWidget(FormRow(name, self.copy, self.switch, help=warning))
        self._session = -1  # of the connection on which the switch was read

    def refresh(self) -> None:
        first = self._context.fleet.first
        self.setVisible(first.data_dir is not None)
        self.setEnabled(first.connected)
        if first.connected and first.data_dir and first.session != self._session:
            self._session = first.session
            first.read(_allows_remote, self.switch.setChecked, first.refused.emit)

    def _copy_password(self) -> None:
        self._context.fleet.first.send(
            lambda core: core.endpoint.password, partial(copy, self._context)
        )

    def _switch(self, wanted: bool) -> None:
        link = self._context.fleet.first
        self.switch.setChecked(not wanted)  # until the core has taken it

        def saved(_: None) -> None:
            self.switch.setChecked(wanted)
            if wanted and link.can_start:
                link.restart()

        def save() -> None:
            link.send(partial(set_unencrypted, wanted=wanted), saved)

        if not wanted:
            save()
            return
        text = self.tr(
            "Anyone on your network who has the password can then add projects and run their "
            "programs here, and anyone who listens can read the traffic, account keys included."
        )
        now = self.tr("Computing restarts, and tasks go on from their last checkpoint.")
        later = self.tr("It takes effect when the client next starts.")
        Question(
            self.window(),
            self.tr("Let other computers connect?"),
            f"{text}\n\n{now if link.can_start else later}",
            self.tr("Turn on"),
            destructive=True,
        ).then(save)


def _allows_remote(core: Client) -> bool:
    return cc_config(core).options.allow_remote_gui_rpc
