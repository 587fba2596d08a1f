"""The dialog that leads through the steps of attaching (`clientgui/WizardAttach.cpp` in BOINC).

No server is contacted until the volunteer has chosen it. The first run fills the window. It also
asks for the effort and about starting at login, and looks for a stock client.

It opens with only the welcome. The other steps are built just after, one at a time.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from ...control.client import Client
from ...host.catalogue import CatalogueEntry, catalogue, listed_at
from ...model.launch import Grant
from ..actions.autostart import set_start_at_login
from ..actions.suggestions import suggestions
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.account_form import CREATE, SIGN_IN
from ..shell.preload import run_in_steps
from ..text.format import sentence
from ..widgets.basic import Button, Label, column, row
from ..widgets.inputs import Search, scrolling
from ..widgets.theme import XL, XS, L, M
from .account import Account, AttachAttempt, Target
from .choosing import Projects, Sciences
from .look_up import Answer, Unreached, has_no_network, look_up
from .steps import Address, ComputerFacts, Step, Welcome, read_computer_facts
from .stock_client import Existing, Installation, find_installation

T = TypeVar("T")
S = TypeVar("S", bound=Step)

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
        self._computer = ComputerFacts()
        self._joined: set[int] | None = None  # None until the computer has answered
        self._steps: list[Step] = []  # those built so far
        self._waiting = self._joining = False
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("join")
        self.setWindowTitle(self.tr("Welcome") if first_run else self.tr("Add a project"))
        if first_run:
            self.setWindowFlags(Qt.WindowType.Widget)
        self._lay_out(parent.window())
        self.welcome = self._add_step(Welcome(first_run))
        self._connect_signals()
        self._show_step(self.welcome)
        run_in_steps(self, self._building())
        self._ask(self._link, read_computer_facts, self._on_computer_facts)
        if first_run and (ours := self._link.data_dir):
            self._ask(self._link, lambda _: find_installation(ours), self._found_installation)

    @cached_property
    def sciences(self) -> Sciences:
        return self._add_step(Sciences(self._catalogue))

    @cached_property
    def projects(self) -> Projects:
        return self._add_step(Projects(self._catalogue, self._search))

    @cached_property
    def address(self) -> Address:
        step = self._add_step(Address(self._catalogue))
        step.projects.clicked.connect(lambda: self._show_step(self.projects))
        return step

    @cached_property
    def account(self) -> Account:
        step = self._add_step(Account(self._first_run))
        step.changed.connect(self._check_attached)
        self._scroll.verticalScrollBar().valueChanged.connect(lambda: step.unasked())
        return step

    @cached_property
    def existing(self) -> Existing:
        step = self._add_step(Existing(self._context, self._link, self._await))
        step.connected.connect(self._show_computer)
        return step

    def _add_step(self, step: S) -> S:
        self._steps.append(step)
        step.hide()
        self._shown_steps.addWidget(step)
        if self._joined is not None:
            step.set_computer(self._computer, self._joined)
        step.changed.connect(self._draw)
        step.picked.connect(lambda manager: self._look_up([manager]))
        return step

    def _building(self) -> Iterator[Callable[[], object]]:
        for name in ("sciences", "projects", "address", "account"):
            yield partial(getattr, self, name)
            yield getattr(self, name).minimumSizeHint  # which styles and measures all in it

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
        self._search = Search(self.tr("Search the projects"))
        self._shown_steps = column(gap=0, margin=1)
        self._scroll = scrolling(self._shown_steps)
        top = column(row(self._title, self._search, grow=self._title), self._text, gap=XS)
        error_row = row(self.error, self._proxy, grow=self.error)
        buttons = row(self.back, None, self.at_login, self.cancel, self.next, gap=M)
        parts = (top, error_row, self._scroll, self._busy, buttons)
        self.setLayout(column(*parts, gap=L, margin=XL, grow=self._scroll))
        line = self.fontMetrics().height()
        self.resize(min(62 * line, window.width() - XL), min(40 * line, window.height() - XL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, self.width() - _WIDEST * self.fontMetrics().height()) // 2
        self.setContentsMargins(side, 0, side, 0)
        self._search.setMaximumWidth(self.width() // 3)

    def _connect_signals(self) -> None:
        self.welcome.science.clicked.connect(lambda: self._show_step(self.sciences))
        self.welcome.projects.clicked.connect(lambda: self._show_step(self.projects))
        self.welcome.account.clicked.connect(lambda: self._show_step(self.address))
        self.welcome.existing.clicked.connect(lambda: self._show_step(self.existing))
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

    @property
    def _targets(self) -> list[Target]:
        return self.account.targets if "account" in vars(self) else []

    def _show_step(self, step: Step) -> None:
        self._history.append(step)
        for each in self._steps:
            each.hide()
        step.show()
        self._scroll.verticalScrollBar().setValue(0)
        self._set_error("")
        (step.first_field or step).setFocus()

    def _go_back(self) -> None:
        self._history.pop()
        self._show_step(self._history.pop())

    def _draw(self) -> None:
        step, targets = self.step, self._targets
        last = isinstance(step, Account)
        done = isinstance(step, Existing) and not step.report.isHidden()
        self._title.set_text(step.title)
        where = self.tr("This applies to all %n computer(s) shown.", "", len(self._links))
        self._text.set_text(where if last and len(self._links) > 1 else step.text)
        self._search.setVisible(isinstance(step, Projects))
        self.back.setVisible(len(self._history) > 1 and not done)
        self.at_login.setVisible((last or done) and self._offers_login())
        self.cancel.setVisible(not done)
        joined = any(target.joined for target in targets)
        later = self.tr("Not now") if self._first_run else self.tr("Cancel")
        looking = last and any(t.busy and t.wanted.isChecked() for t in targets)
        onward = self.tr("Continue")
        if last:
            onward = self.tr("Sign in") if self.account.for_manager else self.tr("Add")
            onward = onward if looking or self.account.ready else self.tr("Try again")
        self.cancel.set_text(self.tr("Done") if joined else later)
        self.next.set_text(onward)
        self.next.setVisible(done or not isinstance(step, Welcome | Existing))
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
        self._joined = {project.id for project in listed if project and len(self._links) == 1}
        for step in self._steps:
            step.set_computer(computer, self._joined)
        if computer.init_url and self._first_run and self._history == [self.welcome]:
            self.start_at(computer.init_url)

    def _advance(self) -> None:
        step = self.step
        if isinstance(step, Existing):
            self._finish()
        elif isinstance(step, Account):
            self._join()
        elif isinstance(step, Address):
            self._look_up_address()
        elif isinstance(step, Sciences | Projects) and (chosen := step.chosen):
            self._look_up(chosen)
        else:
            self._set_error(self.tr("Choose at least one."))

    def _look_up_address(self) -> None:
        def answered(answer: Answer) -> None:
            if not isinstance(answer, Unreached):
                self.account.clear()
                self.account.add(target := Target(answer.url, "", self._needs(answer.url)))
                self._show_account()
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

    def _needs(self, url: str) -> frozenset[Grant]:
        listed = listed_at(self._catalogue.projects, url)
        return self._computer.needs(listed) if listed else frozenset()

    def _look_up(self, chosen: Sequence[CatalogueEntry]) -> None:
        """List them one in each turn of the event loop, those that need grants first."""

        def add(entry: CatalogueEntry) -> None:
            self.account.add(Target(entry.url, entry.name, self._needs(entry.url)))

        def contact_all() -> None:
            self._show_account()
            for target in self.account.targets:
                self._contact(target)

        self.account.clear()
        self._wait()
        ordered = sorted(chosen, key=lambda entry: not self._needs(entry.url))
        run_in_steps(self, (*(partial(add, entry) for entry in ordered), contact_all))

    def _show_account(self) -> None:
        signs_in = self._first_run and self.address in self._history
        self.account.form.reset(SIGN_IN if signs_in else CREATE, len(self._targets))
        demo = suggestions(self._context).invitation
        if demo and all(target.url in (demo.project, demo.manager) for target in self._targets):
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
        if any(target.joined for target in self._targets):
            self._finish()
        else:
            super().reject()

    def _show_proxy(self) -> None:
        self.reject()
        self._context.go("settings", "proxy_info")

    def _found_installation(self, found: Installation | None) -> None:
        if found:
            self.existing.set_installation(found)
            self.welcome.existing.set_description(self.tr("Connect to it, or take over its work."))
            self.welcome.existing.show()

    def _await(self, work: Callable[[Client], T], done: Callable[[T], object]) -> None:
        def arrived(value: T) -> None:
            done(value)
            self._set_error("")

        self._wait()
        self._ask(self._link, work, arrived)

    def _show_computer(self, link: CoreLink) -> None:
        self._context.fleet.choose(link)
        self.accept()
        self._context.go("home")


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
