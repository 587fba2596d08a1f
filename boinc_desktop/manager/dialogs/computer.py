"""The dialog that adds another computer, or changes its address or password.

BOINC's counterpart is `clientgui/DlgSelectComputer.cpp`.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QSpinBox, QWidget

from ...control.addresses import split_address
from ...control.computers import Computer
from ...control.errors import ControlError
from ...protocol.codes import GUI_RPC_PORT
from ...protocol.wording import error_text
from ..connection.saved import RemoteLink, add_computer, change_computer, link_to
from ..connection.status import ConnectionProblem
from ..context import Context
from ..text.translation import translated
from ..widgets.basic import Button, Label, column, row
from ..widgets.theme import XL, XS, L, M


class ComputerDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget, link: RemoteLink | None = None) -> None:
        super().__init__(parent)
        self._context, self._link = context, link
        self._trial: RemoteLink | None = None  # tests the connection
        self.finished.connect(self._end_trial)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = self.tr("Connect to a computer")
        self.setWindowTitle(title)
        address = link.computer if link else Computer("", "")
        refused = link is not None and link.problem is ConnectionProblem.PASSWORD
        self.host = QLineEdit(address.host, maxLength=300)
        self.port = QSpinBox(minimum=1, maximum=65535, value=address.port)
        self.port.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=1000)
        self.password.setPlaceholderText(self.tr("Unchanged") if link and not refused else "")
        self.name = QLineEdit(address.name, maxLength=60, placeholderText=self.tr("Optional"))
        self.error = Label(role="error")
        cancel = Button(self.tr("Cancel"))
        cancel.clicked.connect(self.reject)
        self.save = Button(self.tr("Connect"), "primary")
        self.save.setDefault(True)
        self.save.clicked.connect(self._save)
        host = _field(self.tr("Host name or address"), self.host)
        note = self.tr(
            "The connection is not encrypted. Outside a network that you trust, use an SSH tunnel. "
            "The password goes in the system's key store, or in a file that only you can read."
        )
        layout = column(
            Label(title, "title"),
            row(host, _field(self.tr("Port"), self.port), gap=M, grow=host),
            _field(self.tr("Password, from gui_rpc_auth.cfg on that computer"), self.password),
            _field(self.tr("Name to show"), self.name),
            Label(note, "caption"),
            self.error,
            row(None, cancel, self.save),
            gap=L,
            margin=XL,
        )
        layout.addStrut(min(27 * self.fontMetrics().height(), parent.window().width() - 3 * XL))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.error.hide()
        (self.password if refused else self.host).setFocus()

    def _save(self) -> None:
        try:
            host, port = split_address(self.host.text(), self.port.value())
        except ValueError:
            self.error.set_text(self.tr("Enter a name such as attic.local, or an IP address."))
            return
        link, password = self._link, self.password.text().strip() or None
        key = link.computer.key if link else ""
        computer = Computer(self.name.text().strip(), host, port or GUI_RPC_PORT, key)
        if link_to(self._context, computer) not in (None, link):
            self.error.set_text(self.tr("That computer is in the list already."))
        elif link and password is None and computer.address == link.computer.address:
            self._keep(computer, None)
        else:
            self.save.setEnabled(False)
            self.error.set_text("")
            self._trial = RemoteLink(computer, password or (link.password if link else None))
            self._trial.read(lambda _: None, lambda _: self._keep(computer, password), self._failed)

    def _keep(self, computer: Computer, password: str | None) -> None:
        try:
            if self._link:
                change_computer(self._context, self._link, computer, password)
            else:
                add_computer(self._context, computer, password)
        except ControlError as error:
            self._failed(translated(error_text(error)))
        else:
            self.accept()

    def _failed(self, text: str) -> None:
        self._end_trial()
        self.error.set_text(text)
        self.save.setEnabled(True)

    def _end_trial(self) -> None:
        if self._trial:
            self._trial.close()


def _field(name: str, control: QWidget) -> QLayout:
    control.setAccessibleName(name)
    return column(Label(name, "caption"), control, gap=XS)
