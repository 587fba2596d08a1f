"""Adding a project: its address, then an account. What was typed survives every error."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QProgressBar, QWidget
from shiboken6 import isValid

from ...control import joining
from ...protocol.accounts import ProjectConfig
from ..link import CoreLink
from ..theme import XL, XS, L
from ..widgets import Button, Label, Line, column, row
from .account_form import AccountForm, Field


class AddProject(QDialog):
    def __init__(self, link: CoreLink, parent: QWidget) -> None:
        super().__init__(parent)
        self._link = link
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Add a project"))
        self.title = Line(role="title")
        self.subtitle = Label(role="muted")
        self.address = Field(self.tr("Web address"))
        self.address.edit.setPlaceholderText("https://")
        self.form = AccountForm()
        self.error = Label(role="error")
        self._busy = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._busy.setAccessibleName(self.tr("Waiting for the project"))
        self._back = Button(self.tr("Back"), "quiet")
        self._back.clicked.connect(self._ask_for_address)
        cancel = Button(self.tr("Cancel"))
        cancel.clicked.connect(self.reject)
        self.next = Button(self.tr("Continue"), "primary")
        self.next.setDefault(True)
        self.next.clicked.connect(self._advance)
        layout = column(
            column(self.title, self.subtitle, gap=XS),
            self.address,
            self.form,
            self.error,
            self._busy,
            row(self._back, None, cancel, self.next),
            gap=L,
            margin=XL,
        )
        layout.addStrut(28 * self.fontMetrics().height())
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self._ask_for_address()

    def _ask_for_address(self) -> None:
        self.title.say(self.tr("Add a project"))
        self.subtitle.say(self.tr("Enter the address that the project gives on its web site."))
        self._show_step(account=False)
        self.address.edit.setFocus()

    def _ask_for_account(self, found: tuple[str, ProjectConfig]) -> None:
        url, config = found
        if not isValid(self):  # cancelled meanwhile
            return
        if config.account_manager:
            self._settle(self.tr("That is an account manager. Enter a project's address."))
            return
        self.title.say(self.tr("Join {project}").format(project=config.name or url))
        unencrypted = self.tr("{url} (not encrypted)").format(url=url)
        self.subtitle.say(url if url.startswith("https:") else unencrypted)
        self.form.offer(url, config)
        self._show_step(account=True)
        self.form.login.edit.setFocus()

    def _show_step(self, account: bool) -> None:
        self.address.setVisible(not account)
        self.form.setVisible(account)
        self._back.setVisible(account)
        self.next.setText(self.tr("Join") if account else self.tr("Continue"))
        self.next.setAccessibleName(self.next.text())
        self._settle("")

    def _advance(self) -> None:
        address = self.address.value
        if self.form.isHidden() and not address:
            self._settle(self.tr("Enter the project's address."))
        elif self.form.isHidden():
            self._set_busy(True)
            self._link.ask(
                lambda core: joining.look_up_project(core, address),
                self._ask_for_account,
                self._settle,
            )
        elif objection := self.form.objection():
            self._settle(objection)
        else:
            self._set_busy(True)
            self._link.ask(self.form.request(), self._joined, self._settle)

    def _joined(self, _: None) -> None:
        if isValid(self):
            self.accept()

    def _settle(self, error: str) -> None:
        if isValid(self):
            self._set_busy(False)
            self.error.say(error)
            if error and self.form.isHidden():
                self.address.edit.setFocus()

    def _set_busy(self, busy: bool) -> None:
        self.error.say("")
        self._busy.setVisible(busy)
        for control in (self.address, self.form, self._back, self.next):
            control.setEnabled(not busy)
