"""Input widgets and the parts of forms. None of them reads its text as markup."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPen, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QLayout,
    QLineEdit,
    QListView,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QWidget,
)

from ..text.format import tr
from .basic import Button, Label, column, plain_tooltip, row
from .layouts import FlowLayout, Pair
from .theme import XS, L, M, S, color, icon


def literal(text: str) -> str:
    """Escape `&`, which a button or a menu would take as the mark of a shortcut."""
    return text.replace("&", "&&")


def offer(widget: QWidget, objection: str) -> None:
    """Enable a control or, if `objection` is not empty, disable it and show that as the reason."""
    widget.setEnabled(not objection)
    widget.setToolTip(plain_tooltip(objection))
    widget.setAccessibleDescription(objection)


def not_on_stock() -> str:
    return tr("This computer runs the standard BOINC client, which cannot do this.")


def scrolling(content: QLayout) -> QScrollArea:
    """A scroll area around `content`."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(frame := QFrame())
    frame.setLayout(content)  # last, since each new ancestor restyles every widget in it
    return area


class Search(QLineEdit):
    """A search field, which takes the focus on Ctrl+F."""

    def __init__(self, name: str) -> None:
        super().__init__(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.setAccessibleName(name)
        self.setMaxLength(200)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.addAction(icon("search", "faint"), QLineEdit.ActionPosition.LeadingPosition)
        QShortcut(QKeySequence.StandardKey.Find, self, self.setFocus)

    def sizeHint(self) -> QSize:
        return QSize(13 * self.fontMetrics().height(), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(6 * self.fontMetrics().height(), super().minimumSizeHint().height())

    @property
    def words(self) -> list[str]:
        return self.text().casefold().split()


class ComboBox(QComboBox):
    """A drop-down list of values, each with its text. `activated` is the user's own choice."""

    def __init__(self, name: str, options: Sequence[tuple[object, str]] = ()) -> None:
        super().__init__()
        self._options: list[tuple[object, str]] = []
        self.setAccessibleName(name)
        self.list = QListView()
        self.setView(self.list)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.set_options(options)

    @property
    def value(self) -> object:
        return self._options[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def set_value(self, value: object) -> None:
        values = [one for one, _ in self._options]
        self.setCurrentIndex(values.index(value) if value in values else min(0, len(values) - 1))

    def set_options(self, options: Sequence[tuple[object, str]]) -> None:
        if list(options) != self._options:
            value = self.value
            self.blockSignals(True)
            self.clear()
            self._options = list(options)
            self.addItems([text[:80] for _, text in options])
            self.set_value(value)
            self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a setting


class Slider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a setting


class Switch(QCheckBox):
    """An on-off switch. `clicked` is the user's own change, and `toggled` any change."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(2 * line + M, line + S + 2)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        radius, on = track.height() / 2, self.isChecked()
        knob = QPointF(track.right() - radius if on else track.left() + radius, track.center().y())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self.hasFocus():
                painter.setPen(QPen(color("text"), 1))
                painter.drawRoundedRect(track.adjusted(-2, -2, 2, 2), radius + 2, radius + 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color("accent" if on else "faint"))
            painter.drawRoundedRect(track, radius, radius)
            painter.setBrush(color("surface"))
            painter.drawEllipse(knob, radius - 3, radius - 3)


class Chips(FlowLayout):
    """A wrapping row of choices, of which one is chosen. `changed` is the user's own choice."""

    changed = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str]) -> None:
        super().__init__(gap=XS)
        self.setAccessibleName(name)
        self.buttons: dict[str, Button] = {}
        self._group = QButtonGroup(self)
        self.set_options(options)

    @property
    def value(self) -> str:
        return next((key for key, chip in self.buttons.items() if chip.isChecked()), "")

    def set_value(self, value: str) -> None:
        """Choose a chip. An unknown value leaves none chosen."""
        self._group.setExclusive(False)
        for key, chip in self.buttons.items():
            chip.setChecked(key == value)
        self._group.setExclusive(True)

    def set_options(self, options: Mapping[str, str]) -> None:
        """Set the chips' keys and texts. If the chosen one goes, the first is chosen."""
        if [(k, b.accessibleName()) for k, b in self.buttons.items()] == list(options.items()):
            return
        value = self.value
        for key in self.buttons.keys() - options.keys():
            self._group.removeButton(self.buttons[key])
            self.buttons[key].hide()
            self.buttons[key].deleteLater()
        self.buttons = {key: self.buttons.get(key) or self._chip(key) for key in options}
        for key, chip in self.buttons.items():
            chip.setText(literal(options[key]))
            chip.setAccessibleName(options[key])
        self.set_value(value if value in options else next(iter(options), ""))
        self.set_widgets(list(self.buttons.values()))

    def _chip(self, key: str) -> Button:
        chip = Button("", "chip")
        chip.setParent(self)
        chip.setCheckable(True)
        chip.clicked.connect(lambda: self.changed.emit(key))
        self._group.addButton(chip)
        chip.show()
        return chip


class FormRow(Pair):
    """A setting: its name and help on the left, its controls on the right or else below."""

    def __init__(self, title: str, *controls: QWidget, help: str = "") -> None:
        super().__init__()
        self.title = Label(title)
        self.help = Label(role="caption")
        for control in controls:
            control.setAccessibleName(control.accessibleName() or title)
        words = column(None, self.title, self.help, None, gap=2)
        self.set_layouts(words, row(*controls, gap=M))
        self.help.set_text(help)
        self.setFocusProxy(controls[0])


class RowList(QFrame):
    """Rows with a line between each two, on a card unless `framed` is false. Add more to `body`."""

    def __init__(self, *rows: QWidget, framed: bool = True) -> None:
        super().__init__()
        self.setProperty("role", "card" if framed else "")
        self.body = column(*rows, gap=2 * M - 3)
        self.body.setContentsMargins(L * framed, M * framed, L * framed, M * framed)
        self.setLayout(self.body)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rows = [each for each in self.children() if isinstance(each, QWidget) and each.isVisible()]
        with QPainter(self) as painter:
            for each in sorted(rows, key=QWidget.y)[1:]:
                top = each.y() - (self.body.spacing() + 1) // 2
                painter.fillRect(each.x(), top, each.width(), 1, color("line"))


class Section(QFrame):
    """A card with a title. Add more to `body`."""

    def __init__(self, title: str, *parts: QWidget | QLayout) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(title)
        self.title = Label(role="title")
        self.body = column(self.title, *parts, gap=M, margin=L)
        self.setLayout(self.body)
        self.title.set_text(title)
