"""Each computer's account manager: use one, synchronise, change the login, or stop using it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ....control import joining
from ....control.client import Client
from ....protocol.account_manager import ManagerInfo
from ...connection.link import CoreLink
from ...connection.poll import Poll
from ...context import Context
from ...dialogs.account_form import Field
from ...dialogs.base import Question
from ...text.format import moment, sentence, tr
from ...text.subjects import needs_naming
from ...text.translation import named
from ...widgets.basic import Button, Label, Pool, column, panel, row
from ...widgets.layouts import FlowLayout
from ...widgets.theme import XL, M


class AccountManagers(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._poll: Poll[ManagerInfo | None] = Poll(
            self, context.fleet, lambda core, _: core.account_manager(), every=10
        )
        self._poll.arrived.connect(self._draw)
        self.panels = Pool(self._panel, gap=XL)
        self.setLayout(column(self.panels))

    def _panel(self) -> "AccountManagerPanel":
        made = AccountManagerPanel(self._context)
        made.changed.connect(self._poll.now)
        return made

    def _draw(self) -> None:
        found = self._poll.results
        for each, link in zip(self.panels.set_count(len(found)), found, strict=True):
            each.present(link, found[link])


class AccountManagerPanel(QWidget):
    """One computer's account manager."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._link = context, context.fleet.first
        self._info: ManagerInfo | None = None
        self.name, self.about = Label(role="strong"), Label(role="muted")
        self.messages_label, self.error = Label(), Label(role="error")
        self.use = Button(tr("Use an account manager"))
        self.use.clicked.connect(self._choose)
        self.sync, self.change = Button(tr("Synchronise")), Button(tr("Change the login"))
        self.leave = Button(tr("Stop using it"))
        self.login, self.password = Field(tr("Login")), Field(tr("Password"), secret=True)
        self.sign_in = Button(tr("Sign in"), "primary")
        self._form = panel(row(self.login, self.password, column(None, self.sign_in), gap=M))
        self._buttons = FlowLayout(self.use, self.sync, self.change, self.leave)
        self.sync.clicked.connect(lambda: self._do(joining.sync_manager, tr("Synchronised")))
        self.change.clicked.connect(self._show_form)
        self.sign_in.clicked.connect(self._sign_in)
        self.password.edit.returnPressed.connect(self.sign_in.click)
        self.leave.clicked.connect(self._offer_to_leave)
        parts = (self._buttons, self._form, self.messages_label, self.error)
        self.setLayout(column(column(self.name, self.about, gap=2), *parts, gap=M))
        for part in parts:
            part.hide()

    def present(self, link: CoreLink, info: ManagerInfo | None) -> None:
        if link is not self._link or not info:
            self._form.hide()
        self._link, self._info = link, info
        name = info.acct_mgr_name or info.acct_mgr_url if info else tr("No account manager")
        self.name.set_text(named(link.name, name) if self._context.fleet.several else name)
        about = tr(
            "With one, you choose projects and settings for all your computers in one place."
        )
        if info and link.replica.status.ams_password_error:
            about = tr("It refused your login. Enter it again.")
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
        from ...attach.wizard import AttachWizard

        flow = AttachWizard(self._context, self.window(), only=self._link)
        flow.start_at("")
        flow.open()

    def _show_form(self) -> None:
        self._form.setVisible(self._form.isHidden())
        self.login.edit.setFocus()

    def _sign_in(self) -> None:
        login, password = self.login.value, self.password.edit.text()
        if not (self._info and login and password):
            self.error.set_text(tr("Enter your login and your password."))
            return
        url = self._info.acct_mgr_url
        self._do(lambda core: joining.join_manager(core, url, login, password), tr("Signed in"))

    def _offer_to_leave(self) -> None:
        name = self._info.acct_mgr_name or self._info.acct_mgr_url if self._info else ""
        title = tr("Stop using {name}?").format(name=name)
        Question(
            self,
            named(self._link.name, title) if needs_naming(self._context.fleet) else title,
            tr("Its projects and their tasks stay, and become yours to change or remove."),
            tr("Stop using it"),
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
