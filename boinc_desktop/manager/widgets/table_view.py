"""The table that every list is shown in.

The view keeps the selection as a set of keys, so that it survives sorting and updates, and copies
it into Qt's selection model. It paints whole lines itself, and only the cells that changed.
"""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import partial
from itertools import compress
from operator import itemgetter
from typing import Any, Generic

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QRect,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from ..context import Settings
from .table_header import Header
from .table_model import Appearance, Column, Heading, Index, R, TableModel
from .table_paint import paint_line
from .theme import XS, M, S, color, em

_Flag = QItemSelectionModel.SelectionFlag
_MOST_SPANS_AT_ONCE = 200
_SYNC_AFTER_MS = 50


class TableView(QTableView, Generic[R]):
    """A table of records by key. Its context menu has its actions, sorting and the columns."""

    selection_changed = Signal()

    def __init__(
        self,
        name: str,
        title: str,
        columns: Sequence[Column[R]],
        settings: Settings,
        sort: str = "",
        descending: bool = False,
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.rows = TableModel(columns, self)
        self._appearances: dict[int, Appearance] = {}  # of the lines in view at the last update
        self._view: object = None  # the scroll position and the columns at that update
        self._selected_keys: list[Hashable] = []  # the keys selected, in the order shown
        self._selected_set: set[Hashable] = set()  # the same keys, as a set
        self._arranging = False
        self._sync_timer = QTimer(self, singleShot=True, interval=_SYNC_AFTER_MS)
        self._sync_timer.timeout.connect(self._sync_selection)
        self.setAccessibleName(title)
        self.setTabKeyNavigation(False)
        self.setModel(self.rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        side = self.verticalHeader()
        side.hide()
        side.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        side.setMinimumSectionSize(0)
        self.header = Header(self, name, columns, settings)
        self.header.restore(sort, descending)
        self.set_compact(self.rows.compact)
        self.header.sortIndicatorChanged.connect(self._arrange)
        # QTableView would select the whole column that is pressed.
        self.header.sectionPressed.disconnect()
        self.header.sectionEntered.disconnect()
        self.clicked.connect(self._clicked)

    def show_rows(self, rows: Mapping[Any, R]) -> None:
        """Show these rows, by key. The mapping is kept, so do not change it afterwards."""
        self.rows.rows = rows
        self._arrange()

    def group_by(
        self,
        group_of: Callable[[R], Any] | None,
        describe: Callable[[Any, list[R]], tuple[str, str]] | None = None,
    ) -> None:
        """Groups are sorted by their value. `describe` gives each a title and a summary."""
        self.rows.group_of = group_of
        self.rows.describe = describe or self.rows.describe
        self.rows.folded.clear()
        self._arrange()

    def set_compact(self, compact: bool) -> None:
        """Give each row one line, or two with what its columns have `below`."""
        self.rows.compact, metrics = compact, self.fontMetrics()
        line = metrics.height()
        height = max(line + XS, em(metrics) + S - 2) if compact else 2 * line + M + XS
        self.verticalHeader().setDefaultSectionSize(height)
        self.setMinimumHeight(2 * height + line)
        if compact != self.header.compact:
            self.header.compact = compact
            self.header.fit()

    def withhold(self, key: str, withheld: bool) -> None:
        """Take a column away while it is of no use, such as Computer when only one is shown."""
        if withheld != (key in self.header.withheld):
            self.header.withheld ^= {key}
            self.header.fit()

    def listed(self) -> list[R]:
        """The rows in the order shown, those of folded groups included."""
        model = self.rows
        groups = [model.members[group] for group in sorted(model.members)] or [model.order]
        return [model.rows[key] for keys in groups for key in keys]

    def selected_lines(self) -> int:
        return len(self._selected_keys)

    def selected(self) -> list[R]:
        """In the order shown. A selected heading stands for its group only while it is folded."""
        model, rows = self.rows, self.rows.rows
        if not model.folded:
            return [rows[key] for key in self._selected_keys if type(key) is not Heading]
        found = []
        for key in self._selected_keys:
            if type(key) is not Heading:
                found.append(rows[key])
            elif key.group in model.folded:
                found += [rows[member] for member in model.members[key.group]]
        return found

    def select(self, keys: Collection[Hashable]) -> None:
        """Select these rows, and scroll to the first."""
        wanted = set(keys)
        self._set_selection(wanted)
        self.viewport().update()
        self.selection_changed.emit()
        first = next((n for n, key in enumerate(self.rows.order) if key in wanted), None)
        if first is not None:
            self.selectionModel().setCurrentIndex(self.rows.index(first, 0), _Flag.NoUpdate)

    def _arrange(self) -> None:
        model, selection, header = self.rows, self.selectionModel(), self.header
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        model.sorting = (header.sortIndicatorSection(), descending)
        order, before = model.arranged(), model.order
        if order != before:
            chosen = self._selected_set
            current = self.currentIndex()
            position, focus = current.column(), before[current.row()] if current.isValid() else None
            self._arranging = True
            self.setAutoScroll(False)
            selection.clear()
            model.set_order(order)
            if chosen:
                self._set_selection(chosen)
            if focus is not None and (focus in model.rows or isinstance(focus, Heading)):
                at = order.index(focus) if focus in order else -1
                selection.setCurrentIndex(model.index(at, position), _Flag.NoUpdate)
            self.setAutoScroll(True)
            self.viewport().update()
            self._arranging = False
            if len(self._selected_keys) != len(chosen):
                self.selection_changed.emit()
        self._repaint_changes()

    def _lines_in(self, area: QRect) -> range:
        first, last = self.rowAt(area.top()), self.rowAt(area.bottom())
        return (
            range(first, last + 1 if last >= 0 else len(self.rows.order))
            if first >= 0
            else range(0)
        )

    def _repaint_changes(self) -> None:
        """Repaint only the visible cells that changed. Most updates change few of them."""
        model, port = self.rows, self.viewport()
        sections = [n for n in range(len(model.columns)) if not self.isColumnHidden(n)]
        columns, before = [model.columns[n] for n in sections], self._appearances
        # What was painted after a scroll or a change of columns is not in `before`.
        view, self._view = self._view, (self.verticalOffset(), sections)
        self._appearances = {n: model.appearance(n, columns) for n in self._lines_in(port.rect())}
        for n, (line, cells) in self._appearances.items():
            top, height = self.rowViewportPosition(n), self.rowHeight(n)
            if view != self._view or n not in before or line != before[n][0]:
                port.update(0, top, port.width(), height)
                continue
            for section, new, old in zip(sections, cells, before[n][1], strict=False):
                if new != old:
                    left = self.columnViewportPosition(section) - M  # an icon may stand out
                    port.update(left, top, self.columnWidth(section) + M, height)

    def _set_selection(self, keys: set[Hashable]) -> None:
        """Make `keys` the selection.

        Sorting can scatter a selection into thousands of ranges, which Qt is slow to take. Painting
        does not read Qt's selection, so Qt is then updated only after the next paint.
        """
        flags = bytes(map(keys.__contains__, self.rows.order))
        self._selected_keys = list(compress(self.rows.order, flags))
        self._selected_set = (
            keys if len(keys) == len(self._selected_keys) else set(self._selected_keys)
        )
        if flags.count(b"\1\0") > _MOST_SPANS_AT_ONCE:
            self._sync_timer.start()
        else:
            self._sync_selection()

    def _sync_selection(self) -> None:
        self._sync_timer.stop()
        model, spans = self.rows, QItemSelection()
        flags = bytes(map(self._selected_set.__contains__, model.order)) + b"\0"
        end, last = 0, len(model.columns) - 1
        while (start := flags.find(1, end)) >= 0:
            end = flags.find(0, start)
            spans.select(model.createIndex(start, 0), model.createIndex(end - 1, last))
        arranging, self._arranging = self._arranging, True
        self.selectionModel().select(spans, _Flag.ClearAndSelect)
        self._arranging = arranging

    def selectionCommand(self, index: Index, /, event: QEvent | None = None) -> _Flag:
        """Bring Qt's selection up to date. Qt calls this before a click or a key changes it."""
        if self._sync_timer.isActive() and not self._arranging:
            self._sync_selection()
        return super().selectionCommand(index, event)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        if not self._arranging:
            positions: set[int] = set()
            for span in self.selectionModel().selection().toList():
                positions.update(range(span.top(), span.bottom() + 1))
            self._selected_keys = [self.rows.order[position] for position in sorted(positions)]
            self._selected_set = set(self._selected_keys)
            self._sync_timer.stop()
            self.viewport().update()
            self.selection_changed.emit()

    def _clicked(self, index: QModelIndex) -> None:
        if isinstance(key := self.rows.order[index.row()], Heading):
            self.rows.folded ^= {key.group}
            self._arrange()
            self.selection_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        on_heading = index.isValid() and isinstance(self.rows.order[index.row()], Heading)
        if on_heading and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return):
            self._clicked(index)
        elif event.key() == Qt.Key.Key_Escape and self._selected_keys:
            self.select(())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint all cells in one call. A delegate would wait for the GIL several times a cell."""
        model, header, dirty = self.rows, self.header, event.rect()
        cells = [
            (column, header.sectionViewportPosition(n), header.sectionSize(n))
            for n, column in enumerate(model.columns)
            if not header.isSectionHidden(n)
        ]
        cells.sort(key=itemgetter(1))
        width = self.viewport().width()
        current = self.currentIndex().row() if self.hasFocus() else -1
        with QPainter(self.viewport()) as painter:
            for n in self._lines_in(dirty):
                line = QRectF(0, self.rowViewportPosition(n), width, self.rowHeight(n))
                selected = model.order[n] in self._selected_set
                paint_line(painter, model, n, line, cells, selected, dirty)
                if n == current:
                    painter.fillRect(QRectF(0, line.top(), 2, line.height()), color("accent"))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.header.fit()
        # Selecting a row can make the details under the table grow, which must not hide that row.
        before, current = event.oldSize().height(), self.currentIndex()
        was_in_view = 0 <= self.rowViewportPosition(current.row()) < before
        if len(self._selected_keys) == 1 and was_in_view and event.size().height() < before:
            self.scrollTo(current)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        menu.addSeparator()
        sorting = menu.addMenu(self.tr("Sort by"))
        for position, column in enumerate(self.rows.columns):
            if not self.isColumnHidden(position):
                sorting.addAction(column.title, partial(self._sort_by, position))
        self.header.fill(menu.addMenu(self.tr("Columns")))
        menu.popup(event.globalPos())

    def _sort_by(self, position: int) -> None:
        again = self.rows.sorting == (position, False)
        order = Qt.SortOrder.DescendingOrder if again else Qt.SortOrder.AscendingOrder
        self.header.setSortIndicator(position, order)
