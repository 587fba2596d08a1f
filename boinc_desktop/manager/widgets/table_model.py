"""The model of every table.

A table shows any records, by key, through a list of `Column`. The model sorts and groups them
itself, since a `QSortFilterProxyModel` would call into Python for every comparison and keep a
persistent index for every selected cell. A line of the table is a record or a group's heading.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from .basic import plain_tooltip

R = TypeVar("R")

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

_TEXT_ROLES = {Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole}

# A fraction, whether it is moving, and perhaps whether it is only an estimate.
Bar = tuple[float, bool] | tuple[float, bool, bool]
Appearance = tuple[object, list[object]]  # of a whole line, and of each cell


class Column(Struct, Generic[R], frozen=True):
    """One column of a table of `R`.

    Its width is in units of `theme.em`. The column whose width is 0 takes the space left.
    """

    key: str  # under which its place and width are remembered
    title: str
    text: Callable[[R], str]
    sort_key: Callable[[R], Any] | None = None  # the sort key, if it is not the text
    width: float = 7
    optional: bool = False  # hidden until it is chosen in the header's menu
    spare: int = 0  # hidden first when the table is narrow, the highest before the rest
    right: bool = False
    tone: str = "muted"
    below: Callable[[R], str] | None = None  # a second, smaller line, unless the table is compact
    widest_below: str = ""  # the text that the second line has room for
    icon: Callable[[R], tuple[str, str] | None] | None = None  # an icon and a tone
    bar: Callable[[R], Bar | None] | None = None
    widest: str = "100%"  # the text that a bar leaves room for
    tint: Callable[[R], str] | None = None  # the text's tone, in place of `tone` and the icon's
    essential: bool = False  # kept however narrow the table is
    overflows: bool = False  # its text goes on into empty cells to its right


class Heading(Struct, frozen=True):
    """The key of a group's heading line."""

    group: Any


class TableModel(QAbstractTableModel, Generic[R]):
    def __init__(self, columns: Sequence[Column[R]], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Mapping[Any, R] = {}
        self.order: list[Hashable] = []
        self.members: dict[Any, list[Hashable]] = {}
        self.folded: set[Any] = set()
        self.compact = not any(column.below for column in columns)  # one line for each row
        self.sorting: tuple[int, bool] = (-1, False)  # the column, and whether descending
        self.group_of: Callable[[R], Any] | None = None
        self.describe: Callable[[Any, list[R]], tuple[str, str]] = lambda g, _: (str(g), "")
        self._listed: list[R] = []
        self._grouped: dict[Any, list[int]] = {}  # indexes in `_listed`
        self._captions: dict[Any, tuple[str, str]] = {}

    def arranged(self) -> list[Hashable]:
        """The keys in the order that the present rows, sorting and grouping call for."""
        (position, descending), keys, rows = self.sorting, list(self.rows), list(self.rows.values())
        sort_keys: list[Any] = []
        if position >= 0:
            column = self.columns[position]
            sort_keys = list(
                map(column.sort_key or (lambda row: column.text(row).casefold()), rows)
            )

        def in_order(positions: Sequence[int]) -> list[Hashable]:
            if sort_keys:
                positions = sorted(positions, key=sort_keys.__getitem__, reverse=descending)
            return [keys[n] for n in positions]

        self.members, self._captions = {}, {}
        self._listed, self._grouped = rows, defaultdict(list)
        if not self.group_of:
            return in_order(range(len(keys)))
        split = self._grouped
        for n, group in enumerate(map(self.group_of, rows)):
            split[group].append(n)
        order: list[Hashable] = []
        for group in sorted(split):
            self.members[group] = members = in_order(split[group])
            order += [Heading(group), *(() if group in self.folded else members)]
        return order

    def set_order(self, order: list[Hashable]) -> None:
        """Take a new order.

        Qt is told of lines added or removed at the end, and that all changed.
        """
        before, after = len(self.order), len(order)
        if after > before:
            self.beginInsertRows(ROOT, before, after - 1)
            self.order = self.order + order[before:]
            self.endInsertRows()
        elif after < before:
            self.beginRemoveRows(ROOT, after, before - 1)
            self.order = self.order[:after]
            self.endRemoveRows()
        self.order = order
        if order:
            self.dataChanged.emit(self.index(0, 0), self.index(after - 1, len(self.columns) - 1))

    def caption(self, heading: Heading) -> tuple[str, str]:
        """A heading's title and summary."""
        if (group := heading.group) not in self._captions:
            members = [self._listed[n] for n in self._grouped.get(group, ())]
            self._captions[group] = self.describe(group, members) if members else ("", "")
        return self._captions[group]

    def appearance(self, position: int, columns: Sequence[Column[R]]) -> Appearance:
        """Values that change whenever the whole line, or one cell, would be painted differently."""
        if isinstance(key := self.order[position], Heading):
            return (self.caption(key), key.group in self.folded), []
        row, cells = self.rows[key], list[object]()
        texts = [column.text(row) for column in columns]
        for c, text in zip(columns, texts, strict=True):
            bar = c.bar and c.bar(row)
            rest = (c.below and c.below(row), c.icon and c.icon(row), c.tint and c.tint(row))
            cells.append((text, bar and (round(bar[0], 2), bar[1:]), rest))
        # A text that overflows depends on which cells are empty, and is painted in them.
        return [
            text if c.overflows else not text for c, text in zip(columns, texts, strict=True)
        ], cells

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | Qt.AlignmentFlag | None:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole and self.columns[section].right:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return self.columns[section].title if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in _TEXT_ROLES or not index.isValid():
            return None
        key, column = self.order[index.row()], self.columns[index.column()]
        if isinstance(key, Heading):
            text = " ".join(self.caption(key))
        elif (row := self.rows.get(key)) is None:
            return None
        else:
            text = column.text(row)
            if column.below and role == Qt.ItemDataRole.ToolTipRole:
                text = f"{text} · {column.below(row)}"
        return plain_tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text
