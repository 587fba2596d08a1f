"""The Home page: what is running, why not more, what was done today, and what comes next."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...actions.suggestions import suggestions
from ...context import Context
from ...dialogs.base import Question
from ...text.format import number
from ...widgets.basic import Button, Callout, EmptyState, Label, Pool, column, panel
from ...widgets.inputs import scrolling
from ...widgets.theme import XL, L, M, S
from ..base import Page
from .cards import StatusCard, SuggestionCard, TaskCard
from .forecast import ForecastPanel, Today

_MOST_CARDS = 12
_MOST_SUGGESTIONS = 2  # at a time
_CARD_WIDTH_IN_LINES = 16


class HomePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.add = Button(self.tr("Get started"), "primary", "plus")
        self.add.clicked.connect(self._get_started)
        self.welcome = EmptyState(
            "flask",
            self.tr("Lend your computer to science"),
            self.tr(
                "Research projects send it small tasks to work on with power that you are not "
                "using. You choose the projects, and you can pause at any time."
            ),
            self.add,
        )
        self._overview = self._build_overview()
        self._body = QStackedWidget()
        self._body.addWidget(self.welcome)
        self._body.addWidget(self._overview)
        self.compose("", self._body)

    def _build_overview(self) -> QWidget:
        self.status = StatusCard(self.context)
        self.consent = Callout(self.tr("There is no sandbox"), self.tr("Run anyway…"))
        self.consent.button.clicked.connect(self._ask_for_consent)
        self._suggestions = suggested = suggestions(self.context)
        suggested.changed.connect(self.invalidate)
        self.suggested = Pool(lambda: SuggestionCard(suggested))
        self.today = Today(self.context)
        self.forecast = ForecastPanel(self.context)
        self.cards = Pool(lambda: TaskCard(self.context))
        self._more = Label(role="muted")
        running = column(Label(self.tr("Running now"), "title"), self.cards, self._more, gap=M)
        running.setContentsMargins(0, S, 0, 0)
        self._running = panel(running)
        sections = (
            self.consent,
            self.status,
            self.suggested,
            self.today,
            self.forecast,
            self._running,
        )
        return scrolling(column(*sections, None, gap=L, margin=XL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.invalidate()

    def refresh(self) -> None:
        if not any(link.replica.projects.all for link in self.fleet.live):
            self._body.setCurrentWidget(self.welcome)
            return
        self.status.refresh()
        waiting = [link.name for link in self.fleet.live if link.replica.status.bd_needs_consent]
        text = self.tr("{computer}: tasks wait until you allow them to run without one.")
        self.consent.text.set_text(text.format(computer=waiting[0]) if waiting else "")
        self.consent.setVisible(bool(waiting))
        suggested = self._suggestions.all[:_MOST_SUGGESTIONS]
        for card, each in zip(self.suggested.set_count(len(suggested)), suggested, strict=True):
            card.show_suggestion(each)
        self._show_work()
        self._body.setCurrentWidget(self._overview)

    def _show_work(self) -> None:
        running = [(link, task) for link in self.fleet.live for task in link.summary.running]
        fitting = self.width() // (_CARD_WIDTH_IN_LINES * self.fontMetrics().height())
        columns = max(1, min(fitting, len(running)))
        shown = running[:_MOST_CARDS]
        for card, (link, task) in zip(
            self.cards.set_count(len(shown), columns), shown, strict=True
        ):
            card.show_task(link, task)
        unseen = len(running) - len(shown)
        more = self.tr("And {count} more, listed under Tasks.").format(count=number(unseen))
        self._more.set_text(more if unseen else "")
        self._running.setVisible(bool(running))

    def _get_started(self) -> None:
        from ...attach.wizard import open_first_run

        open_first_run(self.context, self.window())

    def _ask_for_consent(self) -> None:
        link = next(link for link in self.fleet.live if link.replica.status.bd_needs_consent)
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
        ).then(lambda: link.send(lambda core: core.set_consent(True)))
