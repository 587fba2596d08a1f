"""A table's header: columns that are sorted, hidden, moved, resized and remembered."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QByteArray, QItemSelectionModel, QPoint, Qt
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from ..context import Settings
from .model import Column

_LEAST_LINES, _TIGHT_LINES = 12, 8  # for the column that takes what is left


class Header(QHeaderView):
    def __init__(
        self, table: QTableView, name: str, columns: Sequence[Column[Any]], settings: Settings
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table, self._columns, self._settings = table, columns, settings
        self._key = f"tables/{name}"
        self._line = table.fontMetrics().height()
        self._fitting = False
        self._squeezed: tuple[int, int] | None = None  # a column, and its proper width
        self.withheld: set[str] = set()
        table.setHorizontalHeader(self)
        # Sharing the table's selection, it would ask after every selected row at each paint.
        self.setSelectionModel(QItemSelectionModel(table.model(), self))
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.setSectionsMovable(True)
        self.setSectionsClickable(True)
        self.setSortIndicatorShown(True)
        self.setMinimumSectionSize(3 * self._line)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._offer)

    def restore(self, sort: str, descending: bool) -> None:
        keys = [column.key for column in self._columns]
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        self.setSortIndicator(keys.index(sort) if sort else -1, order)
        for place, column in enumerate(self._columns):
            self.resizeSection(place, round((column.width or _LEAST_LINES) * self._line))
        if self._settings.get(f"{self._key}/layout", "") == self._layout():
            self.restoreState(self._settings.get(f"{self._key}/state", QByteArray()))
        self.fit()
        for signal in (self.sectionMoved, self.sortIndicatorChanged):
            signal.connect(self._remember)
        self.sectionResized.connect(self._resized)

    def choose(self, key: str, shown: bool) -> None:
        self._settings.set(f"{self._key}/shows/{key}", shown)
        self.fit()

    def fill(self, menu: QMenu) -> None:
        """Give a menu a tick for each column that can be hidden."""
        menu.clear()
        for place, column in enumerate(self._columns):
            if column.width and column.key not in self.withheld:
                action = menu.addAction(column.title)
                action.setCheckable(True)
                action.setChecked(not self.isSectionHidden(place))
                action.toggled.connect(lambda on, key=column.key: self.choose(key, on))

    def fit(self) -> None:
        """Hide what is unwanted or has no room, and give the rest to the column without a width."""
        self._fitting = True
        if self._squeezed:
            self.resizeSection(*self._squeezed)
        self._squeezed = None
        for place, column in enumerate(self._columns):
            wanted = self._settings.get(f"{self._key}/shows/{column.key}", not column.optional)
            self.setSectionHidden(place, column.key in self.withheld or not wanted)
        wide = next((n for n, column in enumerate(self._columns) if not column.width), None)
        self.setStretchLastSection(wide is None)
        if wide is not None:
            least, room = _LEAST_LINES * self._line, self._table.viewport().width()
            self.resizeSection(wide, least)
            self._drop(room, lambda column: column.spare)
            self.resizeSection(wide, least := _TIGHT_LINES * self._line)
            self._drop(room, lambda column: not column.mark)
            self._squeeze(room)
            self.resizeSection(wide, least + max(room - self.length(), 0))
        self._fitting = False

    def _drop(self, room: int, may_go: Callable[[Column[Any]], bool]) -> None:
        """From the right until the rest fit, but never the first or one that was asked for."""
        for place, column in reversed(list(enumerate(self._columns))):
            chosen = self._settings.get(f"{self._key}/shows/{column.key}", False)
            if place and column.width and may_go(column) and not chosen and self.length() > room:
                self.hideSection(place)

    def _squeeze(self, room: int) -> None:
        """The first column with icons tells the state, so it stays, if narrower."""
        state = next((n for n, column in enumerate(self._columns) if column.mark), 0)
        self._drop(room, lambda column: column is not self._columns[state])
        size, excess = self.sectionSize(state), self.length() - room
        if 0 < excess < size / 2:
            self._squeezed = state, size
            self.resizeSection(state, size - excess)

    def _layout(self) -> str:
        """A saved state suits only the same columns in the same size of type."""
        return " ".join([str(self._line), *(column.key for column in self._columns)])

    def _resized(self) -> None:
        if not self._fitting:
            self._squeezed = None
            self._remember()

    def _remember(self) -> None:
        self._settings.set(f"{self._key}/layout", self._layout())
        self._settings.set(f"{self._key}/state", self.saveState())

    def _offer(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fill(menu)
        menu.popup(self.mapToGlobal(at))
