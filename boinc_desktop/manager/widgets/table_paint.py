"""Paints the lines of a table: a group's heading, or a record's cells with their icons and bars."""

from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from . import theme
from .table_model import Column, Heading, TableModel
from .theme import CAPTION, XS, M, S, color

Cell = tuple[Column[Any], int, int]  # a visible column, with its left edge and its width

_BAR_HEIGHT = 6
_TITLE = 13  # line heights of width that a heading's title gets before its summary gets any
_LONGEST_TEXT = 400  # characters, more than any cell has room for
_CUT = Qt.TextElideMode
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


def paint_line(
    painter: QPainter,
    model: TableModel[Any],
    position: int,
    line: QRectF,
    cells: list[Cell],
    selected: bool,
    dirty: QRect,
) -> None:
    """Paint one line. `cells` are in the order shown, and those outside `dirty` are left out."""
    key, font = model.order[position], QFont(painter.font())
    if selected or isinstance(key, Heading):
        painter.fillRect(line, color("accent_soft" if selected else "line"))
    elif model.compact and position % 2:
        painter.fillRect(line, color("stripe"))
    if not model.compact:
        painter.fillRect(line.adjusted(0, line.height() - 1, 0, 0), color("line"))
    if isinstance(key, Heading):
        _paint_heading(
            painter, line.adjusted(M, 0, -M, 0), *model.caption(key), key.group in model.folded
        )
        painter.setFont(font)
    elif (row := model.rows.get(key)) is not None:
        texts = [column.text(row) for column, _, _ in cells]
        for n, (column, left, width) in enumerate(cells):
            for after in range(n + 1, len(cells)) if column.overflows else ():
                if texts[after]:
                    break
                width += cells[after][2]
            if left - M > dirty.right() or left + width < dirty.left():
                continue
            area = QRectF(left + M, line.top(), width - M - XS, line.height())
            below = column.below(row) if column.below and not model.compact else ""
            _paint_cell(painter, area, column, row, texts[n], below)
            if below:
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


def _paint_cell(
    painter: QPainter, area: QRectF, column: Column[Any], row: object, text: str, below: str
) -> None:
    tone, align = column.tone, _RIGHT if column.right else _LEFT
    if column.right:
        area.adjust(0, 0, -S, 0)
    if column.icon and (icon := column.icon(row)):
        if column.right:  # the icon stays next to the text
            metrics = painter.fontMetrics()
            needed = metrics.horizontalAdvance(text) + theme.em(metrics) + S
            area.setLeft(max(area.left() - S, area.right() - needed))
        _paint_icon(painter, area, *icon)
        tone = icon[1]
    if column.tint:
        tone = column.tint(row)
    if column.bar and (bar := column.bar(row)):
        _paint_bar(painter, area, column.widest, *bar)
    if not below:
        _paint_text(painter, area, text, tone, align)
        return
    line, middle = painter.fontMetrics().height(), area.center().y()
    upper = QRectF(area.left(), middle - line, area.width(), line)
    _paint_text(painter, upper, text, tone, align)
    small = QFont(painter.font())
    small.setPointSizeF(small.pointSizeF() * CAPTION)
    painter.setFont(small)
    _paint_text(painter, upper.translated(0, line + 1), below, "muted", align)


def _paint_text(
    painter: QPainter, area: QRectF, text: str, tone: str, align: Qt.AlignmentFlag = _LEFT
) -> None:
    if line := " ".join(text[:_LONGEST_TEXT].split()):
        # Names of tasks and files in one batch differ at the end, so they are cut in the middle.
        cut = _CUT.ElideMiddle if "_" in line and " " not in line else _CUT.ElideRight
        shown = painter.fontMetrics().elidedText(line, cut, int(area.width()))
        painter.setPen(color(tone))
        painter.drawText(area, align, shown)


def _paint_icon(painter: QPainter, area: QRectF, icon: str, tone: str) -> None:
    """Draw an icon at the left of `area`, and take its room out of it."""
    side = theme.em(painter.fontMetrics())
    rect = QRectF(area.left(), round(area.center().y() - side / 2), side, side)
    theme.draw(painter, icon, rect, color(tone))
    area.adjust(side + XS + 2, 0, 0, 0)


def _paint_bar(
    painter: QPainter,
    area: QRectF,
    widest: str,
    fraction: float,
    moving: bool,
    estimated: bool = False,
) -> None:
    """Draw a bar at the left of `area`, and take its room out of it. An estimate's is hollow."""
    width = max(area.width() - painter.fontMetrics().horizontalAdvance(widest) - S - 2, 0)
    track = QRectF(area.left(), round(area.center().y() - _BAR_HEIGHT / 2), width, _BAR_HEIGHT)
    done, radius = QRectF(track), _BAR_HEIGHT / 2
    done.setWidth(min(max(width * fraction, _BAR_HEIGHT), width))
    tint = color("accent" if moving else "faint")
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setOpacity(0.5)
    painter.setBrush(color("outline"))
    painter.drawRoundedRect(track, radius, radius)
    painter.setOpacity(1)
    painter.setBrush(color("surface") if estimated else tint)
    if estimated:
        painter.setPen(tint)
        done.adjust(0.5, 0.5, -0.5, -0.5)
    if fraction > 0:
        painter.drawRoundedRect(done, radius, radius)
    area.adjust(width + S, 0, 0, 0)
