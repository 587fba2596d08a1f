"""A computer's account manager: synchronise, change the login, or stop using it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from shiboken6 import isValid

from ...control import joining
from ...control.client import Client
from ...protocol.account_manager import ManagerInfo
from ..context import Context
from ..controls import Section
from ..dialogs.account_form import Field
from ..dialogs.question import Question
from ..link import CoreLink
from ..phrases import named
from ..theme import M
from ..widgets import Button, Label, column, panel, row
from ..words import moment, sentence, tr


class ManagerCard(Section):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Account manager"))
        self._context, self._link = context, context.fleet.first
        self._info: ManagerInfo | None = None
        self.name, self.about = Label(role="strong"), Label(role="muted")
        self.said, self.error = Label(), Label(role="error")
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
        for part in (self._buttons, self._form, self.said, self.error):
            self.body.addWidget(part)
            part.hide()

    def present(self, link: CoreLink, info: ManagerInfo | None) -> None:
        if link is not self._link or not info:
            self._form.hide()
        self._link, self._info = link, info
        title = tr("Account manager")
        self.title.say(named(link.name, title) if self._context.fleet.several else title)
        self.name.say(info.acct_mgr_name or info.acct_mgr_url if info else "")
        about = tr("None. One chooses projects and settings for all your computers, on one site.")
        if info and link.replica.status.ams_password_error:
            about = tr("It refused the login. Enter it again.")
        elif info and info.bd_next_contact > link.now():
            when = moment(info.bd_next_contact, link.now())
            about = tr("{url}, next contact at {time}").format(url=info.acct_mgr_url, time=when)
        elif info:
            about = info.acct_mgr_url
        self.about.say(about)
        self._buttons.show()
        self.use.setVisible(not info)
        for button in (self.sync, self.change, self.leave):
            button.setVisible(bool(info))

    def _choose(self) -> None:
        from ..first_run.flow import JoinFlow

        flow = JoinFlow(self._context, self.window(), only=self._link)
        flow.start_at("")
        flow.open()

    def _show_form(self) -> None:
        self._form.setVisible(self._form.isHidden())
        self.login.edit.setFocus()

    def _sign_in(self) -> None:
        login, password = self.login.value, self.password.edit.text()
        if not (self._info and login and password):
            self.error.say(tr("Enter your login and a password."))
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
        def settle(error: str) -> None:
            if isValid(self):
                self.setEnabled(True)
                self.error.say(sentence(error))
                self.changed.emit()

        def done(messages: tuple[str, ...] | None) -> None:
            if isValid(self):
                self.said.say("\n".join(messages or ()))
                self.password.edit.clear()
                self._form.hide()
                self._context.toast(confirmation)
            settle("")

        self.setEnabled(False)
        self.error.say("")
        self._link.ask(work, done, settle)
