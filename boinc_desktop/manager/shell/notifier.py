"""Decides when the tray notifies: only of what needs the volunteer, and seldom."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from ...control.alerts import Alerts, Subject
from ...control.overview import TroubleKind
from ..connection.link import CoreLink
from ..context import Context, Settings
from ..text.format import DAY, HOUR, MINUTE
from ..text.subjects import computer_names
from ..text.translation import named, translated

_ANNOUNCED = "notified/troubles"
_MOST_LINES = 4
# Some desktops read a notification as markup and others do not, so escaping would not do.
_NO_MARKUP = str.maketrans("<>&", "\uff1c\uff1e\uff06")


def muted_key(link: CoreLink) -> str:
    """The setting that keeps a computer's trouble from being announced."""
    return f"muted/{link.key.encode(errors='replace').hex()}"


class Notifier(QObject):
    """It is silent while the window is active, and never quotes a server."""

    notified = Signal(str)

    def __init__(
        self,
        context: Context,
        window_active: Callable[[], bool],
        parent: QObject,
        clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(parent)
        self.page = "home"  # that the last message was about
        self._settings, self._fleet = context.settings, context.fleet
        self._window_active, self._clock = window_active, clock
        self._unread = context.badges.get("notices", 0)
        self._alerts = Alerts(_announced(self._settings))
        self._fleet.troubles_changed.connect(self.review)
        context.badge_changed.connect(self._on_badge_changed)
        timer = QTimer(self, interval=MINUTE * 1000)
        timer.timeout.connect(self.review)
        timer.start()

    def review(self) -> None:
        """Notify of whatever is due, for every computer in the list, shown or not."""
        silent = self._window_active() or not self._settings.get("notifications", True)
        links = {link.key: link for link in self._fleet.links}
        before = set(self._alerts.announced)
        troubles = {key: self._kinds(link) for key, link in links.items()}
        due = self._alerts.review(troubles, self._clock(), hold=silent)
        if self._alerts.announced != before:
            self._settings.set(_ANNOUNCED, json.dumps(sorted(self._alerts.announced)))
        if due:
            self._say("computers" if len(links) > 1 else "home", self._text(due, links))
        elif not silent:
            self._remind_of_notices()

    def _kinds(self, link: CoreLink) -> list[TroubleKind] | None:
        if not (link.connected or link.problem):
            return None
        muted = self._settings.get(muted_key(link), False)
        return [] if muted else [trouble.kind for trouble in link.overview.troubles]

    def _text(self, due: Sequence[Subject], links: dict[str, CoreLink]) -> str:
        """A line for each kind of trouble, with the computers that have it."""
        having: dict[str, list[CoreLink]] = {}
        for key, kind in due:
            trouble = next(each for each in links[key].overview.troubles if each.kind is kind)
            having.setdefault(translated(trouble.headline), []).append(links[key])
        lines = [
            named(computer_names(those), headline) if len(links) > 1 else headline
            for headline, those in having.items()
        ]
        if len(lines) > _MOST_LINES:
            count = len({key for key, _ in due})
            lines[_MOST_LINES - 1 :] = [self.tr("Trouble on %n computer(s) in all", "", count)]
        return "\n".join(lines)

    def _on_badge_changed(self, page: str, count: int) -> None:
        if page == "notices":
            self._unread = count
            self.review()

    def _remind_of_notices(self) -> None:
        hours, now = self._settings.get("notice_reminder_hours", DAY // HOUR), self._clock()
        due = abs(now - self._settings.get("notified/notices", 0.0)) >= hours * HOUR
        if self._unread and hours and due:
            self._settings.set("notified/notices", now)
            text = QCoreApplication.translate(
                "Notifier", "You have %n unread notice(s).", None, self._unread
            )
            self._say("notices", text)

    def _say(self, page: str, text: str) -> None:
        self.page = page
        self.notified.emit(text.translate(_NO_MARKUP))


def _announced(settings: Settings) -> list[Subject]:
    with suppress(ValueError, TypeError, RecursionError):
        saved = json.loads(settings.get(_ANNOUNCED, "[]"))
        return [(str(computer), TroubleKind(kind)) for computer, kind in saved]
    return []
