"""The list of the Settings page's topics: upright beside the cards, or wrapping above them."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from ...text.format import tr
from ...widgets.layouts import FlowLayout
from ...widgets.theme import XS, L, M, S, color, draw
from .contents import Topic

_ANY_SIZE = (1 << 24) - 1  # Qt's QWIDGETSIZE_MAX


class _TopicButton(QRadioButton):
    """A topic's name, after its icon if there is room, and a dot if it has unsaved changes."""

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.topic, self.upright, self.unsaved = topic, False, False
        self.setAccessibleName(topic.title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width, line = metrics.horizontalAdvance(self.topic.title) + 2 * M, metrics.height()
        return QSize(width + line + 2 * M, line + L) if self.upright else QSize(width, line + M)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, chosen = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen or self.underMouse() or self.hasFocus():
                edge = "text" if self.hasFocus() else "outline" if chosen else "line"
                painter.setPen(QPen(color(edge), 1))
                painter.setBrush(color("surface" if chosen else "hover"))
                painter.drawRoundedRect(area, S, S)
            left: float = M
            if self.upright:
                side = self.fontMetrics().height() + 2
                place = QRectF(M - 2, (self.height() - side) / 2, side, side)
                draw(painter, self.topic.icon, place, color("accent" if chosen else "muted"))
                left = place.right() + S
            painter.setPen(color("text" if chosen else "muted"))
            words = area.adjusted(left, 0, 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.topic.title)
            if self.unsaved:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(color("warning"))
                beside = QPointF(area.right() - M, area.center().y())
                painter.drawEllipse(
                    beside if self.upright else area.topRight() + QPointF(-7, 7), 3, 3
                )


class TopicList(FlowLayout):
    """`changed` is the volunteer's own choice, by the mouse or the arrow keys."""

    changed = Signal(str)

    def __init__(self, topics: Sequence[Topic]) -> None:
        self._upright = False
        self.buttons = {topic.key: _TopicButton(topic) for topic in topics}
        super().__init__(*self.buttons.values(), gap=2)
        self.setAccessibleName(tr("Topic"))
        self._group = QButtonGroup(self)
        for key, button in self.buttons.items():
            self._group.addButton(button)
            button.clicked.connect(lambda _=False, key=key: self.changed.emit(key))

    def set_current(self, key: str) -> None:
        """Mark a topic as the one on show, or with "" none."""
        self._group.setExclusive(False)
        focused = any(button.hasFocus() for button in self.buttons.values())
        for each, button in self.buttons.items():
            button.setChecked(each == key)
            if focused and each == key:
                button.setFocus()
        self._group.setExclusive(True)

    def set_unsaved(self, keys: Collection[str]) -> None:
        for key, button in self.buttons.items():
            if button.unsaved != (key in keys):
                button.unsaved = key in keys
                button.setAccessibleDescription(tr("Not saved") if button.unsaved else "")
                button.update()

    def set_upright(self, upright: bool) -> None:
        if upright != self._upright:
            self._upright = upright
            for button in self.buttons.values():
                button.upright = upright
            self.setMinimumWidth(0)
            self.setMaximumWidth(_ANY_SIZE)
            self.set_widgets(list(self.buttons.values()))

    def set_widgets(self, parts: Sequence[QWidget]) -> None:
        if not self._upright:
            super().set_widgets(parts)
            return
        width, top, of_computers = max(part.sizeHint().width() for part in parts), 0, True
        for button in self.buttons.values():
            top += L * (button.topic.of_computers != of_computers)
            of_computers = button.topic.of_computers
            button.setGeometry(0, top, width, button.sizeHint().height())
            top += button.height() + XS // 2
        self.setFixedSize(width, top)
