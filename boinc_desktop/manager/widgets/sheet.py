"""The parts of a page that is one surface from edge to edge, with a table or a text on it."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget

from .basic import Item, column, panel, row
from .inputs import scrolling
from .layouts import Pair
from .theme import XL, XS, L, M, S


class Filters(Pair):
    """A row of choices and other controls, which move below before the choices would wrap."""

    def __init__(self, choices: QWidget, others: QBoxLayout) -> None:
        super().__init__()
        self._choices = choices
        self.set_layouts(row(choices, grow=choices), others)

    def least_width(self) -> int:
        return self._choices.sizeHint().width()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._controls.minimumSize().width(), super().minimumSizeHint().height())


def toolbar(*items: Item, grow: Item = None) -> QFrame:
    """The row of filters above the table."""
    layout = row(*items, grow=grow)
    layout.setContentsMargins(XL, S, XL, XS)
    return panel(layout)


def style_as_foot(frame: QFrame, layout: QLayout) -> QFrame:
    """Make `frame` the band under the table, which has its totals or what is selected."""
    frame.setProperty("role", "foot")
    layout.setContentsMargins(XL, S - 2, XL, S - 2)
    frame.setLayout(layout)
    return frame


def scrolling_sheet(content: QLayout) -> QScrollArea:
    """A page's body that has no table, for `Page.compose` with `flush`."""
    content.setContentsMargins(XL, L, XL, L)
    area = scrolling(content)
    for part in (area, area.widget()):
        if part:
            part.setProperty("role", "sheet")
    return area


def sheet(page: QWidget, top: QWidget, table: QWidget | QLayout, *feet: QWidget) -> QFrame:
    """A page's body, for `Page.compose` with `flush`."""
    middle = row(table)
    middle.setContentsMargins(XL - M, 0, XL - M, 0)  # so that the cells line up with the filters
    frame = QFrame(page)  # a later change of parent would restyle all that is in it
    frame.setProperty("role", "sheet")
    frame.setLayout(column(top, middle, *feet, gap=0, grow=middle))
    return frame
