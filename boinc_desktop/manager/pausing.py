"""Pause and resume, as actions that Home and the tray share."""

from datetime import datetime, time, timedelta

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ..protocol.codes import Mode
from .link import CoreLink
from .words import HOUR

_MORNING = time(6)


def seconds_until_morning(now: datetime) -> float:
    morning = datetime.combine(now.date(), _MORNING)
    if morning <= now:
        morning += timedelta(days=1)
    return morning.timestamp() - now.timestamp()


class Pausing(QObject):
    def __init__(self, link: CoreLink, parent: QObject) -> None:
        super().__init__(parent)
        self._link = link
        self.resume = QAction(self.tr("Resume"), self)
        self.resume.triggered.connect(lambda: link.send(lambda core: core.resume()))
        self.choices = [
            self._choice(self.tr("Pause for 1 hour"), HOUR),
            self._choice(self.tr("Pause for 3 hours"), 3 * HOUR),
            self._choice(self.tr("Pause for 8 hours"), 8 * HOUR),
            self._choice(self.tr("Pause until morning"), None),
            self._choice(self.tr("Pause until I resume"), 0),
        ]
        link.updated.connect(self._refresh)
        link.state_changed.connect(self._refresh)
        self._refresh()

    @property
    def paused(self) -> bool:
        """By the volunteer. A pause that the preferences call for is not theirs to resume."""
        return self._link.replica.status.task_mode == Mode.NEVER

    def _choice(self, text: str, seconds: float | None) -> QAction:
        def pause() -> None:
            length = seconds_until_morning(datetime.now()) if seconds is None else seconds
            self._link.send(lambda core: core.pause(length))

        action = QAction(text, self)
        action.triggered.connect(pause)
        return action

    def _refresh(self) -> None:
        for action, offered in (
            (self.resume, self.paused),
            *((c, not self.paused) for c in self.choices),
        ):
            action.setVisible(offered)
            action.setEnabled(self._link.connected)
