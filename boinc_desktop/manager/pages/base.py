"""`Page`, the base class of every page."""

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


class _TitleRow(Pair):
    """A page's title, with its tools beside it or, in a narrow window, below it."""

    def __init__(self, title: str, *tools: Item) -> None:
        super().__init__()
        self._title = Label(title, "display", wrap=False)
        self.set_layouts(column(self._title), row(*tools))

    def least_width(self) -> int:
        return self._title.sizeHint().width() + XS


class Page(QWidget):
    """A page is built when first shown, and calls `compose` once to lay itself out.

    `refresh` brings it up to date. It is called after a replica, a poll or the choice of computers
    has changed, and only while the page is visible.
    """

    needs_connection = (
        True  # if so, `disconnected` replaces the body while no computer is connected
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context.page_parent)  # a later change of parent would restyle all of it
        self.context, self.fleet, self.settings = context, context.fleet, context.settings
        self.subtitle = Line(role="muted")
        self.disconnected = EmptyState("clock")
        self._views = QStackedWidget(self)
        self._composed_body: QWidget | None = None
        self._refresh_timer = QTimer(self, singleShot=True)
        self._refresh_timer.timeout.connect(self._redraw)
        self.fleet.changed.connect(self.invalidate)
        self.fleet.updated.connect(self._link_updated)

    def compose(self, title: str, body: QWidget, *tools: Item) -> None:
        """Lay the page out: a title with `tools` beside it, above `body`."""
        self._composed_body = body
        self._views.addWidget(body)
        self._views.addWidget(self.disconnected)
        if not title:
            self.setLayout(column(self._views))
            return
        top = column(_TitleRow(title, *tools), self.subtitle, gap=0)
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
        """A `Poll` whose results cause a `refresh`."""
        poll = Poll(self, self.fleet, work, every, when, ours_only)
        poll.arrived.connect(self.invalidate)
        return poll

    def invalidate(self) -> None:
        """Have `refresh` called soon. Several calls in a row cause one refresh."""
        if self.isVisible():
            self._refresh_timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _link_updated(self, link: CoreLink) -> None:
        if link in self.fleet.shown:
            self.invalidate()

    def _redraw(self) -> None:
        disconnected = self.needs_connection and not self.fleet.live
        self._views.setCurrentIndex(int(disconnected))
        if self._composed_body:  # a stack keeps room even for what it does not show
            policy = QSizePolicy.Policy.Ignored if disconnected else QSizePolicy.Policy.Preferred
            self._composed_body.setSizePolicy(policy, policy)
        if not disconnected:
            self.refresh()
        elif any(link.problem_text for link in self.fleet.shown):
            self.subtitle.set_text("")
            self.disconnected.title.set_text(tr("Not connected"))
            self.disconnected.text.set_text(
                tr("This page comes back as soon as the computer answers.")
            )
        else:
            self.disconnected.title.set_text(tr("Connecting…"))
            self.disconnected.text.set_text("")
