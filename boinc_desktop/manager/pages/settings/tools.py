"""The rows that do something at once: benchmarks, rereading, resetting, going to another page."""

from collections.abc import Callable
from functools import partial

from ....control import preferences
from ....control.client import Client
from ....control.config import reread
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.base import Question
from ...text.format import tr
from ...text.subjects import computer_names, needs_naming
from ...text.translation import joined, listed, named
from ...widgets.basic import Button
from ...widgets.inputs import FormRow
from .draft import Draft


class _Tool(FormRow):
    def __init__(self, context: Context, title: str, help: str, action: str) -> None:
        self.button = Button(action)
        self.button.setAccessibleName(title)
        super().__init__(title, self.button, help=help)
        self._context = context

    def _send(
        self, work: Callable[[Client], object], toast: str, draft: Draft | None = None
    ) -> None:
        """Do `work` on the computers shown, and confirm it with the names of those that did."""
        fleet, reached = self._context.fleet, list[CoreLink]()

        def done(link: CoreLink, _: object) -> None:
            reached.append(link)
            text = named(computer_names(reached), toast) if needs_naming(fleet) else toast
            self._context.toast(text)
            if draft:
                draft.outdated.emit()

        for link in fleet.live:
            link.send(work, partial(done, link))


class Benchmarks(_Tool):
    def __init__(self, context: Context, key: str, title: str, help: str) -> None:
        super().__init__(context, title, help, tr("Run"))
        started = tr("Benchmarks started")
        self.button.clicked.connect(lambda: self._send(Client.run_benchmarks, started))


class Reread(_Tool):
    def __init__(self, context: Context, draft: Draft, title: str, help: str) -> None:
        super().__init__(context, title, help, tr("Read"))
        self.button.clicked.connect(lambda: self._send(reread, tr("Configuration read"), draft))


class ResetAll(_Tool):
    """Drops every preference that was set on the computers, for the web's or the defaults."""

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context, "", "", tr("Reset…"))
        self._draft = draft
        self.button.clicked.connect(self._confirm)
        draft.changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        draft = self._draft
        site = draft.layers.inherited.source_project
        title = tr("Go back to web preferences") if site else tr("Go back to the defaults")
        self.title.setText(title)
        self.button.setAccessibleName(title)
        web = tr("Values that are not set here come from {site}.").format(site=site)
        self.help.set_text(web if site else tr("Resets every preference that was set here."))
        computers = (draft.saved, *(saved for _, saved in draft.others))
        self.button.setEnabled(any(saved.layers.overridden for saved in computers))

    def _confirm(self) -> None:
        fleet = self._context.fleet
        text = tr("This resets every preference that was set here, the schedule and effort too.")
        if needs_naming(fleet):
            names = listed(link.name for link in fleet.live)
            text = joined(text, tr("It applies to: {computers}.").format(computers=names))
        Question(self, self.title.text(), text, tr("Reset"), destructive=True).then(self._reset)

    def _reset(self) -> None:
        self._draft.discard()
        self._send(preferences.use_web, tr("Preferences reset"), self._draft)


class Signpost(_Tool):
    """Leads from a search to the page that has a setting."""

    def __init__(self, context: Context, page: str, title: str) -> None:
        super().__init__(context, title, "", tr("Show"))
        self.button.clicked.connect(lambda: context.go(page))
