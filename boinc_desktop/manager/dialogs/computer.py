"""The dialog that adds another computer, pairs with one again, or changes its name or address.

Nothing is saved until the computer has answered. BOINC's counterpart is
`clientgui/DlgSelectComputer.cpp`.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from ...control import adding, computers, discovery, remote_access
from ...control.addresses import split_address
from ...control.computers import Computer
from ...control.discovery import Found
from ...control.errors import ControlError
from ...control.overview import name_order
from ...control.pairing import code_digits
from ...protocol.codes import GUI_RPC_PORT
from ...protocol.remote_access import LONGEST_NAME, REMOTE_PORT
from ...protocol.wording import error_text
from ..connection.background import in_background
from ..connection.link import CoreLink
from ..connection.saved import RemoteLink, link_to, saving_change, show_computer, show_saved
from ..connection.status import ConnectionProblem
from ..context import Context, Settings
from ..text.format import tr
from ..text.translation import translated
from ..widgets.basic import Button, Label, column, panel, row
from ..widgets.inputs import Chips
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import XS, M
from .base import Dialog, field

_CODE, _PASSWORD = "code", "password"
_FOUND_LINES = 4


class FoundComputers(QWidget):
    """The computers on the local network that let others connect, and are not in the list yet."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.note = Label(role="caption")
        self.again = Button(tr("Search again"), "link")
        self.again.clicked.connect(self.search)
        columns: list[Column[Found]] = [
            Column("name", tr("Computer"), lambda f: f.name, lambda f: name_order(f.name), 0),
            Column("address", tr("Address"), lambda f: f.addresses[0], width=10),
        ]
        self.table = TableView("found", tr("Computers found"), columns, Settings(), "name")
        self.table.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.table.header.hide()
        self._frame = panel(column(self.table, margin=XS), "card")
        self.setLayout(column(row(self.note, self.again, grow=self.note), self._frame, gap=0))
        self._frame.hide()

    def search(self) -> None:
        self.again.setEnabled(False)
        self.note.set_text(tr("Searching this network…"))
        in_background(self, partial(_discover, self._context.fleet.first), self._show, self._fail)

    def _show(self, found: list[Found]) -> None:
        known = {link.key for link in self._context.fleet.links if not _needs_pairing(link)}
        new = {each: each for each in found if each.key not in known}
        self.table.show_rows(new)
        lines = min(max(len(new), 1), _FOUND_LINES + 0.5)
        self.table.setFixedHeight(round(lines * self.table.verticalHeader().defaultSectionSize()))
        self._frame.setVisible(bool(new))
        self.again.setEnabled(True)
        if new:
            self.note.set_text(tr("Found on this network"))
        elif found:
            self.note.set_text(tr("All that were found on this network are in your list."))
        else:
            self.note.set_text(tr("None was found on this network. Type its address."))

    def _fail(self, text: str) -> None:
        self._show([])
        self.note.set_text(text)


def _discover(first: CoreLink) -> list[Found]:
    """Those found, without this computer itself."""
    found, own = discovery.discover(), ""
    if found and first.data_dir:
        with suppress(ControlError), first.find() as core:
            own = remote_access.status(core).key
    return [each for each in found if each.key != own]


def _needs_pairing(link: CoreLink) -> bool:
    return bool(link.problem and link.problem.needs_pairing)


class ComputerDialog(Dialog):
    """With a `link` it changes that computer, or with `pair_again` asks for a new code."""

    def __init__(
        self,
        context: Context,
        parent: QWidget,
        link: RemoteLink | None = None,
        pair_again: bool = False,
    ) -> None:
        title = tr("Pair again") if pair_again else tr("Connect to a computer")
        super().__init__(parent, context.fleet.first, title if link else tr("Add a computer"), 29)
        self._context, self._old = context, link
        self._was_shown = context.fleet.choice
        # Pairing writes the user's list, which a manager whose settings do not last leaves alone.
        self._lasting = context.settings.persistent
        ways = {_CODE: tr("With a pairing code"), _PASSWORD: tr("With a password, unencrypted")}
        self.way = Chips(tr("How to connect"), ways)
        if link:
            self.way.set_value(_CODE if pair_again else "" if link.computer.key else _PASSWORD)
        elif not self._lasting:
            self.way.set_value(_PASSWORD)
        self.way.changed.connect(self._show_way)
        self.hint = Label(role="muted")
        self.found = FoundComputers(context)
        self.found.table.selection_changed.connect(self._take_found)
        self.host = QLineEdit(link.computer.address if link else "", maxLength=300)
        self.host.setPlaceholderText(tr("Such as attic.local or 192.168.1.20"))
        self.host.textEdited.connect(lambda: self.found.table.select(()))
        self.code = QLineEdit(maxLength=30, placeholderText="1234-5678")
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=1000)
        refused = link is not None and link.problem is ConnectionProblem.PASSWORD
        self.password.setPlaceholderText(tr("Unchanged") if link and not refused else "")
        self.name = QLineEdit(link.name if link else "", maxLength=LONGEST_NAME)
        self.name.setPlaceholderText(tr("Optional"))
        self._code = panel(field(tr("Code"), self.code))
        self._password = panel(field(tr("Password"), self.password))
        name = panel(field(tr("Name to show"), self.name))
        host = panel(
            field(tr("Host name or address, and the port if it is not the usual one"), self.host)
        )
        last = row(gap=M)
        for part in (self._code, self._password, name):
            last.addWidget(part, 1)
        for each in (self.way, self.hint, self.found, host, panel(last)):
            self.body.addWidget(each)
        self.way.setVisible(self._lasting and not link)
        self.import_list = Button(tr("Import a list…"))
        self.import_list.clicked.connect(self._import)
        self.buttons.insertWidget(0, self.import_list)
        self.import_list.setVisible(self._lasting and not link)
        self._action = tr("Pair") if pair_again else tr("Save") if link else tr("Add")
        self.save.set_text(self._action)
        self.save.clicked.connect(self._save)
        self._show_way()
        if link:
            self.resize(self.width(), min(self.height(), 21 * self.fontMetrics().height()))
        elif self._lasting:
            self.found.search()
        (self.code if pair_again else self.password if refused else self.host).setFocus()

    def _show_way(self) -> None:
        way = self.way.value
        self._code.setVisible(way == _CODE)
        self._password.setVisible(way == _PASSWORD)
        self.found.setVisible(way == _CODE and not self._old)
        hints = {
            _CODE: tr(
                "To get a code, turn on “Let other computers connect” under Remote access on that "
                "computer, or run “boinc-desktop remote enable” there."
            ),
            _PASSWORD: tr(
                "For standard BOINC. The password is in gui_rpc_auth.cfg on that computer, and is "
                "kept in this one's key store, or in a file that only you can read. The connection "
                "is not encrypted: outside a network that you trust, use an SSH tunnel."
            ),
        }
        self.hint.set_text(hints.get(way, ""))
        self.error.set_text("")

    def _take_found(self) -> None:
        for found in self.found.table.selected():
            self.host.setText(Computer("", found.addresses[0], found.port).address)
            self.name.setPlaceholderText(found.name)

    def _import(self) -> None:
        from .host_list import offer_import

        offer_import(self._context, self, self.accept)

    def _save(self) -> None:
        try:
            host, port = split_address(self.host.text(), None)
            if self.way.value == _CODE:
                code_digits(self.code.text())
        except ValueError:
            self.error.set_text(tr("Enter a name such as attic.local, or an IP address."))
            return
        except ControlError as error:
            self.error.set_text(translated(error_text(error)))
            return
        old, name = self._old, self.name.text().strip()
        usual = GUI_RPC_PORT if self.way.value == _PASSWORD else REMOTE_PORT
        computer = Computer(name, host.lower(), port or usual, old.computer.key if old else "")
        if self.way.value == _CODE:
            self._run(self._pairing(computer), None)
        elif link_to(self._context, computer) not in (None, old):
            self.error.set_text(tr("That computer is in the list already."))
        else:
            typed = self.password.text().strip()
            password = None if computer.key else typed or (old.password if old else "")
            self._run(self._testing(computer, password), password)

    def _pairing(self, computer: Computer) -> Callable[[], Computer]:
        code, old = self.code.text(), self._old.computer if self._old else None
        found = next(iter(self.found.table.selected()), None)

        def work() -> Computer:
            if found:
                return adding.add_found(found, code, computer.name).computer
            new = adding.add_by_code(computer.host, computer.port, code, computer.name).computer
            if old and old.id != new.id and old in computers.saved():  # it has moved as well
                computers.remove(old)
                return computers.change(new, replace(new, name=computer.name or old.name))
            return new

        return work

    def _testing(self, computer: Computer, password: str | None) -> Callable[[], Computer]:
        old, lasting = self._old, self._lasting
        if lasting and not old:
            place = computer.host, computer.port
            return lambda: adding.add_by_password(*place, password or "", computer.name).computer
        renamed = old and (computer.address, password) == (old.computer.address, old.password)
        to_keep = None if renamed else password
        save = saving_change(old, computer, to_keep) if lasting and old else None

        def work() -> Computer:
            if not renamed:
                computers.connect(computer, password, adding.STEP_SECONDS).close()
            return save() if save else computer

        return work

    def _run(self, work: Callable[[], Computer], password: str | None) -> None:
        context, old, shown = self._context, self._old, self._was_shown

        def done(computer: Computer) -> None:
            saved = self._lasting and (not old or old.saved or self.way.value == _CODE)
            link = show_computer(context, computer, password, saved, old)
            if self._lasting:
                show_saved(context)
            if old in shown:  # the list may have changed before this was called
                context.fleet.choose(link, *shown)
            if not old:
                context.toast(tr("{computer} is added").format(computer=link.name))
            self.accept()

        def failed(text: str) -> None:
            self.save.set_text(self._action)
            self._failed(text)

        self.error.set_text("")
        self.save.setEnabled(False)
        self.save.set_text(tr("Connecting…"))
        in_background(self, work, done, failed)
