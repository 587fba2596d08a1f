"""Changes the effort of the computers shown, and undoes that. Home and the tray share it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ...control import preferences, presets
from ...control.client import Client
from ...control.errors import Refused
from ...control.preferences import Edit
from ...control.presets import Choice
from ..connection.link import CoreLink
from ..context import Context
from ..text.format import MINUTE, tr

_UNDO_SECONDS = 10 * MINUTE


def undo_edit(core: Client, edit: Edit) -> None:
    """Blocks, so call it through a link."""
    if not preferences.undo(core, edit):
        raise Refused(tr("The settings have been changed again since, so nothing was undone."))


class EffortChanges(QObject):
    """Remembers the last change to several computers for a while, so that it can be undone.

    On a single computer the volunteer just chooses again.
    """

    changed = Signal()  # a computer's effort did, or what can be undone

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._fleet = context.fleet
        self.choice: Choice = presets.DEFAULT  # the last one made
        self._edits: dict[CoreLink, Edit] = {}
        self._expiry = QTimer(self, singleShot=True, interval=_UNDO_SECONDS * 1000)
        self._expiry.timeout.connect(self.forget)

    @property
    def links(self) -> list[CoreLink]:
        """The computers on which the last change can be undone."""
        return [link for link in self._fleet.links if link in self._edits]

    def choose(self, choice: Choice) -> None:
        edits: dict[CoreLink, Edit] = {}

        def applied(link: CoreLink, edit: Edit | None) -> None:
            if edit and edit.before != edit.after:
                edits[link] = edit
                if several:  # only now, so that a second click on the same choice keeps the undo
                    self.choice, self._edits = choice, edits
                    self._expiry.start()
                elif link in self._edits:
                    del self._edits[link]
            self.changed.emit()

        several = self._fleet.several
        for link in self._fleet.live:
            link.send(partial(presets.apply, preset=choice), partial(applied, link))

    def undo(self) -> None:
        for link in self.links:
            link.send(partial(undo_edit, edit=self._edits[link]), partial(self._undone, link))

    def forget(self) -> None:
        self._edits = {}
        self.changed.emit()

    def _undone(self, link: CoreLink, _: None) -> None:
        self._edits.pop(link, None)
        self.changed.emit()


def effort_changes(context: Context) -> EffortChanges:
    """The context's one `EffortChanges`, which is made on first use."""
    return context.findChild(EffortChanges) or EffortChanges(context)
