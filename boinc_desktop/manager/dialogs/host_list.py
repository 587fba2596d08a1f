"""The dialog that imports a list of hosts, and says what became of each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from ...control import adding
from ...control.adding import Outcome
from ...control.connection import Endpoint
from ...control.host_lists import Entry, read_host_list
from ..connection.background import in_background
from ..context import Context, Settings
from ..text.format import number, tr
from ..text.translation import translated
from ..widgets.basic import Label, Paragraph, column, panel
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import XS
from .base import Dialog, field

_AT_ONCE = 64  # so that hosts that do not answer delay no other


class HostRow(Struct, frozen=True):
    entry: Entry
    trying: bool = False
    added: str = ""  # the name that it got
    error: str = ""

    @property
    def address(self) -> str:
        entry = self.entry
        if not entry.host:
            return tr("Line {number}").format(number=number(entry.line))
        return str(Endpoint(entry.host, entry.port)) if entry.port else entry.host

    @property
    def outcome(self) -> str:
        if self.trying:
            return tr("Connecting…")
        return tr("Added") if self.added else self.error or tr("Not tried yet")

    @property
    def icon(self) -> tuple[str, str]:
        if self.added:
            return "check", "accent"
        return ("alert", "danger") if self.error and not self.trying else ("clock", "muted")


def offer_import(context: Context, parent: QWidget, chosen: Callable[[], object]) -> None:
    """Ask for a file, call `chosen`, and show the file's hosts."""
    window = (parent.parentWidget() or parent).window()

    def show(path: str) -> None:
        QTimer.singleShot(0, window, lambda: HostListDialog(context, window, Path(path)).open())
        chosen()

    kinds = tr("BoincTasks' computers.xml, CSV or a list of hosts (*.xml *.csv *.txt *.cfg)")
    dialog = QFileDialog(parent, tr("Import a list"), "", ";;".join((kinds, tr("All files (*)"))))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(show)
    dialog.open()


class HostListDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget, path: Path) -> None:
        super().__init__(parent, context.fleet.first, tr("Import a list"))
        self._rows: dict[int, HostRow] = {}
        self._waiting_rows: list[int] = []
        self._under_way, self._password = 0, ""
        columns: list[Column[HostRow]] = [
            Column("name", tr("Name"), lambda r: r.added or r.entry.name, width=7, tone="text"),
            Column("address", tr("Address"), lambda r: r.address, width=9, essential=True),
            Column("outcome", tr("Outcome"), lambda r: r.outcome, width=0, icon=lambda r: r.icon),
        ]
        self.table = TableView("import", tr("Hosts"), columns, Settings())
        self.table.selection_changed.connect(self._show)
        self.summary, self.cause = Label(role="muted"), Paragraph(role="caption")
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=1000)
        self.password.setPlaceholderText(tr("Optional"))
        self.fill_with(
            self.summary,
            card := panel(column(self.table, margin=XS), "card"),
            self.cause,
            panel(field(tr("Password for the hosts that have none in the list"), self.password)),
            grow=card,
        )
        self.save.clicked.connect(self._add)
        self.finished.connect(self._waiting_rows.clear)
        self._soon = QTimer(self, singleShot=True, interval=100)
        self._soon.timeout.connect(self._show)
        self._show()
        self.summary.set_text(tr("Loading…"))
        in_background(self, partial(read_host_list, path), self._list, self._unreadable)

    def _list(self, entries: list[Entry]) -> None:
        self._rows = {n: HostRow(e, error=translated(e.fault)) for n, e in enumerate(entries)}
        self._show()

    def _unreadable(self, text: str) -> None:
        self.summary.set_text("")
        self.error.set_text(text)

    def _to_try(self) -> list[int]:
        rows = self._rows.items()
        return [n for n, row in rows if not (row.added or row.trying or row.entry.fault)]

    def _add(self) -> None:
        self._password = self.password.text().strip()
        for n in self._to_try():
            self._rows[n] = replace(self._rows[n], trying=True)
            self._waiting_rows.append(n)
        self._start_more()
        self._show()

    def _start_more(self) -> None:
        while self._waiting_rows and self._under_way < _AT_ONCE:
            self._under_way += 1
            entry = self._rows[n := self._waiting_rows.pop(0)].entry
            done = partial(self._note, n)
            failed = partial(
                lambda n, entry, text: self._note(n, Outcome(entry, None, text)), n, entry
            )
            in_background(self, partial(_add_one, entry, self._password), done, failed)

    def _note(self, n: int, outcome: Outcome) -> None:
        name = outcome.added.computer.name if outcome.added else ""
        self._rows[n] = HostRow(outcome.entry, False, name, translated(outcome.error))
        self._under_way -= 1
        self._start_more()
        if not self._soon.isActive():
            self._soon.start()

    def _show(self) -> None:
        rows = self._rows.values()
        added, trying = sum(bool(r.added) for r in rows), sum(r.trying for r in rows)
        failed = sum(bool(r.error) and not r.trying for r in rows)
        tried = bool(added or trying) or any(r.error and not r.entry.fault for r in rows)
        # Those that failed come first, since they are what is left to do.
        order = sorted(self._rows, key=lambda n: self._rows[n].icon[0] != "alert")
        self.table.show_rows({n: self._rows[n] for n in order})
        if tried:
            text = tr("Added: {added}. Failed: {failed}. Still connecting: {trying}.")
            text = text if trying else tr("Added: {added}. Failed: {failed}.")
        else:
            text = tr(
                "Each host is tested, and added only if it answers. "
                "Connections by password are not encrypted."
            )
        self.summary.set_text(
            text.format(added=number(added), failed=number(failed), trying=number(trying))
        )
        about = self.table.selected() or [row for row in self.table.listed() if row.error]
        self.cause.set_text(about[0].error if about else "")
        left = len(self._to_try())
        self.save.set_text(tr("Try again") if tried else self.tr("Add %n computer(s)", "", left))
        self.save.setEnabled(left > 0)
        self.cancel.set_text(tr("Close") if tried else tr("Cancel"))


def _add_one(entry: Entry, password: str) -> Outcome:
    (outcome,) = adding.add_all([entry], password)
    return outcome
