"""The wizard's last step, and the attaching that follows it.

The step lists each chosen project with its terms of use and the grants that it needs, beside one
account form for all of them and, at the first start, the effort preset. BOINC's counterparts are
`clientgui/AccountInfoPage.cpp` and `ProjectProcessingPage.cpp`.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import pairwise

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QPlainTextEdit, QWidget
from shiboken6 import isValid

from ...control import joining, presets
from ...control.client import Client
from ...control.plain_text import terms_of
from ...control.presets import Preset
from ...model.launch import Grant
from ...protocol.web_rpc import ProjectConfig
from ..actions.suggestions import Suggestions
from ..connection.link import CoreLink
from ..dialogs.account_form import AccountForm, Login
from ..dialogs.grants import grant_title
from ..text.format import sentence, tr
from ..text.translation import named, translated
from ..widgets.basic import Glyph, Label, Line, column, panel, row
from ..widgets.inputs import literal
from ..widgets.theme import XL, L, M, S
from ..widgets.tiles import PresetTiles, Sides
from .steps import ComputerFacts, Step

_BESIDE = 50  # line heights of width, from which the projects are beside the form


class Needs(QFrame):
    """Asks for the grants that a project needs. None is given unless it is ticked."""

    def __init__(self, needs: Collection[Grant]) -> None:
        super().__init__()
        self.setProperty("role", "warning")
        self.boxes: dict[Grant, QCheckBox] = {}
        self.seen = False  # it has been in view, so leaving it unticked is an answer
        layout = column(
            Label(tr("It needs your permission for some or all of its tasks"), "strong")
        )
        layout.setContentsMargins(M, M, M, M)
        for grant in (each for each in Grant if each in needs):
            box = self.boxes[grant] = QCheckBox(
                tr("Allow: {grant}").format(grant=grant_title(grant))
            )
            box.setAccessibleDescription(opens := translated(grant.opens))
            box.toggled.connect(self._draw)
            explanation = Label(opens)
            explanation.setContentsMargins(max(L, self.fontMetrics().height()) + S + 2, 0, 0, 0)
            layout.addLayout(column(box, explanation, gap=2))
        self.outcome = Label(role="caption")
        layout.addWidget(self.outcome)
        self.setLayout(layout)
        self._draw()

    @property
    def allowed(self) -> list[str]:
        return [grant.value for grant, box in self.boxes.items() if box.isChecked()]

    def note_if_seen(self) -> None:
        self.seen |= any(not box.visibleRegion().isEmpty() for box in self.boxes.values())

    def _draw(self) -> None:
        declined = tr(
            "Tasks that need what you leave unticked do not run here, so the project may have "
            "little or nothing for this computer. You can allow it later, under Projects."
        )
        whole = len(self.allowed) == len(self.boxes)
        self.outcome.setText(tr("You can take this back under Projects.") if whole else declined)


class Target(QWidget):
    """The line of one project or account manager, from its look-up until it is attached."""

    changed = Signal()

    def __init__(self, address: str, name: str, needs: Collection[Grant] = ()) -> None:
        super().__init__()
        self.url, self.name = address, name or address
        self.needs = Needs(needs)
        self.unreached = False  # as it would be if this computer were offline
        self._says_error = True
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
        parts = (top, self._problem, self._remark, self.needs, self.terms, self.accepted)
        self.setLayout(column(*parts, gap=S))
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
        self.busy, self.error, self.unreached, self._says_error = True, "", False, True
        self._draw()

    def finish(self, error: str, joined: bool = False) -> None:
        """End the look-up or the attempt to attach, with an `error` or ""."""
        self.busy, self.error, self.joined = False, error, joined
        self._draw()
        self.changed.emit()

    def show_error(self, shown: bool) -> None:
        """Leave the error out while the wizard gives one for all targets, or bring it back."""
        self._says_error = shown
        self._draw()

    def _draw(self) -> None:
        self.wanted.setText(literal(" ".join(self.name.split())[:40]))
        self.wanted.setEnabled(not self.joined)
        self.terms.setAccessibleName(tr("Terms of use of {name}").format(name=self.name))
        self.accepted.setAccessibleName(tr("I accept the terms of {name}").format(name=self.name))
        plain = self.config and not self.url.startswith("https:")
        where = tr("{url} (not encrypted)").format(url=self.url) if plain else self.url
        where = tr("Not reached") if self.unreached else where
        self._where.setText(
            tr("Added") if self.joined else tr("Contacting…") if self.busy else where
        )
        state = ("picked", "accent") if self.joined else ("alert", "danger")
        self._glyph.set_icon(*(("clock", "muted") if self.busy else state))
        self._glyph.setVisible(self.busy or self.joined or bool(self.error))
        self._problem.set_text(sentence(self.error) if self._says_error else "")
        closed = self.ready and self.config and not self.config.takes_new_accounts
        self._remark.set_text(tr("It makes new accounts only on its web site.") if closed else "")
        self.needs.setVisible(self.ready and bool(self.needs.boxes))
        self.terms.setVisible(self.has_terms)
        self.accepted.setVisible(self.has_terms)


class Account(Step):
    def __init__(self, first_run: bool) -> None:
        super().__init__("", "")
        self.targets: list[Target] = []
        self.form = AccountForm()
        self.first_field = self.form.login.edit
        self._list = column(gap=M, margin=M)
        self.accept_all = QCheckBox()
        self.accept_all.clicked.connect(self._accept_all)
        self.effort = PresetTiles()
        self._effort = effort = panel(
            column(Label(tr("How hard should this computer work?"), "strong"), self.effort)
        )
        listed = panel(self._list, "card")
        projects = column(listed, self.accept_all, None, gap=M)
        self._left = column(self.form, None, gap=L)
        self._whole = column(Sides(self._left, projects, _BESIDE, gap=XL), effort, None, gap=L)
        self.setLayout(self._whole)
        effort.setVisible(first_run)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The effort goes under the form, but in one column after all that needs an answer."""
        beside = self.width() >= _BESIDE * self.fontMetrics().height()
        old, new = (self._whole, self._left) if beside else (self._left, self._whole)
        if old.indexOf(self._effort) >= 0:
            hidden = self._effort.isHidden()
            old.removeWidget(self._effort)
            new.insertWidget(1, self._effort)
            self._effort.setHidden(hidden)

    def set_computer(self, computer: ComputerFacts, joined: set[int]) -> None:
        self.effort.set_preset(presets.DEFAULT, computer.cores)

    def clear(self) -> None:
        for old in self.targets:
            old.hide()
            old.deleteLater()
        self.targets = []

    def add(self, target: Target) -> None:
        before = self.targets[-1].accepted if self.targets else self.form.key.edit
        self.targets.append(target)
        self._list.addWidget(target)
        target.changed.connect(self._update)
        target.accepted.toggled.connect(self._update)
        parts = (target.wanted, *target.needs.boxes.values(), target.terms, target.accepted)
        for first, second in pairwise((before, *parts)):
            self.setTabOrder(first, second)
        target.minimumSizeHint()  # which styles and measures it now, and not when all are shown
        self._update()

    @property
    def ready(self) -> list[Target]:
        return [target for target in self.targets if target.ready]

    @property
    def for_manager(self) -> bool:
        return any(target.config and target.config.account_manager for target in self.targets)

    def unasked(self) -> list[Target]:
        """The targets whose needs have never been in view. Call it whenever the view moves."""
        for target in self.ready:
            target.needs.note_if_seen()
        return [target for target in self.ready if target.needs.boxes and not target.needs.seen]

    def objection(self) -> str:
        """What must be put right before attaching, or "" if nothing."""
        if not self.ready:
            return tr("Tick at least one project that can be reached.")
        if any(t.has_terms and not t.accepted.isChecked() for t in self.targets):
            return self.form.objection() or tr("Accept the terms of use first.")
        return self.form.objection()

    def _accept_all(self, accepted: bool) -> None:
        for target in self.targets:
            if target.has_terms:
                target.accepted.setChecked(accepted)

    def _update(self) -> None:
        several = len(self.targets) > 1
        one = tr("Sign in to {name}") if self.for_manager else tr("Add {name}")
        one = one.format(name=self.targets[0].name)
        self.title = self.tr("Add %n project(s)", "", len(self.targets)) if several else one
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
    grants: Mapping[str, Sequence[str]]  # what was allowed, for each URL that needs any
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

        def work(link: CoreLink, core: Client) -> str:
            assert target.config
            if target.config.account_manager:
                joining.join_manager(core, target.url, self.login.name, self.login.password)
            elif not joining.attached(core, target.url):
                joining.attach(core, target.url, key, target.config.name)
                # Before it has found the scheduler. Even an empty answer ends the asking.
                if target.url in self.grants and link.ours:
                    core.set_grants(target.url, self.grants[target.url])
            return ""

        def answered(link: CoreLink, error: str) -> None:
            outcomes[link] = named(link.name, error) if error and len(self.links) > 1 else error
            if len(outcomes) == len(self.links):
                errors = " ".join(filter(None, outcomes.values()))
                if not errors and target.config and self.login.creates(target.config):
                    rpc_url = target.config.web_rpc_url_base
                    self.suggestions.finish_setup(target.name, target.url, rpc_url, key)
                _finish_target(target, errors)

        for link in self.links:
            link.ask(partial(work, link), partial(answered, link), partial(answered, link))


def _finish_target(target: Target, error: str) -> None:
    if isValid(target):
        target.finish(error, joined=not error)
