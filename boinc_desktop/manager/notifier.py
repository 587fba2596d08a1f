"""Decides when the tray may speak: for what needs the volunteer, and seldom."""

import time
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from .context import Context
from .link import CoreLink
from .phrases import named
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
        self._settings, self._fleet = context.settings, context.fleet
        self._attended, self._clock = attended, clock
        self._unread = 0
        self._fleet.updated.connect(self.review)
        self._fleet.changed.connect(self.review)
        context.badged.connect(self._badged)
        reminder = QTimer(self, interval=HOUR * 1000)
        reminder.timeout.connect(self.review)
        reminder.start()

    def review(self) -> None:
        """Of every computer in the list, shown or not."""
        for link in self._fleet.links:
            replica = link.replica
            if link.trouble in _SERIOUS:
                self._tell_of(link, "trouble", DAY, link.summary.headline)
            elif link.connected and replica.status.bd_needs_consent and replica.tasks.all:
                waiting = self.tr("Tasks are waiting for your decision.")
                self._tell_of(link, "consent", 7 * DAY, waiting)
        if self._unread and (hours := self._settings.get("notice_reminder_hours", 24)):
            text = QCoreApplication.translate(
                "Notifier", "You have %n unread notice(s).", None, self._unread
            )
            self._say("notices", hours * HOUR, "notices", text)

    def _tell_of(self, link: CoreLink, subject: str, quiet_for: float, text: str) -> None:
        if len(self._fleet.links) > 1:
            self._say(subject, quiet_for, "computers", named(link.name, text))
        else:
            self._say(subject, quiet_for, "home", text)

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
