"""The wizard's step for a stock client on this computer: connect to it, or import its work."""

import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from ...control.client import Client
from ...control.computers import Computer
from ...control.connection import Endpoint
from ...control.errors import ControlError
from ...host import stock_client
from ...protocol.codes import GUI_RPC_PORT
from ...protocol.password_file import PASSWORD_FILE, password_in
from ..actions.autostart import own_command
from ..connection import saved
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.account_form import Field
from ..text.format import tr
from ..widgets.basic import Label, column
from ..widgets.theme import L
from ..widgets.tiles import Tile
from .steps import Step

_Run = Callable[[Callable[[Client], Any], Callable[[Any], object]], None]


class Installation(Struct, frozen=True):
    """A stock client's data directory on this computer."""

    directory: Path
    autostart: str  # the command that stops it starting with the computer, or ""
    password: str | None  # None if we may not read it

    def __repr__(self) -> str:
        return f"Installation({self.directory!r})"  # without the password


def find_installation(ours: Path) -> Installation | None:
    """The stock client's installation, unless there is none or its directory is `ours`."""
    directory = stock_client.find_data_dir()
    if directory is None or directory.resolve() == ours.resolve():
        return None
    try:
        password = password_in((directory / PASSWORD_FILE).read_bytes())
    except OSError:
        password = None
    return Installation(directory, str(stock_client.autostart(directory) or ""), password)


def try_stock(ours: Client, password: str) -> None:
    """Raise `ControlError` unless the stock client answers and accepts `password`. It blocks."""
    endpoint = Endpoint(password=password)
    if ours.endpoint.port == endpoint.port:  # our core has BOINC's port only if it was free
        raise ControlError(tr("It is not running. Take over its work instead."))
    with Client(endpoint) as client:
        client.status()


def take_over(directory: Path, ours: Path, stop_autostart: bool) -> str:
    """Run `boinc-desktop import`, and return its report. It blocks.

    That command stops our core, copies the projects and tasks, and starts the core again.
    """
    choice = "--disable-autostart" if stop_autostart else "--keep-autostart"
    command = own_command(ours, "import", choice, str(directory))
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
    except OSError as error:
        raise ControlError(str(error)) from None
    if done.returncode:
        said = done.stderr.strip().rpartition("Error: ")[2]
        # The command prints only English. Its commonest refusals are made here too, with an id.
        known = stock_client.why_not_importable(directory.resolve())
        raise ControlError(known if known == said else said)
    return done.stdout.strip()


class Existing(Step):
    """`run` does blocking work on our client's `link`, and hands on its result or shows why not."""

    connected = Signal(CoreLink)  # to the stock client

    def __init__(self, context: Context, link: CoreLink, run: _Run) -> None:
        super().__init__(tr("BOINC is already on this computer"), "")
        self._context, self._link, self._run = context, link, run
        self._found: Installation | None = None
        self.connect_to = Tile(
            tr("Connect to it"),
            tr("It goes on computing as before, and this window shows and controls it."),
            "computers",
        )
        self.password = Field(tr("Its password, from gui_rpc_auth.cfg"), secret=True)
        self.take_over = Tile(
            tr("Take over its projects and tasks"),
            tr("Stop it first. Tasks go on here from where they were, and its files stay."),
            "transfers",
        )
        self.stop_autostart = QCheckBox(tr("Also stop it from starting with the computer"))
        self._why = Label(role="caption")
        self.report = Label(role="muted")
        groups = (
            column(self.connect_to, self.password),
            column(self.take_over, self.stop_autostart, self._why),
        )
        self.setLayout(column(*groups, self.report, None, gap=2 * L))
        self.report.hide()
        self.connect_to.clicked.connect(self._connect)
        self.take_over.clicked.connect(self._take_over)

    def set_installation(self, found: Installation) -> None:
        self._found = found
        self.text = tr("Its data is in {folder}.").format(folder=found.directory)
        self.password.setVisible(found.password is None)
        self.stop_autostart.setVisible(bool(found.autostart))
        why = tr("If both run, projects may cancel tasks. This runs: {command}")
        self._why.set_text(why.format(command=found.autostart) if found.autostart else "")

    def _connect(self) -> None:
        assert self._found
        known = self._found.password
        password = self.password.edit.text() if known is None else known
        address = Computer(tr("Standard BOINC"), "127.0.0.1", GUI_RPC_PORT)
        self._run(
            lambda core: try_stock(core, password),
            lambda _: self.connected.emit(saved.add_computer(self._context, address, password)),
        )

    def _take_over(self) -> None:
        found, ours, consent = self._found, self._link.data_dir, self.stop_autostart.isChecked()
        assert found and ours
        self._run(lambda _: take_over(found.directory, ours, consent), self._show_report)

    def _show_report(self, report: str) -> None:
        self.title, self.text = tr("Its work has been taken over"), ""
        for part in (self.connect_to, self.password, self.take_over, self.stop_autostart):
            part.hide()
        self._why.hide()
        self.report.set_text(report)
