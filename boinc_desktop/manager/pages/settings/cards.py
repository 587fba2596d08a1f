"""Shows the cards of a topic, or the entries that a search finds, and builds only those.

Editors are built a few in each turn of the event loop, so the window never stalls.
"""

import time
from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from ...widgets.basic import Label, column
from ...widgets.inputs import RowList
from ...widgets.theme import XL, S
from .contents import Card, Entry
from .editor import Editor

_TURN = 0.008  # seconds of building, after which the event loop gets its turn

Selection = Mapping[Card, Sequence[Entry]]


class _CardView(QWidget):
    """A heading, above a card's rows."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.rows = RowList(framed=card.framed)
        self.rows.setAccessibleName(card.title)
        self.setLayout(column(Label(card.title, "title"), self.rows, gap=S))
        if card.headings:
            self.rows.body.addWidget(card.headings())


class CardList(QWidget):
    finished = Signal()  # all that was asked for is on show

    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__()
        self.cards = cards
        self._views: dict[Card, _CardView] = {}
        self._built: dict[Entry, QWidget] = {}
        self._selection: Selection = {}
        self._to_show: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_some)
        self._column = column(gap=XL)
        self.setLayout(self._column)

    @property
    def complete(self) -> bool:
        return not self._timer.isActive()

    def locate(self, tag: str) -> tuple[Card, Entry] | None:
        places = ((card, entry) for card in self.cards for entry in card.entries)
        return next((place for place in places if tag in place[1].tags), None)

    def editor(self, tag: str) -> QWidget | None:
        """The widget of a setting, if it has been built."""
        if (place := self.locate(tag)) and (widget := self._built.get(place[1])):
            return next((e for e in widget.findChildren(Editor) if tag in e.tags), widget)
        return None

    def tab_stops(self) -> Iterator[QWidget]:
        """The controls on show, from the top."""
        for entries in self._selection.values():
            for widget in filter(None, map(self._built.get, entries)):
                for each in widget.findChildren(QWidget):
                    tabbed = each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
                    if tabbed and each.window() is self.window():
                        yield each

    def select(self, selection: Selection) -> None:
        """Show these entries, and no others."""
        if selection == self._selection:
            return
        self._selection = selection
        for card, view in self._views.items():
            if card not in selection:
                view.hide()
            for entry in card.entries:
                if entry in self._built and entry not in selection.get(card, ()):
                    self._built[entry].hide()
        self._to_show = self._show_each()
        self._show_some()

    def _show_some(self) -> None:
        end = time.monotonic() + _TURN
        for _ in self._to_show:
            if time.monotonic() > end:
                self._timer.start()
                return
        self._timer.stop()
        self.finished.emit()

    def _show_each(self) -> Iterator[None]:
        for card, entries in self._selection.items():
            for entry in entries:
                if entry not in self._built:
                    yield
                    entry.build.load()
                    yield
                if card not in self._views:
                    self._views[card] = _CardView(card)
                    later = self.cards[self.cards.index(card) + 1 :]
                    _insert(self._column, self._views[card], [*map(self._views.get, later)])
                view = self._views[card]
                if entry not in self._built:
                    self._built[entry] = entry.build()
                    after = card.entries[card.entries.index(entry) + 1 :]
                    _insert(view.rows.body, self._built[entry], [*map(self._built.get, after)])
                self._built[entry].show()
                view.show()


def _insert(layout: QBoxLayout, widget: QWidget, later: Sequence[QWidget | None]) -> None:
    """Put `widget` in `layout`, before those of the `later` ones that exist."""
    layout.insertWidget(layout.count() - sum(each is not None for each in later), widget)
