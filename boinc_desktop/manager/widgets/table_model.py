"""The model of every table, and the painting of its rows.

A table shows any records, by key, through a list of `Column`. The model sorts and groups them
itself, since a `QSortFilterProxyModel` would call into Python for every comparison and keep a
persistent index for every selected cell. A line of the table is a record or a group's heading.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
)
from PySide6.QtGui import QFont, QPainter

from . import theme
from .basic import plain_tooltip
from .theme import CAPTION, XS, M, S, color

R = TypeVar("R")

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

_TEXT_ROLES = {Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole}

_BAR_HEIGHT = 6
_TITLE = 13  # line heights of width that a heading's title gets before its summary gets any
_LONGEST_TEXT = 400  # characters, more than any cell has room for
_CUT = Qt.TextElideMode
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


class Column(Struct, Generic[R], frozen=True):
    """One column of a table of `R`.

    Its width is in line heights of the font. The column whose width is 0 takes the space left.
    """

    key: str  # under which its place and width are remembered
    title: str
    text: Callable[[R], str]
    sort_key: Callable[[R], Any] | None = None  # the sort key, if it is not the text
    width: float = 7
    optional: bool = False  # hidden until it is chosen in the header's menu
    spare: bool = False  # hidden first when the table is narrow
    right: bool = False
    tone: str = "muted"
    below: Callable[[R], str] | None = None  # a second, smaller line
    icon: Callable[[R], tuple[str, str] | None] | None = None  # an icon and a tone
    bar: Callable[[R], tuple[float, bool]] | None = None  # a fraction, and whether it is moving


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

    def appearance(self, position: int, columns: Sequence[Column[R]]) -> object:
        """A value that changes whenever the line would be painted differently."""
        if isinstance(key := self.order[position], Heading):
            return self.caption(key), key.group in self.folded
        row = self.rows[key]
        bars = [c.bar(row) for c in columns if c.bar]
        cells = [(c.text(row), c.below and c.below(row), c.icon and c.icon(row)) for c in columns]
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


def paint_line(
    painter: QPainter,
    model: TableModel[Any],
    position: int,
    line: QRectF,
    cells: list[tuple[Column[Any], int, int]],
    selected: bool,
) -> None:
    """Paint one line. `cells` has each visible column, with its left edge and its width."""
    key, font = model.order[position], QFont(painter.font())
    if selected or isinstance(key, Heading):
        painter.fillRect(line, color("accent_soft" if selected else "canvas"))
    painter.fillRect(line.adjusted(0, line.height() - 1, 0, 0), color("line"))
    if isinstance(key, Heading):
        _paint_heading(
            painter, line.adjusted(S, 0, -M, 0), *model.caption(key), key.group in model.folded
        )
    elif (row := model.rows.get(key)) is not None:
        for column, left, width in cells:
            area = QRectF(left + M, line.top(), width - M - XS, line.height())
            _paint_cell(painter, area, column, row)
            if column.below:
                painter.setFont(font)
    painter.setFont(font)


def _paint_heading(painter: QPainter, area: QRectF, title: str, summary: str, folded: bool) -> None:
    metrics = painter.fontMetrics()
    taken = metrics.horizontalAdvance(summary) + M
    if area.width() - taken >= min(metrics.horizontalAdvance(title), _TITLE * metrics.height()):
        _paint_text(painter, area, summary, "muted", _RIGHT)
        area.adjust(0, 0, -taken, 0)
    _paint_icon(painter, area, "right" if folded else "down", "muted")
    bold = QFont(painter.font())
    bold.setWeight(QFont.Weight.DemiBold)
    painter.setFont(bold)
    _paint_text(painter, area, title, "text")


def _paint_cell(painter: QPainter, area: QRectF, column: Column[Any], row: object) -> None:
    tone, align = column.tone, _RIGHT if column.right else _LEFT
    if column.right:
        area.adjust(0, 0, -S, 0)
    if column.icon and (icon := column.icon(row)):
        _paint_icon(painter, area, *icon)
        tone = icon[1]
    if column.bar:
        _paint_bar(painter, area, *column.bar(row))
    if not (column.below and (below := column.below(row))):
        _paint_text(painter, area, column.text(row), tone, align)
        return
    line, middle = painter.fontMetrics().height(), area.center().y()
    upper = QRectF(area.left(), middle - line, area.width(), line)
    # Names of tasks and files in one batch differ at the end, so they are cut in the middle.
    text = column.text(row)
    _paint_text(
        painter, upper, text, tone, align, _CUT.ElideRight if " " in text else _CUT.ElideMiddle
    )
    small = QFont(painter.font())
    small.setPointSizeF(small.pointSizeF() * CAPTION)
    painter.setFont(small)
    _paint_text(painter, upper.translated(0, line + 1), below, "muted", align)


def _paint_text(
    painter: QPainter,
    area: QRectF,
    text: str,
    tone: str,
    align: Qt.AlignmentFlag = _LEFT,
    cut: Qt.TextElideMode = _CUT.ElideRight,
) -> None:
    line = " ".join(text[:_LONGEST_TEXT].split())
    painter.setPen(color(tone))
    painter.drawText(area, align, painter.fontMetrics().elidedText(line, cut, int(area.width())))


def _paint_icon(painter: QPainter, area: QRectF, icon: str, tone: str) -> None:
    """Draw an icon at the left of `area`, and take its room out of it."""
    side = painter.fontMetrics().height()
    rect = QRectF(area.left(), round(area.center().y() - side / 2), side, side)
    theme.draw(painter, icon, rect, color(tone))
    area.adjust(side + XS + 2, 0, 0, 0)


def _paint_bar(painter: QPainter, area: QRectF, fraction: float, moving: bool) -> None:
    """Draw a bar at the left of `area`, and take its room out of it."""
    width = max(area.width() - painter.fontMetrics().horizontalAdvance("100 %") - M, 0)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for share, tone in ((1.0, "outline"), (min(fraction, 1), "accent" if moving else "faint")):
        if share > 0:
            painter.setBrush(color(tone))
            painter.setOpacity(0.5 if tone == "outline" else 1)
            bar = QRectF(
                area.left(), area.center().y() - _BAR_HEIGHT / 2, width * share, _BAR_HEIGHT
            )
            painter.drawRoundedRect(bar, _BAR_HEIGHT / 2, _BAR_HEIGHT / 2)
    painter.setOpacity(1)
    area.adjust(width + S, 0, 0, 0)
