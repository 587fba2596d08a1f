"""`Page`, the base class of every page."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QTabBar, QWidget

from ...control.client import Client
from ..connection.link import CoreLink
from ..connection.poll import Poll
from ..context import Context
from ..text.format import tr
from ..widgets.basic import EmptyState, Item, Label, Line, column, row
from ..widgets.layouts import Pair
from ..widgets.theme import XL, XS, L, M, header_height

T = TypeVar("T")


class _TitleRow(Pair):
    """A page's title or tabs, with its tools beside them or, in a narrow window, below."""

    def __init__(self, title: str, *tools: Item) -> None:
        super().__init__()
        self._title: QWidget = Label(title, "title", wrap=False)
        self._title.setMinimumHeight(header_height(self.fontMetrics()))
        self._title.setContentsMargins(M, 0, 0, 0)  # as a tab has
        self._words, controls = row(self._title, None, gap=0), row(*tools)
        controls.setContentsMargins(M, XS, 0, XS)
        self.set_layouts(self._words, controls)

    def show_tabs(self, tabs: QTabBar) -> None:
        self._words.replaceWidget(self._title, tabs)
        self._title.hide()
        self._title.deleteLater()
        self._title = tabs

    def least_width(self) -> int:
        return self._title.sizeHint().width()

    def minimumSizeHint(self) -> QSize:
        """Tabs can be cut short, so only the tools need their width."""
        return QSize(self._controls.minimumSize().width(), super().minimumSizeHint().height())

    def _update_direction(self) -> None:
        self._title.setMinimumWidth(min(self.least_width(), self.width()))  # the tools shrink first
        super()._update_direction()


class Page(QWidget):
    """A page is built when first shown, and calls `compose` once to lay itself out.

    `refresh` brings it up to date. It is called after a replica, a poll or the choice of computers
    has changed, and only while the page is visible.
    """

    needs_connection = True  # if so, the body is hidden while no computer is connected

    def __init__(self, context: Context) -> None:
        super().__init__(context.page_parent)  # a later change of parent would restyle all of it
        self.context, self.fleet, self.settings = context, context.fleet, context.settings
        self.subtitle = Line(role="muted")
        self._composed_body: QWidget | None = None
        self._disconnected: EmptyState | None = None  # made when first needed
        self._held = False
        self._refresh_timer = QTimer(self, singleShot=True)
        self._refresh_timer.timeout.connect(self._redraw)
        self.fleet.changed.connect(self.invalidate)
        self.fleet.updated.connect(self._link_updated)

    def compose(self, title: str, body: QWidget, *tools: Item, flush: bool = False) -> None:
        """Lay the page out: a header with the title and `tools`, above `body`.

        The body gets a margin, unless it is `flush` or there is no title.
        """
        self._composed_body = body
        self._below = below = column(body, gap=M, grow=body)
        if not title:
            self.setLayout(below)
            return
        self._title_row = _TitleRow(title, *tools)
        header = QFrame(self)
        header.setObjectName("header")
        header.setLayout(inner := column(self._title_row))
        inner.setContentsMargins(XL - M, 0, XL, 0)
        if not flush:
            below.setContentsMargins(XL, L, XL, L)
        below.insertWidget(0, self.subtitle)
        self.setLayout(layout := column(header, below, gap=0, grow=below))
        layout.setAlignment(header, Qt.AlignmentFlag.AlignTop)  # also while the body is held
        self.subtitle.hide()

    def show_tabs(self, tabs: QTabBar) -> None:
        """Put the tabs of the page's section in place of its title, and first for the Tab key."""
        self._title_row.show_tabs(tabs)
        before = self.previousInFocusChain()
        while before and before is not self and before.focusPolicy() == Qt.FocusPolicy.NoFocus:
            before = before.previousInFocusChain()
        if before:
            self.setTabOrder(before, tabs)

    def hold_body(self, held: bool) -> None:
        """While the body is held, the page shows only its header, which takes little time."""
        if held != self._held:
            self._held = held
            if self.isVisible():
                self._redraw()

    def prepare_body(self) -> None:
        """Do the part of showing a held body that needs no place on the screen."""
        if self._held and self._composed_body and self.isVisible() and self.fleet.live:
            self.refresh()
            self._composed_body.minimumSizeHint()  # which polishes and measures all in it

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
        if not self._composed_body:
            return
        disconnected = self.needs_connection and not self.fleet.live
        self._composed_body.setVisible(not (disconnected or self._held))
        if self._held:
            return
        if disconnected:
            self._show_disconnected()
            return
        if self._disconnected:
            self._disconnected.hide()
        self.refresh()

    def _show_disconnected(self) -> None:
        if not self._disconnected:
            self._disconnected = EmptyState("clock")
            self._below.addWidget(self._disconnected, 1)
        lost = any(link.problem_text for link in self.fleet.shown)
        text = tr("This page comes back as soon as the computer answers.")
        self.subtitle.set_text("")
        self._disconnected.title.set_text(tr("Not connected") if lost else tr("Connecting…"))
        self._disconnected.text.set_text(text if lost else "")
        self._disconnected.show()
