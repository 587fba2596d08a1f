"""The form for a new or existing account, at one or several projects or an account manager."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from ...control import joining
from ...control.client import Client
from ...protocol.web_rpc import ProjectConfig
from ..widgets.basic import Button, Label, column, row
from ..widgets.inputs import Chips
from ..widgets.theme import XS, M

CREATE, SIGN_IN, KEY = "create", "sign_in", "key"


class Login(Struct, frozen=True):
    """The contents of the form when it was submitted."""

    method: str
    name: str
    public_name: str
    invite_code: str
    password: str
    key: str

    def __repr__(self) -> str:
        return f"Login({self.method!r}, {self.name!r})"  # without the password and key

    def creates(self, config: ProjectConfig) -> bool:
        return self.method == CREATE and config.takes_new_accounts

    def account_key(self, core: Client, url: str, config: ProjectConfig) -> str:
        """Create or look up the account, and return its key. It blocks.

        The caller must have had the project's terms of use accepted, if it has any.
        """
        if self.method == KEY:
            return self.key
        if not self.creates(config):
            ldap = config.is_ldap_id(self.name)
            return joining.sign_in(core, url, config, self.name, self.password, ldap=ldap)
        return joining.create_account(
            core,
            url,
            config,
            self.name,
            self.password,
            public_name=self.public_name,
            terms_accepted=bool(config.terms_of_use.strip()),
            invite_code=self.invite_code if config.invite_code_required else "",
        )


class Field(QWidget):
    """A line edit with a caption above it."""

    def __init__(self, name: str, secret: bool = False) -> None:
        super().__init__()
        self.edit = QLineEdit()
        self.edit.setMaxLength(1000)
        if secret:
            self.edit.setEchoMode(QLineEdit.EchoMode.Password)
        self._label = Label(role="caption")
        self.setLayout(column(None, self._label, self.edit, gap=XS))
        self.set_caption(name)

    def set_caption(self, name: str) -> None:
        self._label.setText(name)
        self.edit.setAccessibleName(name)

    @property
    def value(self) -> str:
        return self.edit.text().strip()


class AccountForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sites: Sequence[tuple[str, ProjectConfig]] = ()
        self.methods = Chips(self.tr("Account"), self._method_names())
        self.methods.changed.connect(self._arrange)
        self._site = Button("", "quiet")
        self._site.clicked.connect(self._open_site)
        self.login = Field("")
        self.password = Field("", secret=True)
        self.repeated = Field(self.tr("The same password again"), secret=True)
        self.show_password = QCheckBox(self.tr("Show the password"))
        self.show_password.toggled.connect(self._reveal)
        self.public_name = Field(self.tr("Public name, seen by all"))
        # Never the computer's user name, which may be a real one.
        name = self.tr("Volunteer {number}").format(number=1000 + secrets.randbelow(9000))
        self.public_name.edit.setText(name)
        self.invite_code = Field(self.tr("Invitation code"))
        self.key = Field(
            self.tr("Account key, from your page on the project's web site"), secret=True
        )
        top = row(self.methods, self._site, grow=self.methods)
        top.setAlignment(self._site, Qt.AlignmentFlag.AlignRight)
        names, both = row(gap=M), row(gap=M)
        for line, fields in (
            (names, (self.public_name, self.login)),
            (both, (self.password, self.repeated)),
        ):
            for field in fields:
                line.addWidget(field, 1)
        passwords = column(both, self.show_password)
        self.setLayout(column(top, names, passwords, self.invite_code, self.key, gap=M))

    def reset(self, method: str, servers: int = 1) -> None:
        """Reset the form and choose `method`, unless the servers turn out not to offer it."""
        self._sites = ()
        methods = self._method_names()
        if servers > 1:
            del methods[KEY]
        self.methods.set_options(methods)
        self.methods.set_value(method)
        self._arrange()

    def set_servers(self, sites: Sequence[tuple[str, ProjectConfig]]) -> None:
        """Show the fields that these servers need. What was typed stays."""
        self._sites = sites
        methods = self._method_names()
        if not any(config.takes_new_accounts for _, config in sites):
            del methods[CREATE]
        if len(sites) != 1 or sites[0][1].account_manager:
            del methods[KEY]
        self.methods.set_options(methods)
        self._arrange()

    def objection(self) -> str:
        """What must be put right before the form can be submitted, or "" if nothing."""
        method, password = self.methods.value, self.password.edit.text()
        if method == KEY:
            return "" if self.key.value else self.tr("Enter your account key.")
        if not (self.login.value and password):
            return self.tr("Enter your login and your password.")
        if method == CREATE and len(password) < self._min_password_length():
            return self.tr(
                "The password needs at least %n character(s).", "", self._min_password_length()
            )
        if method == CREATE and self.repeated.edit.text() != password:
            return self.tr("The two passwords differ. Type the same one twice.")
        if method == CREATE and not self.public_name.value:
            return self.tr("Choose a public name. It need not be your real one.")
        return ""

    def filled(self) -> Login:
        names = (self.login.value, self.public_name.value, self.invite_code.value)
        return Login(self.methods.value, *names, self.password.edit.text(), self.key.value)

    def _reveal(self, shown: bool) -> None:
        mode = QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password
        for field in (self.password, self.repeated):
            field.edit.setEchoMode(mode)

    def _method_names(self) -> dict[str, str]:
        return {
            CREATE: self.tr("New account"),
            SIGN_IN: self.tr("Sign in"),
            KEY: self.tr("Account key"),
        }

    def _min_password_length(self) -> int:
        return max((config.min_passwd_length for _, config in self._sites), default=0)

    def _arrange(self) -> None:
        method, configs = self.methods.value, [config for _, config in self._sites]
        if configs and all(config.uses_username for config in configs):
            self.login.set_caption(self.tr("User name"))
        elif method == SIGN_IN and any(config.ldap_auth for config in configs):
            self.login.set_caption(self.tr("Email address or LDAP ID"))
        else:
            self.login.set_caption(self.tr("Email address"))
        least = self._min_password_length() if method == CREATE else 0
        hinted = self.tr("Password, %n character(s) or more", "", least)
        self.password.set_caption(hinted if least else self.tr("Password"))
        self.methods.setVisible(len(self.methods.buttons) > 1)
        self.login.setVisible(method != KEY)
        self.password.setVisible(method != KEY)
        self.show_password.setVisible(method != KEY)
        self.repeated.setVisible(method == CREATE)
        self.public_name.setVisible(method == CREATE)
        self.invite_code.setVisible(
            method == CREATE and any(c.invite_code_required for c in configs)
        )
        self.key.setVisible(method == KEY)
        can_create = CREATE in self.methods.buttons
        text = (
            self.tr("Forgot your password?")
            if can_create
            else self.tr("No account, or no password?")
        )
        self._site.setText(text)
        self._site.setAccessibleName(text)
        self._site.setVisible(method == SIGN_IN and len(configs) == 1)

    def _open_site(self) -> None:
        url, config = self._sites[0]
        QDesktopServices.openUrl(QUrl(url + "get_passwd.php" * config.takes_new_accounts))
