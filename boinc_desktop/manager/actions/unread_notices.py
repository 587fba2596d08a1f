"""Each computer's notices, and which of them have been read or dismissed.

The manager saves the marks of `control/notices.py` in its own settings. A project's news comes to
every computer, and is one notice however many have it.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal

from ...control.notices import DISMISSED, READ, grouped, marks_in, needs_action, renewed, today
from ...protocol.gui_rpc import NoticeView
from ..connection.fleet import FEW
from ..connection.link import CoreLink
from ..context import Context

_STOCK_POLL_MS = 60_000  # a stock client does not announce its notices
_GATHER_MS = 500  # for the notices of many computers


class NoticeGroup(Struct, frozen=True):
    """A group of notices that say the same, represented by the newest."""

    link: CoreLink
    key: str
    notice: NoticeView
    count: int
    unread: bool
    dismissed: bool

    @property
    def needs_action(self) -> bool:
        return needs_action(self.notice)


class Inbox(QObject):
    """Fetches the notices of every computer, and keeps the side bar's count of unread ones."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._fleet = context, context.fleet
        self.notices: dict[CoreLink, list[NoticeView]] = {}
        self.errors: dict[CoreLink, str] = {}
        self._fetched_revision: dict[CoreLink, object] = {}
        self._fetching: set[CoreLink] = set()
        self._timer = QTimer(self, interval=_STOCK_POLL_MS)
        self._timer.timeout.connect(self.ask_stock_clients)
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._update_badge)
        self._fleet.updated.connect(self._fetch)
        self._fleet.changed.connect(self._fleet_changed)
        self._fleet_changed()

    def items(self, links: Iterable[CoreLink]) -> list[NoticeGroup]:
        """The notices of these computers, grouped, with the newest first."""
        items: dict[object, NoticeGroup] = {}
        marks = {link: self._marks(link) for link in self._fleet.links}
        anywhere: dict[str, int] = {}
        for its in marks.values():
            anywhere |= {key: max(state, anywhere.get(key, 0)) for key, (state, _) in its.items()}
        for link in links:
            for key, (newest, count) in grouped(self.notices.get(link, ())).items():
                own = needs_action(newest)
                state = marks.get(link, {}).get(key, [0])[0] if own else anywhere.get(key, 0)
                item = NoticeGroup(link, key, newest, count, not state, state == DISMISSED)
                items.setdefault((link, key) if own else key, item)
        return sorted(
            items.values(), key=lambda item: (-item.notice.create_time, -item.notice.seqno)
        )

    def mark(self, items: Iterable[NoticeGroup], dismissed: bool = False) -> None:
        """Mark items as read, or as read and dismissed."""
        items = list(items)
        mark = [DISMISSED if dismissed else READ, today()]
        for link in {item.link for item in items}:
            fresh = {item.key: mark for item in items if item.link is link}
            self._store(link, self._marks(link) | fresh)
        self._update_badge()

    def ask_stock_clients(self) -> None:
        for link in self._fleet.links:
            if not link.ours:
                self._fetched_revision.pop(link, None)
                self._fetch(link)

    def _fleet_changed(self) -> None:
        links = self._fleet.links
        self.notices = {link: notices for link, notices in self.notices.items() if link in links}
        stock = sum(not link.ours for link in links)
        interval = _STOCK_POLL_MS * max(stock // FEW, 1)
        if not stock:
            self._timer.stop()
        elif not self._timer.isActive() or interval != self._timer.interval():
            self._timer.start(interval)
        for link in links:
            self._fetch(link)
        self._update_badge_soon()

    def _fetch(self, link: CoreLink) -> None:
        version = (link.session, link.replica.notices_revision)
        if (
            link.connected
            and link not in self._fetching
            and self._fetched_revision.get(link) != version
        ):
            self._fetched_revision[link] = version
            self._fetching.add(link)
            link.read(
                lambda core: core.notices(),
                partial(self._on_notices, link),
                partial(self._on_error, link),
            )

    def _on_notices(self, link: CoreLink, notices: list[NoticeView]) -> None:
        self._fetching.discard(link)
        self.errors.pop(link, None)
        if link not in self._fleet.links:
            return
        self.notices[link] = notices = [notice for notice in notices if notice.seqno >= 0]
        self._store(link, renewed(self._marks(link), grouped(notices), link.ours))
        self._update_badge_soon()
        self._fetch(link)

    def _on_error(self, link: CoreLink, error: str) -> None:
        self._fetching.discard(link)
        self.errors[link] = error
        self.changed.emit()

    def _update_badge_soon(self) -> None:
        if len(self._fleet.links) <= FEW:
            self._update_badge()
        elif not self._gathering.isActive():
            self._gathering.start()

    def _update_badge(self) -> None:
        self._context.badge("notices", sum(item.unread for item in self.items(self._fleet.links)))
        self.changed.emit()

    def _marks(self, link: CoreLink) -> dict[str, list[int]]:
        """By notice key, its state and the day it was last seen. Damaged marks are dropped."""
        try:
            return marks_in(json.loads(self._context.settings.get(_settings_key(link), "{}")))
        except (ValueError, RecursionError):
            return {}

    def _store(self, link: CoreLink, marks: dict[str, list[int]]) -> None:
        if marks != self._marks(link):
            self._context.settings.set(_settings_key(link), json.dumps(marks))


def _settings_key(link: CoreLink) -> str:
    computer = str(link.data_dir or link.name).encode(errors="replace")
    return f"notices/{hashlib.sha256(computer).hexdigest()[:16]}"


def get_inbox(context: Context) -> Inbox:
    """The context's one `Inbox`, which is made, and starts fetching, on first use."""
    return context.findChild(Inbox) or Inbox(context)
