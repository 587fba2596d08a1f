"""Fetches what the replica lacks, such as the history, from each computer while a widget shows."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...control.client import Client
from .fleet import FEW, Fleet
from .link import CoreLink

T = TypeVar("T")

_GAP_EACH = 2.0  # seconds that each of many computers adds between two fetches from one of them
_GATHER_MS = 1000  # for the answers of many


class Poll(QObject, Generic[T]):
    """Runs `work` off the GUI thread: when `owner` is shown, `every` so many seconds, and on `now`.

    It also runs whenever `when`, a cheap function of a link, gives a new value. `work` gets that
    computer's last result, or None after a reconnection, so that it can fetch only what is new.
    `ours_only` leaves out stock clients, and `wanted` any others.

    Of many computers, each is asked less often, and being shown again is no cause to ask.
    """

    arrived = Signal()

    def __init__(
        self,
        owner: QWidget,
        fleet: Fleet,
        work: Callable[[Client, T | None], T],
        every: float = 0.0,
        when: Callable[[CoreLink], object] | None = None,
        ours_only: bool = False,
    ) -> None:
        super().__init__(owner)
        self._owner, self._fleet, self._work = owner, fleet, work
        self._when, self._ours_only = when, ours_only
        self._every = every
        self.wanted: Callable[[CoreLink], bool] = lambda link: True
        self._fetched_at: dict[CoreLink, float] = {}
        self._results: dict[CoreLink, T] = {}
        self._afresh: set[CoreLink] = set()
        self._errors: dict[CoreLink, str] = {}
        self._last_when: dict[CoreLink, object] = {}
        self._in_flight: dict[CoreLink, bool] = {}  # whether to repeat each when it ends
        self._timer = QTimer(self, interval=round(every * 1000))
        self._timer.timeout.connect(self._fetch_due)
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self.arrived)
        fleet.changed.connect(self._fleet_changed)
        fleet.updated.connect(self._link_updated)
        owner.installEventFilter(self)

    @property
    def results(self) -> dict[CoreLink, T]:
        return {link: self._results[link] for link in self._links() if link in self._results}

    @property
    def errors(self) -> dict[CoreLink, str]:
        return {link: self._errors[link] for link in self._links() if link in self._errors}

    @property
    def loading(self) -> bool:
        """Whether some computer has yet to give its first answer."""
        return any(k not in self._results and k not in self._errors for k in self._links())

    def now(self) -> None:
        """Fetch at once. A fetch that is under way is repeated when it ends."""
        self.fetch_from(self._links())

    def fetch_from(self, links: Iterable[CoreLink]) -> None:
        for link in links:
            self._fetch(link)

    def restart(self) -> None:
        """Like `now`, but `work` gets None in place of the last result."""
        self._afresh = set(self._results)
        self.now()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            if self._timer.interval():
                self._timer.start()
            QTimer.singleShot(0, self, self._fetch_due)
        elif event.type() == QEvent.Type.Hide:
            self._timer.stop()
        return False

    def _links(self) -> list[CoreLink]:
        live = self._fleet.live
        return [link for link in live if (link.ours or not self._ours_only) and self.wanted(link)]

    def _many(self) -> bool:
        return len(self._fleet.shown) > FEW

    def _is_due(self, link: CoreLink) -> bool:
        """For one of many computers, which is not asked again without a cause."""
        if link not in self._fetched_at:
            return True
        age, count = time.monotonic() - self._fetched_at[link], len(self._fleet.shown)
        if age < count * _GAP_EACH and not link.hurrying:
            return False
        timed_out = 0 < self._every * count / FEW <= age
        return timed_out or link in self._errors or self._has_changed(link)

    def _has_changed(self, link: CoreLink) -> bool:
        return self._when is not None and self._when(link) != self._last_when.get(link)

    def _fetch_due(self) -> None:
        many = self._many()
        for link in self._links():
            if not many or self._is_due(link):
                self._fetch(link)

    def _fleet_changed(self) -> None:
        links = set(self._fleet.links)
        for known in (self._results, self._errors, self._last_when, self._fetched_at):
            for link in [k for k in known if not (k.connected and k in links)]:
                del known[link]
        if self._owner.isVisible():
            self._fetch_due()

    def _link_updated(self, link: CoreLink) -> None:
        if self._when and self._owner.isVisible():
            due = self._is_due(link) if self._many() else self._has_changed(link)
            if due and link in self._links():
                self._fetch(link)

    def _fetch(self, link: CoreLink) -> None:
        if not self._owner.isVisible() or self._owner.window().isMinimized():
            self._fetched_at.pop(link, None)  # so that it is fetched once the owner shows
            return
        self._fetched_at[link] = time.monotonic()
        self._last_when[link] = self._when(link) if self._when else None
        busy = link in self._in_flight
        self._in_flight[link] = busy
        if not busy:
            work, last, session = self._work, self._results.get(link), link.session
            if link in self._afresh:
                self._afresh.discard(link)
                last = None
            link.read(
                lambda core: work(core, last),
                lambda result: self._finish(
                    link, session, partial(self._store_result, link, result)
                ),
                lambda error: self._finish(link, session, partial(self._store_error, link, error)),
            )

    def _store_result(self, link: CoreLink, result: T) -> None:
        self._results[link] = result
        self._errors.pop(link, None)

    def _store_error(self, link: CoreLink, error: str) -> None:
        self._errors[link] = error

    def _finish(self, link: CoreLink, session: int, record: Callable[[], None]) -> None:
        if not isValid(self):
            return
        if link.connected and session == link.session:
            record()
        if self._in_flight.pop(link) and link in self._links():
            self._fetch(link)
        if not self._many() or (link.hurrying and not self._in_flight):
            self.arrived.emit()
        elif not self._gathering.isActive():
            self._gathering.start()
