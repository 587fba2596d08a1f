"""The Home page: what is running and for which science, what it has earned, and what is next.

Its first paint has only the status. The other parts are imported and built just after that, one at
a time, so that neither the start nor any input waits for them.
"""

import time
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QWidget

from ....control.task_status import progress
from ...actions.fixes import Fix
from ...actions.suggestions import Suggestion, suggestions
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.base import Question
from ...widgets.basic import Button, Callout, EmptyState, column
from ...widgets.inputs import scrolling
from ...widgets.theme import XL, L, M
from ..base import Page
from .account_manager import IdleManagers
from .notes import FixButtons, Prompt, Prompts, about
from .status import StatusCard

if TYPE_CHECKING:
    from .forecast import ForecastPanel
    from .permissions import Confinement, WantedGrants
    from .record import Record
    from .spotlight import Spotlight

W = TypeVar("W", bound=QWidget)

_MOST_SUGGESTIONS = 2  # at a time
_LATE_PARTS = ("spotlight", "record", "wanted_grants", "confinement", "forecast")
_BETWEEN_PARTS_MS = 30
_LONGEST_STILL = 5  # seconds without a refresh, while tasks run


class HomePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._suggestions = suggestions(context)
        self._suggestions.changed.connect(self.invalidate)
        self._managers = IdleManagers(context, self)
        self._managers.changed.connect(self.invalidate)
        self._unbuilt = list(_LATE_PARTS)
        self._versions: WeakKeyDictionary[CoreLink, object] = WeakKeyDictionary()
        self._builder = QTimer(self, singleShot=True, interval=_BETWEEN_PARTS_MS)
        self._builder.timeout.connect(self._build_next)
        self.welcome_buttons = Button("", "primary"), Button("")
        self._welcome_buttons = FixButtons(*self.welcome_buttons)
        self.welcome = EmptyState("flask", "", "", *self.welcome_buttons)
        self._overview = self._build_overview()
        self._body = QStackedWidget()
        self._body.addWidget(self.welcome)
        self._body.addWidget(self._overview)
        self.compose("", self._body)

    def _build_overview(self) -> QWidget:
        self.status = StatusCard(self.context)
        self.consent = Callout(self.tr("There is no sandbox"), self.tr("Allow…"))
        self.consent.button.clicked.connect(self._ask_for_consent)
        self.idle_managers, self.suggested = Prompts(), Prompts()
        self._places: dict[str, QBoxLayout] = {name: column() for name in _LATE_PARTS}
        places = self._places
        sections = column(
            *(self.consent, self.status, places["wanted_grants"], self.idle_managers),
            *(places["spotlight"], self.suggested, places["record"], places["forecast"]),
            *(places["confinement"], None),
            gap=M,
        )
        sections.setContentsMargins(XL, L, XL, L)
        return scrolling(sections)

    def _place(self, name: str, part: W) -> W:
        self._places[name].addWidget(part)
        self.invalidate()
        return part

    @cached_property
    def spotlight(self) -> "Spotlight":
        from .spotlight import Spotlight

        return self._place("spotlight", Spotlight(self.context))

    @cached_property
    def record(self) -> "Record":
        from .record import Record

        return self._place("record", Record(self.context))

    @cached_property
    def wanted_grants(self) -> "WantedGrants":
        from .permissions import WantedGrants

        return self._place("wanted_grants", WantedGrants(self.context))

    @cached_property
    def confinement(self) -> "Confinement":
        from .permissions import Confinement

        return self._place("confinement", Confinement(self.context))

    @cached_property
    def forecast(self) -> "ForecastPanel":
        from .forecast import ForecastPanel

        return self._place("forecast", ForecastPanel(self.context))

    @property
    def complete(self) -> bool:
        return not self._unbuilt

    def _build_next(self) -> None:
        getattr(self, self._unbuilt.pop(0))
        self.invalidate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.invalidate()

    def refresh(self) -> None:
        managers = self._managers.prompts()
        if not any(link.replica.projects.all for link in self.fleet.live):
            self._show_welcome(managers[0] if managers else self._invitation())
            return
        self.status.refresh()
        waiting = [link for link in self.fleet.live if link.replica.status.bd_needs_consent]
        text = self.tr("Tasks wait until you allow them to run without one.")
        self.consent.text.set_text(about(self.fleet, waiting[:1], text))
        self.consent.setVisible(bool(waiting))
        self.idle_managers.show_prompts(managers)
        suggested = self._suggestions.all[:_MOST_SUGGESTIONS]
        self.suggested.show_prompts([self._suggest(each) for each in suggested])
        for name in ("spotlight", "record", "wanted_grants", "confinement"):
            if name not in self._unbuilt:
                getattr(self, name).refresh()
        self._body.setCurrentWidget(self._overview)
        if self._unbuilt and not self._builder.isActive():
            self._builder.start()

    def _link_updated(self, link: CoreLink) -> None:
        """Most updates only move running tasks on a little, and are not worth a refresh."""
        summary, replica = link.summary, link.replica
        running = {(t.project_url, t.name): int(100 * progress(t)) for t in summary.running}
        words = summary.headline, summary.detail, summary.idle_reasons, link.overview.failures
        period = time.monotonic() // _LONGEST_STILL
        version = replica.status, replica.projects.all, len(link.rows), running, words, period
        if version != self._versions.get(link) or not running.keys() >= set(replica.tasks.changed):
            self._versions[link] = version
            super()._link_updated(link)

    def _invitation(self) -> Prompt:
        text = self.tr(
            "Research projects send it small tasks to work on with power that you are not "
            "using. You choose the projects, and you can pause at any time."
        )
        start = Fix(self.tr("Get started"), self._get_started)
        return Prompt(self.tr("Lend your computer to science"), text, start)

    def _show_welcome(self, prompt: Prompt) -> None:
        self.welcome.title.set_text(prompt.title)
        self.welcome.text.set_text(prompt.text)
        self._welcome_buttons.show_fix(prompt.fix)
        self._body.setCurrentWidget(self.welcome)

    def _suggest(self, suggestion: Suggestion) -> Prompt:
        def act(index: int) -> None:
            suggestion.actions[index][1]()
            if not suggestion.stays:
                self._suggestions.drop(suggestion)

        first, *more = (title for title, _ in suggestion.actions)
        fix = Fix(first, partial(act, 0), Fix(more[0], partial(act, 1)) if more else None)
        drop = partial(self._suggestions.drop, suggestion)
        return Prompt(suggestion.title, suggestion.text, fix, drop)

    def _get_started(self) -> None:
        from ...attach.wizard import open_first_run

        open_first_run(self.context, self.window())

    def _ask_for_consent(self) -> None:
        link = next(link for link in self.fleet.live if link.replica.status.bd_needs_consent)
        Question(
            self.window(),
            about(self.fleet, [link], self.tr("Run tasks without a sandbox?")),
            self.tr(
                "A project's apps could then use the network, and read or change every file "
                "open to the user that they run as. Allow it only if you trust every project "
                "that you add."
            ),
            self.tr("Run without a sandbox"),
            destructive=True,
        ).then(lambda: link.send(lambda core: core.set_consent(True)))
