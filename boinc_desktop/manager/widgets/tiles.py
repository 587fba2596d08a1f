"""Large choices: a card that is a button, layouts for cards, and the effort presets' three."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QGridLayout,
    QLayout,
    QSizePolicy,
    QWidget,
)

from ...control.presets import Preset
from ..text.effort import describe_effort, effort_name
from .basic import Glyph, Label, column, row
from .theme import XS, M, S, color


class Tile(QAbstractButton):
    """A card that is a button. A checkable one shows a tick, and any other an arrow.

    It has an `icon` or a `picture` beside its words, or a `banner` above them.
    """

    _MARKS = ("unticked", "ticked")

    def __init__(
        self,
        title: str,
        text: str = "",
        icon: str = "",
        checkable: bool = False,
        picture: QWidget | None = None,
        banner: QWidget | None = None,
    ) -> None:
        super().__init__()
        self.setCheckable(checkable)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.title, self._text = Label(title, "strong"), Label(role="muted")
        self.note = Label(role="caption")
        self._mark = Glyph(self._MARKS[0] if checkable else "right", "faint")
        if icon:
            words = column(None, self.title, self._text, self.note, None, gap=2)
            disc = Glyph(icon, "accent", 2.6)
            self.setLayout(row(disc, words, self._mark, gap=M, margin=M, grow=words))
        else:
            top = row(self.title, self._mark, grow=self.title)
            self.foot = row()
            words = column(top, self._text, None, self.note, self.foot, gap=XS, margin=S - 2)
            if banner:
                self.setLayout(column(banner, words, gap=2, margin=S - 2, grow=words))
            else:
                parts = (picture, words) if picture else (words,)
                self.setLayout(row(*parts, gap=S - 2, margin=S - 2, grow=words))
        self.set_description(text)
        self.note.hide()
        self.toggled.connect(self._show_mark)

    def set_description(self, text: str) -> None:
        self._text.set_text(text)
        self.setAccessibleDescription(text)

    def _show_mark(self, checked: bool) -> None:
        self._mark.set_icon(self._MARKS[checked], "accent" if checked else "faint")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.isCheckable() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.underMouse() and self.isEnabled()
        edge = "text" if self.hasFocus() else "accent" if self.isChecked() else "outline"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(color(edge if self.isEnabled() else "line"), 1))
            fill = "hover" if lit else "surface" if self.isEnabled() else "canvas"
            painter.setBrush(color("accent_soft" if self.isChecked() else fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), M, M)


class Columns(QWidget):
    """A grid with as many equal columns as fit, each at least `lines` line heights wide.

    With `fit` "rows" every row is full. With "width", a few parts are no wider than many would be.
    """

    def __init__(
        self,
        lines: float,
        parts: Sequence[QWidget] = (),
        gap: int = S,
        fit: Literal["", "rows", "width"] = "",
    ) -> None:
        super().__init__()
        self._lines, self._fit, self._count = lines, fit, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(gap)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumWidth(1)
        self.parts: list[QWidget] = []
        self.set_widgets(parts)

    def set_widgets(self, parts: Sequence[QWidget]) -> None:
        """Show these, and hide those that were here before."""
        kept = len(self.parts)
        if self._fit == "width" and kept and list(parts[:kept]) == self.parts:
            for index, part in enumerate(parts[kept:], kept):  # the others need not move
                self._grid.addWidget(part, *divmod(index, self._count))
                part.show()
            self.parts = list(parts)
            return
        for part in self.parts:
            part.setVisible(part in parts)
            self._grid.removeWidget(part)
        self.parts, self._count = list(parts), 0
        self._arrange()
        for part in parts:
            part.show()

    def set_lines(self, lines: float) -> None:
        self._lines = lines
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def _arrange(self) -> None:
        fitting = int(self.width() / (self._lines * self.fontMetrics().height()))
        count = max(1, fitting if self._fit == "width" else min(fitting, len(self.parts)))
        while self._fit == "rows" and len(self.parts) % count:
            count -= 1
        if count != self._count:
            self._count = count
            # Not `takeAt`, which leaks a layout item that then keeps the part's old height.
            for part in self.parts:
                self._grid.removeWidget(part)
            for index, part in enumerate(self.parts):
                self._grid.addWidget(part, *divmod(index, count))
            for index in range(max(count, self._grid.columnCount())):
                self._grid.setColumnStretch(index, int(index < count))
            self.updateGeometry()


class Sides(QWidget):
    """Two layouts side by side, or one above the other if it is less than `lines` heights wide."""

    def __init__(
        self,
        first: QLayout,
        second: QLayout,
        lines: float,
        widths: tuple[int, int] = (1, 1),
        gap: int = M,
    ) -> None:
        super().__init__()
        self._lines, self._widths, self._gap = lines, widths, gap
        self.beside: bool | None = None
        self._box = row(first, second)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)
        self.setMinimumWidth(1)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        beside, way = (
            self.width() >= self._lines * self.fontMetrics().height(),
            QBoxLayout.Direction,
        )
        if beside != self.beside:
            self.beside = beside
            self._box.setDirection(way.LeftToRight if beside else way.TopToBottom)
            self._box.setSpacing(self._gap if beside else min(self._gap, M))
            for index, width in enumerate(self._widths):
                self._box.setStretch(index, width if beside else 0)


class _RadioTile(Tile):
    """A tile with a round mark, like a radio button."""

    _MARKS = ("unpicked", "picked")


class PresetTiles(Columns):
    chosen = Signal(Preset)

    def __init__(self) -> None:
        super().__init__(8.5)
        self.value: Preset | None = None
        self.tiles = {each: _RadioTile(effort_name(each), checkable=True) for each in Preset}
        for preset, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, preset=preset: self._choose(preset))
        self.set_widgets(list(self.tiles.values()))

    def set_preset(self, value: Preset | None, cores: int) -> None:
        for preset, tile in self.tiles.items():
            tile.set_description(describe_effort(preset, cores))
        self._tick(value)

    def _choose(self, preset: Preset) -> None:
        self._tick(preset)
        self.chosen.emit(preset)

    def _tick(self, value: Preset | None) -> None:
        self.value = value
        for preset, tile in self.tiles.items():
            tile.setChecked(preset is value)
