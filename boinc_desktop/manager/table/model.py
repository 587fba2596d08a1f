"""Rows in sorted order, under headings if grouped.

It sorts by itself and paints only what is in view: a proxy model would call into Python for every
comparison, and persistent indexes for every selected cell.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ..widgets import plain_tooltip

R = TypeVar("R")

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Column(Struct, Generic[R], frozen=True):
    """Widths are in lines of text. The column whose width is 0 takes the room that is left."""

    key: str  # under which its place and width are remembered
    title: str
    text: Callable[[R], str]
    rank: Callable[[R], Any] | None = None  # what it sorts by, if not its text
    width: float = 7
    optional: bool = False  # hidden until it is chosen in the header's menu
    spare: bool = False  # the first to give way when the table is narrow
    right: bool = False
    tone: str = "muted"
    below: Callable[[R], str] | None = None  # a second, smaller line
    mark: Callable[[R], tuple[str, str] | None] | None = None  # an icon and a tone
    bar: Callable[[R], tuple[float, bool]] | None = None  # a fraction, and whether it is moving


class Heading(Struct, frozen=True):
    """Stands among the keys for the first line of a group."""

    group: Any


class Rows(QAbstractTableModel, Generic[R]):
    def __init__(self, columns: Sequence[Column[R]], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Mapping[Any, R] = {}
        self.order: list[Hashable] = []
        self.members: dict[Any, list[Hashable]] = {}
        self.folded: set[Any] = set()
        self.sorting: tuple[int, bool] = (-1, False)  # the column, and whether descending
        self.group_of: Callable[[R], Any] | None = None
        self.describe: Callable[[Any, list[R]], tuple[str, str]] = lambda g, _: (str(g), "")
        self._listed: list[R] = []
        self._grouped: dict[Any, list[int]] = {}  # places in `_listed`
        self._captions: dict[Any, tuple[str, str]] = {}

    def arranged(self) -> list[Hashable]:
        """The order that the rows, the sorting and the grouping now call for."""
        (place, descending), keys, rows = self.sorting, list(self.rows), list(self.rows.values())
        ranks: list[Any] = []
        if place >= 0:
            column = self.columns[place]
            ranks = list(map(column.rank or (lambda row: column.text(row).casefold()), rows))

        def in_order(places: Sequence[int]) -> list[Hashable]:
            if ranks:
                places = sorted(places, key=ranks.__getitem__, reverse=descending)
            return [keys[n] for n in places]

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

    def adopt(self, order: list[Hashable]) -> None:
        """Lines are added or removed at the end, and then all of them take their new rows."""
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
        if (group := heading.group) not in self._captions:
            members = [self._listed[n] for n in self._grouped.get(group, ())]
            self._captions[group] = self.describe(group, members) if members else ("", "")
        return self._captions[group]

    def look(self, place: int, columns: Sequence[Column[R]]) -> object:
        """All that decides how a line is painted."""
        if isinstance(key := self.order[place], Heading):
            return self.caption(key), key.group in self.folded
        row = self.rows[key]
        bars = [c.bar(row) for c in columns if c.bar]
        cells = [(c.text(row), c.below and c.below(row), c.mark and c.mark(row)) for c in columns]
        return cells, [(round(fraction, 2), moving) for fraction, moving in bars]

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


_TEXT_ROLES = {Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole}
