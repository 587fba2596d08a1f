"""The base of every page."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ...control.client import Client
from ..connection.link import CoreLink
from ..connection.poll import Poll
from ..context import Context
from ..text.format import tr
from ..widgets.basic import EmptyState, Item, Label, Line, column, row
from ..widgets.layouts import Pair
from ..widgets.theme import XL, XS, L

T = TypeVar("T")


class _Top(Pair):
    def __init__(self, title: str, *tools: Item) -> None:
        super().__init__()
        self._title = Label(title, "display", wrap=False)
        self.hold(column(self._title), row(*tools))

    def least_width(self) -> int:
        return self._title.sizeHint().width() + XS


class Page(QWidget):
    """Built when first shown. `refresh` draws it, and is called only while it is visible."""

    needs_connection = True  # if so, a notice stands in for the body while no computer answers

    def __init__(self, context: Context) -> None:
        super().__init__(context.page_holder)  # a later change of parent would restyle all of it
        self.context, self.fleet, self.settings = context, context.fleet, context.settings
        self.subtitle = Line(role="muted")
        self.absent = EmptyState("clock")
        self._views = QStackedWidget(self)
        self._composed: QWidget | None = None
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._redraw)
        self.fleet.changed.connect(self.invalidate)
        self.fleet.updated.connect(self._link_updated)

    def compose(self, title: str, body: QWidget, *tools: Item) -> None:
        """Lay the page out: a title with `tools` beside it, above `body`."""
        self._composed = body
        self._views.addWidget(body)
        self._views.addWidget(self.absent)
        if not title:
            self.setLayout(column(self._views))
            return
        top = column(_Top(title, *tools), self.subtitle, gap=0)
        self.setLayout(column(top, self._views, gap=L, margin=XL, grow=self._views))
        self.subtitle.hide()

    def refresh(self) -> None:
        """Show the present state of `fleet.live` and of the page's polls."""

    def reveal(self, target: str) -> None:
        """Bring into view what `Context.go` named."""

    def poll(
        self,
        work: Callable[[Client, T | None], T],
        every: float = 0.0,
        when: Callable[[CoreLink], object] | None = None,
        ours_only: bool = False,
    ) -> Poll[T]:
        poll = Poll(self, self.fleet, work, every, when, ours_only)
        poll.arrived.connect(self.invalidate)
        return poll

    def invalidate(self) -> None:
        """Have `refresh` called soon, once however often this is."""
        if self.isVisible():
            self._due.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _link_updated(self, link: CoreLink) -> None:
        if link in self.fleet.shown:
            self.invalidate()

    def _redraw(self) -> None:
        absent = self.needs_connection and not self.fleet.live
        self._views.setCurrentIndex(int(absent))
        if self._composed:  # a stack keeps room even for what it does not show
            policy = QSizePolicy.Policy.Ignored if absent else QSizePolicy.Policy.Preferred
            self._composed.setSizePolicy(policy, policy)
        if not absent:
            self.refresh()
        elif any(link.problem for link in self.fleet.shown):
            self.subtitle.say("")
            self.absent.title.say(tr("Not connected"))
            self.absent.text.say(tr("This page comes back as soon as the computer answers."))
        else:
            self.absent.title.say(tr("Connecting…"))
            self.absent.text.say("")
