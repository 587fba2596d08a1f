"""Home: what the computer is doing, why not more, and what it has achieved."""

import time

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QScrollArea, QStackedWidget, QWidget

from ...protocol.gui import StatusView
from ..context import Context
from ..dialogs.question import Question
from ..pausing import Pausing
from ..summary import Mood
from ..theme import XL, XS, L, M, S
from ..widgets import Button, Callout, EmptyState, Glyph, Label, Pool, column, panel, row
from ..words import number, sentence
from .cards import CoreMeter, Note, ProjectRow, TaskCard

_MOST_CARDS = 24
_CARD_WIDTH_IN_LINES = 17
_GLYPHS = {
    Mood.RUNNING: ("pulse", "accent"),
    Mood.PAUSED: ("pause", "muted"),
    Mood.WAITING: ("clock", "muted"),
    Mood.ATTENTION: ("alert", "warning"),
}


class HomePage(QStackedWidget):
    project_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._link = link = context.fleet.first
        self._pausing = Pausing(link, self)
        self.project_wanted.connect(context.add_project)
        self.absent = EmptyState("clock")
        self.add = Button(self.tr("Add a project"), "primary", "plus")
        self.add.clicked.connect(self.project_wanted)
        self.welcome = EmptyState(
            "flask",
            self.tr("Lend your computer to science"),
            self.tr(
                "Research projects send it small tasks to work on with power that you are not "
                "using. You choose the projects, and you can pause at any time."
            ),
            self.add,
        )
        self._overview = QScrollArea(widgetResizable=True)
        self._overview.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._overview.setWidget(self._build_overview())
        for view in (self.absent, self.welcome, self._overview):
            self.addWidget(view)
        link.updated.connect(self._refresh)
        link.state_changed.connect(self._refresh)

    def _build_overview(self) -> QWidget:
        self.consent = Callout(
            self.tr("There is no sandbox on this computer"), self.tr("Run anyway…")
        )
        self.consent.button.clicked.connect(self._ask_for_consent)
        self._running = Label(self.tr("Running now"), "title")
        self.cards = Pool(TaskCard)
        self._more = Label(role="muted")
        self.projects = Pool(lambda: ProjectRow(self._link), gap=S)
        self._running_section = panel(column(self._running, self.cards, self._more, gap=M))
        projects = column(Label(self.tr("Projects"), "title"), self.projects, gap=M)
        sections = (self._build_status(), self.consent, self._running_section, projects)
        return panel(column(*sections, None, gap=XL, margin=XL))

    def _build_status(self) -> QWidget:
        self._glyph = Glyph("clock", lines=3)
        self.headline = Label(role="display")
        self.detail = Label(role="muted")
        self._meter = CoreMeter()
        self.reasons = Pool(Note, gap=S)
        self.isolation = Note()
        usual, *others = self._pausing.choices
        self.pause = Button(usual.text(), icon="pause")
        self.pause.clicked.connect(usual.trigger)
        self._lengths = Button.wordless(self.tr("Pause for longer"), "down")
        menu = QMenu(self)
        menu.addActions(others)
        self._lengths.setMenu(menu)
        self.resume = Button(self._pausing.resume.text(), "primary", "play")
        self.resume.clicked.connect(self._pausing.resume.trigger)
        words = column(None, self.headline, self.detail, None, gap=2)
        buttons = row(self.pause, self._lengths, self.resume, gap=XS)
        top = row(self._glyph, words, buttons, gap=L, grow=words)
        notes = column(self.reasons, self.isolation)
        return panel(column(top, self._meter, notes, gap=L, margin=L + XS), "card")

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        link = self._link
        if not self.isVisible():
            return
        if not link.connected:
            lost = self.tr("This page comes back as soon as the background program does.")
            self.absent.title.say(
                self.tr("Not connected") if link.problem else self.tr("Starting…")
            )
            self.absent.text.say(lost if link.problem else "")
            self.setCurrentWidget(self.absent)
        elif not link.replica.projects.all:
            self.setCurrentWidget(self.welcome)
        else:
            self._show_status()
            self._show_isolation(link.replica.status)
            self._show_work()
            self.setCurrentWidget(self._overview)

    def _show_status(self) -> None:
        summary, paused = self._link.summary, self._pausing.paused
        self._glyph.become(*_GLYPHS[summary.mood])
        self.headline.say(summary.headline)
        self.detail.say(summary.detail)
        self._meter.show_cores(summary.busy_cores, self._link.replica.status.bd_cpus)
        had_focus = any(button.hasFocus() for button in (self.pause, self._lengths, self.resume))
        if self.resume.isHidden() == paused or self.pause.isHidden() != paused:
            self.pause.setVisible(not paused)
            self._lengths.setVisible(not paused)
            self.resume.setVisible(paused)
            if had_focus:
                (self.resume if paused else self.pause).setFocus()
        for note, text in zip(self.reasons.take(len(summary.idle)), summary.idle, strict=True):
            note.text.say(text)

    def _show_isolation(self, status: StatusView) -> None:
        detail = sentence(status.bd_isolation_detail)
        self.consent.text.say(self.tr("Tasks wait until you allow them to run without one."))
        self.consent.setVisible(status.bd_needs_consent)
        self.isolation.setVisible(bool(status.bd_isolation))  # a stock client does not say
        if status.bd_isolation == "none":
            self.isolation.glyph.become("alert", "warning")
            self.isolation.text.say(detail or self.tr("Tasks have no sandbox."))
        else:
            self.isolation.glyph.become("shield", "accent")
            self.isolation.text.say(detail or self.tr("Tasks run in a sandbox."))

    def _show_work(self) -> None:
        replica, running = self._link.replica, self._link.summary.running
        fitting = self.width() // (_CARD_WIDTH_IN_LINES * self.fontMetrics().height())
        columns = max(1, min(fitting, len(running)))
        shown = running[:_MOST_CARDS]
        for card, task in zip(self.cards.take(len(shown), columns), shown, strict=True):
            card.show_task(task, replica.project_name(task.project_url))
        unseen = len(running) - len(shown)
        more = self.tr("And {count} more, listed under Tasks.").format(count=number(unseen))
        self._more.say(more if unseen else "")
        self._running_section.setVisible(bool(running))
        projects = replica.projects.all.values()
        for entry, project in zip(self.projects.take(len(projects)), projects, strict=True):
            entry.show_project(project, time.time())

    def _ask_for_consent(self) -> None:
        Question(
            self.window(),
            self.tr("Run tasks without a sandbox?"),
            self.tr(
                "A project's programs could then use the network, and read or change any file "
                "that the account they run under can. Allow it only if you trust every project "
                "that you add."
            ),
            self.tr("Run without a sandbox"),
            destructive=True,
        ).then(lambda: self._link.send(lambda core: core.set_consent(True)))
