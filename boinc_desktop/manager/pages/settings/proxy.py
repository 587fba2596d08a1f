"""The editor of the proxy through which a core reaches projects (`clientgui/DlgOptions.cpp`)."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from ....control.config import with_proxy_server
from ....protocol.config import ProxyInfo
from ...dialogs.account_form import Field
from ...text.format import tr
from ...widgets.basic import Label, column, panel, row
from ...widgets.inputs import Chips
from ...widgets.theme import M
from .draft import PROXY, Draft
from .editor import Editor, Mark


class ProxyForm(Editor):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, [PROXY])
        self._shown: ProxyInfo | None = None  # what the fields stand for
        self.kind = Chips(tr("Proxy"), {"": tr("No proxy"), "http": "HTTP", "socks": "SOCKS 5"})
        self.kind.changed.connect(self._kind_chosen)
        self.server, self.port = Field(tr("Server")), Field(tr("Port"))
        self.port.setFixedWidth(6 * self.fontMetrics().height())
        self.user = Field(tr("User name, if it needs one"))
        self.password = Field(tr("Password"), secret=True)
        self.exceptions = Field(tr("Connect directly to these hosts, separated by commas"))
        self.remote_dns = QCheckBox(tr("Let the proxy look up names"))
        self.remote_dns.clicked.connect(self._edited)
        for field in (self.server, self.port, self.user, self.password, self.exceptions):
            field.edit.textEdited.connect(self._edited)
        address = row(self.server, self.port, gap=M, grow=self.server)
        login = row(self.user, self.password, gap=M)
        self._details = panel(column(address, login, self.exceptions, self.remote_dns, gap=M))
        self.mark, self.error, self._differs = Mark(), Label(role="error"), Label(role="caption")
        top = row(self.kind, self.mark, grow=self.kind)
        self.setLayout(column(top, self._differs, self._details, self.error, gap=M))
        self.setFocusProxy(self.kind.buttons[""])
        draft.restarted.connect(self._drop_typed_text)
        self.draw()

    def draw(self) -> None:
        proxy = self.draft.edits.proxy or self.draft.saved.proxy
        if proxy != self._shown and PROXY not in self.draft.errors:
            self._shown = proxy
            self.kind.set_value("socks" if proxy.use_socks_proxy else "http" * proxy.use_http_proxy)
            self._fill()
        self._details.setVisible(bool(self.kind.value))
        self.remote_dns.setVisible(self.kind.value == "socks")
        self.error.set_text(self.draft.errors.get(PROXY, ""))
        self.mark.present(unsaved=self.unsaved)
        self._differs.set_text(self.difference(lambda saved: saved.proxy))

    def _drop_typed_text(self) -> None:
        self._shown = None

    def _fill(self) -> None:
        p = self.draft.edits.proxy or self.draft.saved.proxy
        http = (p.http_server_name, p.http_server_port, p.http_user_name, p.http_user_passwd)
        socks = (p.socks_server_name, p.socks_server_port, p.socks5_user_name, p.socks5_user_passwd)
        values = socks if self.kind.value == "socks" else http
        fields = (self.server, self.port, self.user, self.password)
        for field, value in zip(fields, values, strict=True):
            field.edit.setText(str(value) if values[0] else "")
        self.exceptions.edit.setText(p.no_proxy)
        self.remote_dns.setChecked(p.socks5_remote_dns)

    def _kind_chosen(self) -> None:
        if not self.server.value:
            self._fill()
        self._edited()

    def _edited(self) -> None:
        try:
            self._shown = self._filled()
        except ValueError as error:
            self.draft.set_error(PROXY, str(error))
        else:
            self.draft.errors.pop(PROXY, None)
            self.draft.edit(replace(self.draft.edits, proxy=self._shown))

    def _filled(self) -> ProxyInfo:
        """The settings in the form. Raises `ValueError` with a sentence that says what is wrong."""
        kind, proxy = self.kind.value, self.draft.saved.proxy
        proxy = replace(proxy, use_http_proxy=kind == "http", use_socks_proxy=kind == "socks")
        server, port = self.server.value, int(self.port.value) if self.port.value.isdecimal() else 0
        user, password = self.user.value, self.password.edit.text()
        if not kind:
            return proxy
        if not server or " " in server:
            raise ValueError(tr("Enter the proxy's name or address."))
        if not 0 < port < 1 << 16:
            raise ValueError(tr("A port is a number from 1 to 65535."))
        proxy = replace(proxy, no_proxy=self.exceptions.value)
        if kind == "socks":
            proxy = replace(proxy, socks5_remote_dns=self.remote_dns.isChecked())
        return with_proxy_server(proxy, server, port, user, password)
