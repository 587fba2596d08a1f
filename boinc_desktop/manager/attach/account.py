"""The wizard's last step, and the attaching that follows it.

The step lists each chosen project with its terms of use, beside one account form for all of them
and, at the first start, the effort preset. BOINC's counterparts are `clientgui/AccountInfoPage.cpp`
and `ProjectProcessingPage.cpp`.
"""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget
from shiboken6 import isValid

from ...control import joining, presets
from ...control.client import Client
from ...control.plain_text import terms_of
from ...control.presets import Preset
from ...protocol.web_rpc import ProjectConfig
from ..actions.suggestions import Suggestions
from ..connection.link import CoreLink
from ..dialogs.account_form import AccountForm, Login
from ..text.format import sentence, tr
from ..widgets.basic import Glyph, Label, Line, column, panel, row
from ..widgets.inputs import literal
from ..widgets.theme import XS, L, M
from ..widgets.tiles import PresetTiles
from .steps import Step


class Target(QWidget):
    """The line of one project or account manager, from its look-up until it is attached."""

    changed = Signal()

    def __init__(self, address: str, name: str) -> None:
        super().__init__()
        self.url, self.name = address, name or address
        self.config: ProjectConfig | None = None
        self.busy, self.joined, self.error = True, False, ""
        self.wanted = QCheckBox()
        self.wanted.setChecked(True)
        self.wanted.toggled.connect(self.changed)
        self._glyph, self._where = Glyph("clock"), Line(role="caption")
        self._problem, self._remark = Label(role="error"), Label(role="caption")
        self.terms = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.terms.setFixedHeight(round(4.5 * self.fontMetrics().height()))
        self.accepted = QCheckBox(tr("I accept these terms of use"))
        top = row(self.wanted, self._where, self._glyph, gap=M, grow=self._where)
        parts = (top, self._problem, self._remark, self.terms, self.accepted)
        self.setLayout(column(*parts, gap=XS))
        self.wanted.toggled.connect(self._draw)
        self._draw()

    @property
    def ready(self) -> bool:
        """Whether it has answered, is ticked, and is yet to be attached."""
        return self.config is not None and self.wanted.isChecked() and not self.joined

    @property
    def has_terms(self) -> bool:
        return self.ready and bool(self.terms.toPlainText())

    def found(self, url: str, config: ProjectConfig) -> None:
        """Take the project's own URL and its `get_project_config` reply."""
        self.url, self.config, self.name = url, config, config.name or self.name
        self.terms.setPlainText(terms_of(config))
        self.finish("")

    def start(self) -> None:
        self.busy, self.error = True, ""
        self._draw()

    def finish(self, error: str, joined: bool = False) -> None:
        """End the look-up or the attempt to attach, with an `error` or ""."""
        self.busy, self.error, self.joined = False, error, joined
        self._draw()
        self.changed.emit()

    def _draw(self) -> None:
        self.wanted.setText(literal(" ".join(self.name.split())[:40]))
        self.wanted.setEnabled(not self.joined)
        self.terms.setAccessibleName(tr("Terms of use of {name}").format(name=self.name))
        self.accepted.setAccessibleName(tr("I accept the terms of {name}").format(name=self.name))
        plain = self.config and not self.url.startswith("https:")
        where = tr("{url} (not encrypted)").format(url=self.url) if plain else self.url
        self._where.set_text(
            tr("Joined") if self.joined else tr("Contacting…") if self.busy else where
        )
        state = ("picked", "accent") if self.joined else ("alert", "danger")
        self._glyph.set_icon(*(("clock", "muted") if self.busy else state))
        self._glyph.setVisible(self.busy or self.joined or bool(self.error))
        self._problem.set_text(sentence(self.error))
        closed = self.ready and self.config and not self.config.takes_new_accounts
        self._remark.set_text(tr("It makes new accounts only on its web site.") if closed else "")
        self.terms.setVisible(self.has_terms)
        self.accepted.setVisible(self.has_terms)


class Account(Step):
    def __init__(self, first_run: bool) -> None:
        super().__init__("", "")
        self.targets: list[Target] = []
        self.form = AccountForm()
        self._list = column(gap=M, margin=M)
        self.accept_all = QCheckBox()
        self.accept_all.clicked.connect(self._accept_all)
        self.effort = PresetTiles()
        effort = panel(column(Label(tr("How hard should it work?"), "strong"), self.effort))
        listed = panel(self._list, "card")
        self.setLayout(column(self.form, listed, self.accept_all, effort, None, gap=L))
        effort.setVisible(first_run)

    def begin(self, targets: Sequence[Target]) -> None:
        for old in self.targets:
            old.hide()
            old.deleteLater()
        self.targets = list(targets)
        before: QWidget = self.form.key.edit
        for target in targets:
            self._list.addWidget(target)
            target.changed.connect(self._update)
            target.accepted.toggled.connect(self._update)
            for part in (target.wanted, target.terms, target.accepted):
                self.setTabOrder(before, part)
                before = part
        self._update()

    @property
    def ready(self) -> list[Target]:
        return [target for target in self.targets if target.ready]

    def objection(self) -> str:
        """What must be put right before attaching, or "" if nothing."""
        if not self.ready:
            return tr("Tick at least one project that answers.")
        if any(t.has_terms and not t.accepted.isChecked() for t in self.targets):
            return self.form.objection() or tr("To join, accept the terms of use.")
        return self.form.objection()

    def _accept_all(self, accepted: bool) -> None:
        for target in self.targets:
            if target.has_terms:
                target.accepted.setChecked(accepted)

    def _update(self) -> None:
        several = len(self.targets) > 1
        one = tr("Join {name}").format(name=self.targets[0].name)
        self.title = self.tr("Join %n project(s)", "", len(self.targets)) if several else one
        self.text = tr("One email address and password serve for all of them.") if several else ""
        if self.ready:
            self.form.set_servers([(t.url, t.config) for t in self.ready if t.config])
        terms = [target for target in self.targets if target.has_terms]
        self.accept_all.setText(self.tr("I accept the terms of all %n project(s)", "", len(terms)))
        self.accept_all.setChecked(all(target.accepted.isChecked() for target in terms))
        self.accept_all.setVisible(len(terms) > 1)
        self.changed.emit()


class AttachAttempt(Struct, frozen=True):
    """One attempt to attach: the preset first, then each account, on each computer.

    Every target is told its outcome in the end. Closing the wizard does not stop the attempt.
    """

    links: Sequence[CoreLink]
    targets: Sequence[Target]
    login: Login
    preset: Preset | None
    suggestions: Suggestions

    def start(self) -> None:
        for target in self.targets:
            target.start()
        self._set_effort(self.links)

    def _set_effort(self, left: Sequence[CoreLink]) -> None:
        """Apply the preset on each computer in turn, then go on to the accounts.

        It comes first so that the first request for work already follows it.
        """
        if left and self.preset:
            work = partial(presets.apply, preset=self.preset)
            left[0].ask(work, lambda _: self._set_effort(left[1:]), self._fail_all)
        else:
            for target in self.targets:
                self._get_key(target)

    def _fail_all(self, error: str) -> None:
        for target in self.targets:
            _finish_target(target, error)

    def _get_key(self, target: Target) -> None:
        """Look up or create the account once, through the first computer."""
        assert target.config
        if target.config.account_manager:
            self._attach(target, "")
        else:
            work = partial(self.login.account_key, url=target.url, config=target.config)
            self.links[0].ask(work, partial(self._attach, target), partial(_finish_target, target))

    def _attach(self, target: Target, key: str) -> None:
        outcomes: dict[CoreLink, str] = {}

        def work(core: Client) -> str:
            assert target.config
            if target.config.account_manager:
                joining.join_manager(core, target.url, self.login.name, self.login.password)
            elif not joining.attached(core, target.url):
                joining.attach(core, target.url, key, target.config.name)
            return ""

        def answered(link: CoreLink, error: str) -> None:
            outcomes[link] = f"{link.name}: {error}" if error and len(self.links) > 1 else error
            if len(outcomes) == len(self.links):
                errors = " ".join(filter(None, outcomes.values()))
                if not errors and target.config and self.login.creates(target.config):
                    rpc_url = target.config.web_rpc_url_base
                    self.suggestions.finish_setup(target.name, target.url, rpc_url, key)
                _finish_target(target, errors)

        for link in self.links:
            link.ask(work, partial(answered, link), partial(answered, link))


def _finish_target(target: Target, error: str) -> None:
    if isValid(target):
        target.finish(error, joined=not error)
