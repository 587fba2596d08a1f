"""The side bar: the choice of computer, a button for each page, and the window's menu."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QMenu,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from ... import APP_NAME
from ..connection.link import CoreLink
from ..context import Context
from ..text.format import number
from ..text.translation import listed
from ..widgets.basic import Button, Glyph, Label, column, plain_tooltip, row
from ..widgets.inputs import ComboBox, scrolling
from ..widgets.theme import XL, XS, M, S, color, icon
from .registry import PageEntry

_MOST_BADGE = 99
_SOME = "some"  # the combo box's value when several computers, but not all, are shown


class SidebarItem(Button):
    """The button of a page, with a count of what is new there."""

    def __init__(self, entry: PageEntry) -> None:
        super().__init__(entry.title, "nav", entry.key)
        self.setCheckable(True)
        self.count = 0

    def show_count(self, count: int) -> None:
        if count != self.count:
            self.count = count
            new = self.tr("New: {count}").format(count=number(count))
            self.setAccessibleDescription(new if count else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count:
            return
        text, line = number(min(self.count, _MOST_BADGE)), self.fontMetrics().height()
        width = max(line, self.fontMetrics().horizontalAdvance(text) + S)
        pill = QRectF(self.width() - width - S, (self.height() - line) / 2, width, line)
        if not self.text():
            text, pill = "", QRectF(self.width() - line / 2, 0, line / 2, line / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color("accent"))
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
            painter.setPen(color("on_accent"))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)


class _ComputerComboBox(ComboBox):
    """The choice of computer. In a narrow side bar it shows an icon in place of the name."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.property("narrow"):
            super().paintEvent(event)
            return
        frame, side = QStyleOptionComboBox(), self.fontMetrics().height()
        self.initStyleOption(frame)
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, frame, painter, self)
            rect = QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)
            icon("computers", "text", side=side).paint(painter, rect)


class Sidebar(QFrame):
    def __init__(self, context: Context, entries: Sequence[PageEntry], menu: QMenu) -> None:
        super().__init__()
        self._fleet = context.fleet
        self.setObjectName("sidebar")
        self.setAccessibleName(self.tr("Side bar"))
        self.computer = _ComputerComboBox(self.tr("Computer shown"))
        self.computer.setSizeAdjustPolicy(
            ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.computer.list.setMinimumWidth(10 * self.fontMetrics().height())
        self.computer.activated.connect(self._choose)
        self.buttons = {entry.key: SidebarItem(entry) for entry in entries}
        group = QButtonGroup(self)
        for digit, (key, button) in enumerate(self.buttons.items(), 1):
            group.addButton(button)
            button.clicked.connect(lambda _=False, key=key: context.go(key))
            if digit < 10:
                button.setShortcut(QKeySequence(f"Ctrl+{digit}"))
        self.add = Button(self.tr("Add a project"), "nav", "plus")
        self.add.clicked.connect(lambda: context.add_project())
        more = Button.icon_only(self.tr("More"), "more", "nav")
        more.setMenu(menu)
        self._name = Label(APP_NAME, "strong", wrap=False)
        brand = row(Glyph("app", lines=1.75), self._name, None)
        brand.setContentsMargins(XS, XS, XS, XS)
        self._pages = pages = scrolling(column(*self.buttons.values(), None, gap=2))
        pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in pages.findChildren(QWidget):
            part.setAutoFillBackground(False)
        self._foot = foot = row(self.add, more, gap=0, grow=self.add)
        self.setLayout(column(brand, self.computer, pages, foot, margin=M, grow=pages))
        self._fleet.changed.connect(self._refresh)
        context.badge_changed.connect(self._badge)
        self._refresh()

    def set_current(self, key: str) -> None:
        self.buttons[key].setChecked(True)
        if self.isVisible():
            self._pages.ensureWidgetVisible(self.buttons[key], 0, 0)

    def set_narrow(self, narrow: bool) -> None:
        """Show icons without names, to leave a page room when the type is large for the window."""
        if narrow == self._name.isHidden():
            return
        self._name.setVisible(not narrow)
        line = self.fontMetrics().height()
        self.setMaximumWidth(line + 2 * (M + XL) if narrow else 100 * line)
        self.computer.setProperty("narrow", narrow)
        self.computer.style().polish(self.computer)
        direction = QBoxLayout.Direction
        self._foot.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
        for button in (*self.buttons.values(), self.add):
            name, keys = button.accessibleName(), button.shortcut()
            button.setText("") if narrow else button.set_text(name)
            button.setToolTip(plain_tooltip(name if narrow else ""))
            button.setShortcut(keys)  # a change of text drops it

    def _badge(self, page: str, count: int) -> None:
        if button := self.buttons.get(page):
            button.show_count(count)

    def _choose(self) -> None:
        link = self.computer.value
        if link != _SOME:
            self._fleet.choose(link if isinstance(link, CoreLink) else None)

    def _refresh(self) -> None:
        fleet = self._fleet
        options: list[tuple[object, str]] = [(link, link.name) for link in fleet.links]
        options.append((None, self.tr("All computers")))
        some = 1 < len(fleet.shown) < len(fleet.links)
        if some:
            options.append((_SOME, listed(link.name for link in fleet.shown)))
        self.computer.set_options(options)
        self.computer.set_value(_SOME if some else fleet.chosen)
        self.computer.setToolTip(plain_tooltip(self.computer.currentText()))
        self.computer.setVisible(len(fleet.links) > 1)
        self.add.setEnabled(bool(fleet.live))
