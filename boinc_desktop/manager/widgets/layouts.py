"""Containers that keep a page usable when the type is large for the window."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QSizePolicy, QStackedWidget, QWidget

from .basic import row
from .theme import M, S


class Pair(QWidget):
    """Text with controls beside it, or below it where the text would be squeezed."""

    def set_layouts(self, words: QBoxLayout, controls: QBoxLayout) -> None:
        self._controls, self._box = controls, row(words, controls, gap=M, grow=words)
        self.setLayout(self._box)

    def least_width(self) -> int:
        """The least width that the text needs."""
        return 9 * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        width = max(self.least_width(), self._controls.minimumSize().width())
        return QSize(width, self._box.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_direction()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._update_direction()
        return super().event(event)

    def _update_direction(self) -> None:
        below = self.least_width() + M + self._controls.minimumSize().width() > self.width()
        direction = QBoxLayout.Direction.TopToBottom if below else QBoxLayout.Direction.LeftToRight
        if direction != self._box.direction():
            self._box.setDirection(direction)
            self._box.setSpacing(S if below else M)
            self._controls.setAlignment(
                Qt.AlignmentFlag.AlignLeft if below else Qt.AlignmentFlag(0)
            )


class FlowLayout(QWidget):
    """A row of widgets that wraps onto more lines."""

    def __init__(self, *parts: QWidget, gap: int = S) -> None:
        super().__init__()
        self._gap = gap
        self._parts: Sequence[QWidget] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_widgets(parts)

    def set_widgets(self, parts: Sequence[QWidget]) -> None:
        self._parts = parts
        x = y = bottom = 0
        for part in parts:
            if part.parent() is not self:
                part.setParent(self)
            if part.isHidden() and part.testAttribute(
                Qt.WidgetAttribute.WA_WState_ExplicitShowHide
            ):
                continue
            size = part.sizeHint()
            if x and x + size.width() > self.width():
                x, y = 0, bottom + self._gap
            part.setGeometry(QRect(QPoint(x, y), size))
            x, bottom = x + size.width() + self._gap, max(bottom, y + size.height())
        self.setFixedHeight(bottom)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = sum(part.sizeHint().width() + self._gap for part in self._parts)
        return QSize(width, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_widgets(self._parts)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.set_widgets(self._parts)
        return super().event(event)


class PageArea(QScrollArea):
    """Gives the current page all of its space, and scrolls if the page needs more."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._viewport_size = QSize()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pages = QStackedWidget()
        self.setWidget(self.pages)
        self.pages.currentChanged.connect(self._fit)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._viewport_size = (
                event.size()
            )  # not `viewport()`, which makes PySide load every widget class
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._fit()
        return super().viewportEvent(event)

    def _fit(self) -> None:
        least = page.minimumSizeHint() if (page := self.pages.currentWidget()) else QSize()
        self.pages.resize(self._viewport_size.expandedTo(least))
