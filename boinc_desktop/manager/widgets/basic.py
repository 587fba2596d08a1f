"""The labels, buttons and layout helpers that every page uses. None reads its text as markup.

A role names a rule of the style sheet. A tone names a colour of the theme.
"""

import textwrap
from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from . import theme
from .theme import XL, L, M, S, color, colors

W = TypeVar("W", bound=QWidget)

TextRole = Literal["body", "display", "title", "strong", "muted", "caption", "error"]
ButtonRole = Literal["plain", "primary", "danger", "quiet", "sidebar", "chip", "link"]
PanelRole = Literal["", "card", "warning", "inset", "sheet", "foot"]
Item = QWidget | QLayout | None  # None stretches

_LONGEST_TEXT = 1000
_TOOLTIP_COLUMNS = 70
# A word joiner, which is neither drawn nor spoken, keeps Qt from taking either for markup.
_DEFUSED = str.maketrans({"&": "&\u2060", "<": "<\u2060"})
_ICON_TONES = {
    "plain": "text",
    "primary": "on_accent",
    "danger": "on_accent",
    "sidebar": "on_sidebar",
}
_ICON_EXCESS = 3  # pixels by which a button's icon is higher than its text


def row(*items: Item, gap: int = S, margin: int = 0, grow: Item = None) -> QBoxLayout:
    """A horizontal layout of `items`. None is a stretch, and `grow` takes the spare space."""
    return _fill(QHBoxLayout(), items, gap, margin, grow)


def column(*items: Item, gap: int = S, margin: int = 0, grow: Item = None) -> QBoxLayout:
    """Like `row`, but vertical."""
    return _fill(QVBoxLayout(), items, gap, margin, grow)


def _fill(
    box: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int, grow: Item
) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, int(item is grow))
        else:
            box.addWidget(item, int(item is grow))
    return box


def panel(layout: QLayout, role: PanelRole = "") -> QFrame:
    """A frame around `layout`, styled by its `role`."""
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def _set_visible(widget: QWidget, shown: bool) -> None:
    """`setVisible`, except that a widget with no parent yet is not opened as a window."""
    if shown and widget.parentWidget() is None:
        widget.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)
    else:
        widget.setVisible(shown)


def plain_tooltip(text: str) -> str:
    """`text` in short lines, and such that Qt does not guess it to be markup.

    It is not escaped, since screen readers speak a tooltip as the widget's description.
    """
    lines = text[:_LONGEST_TEXT].splitlines()
    if len(text) > _TOOLTIP_COLUMNS:
        lines = [textwrap.fill(line, _TOOLTIP_COLUMNS, break_on_hyphens=False) for line in lines]
    return "\n".join(lines).translate(_DEFUSED)


class Label(QLabel):
    """Plain text that wraps.

    A word too long for the space is cut off and never widens the window.
    """

    def __init__(self, text: str = "", role: TextRole = "body", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)

    def set_text(self, text: str) -> None:
        """Show `text`, cut to a sane length.

        Unlike `setText`, it hides the label if that is empty.
        """
        self.setText(text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…")
        _set_visible(self, bool(text))


class Paragraph(Label):
    """A label that claims the height of all its lines, for use outside a scroll area."""

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


class Line(Label):
    """One line that gets an ellipsis where it does not fit."""

    def __init__(
        self,
        text: str = "",
        role: TextRole = "body",
        cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
    ) -> None:
        super().__init__(text, role, wrap=False)
        self._cut = cut
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_text(self, text: str) -> None:
        if not text or text != self.text() or self.isHidden():
            super().set_text(" ".join(text.split()))
            self.setToolTip(plain_tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), self._cut, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Button(QPushButton):
    def __init__(self, text: str, role: ButtonRole = "plain", icon: str = "") -> None:
        super().__init__()
        self._icon = icon
        self._icon_key: object = None
        self._tone = _ICON_TONES.get(role, "muted")
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.set_text(text)
        self._tint()

    def set_text(self, text: str) -> None:
        """Set the text and the accessible name together."""
        self.setAccessibleName(text)
        self.setText(f" {text}" if self._icon else text)  # style sheets cannot space an icon

    @classmethod
    def icon_only(cls, name: str, icon: str, role: ButtonRole = "plain") -> "Button":
        """A button with only an icon. `name` is its tooltip and its accessible name."""
        button = cls(name, role, icon)
        button.setText("")
        button.setToolTip(plain_tooltip(name))
        return button

    def sizeHint(self) -> QSize:
        """Take off the icon's extra height, so that framed buttons in a row are equally high."""
        framed = self._icon and self._tone != "muted"
        return super().sizeHint() - QSize(0, _ICON_EXCESS if framed else 0)

    def _tint(self) -> None:
        if self._icon:
            side = self.fontMetrics().height() + _ICON_EXCESS
            key = (side, colors(), self.devicePixelRatio())
            if key != self._icon_key:
                self._icon_key = key
                self.setIcon(theme.icon(self._icon, self._tone, side=side))
                self.setIconSize(QSize(side, side))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the focus ring only if the focus came by the keyboard."""
        reason = Qt.FocusReason
        if event.reason() != reason.PopupFocusReason:
            by_key = event.reason() in (reason.TabFocusReason, reason.BacktabFocusReason)
            self.setProperty("keyboard", by_key)
            self.style().polish(self)
        super().focusInEvent(event)


class Glyph(QWidget):
    """An icon, `lines` of text high. A large one sits on a tinted disc."""

    def __init__(self, name: str, tone: str = "muted", lines: float = 1.25) -> None:
        super().__init__()
        self._name, self._tone, self._lines = name, tone, lines
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_icon(self, name: str, tone: str) -> None:
        if (name, tone) != (self._name, self._tone):
            self._name, self._tone = name, tone
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self.fontMetrics().height() * self._lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            if self._lines > 2:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(color("hover" if self._tone == "muted" else f"{self._tone}_soft"))
                painter.drawEllipse(area)
                inset = area.width() / 4
                area.adjust(inset, inset, -inset, -inset)
            theme.draw(painter, self._name, area, color(self._tone))


class Callout(QFrame):
    """A warning with the button that deals with it. It starts hidden."""

    def __init__(self, title: str, action: str) -> None:
        super().__init__()
        self.setProperty("role", "warning")
        self.title = Label(title, "strong")
        self.text = Label()
        self.button = Button(action)
        words = column(self.title, self.text, gap=2)
        self.setLayout(
            row(Glyph("alert", "warning"), words, self.button, gap=M, margin=M, grow=words)
        )
        self.hide()


class EmptyState(QFrame):
    """Takes the place of an empty list, and says why it is empty or what to do."""

    def __init__(self, icon: str, title: str = "", text: str = "", *actions: QWidget) -> None:
        super().__init__()
        self.title = Label(title, "display" if actions else "title")
        self.text = Label(text, "muted")
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._glyph = glyph = Glyph(icon, "accent" if actions else "muted", 4)
        parts = (row(None, glyph, None), self.title, self.text, row(None, *actions, None))
        self.setLayout(column(None, *parts, None, gap=L, margin=XL))
        self.setMinimumHeight(3 * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Hide the icon when there is little height."""
        self._glyph.setVisible(self.height() > 10 * self.fontMetrics().height())


class Pool(QWidget, Generic[W]):
    """A grid of widgets of one kind, which are reused between updates so that nothing flickers."""

    def __init__(self, make: Callable[[], W], gap: int = M) -> None:
        super().__init__()
        self._make = make
        self._columns = 1
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(gap)
        self.items: list[W] = []

    def set_count(self, count: int, columns: int = 1) -> list[W]:
        """Make or delete widgets until there are `count`, and return them to be filled in."""
        if (count, columns) != (len(self.items), self._columns):
            for item in self.items:
                self._grid.removeWidget(item)
            for spare in self.items[count:]:
                spare.hide()
                spare.deleteLater()
            self.items = self.items[:count] + [self._make() for _ in range(count - len(self.items))]
            for index, item in enumerate(self.items):
                self._grid.addWidget(item, *divmod(index, columns))
            for index in range(max(columns, self._columns)):
                self._grid.setColumnStretch(index, int(index < columns))
            self._columns = columns
        _set_visible(self, count > 0)
        return self.items
