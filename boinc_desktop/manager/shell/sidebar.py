"""The side bar: the choice of computer, a tab for each section, and the window's menu."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QSizePolicy

from ...control.overview import name_order
from ..connection.fleet import Fleet
from ..connection.link import CoreLink
from ..context import Context
from ..text.format import tr
from ..text.subjects import computer_names
from ..widgets import theme
from ..widgets.basic import Button, Glyph, column, plain_tooltip, row
from ..widgets.inputs import ComboBox
from ..widgets.tabs import SideTabs
from ..widgets.theme import CAPTION, XS, L, M, S, color
from .registry import Section

_SOME = "some"  # the combo box's value when several computers, but not all, are shown
_MOST_LINES = 14  # of the list at once. Typing a name goes to it
_NARROW = 7  # a window less wide than this many side bars gets one without titles


class ComputerChoice(ComboBox):
    """The choice of which computers the pages show, as an icon above the name that is chosen."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(tr("Computer shown"))
        self._fleet = fleet
        self.named = True
        self._values: list[object] = []
        self.setMaxVisibleItems(_MOST_LINES)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.list.setMinimumWidth(14 * self.fontMetrics().height())
        self.activated.connect(self._choose)

    def refresh(self) -> None:
        fleet = self._fleet
        links = [fleet.first, *sorted(fleet.links[1:], key=lambda link: name_order(link.name))]
        options: list[tuple[object, str]] = [(None, tr("All computers"))]
        options += [(link, link.name) for link in links]
        some = 1 < len(fleet.shown) < len(fleet.links)
        if some:
            options.insert(1, (_SOME, computer_names(fleet.shown)))
        self.set_options(options)
        self._values = [value for value, _ in options]
        self.set_value(_SOME if some else fleet.chosen)
        self.setToolTip(plain_tooltip(self.currentText()))
        self.setVisible(len(fleet.links) > 1)

    def showPopup(self) -> None:
        """Mark the computers that have trouble."""
        warning, usual = theme.icon("alert", "warning"), theme.icon("computers", "faint")
        for index, value in enumerate(self._values):
            troubled = isinstance(value, CoreLink) and value.overview.troubles
            self.setItemIcon(index, warning if troubled else usual)
        super().showPopup()

    def _choose(self) -> None:
        if (link := self.value) != _SOME:
            self._fleet.choose(link if isinstance(link, CoreLink) else None)

    def sizeHint(self) -> QSize:
        return QSize(0, (1 + self.named) * self.fontMetrics().height() + M)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, ink, font = self.fontMetrics().height(), color("on_sidebar"), self.font()
        icons = ("computers", "down") if self.named else ("computers",)
        left = (self.width() - len(icons) * line) // 2
        font.setPointSizeF(font.pointSizeF() * CAPTION)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(ink if self.hasFocus() else color("sidebar_line"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), S, S)
            for n, name in enumerate(icons):
                theme.draw(painter, name, QRectF(left + n * line, M / 2, line, line), ink)
            if self.named:
                painter.setFont(font)
                painter.setPen(ink)
                cut, room = Qt.TextElideMode.ElideRight, self.width() - XS
                text = painter.fontMetrics().elidedText(self.currentText(), cut, room)
                area = QRectF(0, M / 2 + line, self.width(), line)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


class Sidebar(QFrame):
    chosen = Signal(str)  # the key of the section that the volunteer chose

    def __init__(self, context: Context, sections: Sequence[Section], menu: QMenu) -> None:
        super().__init__()
        self._context, self._fleet, self._sections = context, context.fleet, sections
        self.setObjectName("sidebar")
        self.setAccessibleName(self.tr("Side bar"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.computer: ComputerChoice | None = None  # made once there is a second computer
        self.tabs = SideTabs(
            self.tr("Sections"),
            [section.key for section in sections],
            ((section.title, f"Ctrl+{digit}") for digit, section in enumerate(sections, 1)),
        )
        self.tabs.currentChanged.connect(self._on_tab)
        self._current = sections[0].key
        self.add = Button.icon_only(self.tr("Add a project"), "plus", "sidebar")
        self.add.clicked.connect(lambda: context.add_project())
        more = Button.icon_only(self.tr("More"), "more", "sidebar")
        more.setMenu(menu)
        self._logo = Glyph("app", lines=2)
        top = row(None, self._logo, None, gap=0)
        top.setContentsMargins(0, XS, 0, XS)
        self._foot = row(self.add, more, gap=0)
        self._column = column(top, self.tabs, None, self._foot, gap=XS, margin=S - 2)
        self.setLayout(self._column)
        self._fleet.changed.connect(self._refresh)
        self._fleet.troubles_changed.connect(self._count_troubles)
        context.badge_changed.connect(self._show_counts)
        self._refresh()
        self._show_counts()

    def set_current(self, section: Section) -> None:
        self._current = section.key
        self.tabs.setCurrentIndex(self._sections.index(section))

    def fit(self, window: QSize) -> None:
        """Leave out the titles and the logo where the type is large for the window."""
        narrow = window.width() < _NARROW * (self.tabs.full_width() + M)
        self._logo.setVisible(window.height() > 24 * self.fontMetrics().height() + L)
        if narrow != self.tabs.narrow:
            self.tabs.set_narrow(narrow)
            direction = QBoxLayout.Direction
            self._foot.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)
            self._refresh()

    def _on_tab(self, index: int) -> None:
        if (key := self._sections[index].key) != self._current:
            self.chosen.emit(key)

    def _show_counts(self) -> None:
        badges = self._context.badges
        for index, section in enumerate(self._sections):
            self.tabs.show_count(index, sum(badges.get(page.key, 0) for page in section.pages))

    def _count_troubles(self) -> None:
        """One computer alone has Home to tell of its trouble."""
        count = len(self._fleet.troubled) if len(self._fleet.links) > 1 else 0
        if count != self._context.badges.get("computers", 0):
            self._context.badge("computers", count)

    def _refresh(self) -> None:
        self._count_troubles()
        self.add.setEnabled(bool(self._fleet.live))
        if not self.computer and len(self._fleet.links) > 1:
            self.computer = ComputerChoice(self._fleet)
            self._column.insertWidget(1, self.computer)
            self.setTabOrder(self.tabs, self.computer)
        if self.computer:
            self.computer.named = not self.tabs.narrow
            self.computer.updateGeometry()
            self.computer.refresh()
