"""Composite widgets: a body with its empty state, rows of figures, and a limit with its switch."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox, QRadioButton, QWidget

from ..connection.poll import Poll
from ..text.format import tr
from ..text.translation import named
from .basic import EmptyState, Label, Line, Pool, column, row
from .inputs import Switch
from .layouts import FlowLayout
from .theme import CAPTION, DISPLAY, XL, L, M, S, color


class ContentOrPlaceholder(QWidget):
    """Shows `body`, or says why there is nothing in it."""

    def __init__(self, body: QWidget, icon: str, *actions: QWidget) -> None:
        super().__init__()
        self._body, self._icon, self._actions = body, icon, actions
        self._empty: EmptyState | None = None
        self._column = column(body)
        self.setLayout(self._column)

    @property
    def empty(self) -> EmptyState:
        """The empty state, which is made when first needed."""
        if not self._empty:
            self._empty = EmptyState(self._icon, "", "", *self._actions)
            self._empty.hide()
            if self._body.property("role") == "sheet":  # so that the page keeps its colour
                self._empty.setProperty("role", "sheet")
            self._column.addWidget(self._empty)
        return self._empty

    def set_state(self, filled: bool, title: str, text: str, poll: Poll[Any] | None = None) -> None:
        """Show the body if it is `filled`, or else the empty state with `title` and `text`.

        If `poll` is still loading or has failed, the empty state says that instead.
        """
        if poll and poll.loading:
            title, text = tr("Loading…"), ""
        elif poll and poll.errors:
            title, text = tr("This could not be loaded"), next(iter(poll.errors.values()))
        self._body.setVisible(filled)
        if self._empty or not filled:
            self.empty.setVisible(not filled)
            self.empty.title.set_text(title)
            self.empty.text.set_text(text)


class _Figure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.value = Label(role="caption"), Line(role="title")
        self.setLayout(column(None, self.name, self.value, gap=2))


class FigureRow(Pool[_Figure]):
    """Named values side by side."""

    def __init__(self) -> None:
        super().__init__(_Figure, L)

    def set_figures(self, figures: Sequence[tuple[str, str]], columns: int = 3) -> None:
        for tile, (name, value) in zip(self.set_count(len(figures), columns), figures, strict=True):
            tile.name.set_text(name)
            tile.value.set_text(value)


class _FigureButton(QRadioButton):
    """A named value in large type, which can be chosen."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.value = ""
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_value(self, value: str) -> None:
        self.value = value
        self.setAccessibleName(named(self.text(), value))
        self.updateGeometry()
        self.update()

    def _lines(self) -> list[tuple[str, QFont]]:
        small, large = self.font(), self.font()
        small.setPointSizeF(small.pointSizeF() * CAPTION)
        large.setPointSizeF(large.pointSizeF() * DISPLAY)
        large.setWeight(QFont.Weight.DemiBold)
        return [(self.text(), small), (self.value, large)]

    def sizeHint(self) -> QSize:
        sizes = [QFontMetrics(font).size(0, text or " ") for text, font in self._lines()]
        width = max(7 * self.fontMetrics().height(), *(size.width() for size in sizes))
        return QSize(width + XL, sum(size.height() for size in sizes) + L)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, chosen = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(color("text" if self.hasFocus() else "accent" if chosen else "line"))
            painter.setBrush(
                color("accent_soft" if chosen else "hover" if self.underMouse() else "surface")
            )
            painter.drawRoundedRect(area, S, S)
            area.adjust(M, S, 0, 0)
            for (text, font), tone in zip(self._lines(), ("muted", "text"), strict=True):
                painter.setFont(font)
                painter.setPen(color("accent" if chosen else tone))
                painter.drawText(area, Qt.AlignmentFlag.AlignLeft, text)
                area.adjust(0, painter.fontMetrics().height(), 0, 0)


class FigureChoice(FlowLayout):
    """Named values side by side, of which one is chosen. `changed` is the user's own choice."""

    changed = Signal()

    def __init__(self, name: str, names: Mapping[str, str]) -> None:
        self.buttons = {key: _FigureButton(each) for key, each in names.items()}
        super().__init__(*self.buttons.values())
        self.setAccessibleName(name)
        self.set_value(next(iter(names)))
        for button in self.buttons.values():
            button.clicked.connect(self.changed)

    @property
    def value(self) -> str:
        return next(key for key, button in self.buttons.items() if button.isChecked())

    def set_value(self, value: str) -> None:
        self.buttons[value].setChecked(True)


class Amount(QDoubleSpinBox):
    """A spin box that takes a comma or a dot as the decimal point, in any locale."""

    def __init__(self, name: str, low: float, high: float, decimals: int = 0, unit: str = ""):
        super().__init__(decimals=decimals, minimum=low, maximum=high)
        self.setAccessibleName(name)
        self.setSuffix(f" {unit}" if unit else "")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(7 * self.fontMetrics().height())

    def validate(self, text: str, pos: int) -> tuple[QValidator.State, str, int]:
        point = self.locale().decimalPoint()
        result: Any = super().validate(text.replace(",", point).replace(".", point), pos)
        return result[0], result[1], result[2]

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel without the focus, so that scrolling the page changes nothing."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class Limit(QWidget):
    """An amount with a switch. Off is the value 0, as in BOINC's files."""

    def __init__(self, amount: Amount, off: str, usual: float = 1.0) -> None:
        super().__init__()
        self.amount, self.switch = amount, Switch(amount.accessibleName())
        self._off, self._usual = Label(off, "muted", wrap=False), usual
        self._given, self._shown = 0.0, (False, 0.0)
        self.switch.toggled.connect(self._toggled)
        self.setLayout(row(self._off, amount, self.switch, gap=M))
        self.setFixedHeight(amount.sizeHint().height())
        self.set_value(0.0)

    @property
    def edited(self) -> bool:
        return (self.switch.isChecked(), self.amount.value()) != self._shown

    @property
    def value(self) -> float:
        """The value typed or, if there was no edit, the one given, without the field's rounding."""
        if not self.edited:
            return self._given
        return self.amount.value() if self.switch.isChecked() else 0.0

    def set_value(self, value: float) -> None:
        self.amount.setValue(value or self._usual)
        self._given, self._shown = value, (value > 0, self.amount.value())
        self.switch.setChecked(value > 0)
        self._toggled(value > 0)

    def _toggled(self, on: bool) -> None:
        self.amount.setVisible(on)
        self._off.setVisible(not on)
