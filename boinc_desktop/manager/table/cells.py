"""Paints the lines of a table."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from .. import icons
from ..theme import CAPTION, XS, M, S, color
from .model import Column, Heading, Rows

_BAR = 6
_TITLE = 13  # lines of text that a heading's title keeps before its summary has any
_LONGEST = 400  # characters, more than any cell has room for
_CUT = Qt.TextElideMode
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


def paint_line(
    painter: QPainter,
    model: Rows[Any],
    place: int,
    line: QRectF,
    cells: list[tuple[Column[Any], int, int]],
    selected: bool,
) -> None:
    """`cells` has each column that is in view, with its left edge and its width."""
    key, font = model.order[place], QFont(painter.font())
    if selected or isinstance(key, Heading):
        painter.fillRect(line, color("accent_soft" if selected else "canvas"))
    painter.fillRect(line.adjusted(0, line.height() - 1, 0, 0), color("line"))
    if isinstance(key, Heading):
        _heading(
            painter, line.adjusted(S, 0, -M, 0), *model.caption(key), key.group in model.folded
        )
    elif (row := model.rows.get(key)) is not None:
        for column, left, width in cells:
            area = QRectF(left + M, line.top(), width - M - XS, line.height())
            _cell(painter, area, column, row)
            if column.below:
                painter.setFont(font)
    painter.setFont(font)


def _heading(painter: QPainter, area: QRectF, title: str, summary: str, folded: bool) -> None:
    metrics = painter.fontMetrics()
    taken = metrics.horizontalAdvance(summary) + M
    if area.width() - taken >= min(metrics.horizontalAdvance(title), _TITLE * metrics.height()):
        _write(painter, area, summary, "muted", _RIGHT)
        area.adjust(0, 0, -taken, 0)
    _mark(painter, area, "right" if folded else "down", "muted")
    bold = QFont(painter.font())
    bold.setWeight(QFont.Weight.DemiBold)
    painter.setFont(bold)
    _write(painter, area, title, "text")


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
    text = column.text(row)
    _write(painter, upper, text, tone, align, _CUT.ElideRight if " " in text else _CUT.ElideMiddle)
    small = QFont(painter.font())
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
    for share, tone in ((1.0, "outline"), (min(fraction, 1), "accent" if moving else "faint")):
        if share > 0:
            painter.setBrush(color(tone))
            painter.setOpacity(0.5 if tone == "outline" else 1)
            bar = QRectF(area.left(), area.center().y() - _BAR / 2, width * share, _BAR)
            painter.drawRoundedRect(bar, _BAR / 2, _BAR / 2)
    painter.setOpacity(1)
    area.adjust(width + S, 0, 0, 0)
