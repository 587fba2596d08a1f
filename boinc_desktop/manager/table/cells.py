"""Paints the cells of a table."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from .. import icons
from ..theme import CAPTION, XS, M, S, color
from .model import Column, Heading, Index, Rows

_BAR = 6
_LONGEST = 400  # characters, more than any cell has room for
_CUT = Qt.TextElideMode
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


class Cells(QStyledItemDelegate):
    def __init__(self, model: Rows[Any], view: QAbstractItemView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, cell, state = self._model, QRectF(option.rect), option.state
        key = model.order[index.row()]
        heading = isinstance(key, Heading)
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, color("accent_soft"))
        elif heading:
            painter.fillRect(cell, color("canvas"))
        painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), color("line"))
        painter.setFont(option.font)
        if isinstance(key, Heading):
            self._heading(painter, cell, key)
        elif (row := model.rows.get(key)) is not None:
            _cell(painter, cell.adjusted(M, XS, -XS, -XS), model.columns[index.column()], row)

    def _heading(self, painter: QPainter, cell: QRectF, heading: Heading) -> None:
        """Each cell of the line paints its own part of one caption."""
        title, summary = self._model.caption(heading)
        area = QRectF(S, cell.top(), self._view.viewport().width() - S - M, cell.height())
        painter.save()
        painter.setClipRect(cell)
        _write(painter, area, summary, "muted", _RIGHT)
        area.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(summary) - M, 0)
        _mark(painter, area, "right" if heading.group in self._model.folded else "down", "muted")
        bold = painter.font()
        bold.setWeight(QFont.Weight.DemiBold)
        painter.setFont(bold)
        _write(painter, area, title, "text")
        painter.restore()


def _cell(painter: QPainter, area: QRectF, column: Column[Any], row: object) -> None:
    tone, align = column.tone, _RIGHT if column.right else _LEFT
    if column.right:
        area.adjust(0, 0, -S, 0)
    if column.mark and (mark := column.mark(row)):
        _mark(painter, area, *mark)
        tone = mark[1]
    if column.bar:
        _bar(painter, area, *column.bar(row))
    if not (column.below and (below := column.below(row))):
        _write(painter, area, column.text(row), tone, align)
        return
    line, middle = painter.fontMetrics().height(), area.center().y()
    upper = QRectF(area.left(), middle - line, area.width(), line)
    # The names of a batch of tasks or files differ at the end.
    _write(painter, upper, column.text(row), tone, align, _CUT.ElideMiddle)
    small = painter.font()
    small.setPointSizeF(small.pointSizeF() * CAPTION)
    painter.setFont(small)
    _write(painter, upper.translated(0, line + 1), below, "muted", align)


def _write(
    painter: QPainter,
    area: QRectF,
    text: str,
    tone: str,
    align: Qt.AlignmentFlag = _LEFT,
    cut: Qt.TextElideMode = _CUT.ElideRight,
) -> None:
    line = " ".join(text[:_LONGEST].split())
    painter.setPen(color(tone))
    painter.drawText(area, align, painter.fontMetrics().elidedText(line, cut, int(area.width())))


def _mark(painter: QPainter, area: QRectF, icon: str, tone: str) -> None:
    """Draw an icon at the left of `area`, and take its room out of it."""
    side = painter.fontMetrics().height()
    place = QRectF(area.left(), round(area.center().y() - side / 2), side, side)
    icons.draw(painter, icon, place, color(tone))
    area.adjust(side + XS + 2, 0, 0, 0)


def _bar(painter: QPainter, area: QRectF, fraction: float, moving: bool) -> None:
    """Draw a bar at the left of `area`, and take its room out of it."""
    width = max(area.width() - painter.fontMetrics().horizontalAdvance("100 %") - M, 0)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for share, tone in ((1.0, "line"), (min(fraction, 1), "accent" if moving else "faint")):
        if share > 0:
            painter.setBrush(color(tone))
            bar = QRectF(area.left(), area.center().y() - _BAR / 2, width * share, _BAR)
            painter.drawRoundedRect(bar, _BAR / 2, _BAR / 2)
    area.adjust(width + S, 0, 0, 0)
