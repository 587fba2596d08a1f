"""The last step: each chosen project with its terms, one account form, and how hard to work."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from ...control.prose import terms_of
from ...protocol.accounts import ProjectConfig
from ..controls import literal
from ..dialogs.account_form import AccountForm
from ..theme import XS, L, M
from ..tiles import PresetTiles
from ..widgets import Glyph, Label, Line, column, panel, row
from ..words import sentence, tr
from .steps import Step


class Target(QWidget):
    """One project or account manager, from its first look-up until it is joined."""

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
        return self.config is not None and self.wanted.isChecked() and not self.joined

    @property
    def has_terms(self) -> bool:
        return self.ready and bool(self.terms.toPlainText())

    def found(self, url: str, config: ProjectConfig) -> None:
        self.url, self.config, self.name = url, config, config.name or self.name
        self.terms.setPlainText(terms_of(config))
        self.settle("")

    def begin(self) -> None:
        self.busy, self.error = True, ""
        self._draw()

    def settle(self, error: str, joined: bool = False) -> None:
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
        self._where.say(tr("Joined") if self.joined else tr("Contacting…") if self.busy else where)
        state = ("picked", "accent") if self.joined else ("alert", "danger")
        self._glyph.become(*(("clock", "muted") if self.busy else state))
        self._glyph.setVisible(self.busy or self.joined or bool(self.error))
        self._problem.say(sentence(self.error))
        closed = self.ready and self.config and not self.config.takes_new_accounts
        self._remark.say(tr("It makes new accounts only on its web site.") if closed else "")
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
            target.changed.connect(self._review)
            target.accepted.toggled.connect(self._review)
            for part in (target.wanted, target.terms, target.accepted):
                self.setTabOrder(before, part)
                before = part
        self._review()

    @property
    def ready(self) -> list[Target]:
        return [target for target in self.targets if target.ready]

    def objection(self) -> str:
        if not self.ready:
            return tr("Tick at least one project that answers.")
        if any(t.has_terms and not t.accepted.isChecked() for t in self.targets):
            return self.form.objection() or tr("To join, accept the terms of use.")
        return self.form.objection()

    def _accept_all(self, accepted: bool) -> None:
        for target in self.targets:
            if target.has_terms:
                target.accepted.setChecked(accepted)

    def _review(self) -> None:
        several = len(self.targets) > 1
        one = tr("Join {name}").format(name=self.targets[0].name)
        self.title = self.tr("Join %n project(s)", "", len(self.targets)) if several else one
        self.text = tr("One email address and password serve for all of them.") if several else ""
        if self.ready:
            self.form.offer([(t.url, t.config) for t in self.ready if t.config])
        terms = [target for target in self.targets if target.has_terms]
        self.accept_all.setText(self.tr("I accept the terms of all %n project(s)", "", len(terms)))
        self.accept_all.setChecked(all(target.accepted.isChecked() for target in terms))
        self.accept_all.setVisible(len(terms) > 1)
        self.changed.emit()
