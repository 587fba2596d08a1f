"""Decides when the tray may speak: for what needs the volunteer, and seldom."""

import time
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from .context import Context
from .trouble import Trouble
from .words import DAY, HOUR

_SERIOUS = (Trouble.CRASHING, Trouble.PASSWORD)


class Notifier(QObject):
    """It is silent while the window is in use, and never quotes a server."""

    spoke = Signal(str)

    def __init__(
        self,
        context: Context,
        attended: Callable[[], bool],
        parent: QObject,
        clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(parent)
        self.page = "home"  # that the last message was about
        self._settings, self._link = context.settings, context.fleet.first
        self._attended, self._clock = attended, clock
        self._unread = 0
        self._link.updated.connect(self.review)
        self._link.state_changed.connect(self.review)
        context.badged.connect(self._badged)
        reminder = QTimer(self, interval=HOUR * 1000)
        reminder.timeout.connect(self.review)
        reminder.start()

    def review(self) -> None:
        link = self._link
        if link.trouble in _SERIOUS:
            self._say("trouble", DAY, "home", link.summary.headline)
        elif link.connected and link.replica.status.bd_needs_consent and link.replica.tasks.all:
            self._say("consent", 7 * DAY, "home", self.tr("Tasks are waiting for your decision."))
        elif self._unread and (hours := self._settings.get("notice_reminder_hours", 24)):
            text = QCoreApplication.translate(
                "Notifier", "You have %n unread notice(s).", None, self._unread
            )
            self._say("notices", hours * HOUR, "notices", text)

    def _badged(self, page: str, count: int) -> None:
        if page == "notices":
            self._unread = count
            self.review()

    def _say(self, subject: str, quiet_for: float, page: str, text: str) -> None:
        key, now = f"notified/{subject}", self._clock()
        due = abs(now - self._settings.get(key, 0.0)) >= quiet_for
        if due and self._settings.get("notifications", True) and not self._attended():
            self._settings.set(key, now)
            self.page = page
            self.spoke.emit(text)
