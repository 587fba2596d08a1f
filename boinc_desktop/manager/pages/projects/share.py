"""A project's share of the computer: what is intended, what it got, and the slider."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout
from shiboken6 import isValid

from ....control.client import Client
from ...charts.meter import Meter, Part
from ...controls import FormRow, Section, Slider, Switch, offer
from ...theme import M
from ...widgets import Button, Label, row
from ...words import number, tr
from .standing import Standing

_USUAL, _HIGHEST = 100, 500
_SETTLE_MS = 300


def portion(fraction: float) -> str:
    return tr("{number}%").format(number=number(100 * fraction))


class Share(Section):
    def __init__(self) -> None:
        super().__init__(tr("Share of the computer"))
        self._standing: Standing | None = None
        self._chosen: tuple[Standing, float | None] | None = None  # not yet sent
        self._under_way = 0
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._send)
        self.slider = Slider()
        self.slider.setMinimum(1)
        self.slider.setSingleStep(5)
        self.slider.setAccessibleName(tr("Share"))
        self.slider.valueChanged.connect(self._choose)
        self.backup = Switch(tr("Backup only"))
        self.backup.clicked.connect(lambda on: self._choose(0 if on else _USUAL))
        self.source, self.reset = Label(role="caption"), Button(tr("Use the web site's"), "quiet")
        self.reset.clicked.connect(lambda: self._choose(None))
        self.value, self.intended, self.actual = (Label(wrap=False) for _ in range(3))
        self._meters = Meter(), Meter()
        grid = QGridLayout()
        grid.setSpacing(M)
        grid.setColumnMinimumWidth(2, 3 * self.fontMetrics().height())
        lines = (
            (tr("Share"), self.slider, self.value),
            (tr("Intended"), self._meters[0], self.intended),
            (tr("Actual, lately"), self._meters[1], self.actual),
        )
        for line, (name, bar, figure) in enumerate(lines):
            grid.addWidget(Label(name, "muted", wrap=False), line, 0)
            grid.addWidget(bar, line, 1)
            grid.addWidget(figure, line, 2, Qt.AlignmentFlag.AlignRight)
        self.body.addLayout(grid)
        help = tr("Ask for its tasks only when no other project has any.")
        self.body.addWidget(FormRow(tr("Backup only"), self.backup, help=help))
        self.body.addLayout(row(self.source, self.reset, grow=self.source))

    def show_standing(self, standing: Standing) -> None:
        before, self._standing, view = self._standing, standing, standing.view
        same = before is not None and (before.link, before.url) == (standing.link, standing.url)
        if not same:
            self._send()
        if not (same and (self._chosen or self._under_way or self.slider.isSliderDown())):
            share = min(round(view.resource_share), 1_000_000)
            self.slider.blockSignals(True)
            self.slider.setMaximum(max(_HIGHEST, share, self.slider.maximum() if same else 0))
            self.slider.setValue(share)
            self.slider.blockSignals(False)
            self.backup.setChecked(view.resource_share <= 0)
            self.value.setText(number(share))
        parts = (
            (standing.intended, "faint", self.intended),
            (standing.actual, "accent", self.actual),
        )
        for meter, (part, tone, label) in zip(self._meters, parts, strict=True):
            label.setText("\N{EN DASH}" if part is None else portion(part))
            meter.show_parts([Part("", tone, part or 0.0, label.text())], 1.0)
        objection = _objection(standing)
        offer(self.backup, objection)
        offer(self.slider, objection or (tr("It is a backup.") if self.backup.isChecked() else ""))
        local = view.bd_share_source == "local"
        self.reset.setVisible(local)
        origin = tr("Set on this computer.") if local else tr("Set at the project's web site.")
        self.source.say(objection or origin)

    def _choose(self, share: float | None) -> None:
        if self._standing:
            self._chosen = (self._standing, share)
            if share is not None:
                self.value.setText(number(share))
            self._settle.start()

    def _send(self) -> None:
        if not self._chosen:
            return
        (standing, share), self._chosen = self._chosen, None

        def work(core: Client) -> None:
            core.set_share(standing.url, share)

        def ended(error: str | None) -> None:
            if isValid(self):
                self._under_way -= 1
            if error:
                standing.link.refused.emit(error)

        self._under_way += 1
        standing.link.ask(work, ended, ended)


def _objection(standing: Standing) -> str:
    if standing.view.bd_share_source == "manager":
        return tr("Your account manager sets this share, so change it there.")
    if not standing.link.ours:
        return tr("The standard BOINC client takes its share from a web site, so change it there.")
    return ""
