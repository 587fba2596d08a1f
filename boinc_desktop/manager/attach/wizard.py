"""The dialog that leads through the steps of attaching (`clientgui/WizardAttach.cpp` in BOINC).

No server is contacted until the volunteer has chosen it. The first run fills the window. It also
asks for the effort and about starting at login, and looks for a stock client.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from ...control import presets
from ...control.client import Client
from ...control.computers import Computer
from ...host.catalogue import CatalogueEntry, catalogue, listed_at
from ...protocol.codes import GUI_RPC_PORT
from ..actions.autostart import set_start_at_login
from ..actions.suggestions import suggestions
from ..connection import saved
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.account_form import CREATE, SIGN_IN
from ..text.format import sentence
from ..widgets.basic import Button, Label, column, row
from ..widgets.inputs import scrolling
from ..widgets.theme import XL, XS, L, M
from .account import Account, AttachAttempt, Target
from .choosing import Projects, Sciences
from .look_up import Answer, Unreached, has_no_network, look_up
from .steps import Address, ComputerFacts, Step, Welcome, read_computer_facts
from .stock_client import Existing, Installation, find_installation, take_over, try_stock

T = TypeVar("T")

_WIDEST = 76  # line heights, beyond which the margins grow


class AttachWizard(QDialog):
    """Attaches on every computer shown, or `only` on one. What was typed survives every error."""

    def __init__(
        self,
        context: Context,
        parent: QWidget,
        first_run: bool = False,
        only: CoreLink | None = None,
    ) -> None:
        super().__init__(parent)
        self._context, self._first_run = context, first_run
        self._links = [only] if only else context.fleet.live or [context.fleet.first]
        self._link = self._links[0]
        self._catalogue = catalogue()
        self._history: list[Step] = []
        self._installation: Installation | None = None
        self._computer = ComputerFacts()
        self._waiting = self._joining = False
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("join")
        self.setWindowTitle(self.tr("Welcome") if first_run else self.tr("Add a project"))
        self.welcome, self.existing = Welcome(first_run), Existing()
        self.sciences, self.projects = Sciences(self._catalogue), Projects(self._catalogue)
        self.address, self.account = Address(self._catalogue), Account(first_run)
        if first_run:
            self.setWindowFlags(Qt.WindowType.Widget)
        self._lay_out(parent.window())
        self._connect_signals()
        self._show_step(self.welcome)
        self._ask(self._link, read_computer_facts, self._on_computer_facts)
        if first_run and (ours := self._link.data_dir):
            self._ask(self._link, lambda _: find_installation(ours), self._found_installation)

    def start_at(self, address: str) -> None:
        """Go to the address step with `address` filled in, but do not look it up yet."""
        self.address.field.edit.setText(address)
        self._show_step(self.address)

    def _lay_out(self, window: QWidget) -> None:
        self._title, self._text = Label(role="display"), Label(role="muted")
        self.error = Label(role="error")
        self._proxy = Button(self.tr("Proxy settings"), "quiet")
        self._busy = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._busy.setAccessibleName(self.tr("Waiting for an answer"))
        self.back, self.cancel = Button(self.tr("Back"), "quiet"), Button("", "quiet")
        self.at_login = QCheckBox(self.tr("Start when I log in"))
        self.at_login.setChecked(True)
        self.next = Button("", "primary")
        self.next.setDefault(True)
        self._steps = (
            *(self.welcome, self.existing, self.sciences),
            *(self.projects, self.address, self.account),
        )
        # A step joins the layout when it is first shown, since styling them all takes a while.
        self._shown_steps = column(gap=0, margin=1)
        self._scroll = scrolling(self._shown_steps)
        top = column(row(self._title, self.projects.search, grow=self._title), self._text, gap=XS)
        error_row = row(self.error, self._proxy, grow=self.error)
        buttons = row(self.back, None, self.at_login, self.cancel, self.next, gap=M)
        parts = (top, error_row, self._scroll, self._busy, buttons)
        self.setLayout(column(*parts, gap=L, margin=XL, grow=self._scroll))
        line = self.fontMetrics().height()
        self.resize(min(62 * line, window.width() - XL), min(40 * line, window.height() - XL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, self.width() - _WIDEST * self.fontMetrics().height()) // 2
        self.setContentsMargins(side, 0, side, 0)
        self.projects.search.setMaximumWidth(self.width() // 3)

    def _connect_signals(self) -> None:
        for tile, step in (
            (self.welcome.science, self.sciences),
            (self.welcome.projects, self.projects),
            (self.welcome.account, self.address),
            (self.welcome.existing, self.existing),
            (self.address.projects, self.projects),
        ):
            tile.clicked.connect(lambda _=False, step=step: self._show_step(step))
        for each in self._steps:
            self.destroyed.connect(each.deleteLater)
            each.changed.connect(self._draw)
            each.picked.connect(lambda manager: self._look_up([manager]))
        self.account.changed.connect(self._check_attached)
        self.existing.connect_to.clicked.connect(self._connect_to_existing)
        self.existing.take_over.clicked.connect(self._take_over)
        self._scroll.verticalScrollBar().valueChanged.connect(lambda: self.account.unasked())
        self.back.clicked.connect(self._go_back)
        self.cancel.clicked.connect(self.reject)
        self.next.clicked.connect(self._advance)
        self._proxy.clicked.connect(self._show_proxy)
        if self._first_run and not self._link.replica.projects.all:
            self._link.updated.connect(self._close_if_attached)

    def _close_if_attached(self) -> None:
        """Close the untouched wizard if a project was attached otherwise, as by an installer."""
        if self._link.replica.projects.all and self._history == [self.welcome]:
            super().reject()

    @property
    def step(self) -> Step:
        return self._history[-1]

    @property
    def busy(self) -> bool:
        return self._waiting or self._joining

    def _show_step(self, step: Step) -> None:
        self._history.append(step)
        for each in self._steps:
            each.hide()
        if self._shown_steps.indexOf(step) < 0:
            self._shown_steps.addWidget(step)
        step.show()
        self._scroll.verticalScrollBar().setValue(0)
        self._set_error("")
        first: dict[Step, QWidget] = {
            self.projects: self.projects.search,
            self.address: self.address.field.edit,
            self.account: self.account.form.login.edit,
        }
        first.get(step, step).setFocus()

    def _go_back(self) -> None:
        self._history.pop()
        self._show_step(self._history.pop())

    def _draw(self) -> None:
        step, targets = self.step, self.account.targets
        last, done = step is self.account, not self.existing.report.isHidden()
        self._title.set_text(step.title)
        where = self.tr("This goes for all %n computer(s) shown.", "", len(self._links))
        self._text.set_text(where if last and len(self._links) > 1 else step.text)
        self.projects.search.setVisible(step is self.projects)
        self.back.setVisible(len(self._history) > 1 and not done)
        self.at_login.setVisible((last or done) and self._offers_login())
        self.cancel.setVisible(not done)
        joined = any(target.joined for target in targets)
        later = self.tr("Not now") if self._first_run else self.tr("Cancel")
        onward = self.tr("Sign in") if self.account.for_manager else self.tr("Add")
        onward = onward if self.account.ready else self.tr("Try again")
        for button, text in (
            (self.cancel, self.tr("Done") if joined else later),
            (self.next, onward if last else self.tr("Continue")),
        ):
            button.setText(text)
            button.setAccessibleName(text)
        self.next.setVisible(done or step not in (self.welcome, self.existing))
        looking = last and any(t.busy and t.wanted.isChecked() for t in targets)
        self.next.setEnabled(not (self.busy or looking))
        self.back.setEnabled(not self.busy)
        step.setEnabled(not self.busy)
        self._busy.setVisible(self.busy)

    def _set_error(self, error: str, maybe_proxy: bool = False) -> None:
        """Stop waiting and show `error`. An empty one clears the last."""
        self._waiting = False
        self.error.set_text(sentence(error))
        self._proxy.setVisible(maybe_proxy)
        self._draw()

    def _wait(self) -> None:
        self._set_error("")
        self._waiting = True
        self._draw()

    def _ask(
        self,
        link: CoreLink,
        work: Callable[[Client], T],
        done: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
        owner: QWidget | None = None,
    ) -> None:
        """Run `work` on the link.

        Its answer is dropped if the dialog or `owner` has gone by then.
        """

        def wanted() -> bool:
            return isValid(self) and (owner is None or owner in self.account.targets)

        fail = failed or self._set_error
        link.ask(work, lambda value: wanted() and done(value), lambda why: wanted() and fail(why))

    def _on_computer_facts(self, computer: ComputerFacts) -> None:
        self._computer = computer = replace(computer, sandboxed=any(k.ours for k in self._links))
        listed = (listed_at(self._catalogue.projects, url) for url in computer.attached)
        joined = {project.id for project in listed if project and len(self._links) == 1}
        self.sciences.set_computer(computer, joined)
        self.projects.set_computer(computer, joined)
        self.account.effort.set_preset(presets.DEFAULT, computer.cores)
        if computer.init_url and self._first_run and self._history == [self.welcome]:
            self.start_at(computer.init_url)

    def _advance(self) -> None:
        step = self.step
        if step is self.existing:
            self._finish()
        elif step is self.account:
            self._join()
        elif step is self.address:
            self._look_up_address()
        elif chosen := (self.sciences if step is self.sciences else self.projects).chosen:
            self._look_up(chosen)
        else:
            self._set_error(self.tr("Choose at least one."))

    def _look_up_address(self) -> None:
        def answered(answer: Answer) -> None:
            if not isinstance(answer, Unreached):
                self._show_account([target := self._target(answer.url, "")])
                target.found(answer.url, answer.config)
            elif answer.listed or has_no_network(self._link):
                failed(self._offline_text())
            else:
                failed(answer.text)

        def failed(error: str) -> None:
            self._set_error(error, maybe_proxy=True)
            self.address.field.edit.setFocus()

        if not (address := self.address.field.value):
            self._set_error(self.tr("Enter an address, or choose from the list."))
            return
        self._wait()
        self._ask(self._link, partial(self._find, address), answered, failed)

    def _target(self, url: str, name: str) -> Target:
        listed = listed_at(self._catalogue.projects, url)
        return Target(url, name, self._computer.needs(listed) if listed else ())

    def _look_up(self, chosen: Sequence[CatalogueEntry]) -> None:
        self._show_account([self._target(each.url, each.name) for each in chosen])
        for target in self.account.targets:
            self._contact(target)

    def _show_account(self, targets: list[Target]) -> None:
        self.account.begin(targets)
        signs_in = self._first_run and self.address in self._history
        self.account.form.reset(SIGN_IN if signs_in else CREATE)
        demo = suggestions(self._context).invitation
        if demo and all(target.url in (demo.project, demo.manager) for target in targets):
            self.account.form.reset(SIGN_IN)
            self.account.form.login.edit.setText(demo.email)
            self.account.form.password.edit.setText(demo.password)
        self._show_step(self.account)

    def _contact(self, target: Target) -> None:
        def answered(answer: Answer) -> None:
            if isinstance(answer, Unreached):
                target.unreached = True
                target.finish(answer.text)
            else:
                target.found(answer.url, answer.config)
            self._say_if_offline()

        def failed(error: str) -> None:
            target.finish(error)
            self._say_if_offline()

        target.start()
        self._ask(self._link, partial(self._find, target.url), answered, failed, target)

    def _find(self, address: str, core: Client) -> Answer:
        return look_up(core, address, self._catalogue, refuse_joined=len(self._links) == 1)

    def _say_if_offline(self) -> None:
        """While no target has been reached, one sentence stands for all their errors."""
        targets = [target for target in self.account.targets if target.wanted.isChecked()]
        offline = all(target.unreached or target.busy for target in targets)
        for target in targets:
            target.show_error(not offline)
        if offline and targets and not any(target.busy for target in targets):
            self._set_error(self._offline_text(), maybe_proxy=True)

    def _offline_text(self) -> str:
        if has_no_network(self._link):
            return self.tr("This computer is offline. Connect it to the internet, then try again.")
        return self.tr("This computer seems to be offline. Check its connection, then try again.")

    def _join(self) -> None:
        account = self.account
        unanswered = [t for t in account.targets if t.config is None and t.wanted.isChecked()]
        if unanswered and not account.ready:
            for target in unanswered:
                self._contact(target)
            self._set_error("")
        elif objection := account.objection():
            self._set_error(objection)
            unaccepted = (t for t in account.ready if t.has_terms and not t.accepted.isChecked())
            lacking = None if account.form.objection() else next(unaccepted, None)
            self._scroll.ensureWidgetVisible(lacking or account.form)
        elif unasked := account.unasked():
            text = self.tr(
                "{project} needs your permission. Tick what you allow, if any, then go on."
            )
            self._set_error(text.format(project=unasked[0].name))
            self._scroll.verticalScrollBar().setValue(unasked[0].mapTo(account, QPoint()).y())
        else:
            preset = account.effort.value if self._first_run else None
            login, suggested = account.form.filled(), suggestions(self._context)
            grants = {t.url: t.needs.allowed for t in account.ready if t.needs.boxes}
            AttachAttempt(self._links, account.ready, login, grants, preset, suggested).start()
            self._joining = True
            self._set_error("")

    def _check_attached(self) -> None:
        """Once every target has its outcome, close the wizard or show what failed."""
        targets = self.account.targets
        if not self._joining or any(target.busy and target.ready for target in targets):
            return
        self._joining = False
        if failed := self.account.ready:
            some = self.tr("%n project(s) could not be added. Each says why.", "", len(failed))
            self._set_error(some if len(targets) > 1 else "")
            self._scroll.ensureWidgetVisible(failed[0])
            self.account.form.password.edit.setFocus()
        else:
            self._finish()

    def _offers_login(self) -> bool:
        local = self._context.fleet.first.data_dir is not None
        return self._first_run and local and self._context.settings.persistent

    def _finish(self) -> None:
        data_dir = self._context.fleet.first.data_dir
        wanted = self.at_login.isChecked()
        if data_dir and self._offers_login() and (error := set_start_at_login(data_dir, wanted)):
            self._context.toast(error)
        self.accept()
        self._context.go("home")

    def reject(self) -> None:
        if any(target.joined for target in self.account.targets):
            self._finish()
        else:
            super().reject()

    def _show_proxy(self) -> None:
        self.reject()
        self._context.go("settings", "proxy_info")

    def _found_installation(self, found: Installation | None) -> None:
        self._installation = found
        if found:
            self.existing.set_installation(found)
            self.welcome.existing.set_description(self.tr("Connect to it, or take over its work."))
            self.welcome.existing.show()

    def _connect_to_existing(self) -> None:
        assert self._installation
        known = self._installation.password
        password = self.existing.password.edit.text() if known is None else known
        address = Computer(self.tr("Standard BOINC"), "127.0.0.1", GUI_RPC_PORT)

        def connected(_: None) -> None:
            context = self._context
            context.fleet.choose(saved.add_computer(context, address, password))
            self.accept()
            context.go("home")

        self._wait()
        self._ask(self._link, lambda core: try_stock(core, password), connected)

    def _take_over(self) -> None:
        found, ours = self._installation, self._link.data_dir
        consent = self.existing.stop_autostart.isChecked()
        assert found and ours

        def done(report: str) -> None:
            self.existing.show_report(report)
            self._set_error("")

        self._wait()
        self._ask(self._link, lambda _: take_over(found.directory, ours, consent), done)


def open_first_run(context: Context, parent: QWidget) -> None:
    context.fill_window(AttachWizard(context, parent, first_run=True))


def offer_first_run(context: Context, parent: QWidget) -> None:
    """Open the first run, unless an account manager was chosen. Home then says what is missing."""

    def answered(manager: object) -> None:
        if not manager:
            open_first_run(context, parent)

    context.fleet.first.read(Client.account_manager, answered, lambda _: answered(None))


def add_project(context: Context, parent: QWidget, address: str = "") -> None:
    flow = AttachWizard(context, parent)
    if address:
        flow.start_at(address)
    flow.open()
