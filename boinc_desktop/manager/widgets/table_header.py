"""A table's header: which columns are shown, in what order and how wide, and saving all that."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QByteArray, QItemSelectionModel, QPoint, Qt
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from ..context import Settings
from .table_model import Column, TableModel
from .theme import XL, em

_LEAST, _TIGHT = 12, 8  # widths of the column that takes what is left


class Header(QHeaderView):
    """Sorts, hides, moves and resizes columns. Those that do not fit are hidden for the time."""

    def __init__(
        self, table: QTableView, name: str, columns: Sequence[Column[Any]], settings: Settings
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table, self._columns, self._settings = table, columns, settings
        self._key = f"tables/{name}"
        metrics = table.fontMetrics()
        self._line, self._em = metrics.height(), em(metrics)
        self._widths = [
            max(round(column.width * self._em), metrics.horizontalAdvance(column.title) + XL)
            for column in columns
        ]
        self._two_line_widths = [metrics.horizontalAdvance(c.widest_below) + XL for c in columns]
        self._stretching = next((n for n, column in enumerate(columns) if not column.width), None)
        self._fitting = False
        self.withheld: set[str] = set()
        self.compact = True
        self.tight: float = _TIGHT
        table.setHorizontalHeader(self)
        # With the table's selection model, the header would visit every selected row at each paint.
        self.setSelectionModel(QItemSelectionModel(table.model(), self))
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.setSectionsMovable(True)
        self.setSectionsClickable(True)
        self.setSortIndicatorShown(True)
        self.setStretchLastSection(self._stretching is None)
        self.setMinimumSectionSize(3 * self._em)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)

    def restore(self, sort: str, descending: bool) -> None:
        """Take up what was saved. Without that, sort by the column `sort`."""
        keys = [column.key for column in self._columns]
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        self.setSortIndicator(keys.index(sort) if sort else -1, order)
        if layout := self._settings.get(f"{self._key}/layout", "").split():
            self._restore_saved(keys, layout[0], layout[1:])
        self.fit()
        for signal in (self.sectionMoved, self.sortIndicatorChanged):
            signal.connect(self._remember)
        self.sectionResized.connect(self._resized)

    def _restore_saved(self, keys: list[str], line: str, saved_keys: list[str]) -> None:
        """Restore by the columns' keys, since the release that saved them may have had others."""
        saved = QHeaderView(Qt.Orientation.Horizontal)
        saved.setModel(TableModel([Column(key, key, str) for key in saved_keys], saved))
        state = self._settings.get(f"{self._key}/state", QByteArray())
        if not saved.restoreState(state) or saved.count() != len(saved_keys):
            return
        sections = {old: keys.index(key) for old, key in enumerate(saved_keys) if key in keys}
        if (sorted_by := sections.get(saved.sortIndicatorSection())) is not None:
            self.setSortIndicator(sorted_by, saved.sortIndicatorOrder())
        if saved.sectionsMoved():
            in_order = [sections[old] for old in sorted(sections, key=saved.visualIndex)]
            for place, section in zip(sorted(in_order), in_order, strict=True):
                self.swapSections(self.visualIndex(section), place)
        if line == str(self._line):  # else the widths are for another size of type
            for old, section in sections.items():
                saved.showSection(old)
                self._widths[section] = saved.sectionSize(old)

    def choose(self, key: str, shown: bool) -> None:
        self._settings.set(f"{self._key}/shows/{key}", shown)
        self.fit()

    def fill(self, menu: QMenu) -> None:
        """Fill a menu with a checkable action for each column that can be hidden."""
        menu.clear()
        for section, column in enumerate(self._columns):
            if column.width and column.key not in self.withheld:
                action = menu.addAction(column.title)
                action.setCheckable(True)
                action.setChecked(not self.isSectionHidden(section))
                action.toggled.connect(lambda on, key=column.key: self.choose(key, on))

    def fit(self) -> None:
        """Hide the columns that are unwanted or do not fit. The stretching one gets the rest."""
        widths = {
            section: max(
                self._widths[section], 0 if self.compact else self._two_line_widths[section]
            )
            for section, column in enumerate(self._columns)
            if column.key not in self.withheld and self._chosen(column, not column.optional)
        }
        if self._stretching is not None:
            self._narrow(widths, self._stretching, self._table.viewport().width())
        self._fitting = True
        for section, usual in enumerate(self._widths):
            self.setSectionHidden(section, section not in widths)
            self.resizeSection(section, widths.get(section, usual))
        self._fitting = False

    def _chosen(self, column: Column[Any], default: bool = False) -> bool:
        return self._settings.get(f"{self._key}/shows/{column.key}", default)

    def _narrow(self, widths: dict[int, int], stretching: int, space: int) -> None:
        """Change `widths` until they add up to `space`, if they can.

        Spare columns go first, then those without an icon, then all but the state's, which is the
        first with icons. The first column stays, as do essential ones and any that were asked for.
        If that is not enough, the state, the bars and at last the first column are made narrower.
        """
        columns = self._columns
        state = next((n for n, column in enumerate(columns) if column.icon), 0)

        def drop(may_go: Callable[[int], object]) -> None:
            for n in sorted(filter(may_go, widths), key=lambda n: (-columns[n].spare, -n)):
                kept = n in (0, stretching) or columns[n].essential or self._chosen(columns[n])
                if not kept and sum(widths.values()) > space:
                    del widths[n]

        widths[stretching] = _LEAST * self._em
        drop(lambda n: columns[n].spare)
        widths[stretching] = round(self.tight * self._em)
        drop(lambda n: not columns[n].icon)
        drop(lambda n: n != state)
        excess = sum(widths.values()) - space
        wide = [n for n in widths if n == state or columns[n].bar or columns[n].overflows]
        for n in [*(n for n in wide if n != stretching), min(widths)]:
            cut = min(max(excess, 0), widths[n] // (3 if columns[n].bar else 2))
            widths[n] -= cut
            excess -= cut
        widths[stretching] += max(-excess, 0)

    def _resized(self, section: int, _: int, size: int) -> None:
        if not self._fitting:
            self._widths[section] = size
            self._remember()

    def _remember(self) -> None:
        layout = " ".join([str(self._line), *(column.key for column in self._columns)])
        self._settings.set(f"{self._key}/layout", layout)
        self._settings.set(f"{self._key}/state", self.saveState())

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fill(menu)
        menu.popup(self.mapToGlobal(at))
