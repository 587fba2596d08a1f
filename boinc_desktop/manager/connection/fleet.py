"""The computers that the manager is connected to, and which of them the pages show.

The cost of following them stays about the same however many there are: beyond a few, each is asked
less often, all at the same moment, and the pages hear of the whole round at once.
"""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ...control.client import Client
from .background import put_gui_first
from .link import CoreLink

FEW = 6  # so many computers are each followed as closely as one alone
_SECONDS_EACH = 0.3  # that each computer adds to a round
_GATHER_MS = 500  # for the rest of a round to arrive


class Fleet(QObject):
    """One `CoreLink` for each computer. Each has its own threads, so a dead one slows no other."""

    updated = Signal(CoreLink)  # its replica changed
    changed = Signal()  # the list, the choice, or whether one is connected
    troubles_changed = Signal()  # which computers have which kinds of trouble
    overview_toggled = Signal()
    refused = Signal(CoreLink, str)

    def __init__(self, first: CoreLink) -> None:
        super().__init__()
        self.links: list[CoreLink] = []
        self.overview_shown = False  # a page shows a row for each, chosen or not
        self._choice = [first]  # empty for all
        self._gathered: dict[object, Callable[[], object]] = {}
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._pass_on)
        self.add(first)

    @property
    def first(self) -> CoreLink:
        """The computer that the manager was opened on. It cannot be removed."""
        return self.links[0]

    @property
    def choice(self) -> list[CoreLink]:
        """What `choose` was given. It is empty for all computers, those added later included."""
        return list(self._choice)

    @property
    def shown(self) -> list[CoreLink]:
        """The computers that the pages show, connected or not."""
        return list(self._choice or self.links)

    @property
    def chosen(self) -> CoreLink | None:
        """The computer shown, if it is just one."""
        return shown[0] if len(shown := self._choice or self.links) == 1 else None

    @property
    def live(self) -> list[CoreLink]:
        """Those shown that are connected."""
        return [link for link in self._choice or self.links if link.connected]

    @property
    def several(self) -> bool:
        """Whether rows need to say which computer they belong to."""
        return self.chosen is None

    @property
    def troubled(self) -> list[CoreLink]:
        """Those that have trouble, shown or not."""
        return [link for link in self.links if link.overview.troubles]

    def choose(self, *links: CoreLink | None) -> None:
        """Show these computers, or all if none is named."""
        choice = [link for link in self.links if link in links]
        if len(self.links) == 1:
            choice = [self.first]
        if choice != self._choice:
            self._choice = choice
            self._rearranged()

    def show_overview(self, shown: bool) -> None:
        if shown != self.overview_shown:
            self.overview_shown = shown
            self._set_paces()
            self.overview_toggled.emit()

    def add(self, *links: CoreLink) -> None:
        for link in links:
            self.links.append(link)
            link.updated.connect(partial(self._tell, link, link, partial(self.updated.emit, link)))
            link.state_changed.connect(partial(self._tell, link, "state", self.changed.emit))
            link.troubles_changed.connect(
                partial(self._tell, link, "troubles", self.troubles_changed.emit)
            )
            link.refused.connect(partial(self.refused.emit, link))
        self._rearranged()

    def remove(self, *links: CoreLink) -> None:
        for link in links:
            link.close()
            self.links.remove(link)
            self._gathered.pop(link, None)
            if link in self._choice or len(self.links) == 1:
                self._choice = [each for each in self._choice if each is not link] or [self.first]
        self._rearranged()
        self.troubles_changed.emit()

    def send(
        self, work: Callable[[Client], object], links: Iterable[CoreLink] | None = None
    ) -> None:
        """Carry out one command on several computers: by default, the live ones."""
        for link in self.live if links is None else links:
            link.send(work)

    def close(self) -> None:
        self._gathering.stop()
        if len(self.links) > FEW:
            put_gui_first(False)
        for link in self.links:
            link.close()

    def _rearranged(self) -> None:
        if len(self.links) > FEW:
            put_gui_first(True)
        self._set_paces()
        self.changed.emit()

    def _set_paces(self) -> None:
        def round_of(count: int) -> float:
            return count * _SECONDS_EACH if count > FEW else 0.0

        shown = set(self.shown)
        others = round_of(len(self.links)) * (1 if self.overview_shown else 2)
        for link in self.links:
            link.set_pace(round_of(len(shown)) if link in shown else others, self.overview_shown)

    def _tell(self, link: CoreLink, subject: object, emit: Callable[[], object]) -> None:
        if not link.pace:
            emit()
            return
        self._gathered[subject] = emit
        if not self._gathering.isActive():
            self._gathering.start()

    def _pass_on(self) -> None:
        gathered, self._gathered = self._gathered, {}
        for emit in gathered.values():
            emit()
