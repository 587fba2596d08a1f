"""The proxy through which a core reaches projects."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from ...protocol.config import ProxyInfo
from ..controls import Chips, Section
from ..dialogs.account_form import Field
from ..theme import M
from ..widgets import Button, Label, column, panel, row
from ..words import tr


class ProxyForm(Section):
    def __init__(self) -> None:
        super().__init__(tr("Proxy"))
        self._held: ProxyInfo | None = None
        self._touched = False
        self.kind = Chips(tr("Proxy"), {"": tr("None"), "http": "HTTP", "socks": "SOCKS 5"})
        self.kind.changed.connect(self._kind_chosen)
        self.server, self.port = Field(tr("Server")), Field(tr("Port"))
        self.port.setFixedWidth(6 * self.fontMetrics().height())
        self.user = Field(tr("User name, if it needs one"))
        self.password = Field(tr("Password"), secret=True)
        self.exceptions = Field(tr("Connect directly to these hosts, separated by commas"))
        self.remote_dns = QCheckBox(tr("Let the proxy look up names"))
        self.remote_dns.clicked.connect(self._touch)
        for field in (self.server, self.port, self.user, self.password, self.exceptions):
            field.edit.textEdited.connect(self._touch)
        place = row(self.server, self.port, gap=M, grow=self.server)
        login = row(self.user, self.password, gap=M)
        self._details = panel(column(place, login, self.exceptions, self.remote_dns, gap=M))
        self.error = Label(role="error")
        self.save = Button(tr("Save proxy"))
        self.body.addLayout(row(self.kind, self.save, grow=self.kind))
        self.body.addWidget(self._details)
        self.body.addWidget(self.error)
        self.error.hide()
        self._fill()

    def present(self, proxy: ProxyInfo) -> None:
        """What is being typed stays."""
        if proxy != self._held and not self._touched:
            self._held = proxy
            self.kind.set_value("socks" if proxy.use_socks_proxy else "http" * proxy.use_http_proxy)
            self._fill()

    def saved(self) -> None:
        self._touched = False
        self.save.setEnabled(False)

    def filled(self) -> ProxyInfo | None:
        """None, with the reason shown, if it cannot be used."""
        kind, held = self.kind.value, self._held or ProxyInfo()
        held = replace(held, use_http_proxy=kind == "http", use_socks_proxy=kind == "socks")
        server, port = self.server.value, int(self.port.value) if self.port.value.isdecimal() else 0
        user, password = self.user.value, self.password.edit.text()
        error = ""
        if kind and (not server or " " in server):
            error = tr("Enter the proxy's name or address.")
        elif kind and not 0 < port < 1 << 16:
            error = tr("A port is a number from 1 to 65535.")
        self.error.say(error)
        if error or not kind:
            return None if error else held
        held = replace(held, no_proxy=self.exceptions.value)
        if kind == "http":
            held = replace(held, http_server_name=server, http_server_port=port)
            return replace(
                held, use_http_auth=bool(user), http_user_name=user, http_user_passwd=password
            )
        held = replace(held, socks_server_name=server, socks_server_port=port)
        held = replace(held, socks5_user_name=user, socks5_user_passwd=password)
        return replace(held, socks5_remote_dns=self.remote_dns.isChecked())

    def _touch(self) -> None:
        self._touched = True
        self.save.setEnabled(True)

    def _kind_chosen(self) -> None:
        if not self.server.value:
            self._fill()
        self._arrange()
        self._touch()

    def _fill(self) -> None:
        p = self._held or ProxyInfo()
        http = (p.http_server_name, p.http_server_port, p.http_user_name, p.http_user_passwd)
        socks = (p.socks_server_name, p.socks_server_port, p.socks5_user_name, p.socks5_user_passwd)
        values = socks if self.kind.value == "socks" else http
        for field, value in zip(
            (self.server, self.port, self.user, self.password), values, strict=True
        ):
            field.edit.setText(str(value) if values[0] else "")
        self.exceptions.edit.setText(p.no_proxy)
        self.remote_dns.setChecked(p.socks5_remote_dns)
        self.save.setEnabled(self._touched)
        self._arrange()

    def _arrange(self) -> None:
        self._details.setVisible(bool(self.kind.value))
        self.remote_dns.setVisible(self.kind.value == "socks")
