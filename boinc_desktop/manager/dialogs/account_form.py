"""The second step of adding a project: who the volunteer is to it."""

from collections.abc import Callable
from enum import IntEnum

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from ...control import joining
from ...control.client import Client
from ...protocol.accounts import ProjectConfig
from ...protocol.markup import unescape
from ..theme import XS, M
from ..widgets import Button, Label, column, row


class Way(IntEnum):
    CREATE = 0
    SIGN_IN = 1
    KEY = 2


class Field(QWidget):
    def __init__(self, name: str, secret: bool = False) -> None:
        super().__init__()
        self.edit = QLineEdit()
        self.edit.setMaxLength(1000)
        if secret:
            self.edit.setEchoMode(QLineEdit.EchoMode.Password)
        self._label = Label(role="caption")
        self.setLayout(column(self._label, self.edit, gap=XS))
        self.rename(name)

    def rename(self, name: str) -> None:
        self._label.setText(name)
        self.edit.setAccessibleName(name)

    @property
    def value(self) -> str:
        return self.edit.text().strip()


class AccountForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._url, self._config = "", ProjectConfig()
        self.ways = QButtonGroup(self)
        names = (self.tr("New account"), self.tr("Sign in"), self.tr("Account key"))
        for way, name in zip(Way, names, strict=True):
            button = Button(name, "quiet")
            button.setCheckable(True)
            self.ways.addButton(button, way)
        self.ways.idToggled.connect(self._arrange)
        self._closed = Label(
            self.tr("This project makes new accounts only on its web site."), "muted"
        )
        self.login = Field("")
        self.password = Field(self.tr("Password"), secret=True)
        self.public_name = Field(self.tr("Public name, which anyone can see"))
        self.key = Field(self.tr("Account key, from your page on the project's site"), secret=True)
        self.terms = QPlainTextEdit()
        self.terms.setReadOnly(True)
        self.terms.setTabChangesFocus(True)
        self.terms.setAccessibleName(self.tr("Terms of use"))
        self.terms.setFixedHeight(6 * self.fontMetrics().height())
        self.accepted = QCheckBox(self.tr("I accept these terms of use"))
        ways = row(*self.ways.buttons(), None, gap=XS)
        fields = (row(self.login, self.password, gap=M), self.public_name, self.key)
        self.setLayout(column(ways, self._closed, *fields, self.terms, self.accepted, gap=M))

    def offer(self, url: str, config: ProjectConfig) -> None:
        if (url, config.terms_of_use) != (self._url, self._config.terms_of_use):
            self.accepted.setChecked(False)
        self._url, self._config = url, config
        self.login.rename(
            self.tr("User name") if config.uses_username else self.tr("Email address")
        )
        self.terms.setPlainText(unescape(config.terms_of_use).strip())
        closed = (
            config.account_creation_disabled
            or config.client_account_creation_disabled
            or config.invite_code_required
        )
        self._closed.setVisible(closed)
        self.ways.button(Way.CREATE).setVisible(not closed)
        self.ways.button(Way.SIGN_IN if closed else Way.CREATE).setChecked(True)
        self._arrange()

    def _arrange(self) -> None:
        way = self.ways.checkedId()
        self.login.setVisible(way != Way.KEY)
        self.password.setVisible(way != Way.KEY)
        self.public_name.setVisible(way == Way.CREATE)
        self.key.setVisible(way == Way.KEY)
        for part in (self.terms, self.accepted):
            part.setVisible(bool(self.terms.toPlainText()))

    def objection(self) -> str:
        """What must be put right before the form can be sent."""
        way, config, password = self.ways.checkedId(), self._config, self.password.edit.text()
        if way == Way.KEY and not self.key.value:
            return self.tr("Enter your account key.")
        if way != Way.KEY and not (self.login.value and password):
            return self.tr("Enter your login and a password.")
        if way == Way.CREATE and len(password) < config.min_passwd_length:
            short = self.tr("This project needs a password of at least {count} characters.")
            return short.format(count=config.min_passwd_length)
        if way == Way.CREATE and not self.public_name.value:
            return self.tr("Choose a public name. It need not be your real one.")
        if self.terms.toPlainText() and not self.accepted.isChecked():
            return self.tr("To join, accept the terms of use.")
        return ""

    def request(self) -> Callable[[Client], None]:
        """Joining with what the form holds now, for another thread to carry out."""
        url, config, way = self._url, self._config, self.ways.checkedId()
        login = (url, config, self.login.value, self.password.edit.text())
        name, accepted, typed_key = (
            self.public_name.value,
            self.accepted.isChecked(),
            self.key.value,
        )

        def join(core: Client) -> None:
            if way == Way.CREATE:
                key = joining.create_account(
                    core, *login, public_name=name, terms_accepted=accepted
                )
            else:
                key = typed_key if way == Way.KEY else joining.sign_in(core, *login)
            joining.attach(core, url, key, config.name)

        return join
