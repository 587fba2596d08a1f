"""The computers that the manager is connected to, and which of them the pages show."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from ...control.client import Client
from .link import CoreLink


class Fleet(QObject):
    """One `CoreLink` for each computer. Each has its own threads, so a dead one slows no other."""

    updated = Signal(CoreLink)  # its replica changed
    changed = Signal()  # the list, the choice, or whether one is connected
    refused = Signal(CoreLink, str)

    def __init__(self, first: CoreLink) -> None:
        super().__init__()
        self.links: list[CoreLink] = []
        self._choice = [first]  # empty for all
        self.add(first)

    @property
    def first(self) -> CoreLink:
        """The computer that the manager was opened on. It cannot be removed."""
        return self.links[0]

    @property
    def shown(self) -> list[CoreLink]:
        """The computers that the pages show, connected or not."""
        return list(self._choice or self.links)

    @property
    def chosen(self) -> CoreLink | None:
        """The computer shown, if it is just one."""
        return shown[0] if len(shown := self.shown) == 1 else None

    @property
    def live(self) -> list[CoreLink]:
        """Those shown that are connected."""
        return [link for link in self.shown if link.connected]

    @property
    def several(self) -> bool:
        """Whether rows need to say which computer they belong to."""
        return self.chosen is None

    def choose(self, *links: CoreLink | None) -> None:
        """Show these computers, or all if none is named."""
        choice = [link for link in self.links if link in links]
        if len(self.links) == 1:
            choice = [self.first]
        if choice != self._choice:
            self._choice = choice
            self.changed.emit()

    def add(self, link: CoreLink) -> None:
        self.links.append(link)
        link.updated.connect(lambda: self.updated.emit(link))
        link.state_changed.connect(self.changed)
        link.refused.connect(lambda text: self.refused.emit(link, text))
        self.changed.emit()

    def remove(self, link: CoreLink) -> None:
        link.close()
        self.links.remove(link)
        if link in self._choice or len(self.links) == 1:
            self._choice = [each for each in self._choice if each is not link] or [self.first]
        self.changed.emit()

    def send(
        self, work: Callable[[Client], object], links: Iterable[CoreLink] | None = None
    ) -> None:
        """Carry out one command on several computers: by default, the live ones."""
        for link in self.live if links is None else links:
            link.send(work)

    def close(self) -> None:
        for link in self.links:
            link.close()
