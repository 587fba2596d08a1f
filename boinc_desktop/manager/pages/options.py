"""The Options page: the manager's settings, and a core's account manager, proxy and tools.

BOINC's counterpart is `clientgui/DlgOptions.cpp`. Computing preferences have their own page.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QWidget
from shiboken6 import isValid

from ... import APP_NAME, __version__
from ...control import joining
from ...control.client import Client
from ...host.desktop import starts_at_login
from ...protocol.account_manager import ManagerInfo
from ...protocol.config import ProxyInfo
from ..actions.autostart import set_start_at_login
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.account_form import Field
from ..dialogs.base import Question
from ..graphics.settings import SaverOptions
from ..text import translation
from ..text.format import moment, number, sentence, tr
from ..text.translation import named
from ..widgets import theme
from ..widgets.basic import Button, Label, Pool, column, panel, row
from ..widgets.inputs import Chips, ComboBox, FormRow, Section, Switch, offer, scrolling
from ..widgets.theme import L, M, S
from .base import Page


def _reread(core: Client) -> None:
    core.call("read_cc_config")
    core.call("read_global_prefs_override")


class _Languages(ComboBox):
    """The languages, each under its own name.

    The list is filled only when it is used, since each script loads a font: 8 MB for Chinese.
    """

    def __init__(self, name: str, system: tuple[object, str], chosen: str) -> None:
        codes = [code for code in translation.available() if code != "en"]
        every = [system, ("en", "English"), *((code, translation.own_name(code)) for code in codes)]
        super().__init__(name, [each for each in every if each[0] in ("", chosen)])
        self._every = every
        self.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(14)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.set_options(self._every)
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self.set_options(self._every)
        super().showPopup()


class AccountManagerCard(Section):
    """One computer's account manager: synchronise, change the login, or stop using it."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Account manager"))
        self._context, self._link = context, context.fleet.first
        self._info: ManagerInfo | None = None
        self.name, self.about = Label(role="strong"), Label(role="muted")
        self.messages_label, self.error = Label(), Label(role="error")
        self.use = Button(tr("Use an account manager"))
        self.use.clicked.connect(self._choose)
        self.sync, self.change = Button(tr("Synchronise")), Button(tr("Change login"))
        self.leave = Button(tr("Stop using"))
        self.login, self.password = Field(tr("Login")), Field(tr("Password"), secret=True)
        self.sign_in = Button(tr("Sign in"), "primary")
        self._form = panel(row(self.login, self.password, column(None, self.sign_in), gap=M))
        self._buttons = panel(row(self.use, self.sync, self.change, self.leave, None))
        self.sync.clicked.connect(lambda: self._do(joining.sync_manager, tr("Synchronised")))
        self.change.clicked.connect(self._show_form)
        self.sign_in.clicked.connect(self._sign_in)
        self.password.edit.returnPressed.connect(self.sign_in.click)
        self.leave.clicked.connect(self._offer_to_leave)
        self.body.addLayout(column(self.name, self.about, gap=2))
        for part in (self._buttons, self._form, self.messages_label, self.error):
            self.body.addWidget(part)
            part.hide()

    def present(self, link: CoreLink, info: ManagerInfo | None) -> None:
        if link is not self._link or not info:
            self._form.hide()
        self._link, self._info = link, info
        title = tr("Account manager")
        self.title.set_text(named(link.name, title) if self._context.fleet.several else title)
        self.name.set_text(info.acct_mgr_name or info.acct_mgr_url if info else "")
        about = tr("None. One chooses projects and settings for all your computers, on one site.")
        if info and link.replica.status.ams_password_error:
            about = tr("It refused the login. Enter it again.")
        elif info and info.bd_next_contact > link.now():
            when = moment(info.bd_next_contact, link.now())
            about = tr("{url}, next contact at {time}").format(url=info.acct_mgr_url, time=when)
        elif info:
            about = info.acct_mgr_url
        self.about.set_text(about)
        self._buttons.show()
        self.use.setVisible(not info)
        for button in (self.sync, self.change, self.leave):
            button.setVisible(bool(info))

    def _choose(self) -> None:
        from ..attach.wizard import JoinFlow

        flow = JoinFlow(self._context, self.window(), only=self._link)
        flow.start_at("")
        flow.open()

    def _show_form(self) -> None:
        self._form.setVisible(self._form.isHidden())
        self.login.edit.setFocus()

    def _sign_in(self) -> None:
        login, password = self.login.value, self.password.edit.text()
        if not (self._info and login and password):
            self.error.set_text(tr("Enter your login and a password."))
            return
        url = self._info.acct_mgr_url
        self._do(lambda core: joining.join_manager(core, url, login, password), tr("Signed in"))

    def _offer_to_leave(self) -> None:
        Question(
            self,
            tr("Stop using {name}?").format(name=self.name.text()),
            tr("Its projects and their tasks stay, and become yours to change or remove."),
            tr("Stop using"),
        ).then(lambda: self._do(joining.leave_manager, tr("Done")))

    def _do(self, work: Callable[[Client], tuple[str, ...] | None], confirmation: str) -> None:
        def finish(error: str) -> None:
            if isValid(self):
                self.setEnabled(True)
                self.error.set_text(sentence(error))
                self.changed.emit()

        def done(messages: tuple[str, ...] | None) -> None:
            if isValid(self):
                self.messages_label.set_text("\n".join(messages or ()))
                self.password.edit.clear()
                self._form.hide()
                self._context.toast(confirmation)
            finish("")

        self.setEnabled(False)
        self.error.set_text("")
        self._link.ask(work, done, finish)


class ProxyForm(Section):
    """The proxy through which a core reaches projects."""

    def __init__(self) -> None:
        super().__init__(tr("Proxy"))
        self._current: ProxyInfo | None = None
        self._edited = False
        self.kind = Chips(tr("Proxy"), {"": tr("None"), "http": "HTTP", "socks": "SOCKS 5"})
        self.kind.changed.connect(self._kind_chosen)
        self.server, self.port = Field(tr("Server")), Field(tr("Port"))
        self.port.setFixedWidth(6 * self.fontMetrics().height())
        self.user = Field(tr("User name, if it needs one"))
        self.password = Field(tr("Password"), secret=True)
        self.exceptions = Field(tr("Connect directly to these hosts, separated by commas"))
        self.remote_dns = QCheckBox(tr("Let the proxy look up names"))
        self.remote_dns.clicked.connect(self._on_edit)
        for field in (self.server, self.port, self.user, self.password, self.exceptions):
            field.edit.textEdited.connect(self._on_edit)
        address = row(self.server, self.port, gap=M, grow=self.server)
        login = row(self.user, self.password, gap=M)
        self._details = panel(column(address, login, self.exceptions, self.remote_dns, gap=M))
        self.error = Label(role="error")
        self.save = Button(tr("Save proxy"))
        self.body.addLayout(row(self.kind, self.save, grow=self.kind))
        self.body.addWidget(self._details)
        self.body.addWidget(self.error)
        self.error.hide()
        self._fill()

    def present(self, proxy: ProxyInfo) -> None:
        """Show the core's settings, unless the form has unsaved edits."""
        if proxy != self._current and not self._edited:
            self._current = proxy
            self.kind.set_value("socks" if proxy.use_socks_proxy else "http" * proxy.use_http_proxy)
            self._fill()

    def saved(self) -> None:
        self._edited = False
        self.save.setEnabled(False)

    def filled(self) -> ProxyInfo | None:
        """The settings in the form, or None after showing what is wrong with them."""
        kind, current = self.kind.value, self._current or ProxyInfo()
        current = replace(current, use_http_proxy=kind == "http", use_socks_proxy=kind == "socks")
        server, port = self.server.value, int(self.port.value) if self.port.value.isdecimal() else 0
        user, password = self.user.value, self.password.edit.text()
        error = ""
        if kind and (not server or " " in server):
            error = tr("Enter the proxy's name or address.")
        elif kind and not 0 < port < 1 << 16:
            error = tr("A port is a number from 1 to 65535.")
        self.error.set_text(error)
        if error or not kind:
            return None if error else current
        current = replace(current, no_proxy=self.exceptions.value)
        if kind == "http":
            current = replace(current, http_server_name=server, http_server_port=port)
            return replace(
                current, use_http_auth=bool(user), http_user_name=user, http_user_passwd=password
            )
        current = replace(current, socks_server_name=server, socks_server_port=port)
        current = replace(current, socks5_user_name=user, socks5_user_passwd=password)
        return replace(current, socks5_remote_dns=self.remote_dns.isChecked())

    def _on_edit(self) -> None:
        self._edited = True
        self.save.setEnabled(True)

    def _kind_chosen(self) -> None:
        if not self.server.value:
            self._fill()
        self._arrange()
        self._on_edit()

    def _fill(self) -> None:
        p = self._current or ProxyInfo()
        http = (p.http_server_name, p.http_server_port, p.http_user_name, p.http_user_passwd)
        socks = (p.socks_server_name, p.socks_server_port, p.socks5_user_name, p.socks5_user_passwd)
        values = socks if self.kind.value == "socks" else http
        for field, value in zip(
            (self.server, self.port, self.user, self.password), values, strict=True
        ):
            field.edit.setText(str(value) if values[0] else "")
        self.exceptions.edit.setText(p.no_proxy)
        self.remote_dns.setChecked(p.socks5_remote_dns)
        self.save.setEnabled(self._edited)
        self._arrange()

    def _arrange(self) -> None:
        self._details.setVisible(bool(self.kind.value))
        self.remote_dns.setVisible(self.kind.value == "socks")


class OptionsPage(Page):
    needs_connection = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.controls: dict[str, QWidget] = {}
        self._poll = self.poll(lambda core, _: (core.account_manager(), core.proxy()), every=10)
        self.manager, self.proxy = AccountManagerCard(context), ProxyForm()
        self.manager.changed.connect(self._poll.now)
        self.other_managers = Pool(self._manager_card, gap=L)
        self.proxy.save.clicked.connect(self._save_proxy)
        self.benchmark, self.reread = Button(self.tr("Run")), Button(self.tr("Read"))
        self._tools = self._tool_section()
        about = self.tr("{app} {version}. Free software, independent of the BOINC project.")
        version = Label(about.format(app=APP_NAME, version=__version__), "caption")
        own = (self._appearance(), self._starting(), self._asking(), SaverOptions(context))
        managers = (self.manager, self.other_managers)
        content = column(*own, *managers, self.proxy, self._tools, version, None, gap=L)
        content.setContentsMargins(0, 0, S, 0)
        self._scroll = scrolling(content)
        self.compose(self.tr("Options"), self._scroll)

    def refresh(self) -> None:
        live = self.fleet.live
        current = self._poll.results.get(live[0]) if live else None
        for section in (self.manager, self.proxy, self._tools):
            section.setVisible(current is not None)
        if current:
            self.manager.present(live[0], current[0])
            self.proxy.present(current[1])
        others = [each for each in self._poll.results.items() if each[0] is not live[0]]
        for card, (link, its) in zip(
            self.other_managers.set_count(len(others)), others, strict=True
        ):
            card.present(link, its[0])
        several = self.tr("The proxy shown is that of: {name}. Proxy and tools apply to all.")
        self.subtitle.set_text(several.format(name=live[0].name) if len(live) > 1 else "")

    def _manager_card(self) -> AccountManagerCard:
        card = AccountManagerCard(self.context)
        card.changed.connect(self._poll.now)
        return card

    def reveal(self, target: str) -> None:
        if target in ("exclusive_app", "exclusive_gpu_app"):
            self.context.go("preferences", target)
        elif part := {"proxy_info": self.proxy, "account_manager": self.manager}.get(target):
            QTimer.singleShot(300, self, lambda: self._scroll.ensureWidgetVisible(part))

    def _switch(self, key: str, title: str, help: str = "", inverted: bool = False) -> FormRow:
        self.controls[key] = switch = Switch(title)
        switch.setChecked(self.settings.get(key, not inverted) != inverted)
        switch.clicked.connect(lambda on: self.settings.set(key, on != inverted))
        return FormRow(title, switch, help=help)

    def _choice(
        self, key: str, default: object, title: str, options: Sequence[tuple[object, str]]
    ) -> ComboBox:
        return self._bind(key, default, ComboBox(title, options))

    def _bind(self, key: str, default: object, choice: ComboBox) -> ComboBox:
        self.controls[key] = choice
        choice.set_value(self.settings.get(key, default))
        choice.activated.connect(lambda: self.settings.set(key, choice.value))
        return choice

    def _appearance(self) -> Section:
        system: tuple[object, str] = ("", self.tr("Same as the desktop"))
        chosen = self.settings.get("language", "")
        language = self._bind("language", "", _Languages(self.tr("Language"), system, chosen))
        themes = [system, ("light", self.tr("Light")), ("dark", self.tr("Dark"))]
        theme_choice = self._choice("theme", "", self.tr("Theme"), themes)
        theme_choice.activated.connect(lambda: theme.prefer(str(theme_choice.value)))
        later = self.tr("Takes effect when the manager next starts.")
        return Section(
            self.tr("Appearance"),
            FormRow(self.tr("Language"), language, help=later),
            FormRow(self.tr("Theme"), theme_choice),
            self._switch("tray", self.tr("Show an icon in the tray"), later),
        )

    def _starting(self) -> Section:
        self.at_login = Switch(self.tr("Start when I log in"))
        self.at_login.setChecked(starts_at_login())
        self.at_login.clicked.connect(self._set_at_login)
        own = self.fleet.first.data_dir and self.settings.persistent
        offer(self.at_login, "" if own else self.tr("This window is not your usual manager."))
        return Section(
            self.tr("Starting"),
            FormRow(self.tr("Start when I log in"), self.at_login),
            self._switch("start_core", self.tr("Start computing when the manager opens")),
        )

    def _asking(self) -> Section:
        spans: list[tuple[object, str]] = [
            (1, self.tr("Every hour")),
            (6, self.tr("Every {hours} hours").format(hours=number(6))),
            (24, self.tr("Every day")),
            (168, self.tr("Every week")),
            (0, self.tr("Never")),
        ]
        remind = self.tr("Remind me of unread notices")
        closing = self.tr("Say that computing goes on when I next close the window")
        return Section(
            self.tr("Questions and notifications"),
            self._switch("confirm_stop", self.tr("Ask before stopping and quitting")),
            self._switch("told", closing, inverted=True),
            self._switch("notifications", self.tr("Notify me when something needs me")),
            FormRow(remind, self._choice("notice_reminder_hours", 24, remind, spans)),
        )

    def _tool_section(self) -> Section:
        measure, reread = self.tr("Run benchmarks"), self.tr("Read the configuration files again")
        self.benchmark.setAccessibleName(measure)
        self.reread.setAccessibleName(reread)
        started, read = self.tr("Benchmarks started"), self.tr("Configuration read")
        self.benchmark.clicked.connect(lambda: self._send(Client.run_benchmarks, started))
        self.reread.clicked.connect(lambda: self._send(_reread, read))
        return Section(
            self.tr("Tools"),
            FormRow(measure, self.benchmark, help=self.tr("Projects size their tasks by them.")),
            FormRow(reread, self.reread, help=self.tr("After you have edited them by hand.")),
        )

    def _send(
        self, work: Callable[[Client], None], toast: str, then: Callable[[], None] = lambda: None
    ) -> None:
        def done(_: None) -> None:
            then()
            self.context.toast(toast)
            self._poll.now()

        for link in self.fleet.live:
            link.send(work, done)

    def _set_at_login(self, wanted: bool) -> None:
        if (data_dir := self.fleet.first.data_dir) and (
            error := set_start_at_login(data_dir, wanted)
        ):
            self.context.toast(error)
        self.at_login.setChecked(starts_at_login())

    def _save_proxy(self) -> None:
        if proxy := self.proxy.filled():
            self._send(lambda core: core.set_proxy(proxy), self.tr("Saved"), self.proxy.saved)
