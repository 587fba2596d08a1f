"""Composite widgets: a body with its empty state, a row of figures, and a limit with its switch."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QValidator, QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox, QStackedWidget, QWidget

from ..connection.poll import Poll
from ..text.format import tr
from .basic import EmptyState, Label, Line, Pool, column, row
from .inputs import Switch
from .theme import L, M


class ContentOrPlaceholder(QStackedWidget):
    """Shows `body`, or says why there is nothing in it."""

    def __init__(self, body: QWidget, icon: str, *actions: QWidget) -> None:
        super().__init__()
        self.empty = EmptyState(icon, "", "", *actions)
        self.addWidget(body)
        self.addWidget(self.empty)

    def set_state(self, filled: bool, title: str, text: str, poll: Poll[Any] | None = None) -> None:
        """Show the body if it is `filled`, or else the empty state with `title` and `text`.

        If `poll` is still loading or has failed, the empty state says that instead.
        """
        if poll and poll.loading:
            title, text = tr("Loading…"), ""
        elif poll and poll.errors:
            title, text = tr("This could not be loaded"), next(iter(poll.errors.values()))
        self.setCurrentIndex(int(not filled))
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

    def on_edit(self, action: Callable[[], object]) -> None:
        self.switch.toggled.connect(lambda: action())
        self.amount.valueChanged.connect(lambda: action())

    def _toggled(self, on: bool) -> None:
        self.amount.setVisible(on)
        self._off.setVisible(not on)
