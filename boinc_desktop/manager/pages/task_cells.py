"""Paints the cells of the task table."""

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from .. import icons
from ..task_facts import Phase, progress
from ..theme import CAPTION, XS, M, S, color
from .task_table import Column, Index, TaskTable

_MARKS = {
    Phase.RUNNING: ("pulse", "accent"),
    Phase.PAUSED: ("pause", "muted"),
    Phase.WAITING: ("clock", "muted"),
    Phase.SUSPENDED: ("pause", "warning"),
    Phase.DOWNLOADING: ("transfer", "muted"),
    Phase.UPLOADING: ("transfer", "muted"),
    Phase.DONE: ("check", "accent"),
    Phase.FAILED: ("alert", "danger"),
    Phase.ABORTED: ("cross", "muted"),
}
_BAR = 6
_CUT = Qt.TextElideMode


class TaskCells(QStyledItemDelegate):
    def __init__(self, table: TaskTable, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, cell = self._table, QRectF(option.rect)
        task, text = table.task(index.row()), table.data(index) or ""
        painter.save()
        painter.setFont(option.font)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, color("accent_soft"))
        painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), color("line"))
        area = cell.adjusted(M, S, -XS, -S)
        match index.column():
            case Column.TASK:
                half = area.height() / 2
                # The names of a batch of tasks differ at the end.
                _write(painter, area.adjusted(0, 0, 0, -half), text, "text", _CUT.ElideMiddle)
                small = QFont(option.font)
                small.setPointSizeF(small.pointSizeF() * CAPTION)
                painter.setFont(small)
                _write(painter, area.adjusted(0, half, 0, 0), table.origin(task), "muted")
            case Column.STATUS:
                _mark(painter, area, text, *_MARKS[table.phase(task)])
            case Column.PROGRESS:
                _bar(painter, area, text, progress(task), table.phase(task) == Phase.RUNNING)
            case Column.DEADLINE if table.at_risk(task):
                _mark(painter, area, text, "alert", "warning")
            case _:
                _write(painter, area, text, "muted")
        painter.restore()


def _write(
    painter: QPainter, area: QRectF, text: str, tone: str, cut: Qt.TextElideMode = _CUT.ElideRight
) -> None:
    line = " ".join(text.split())
    shown = painter.fontMetrics().elidedText(line, cut, int(area.width()))
    painter.setPen(color(tone))
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, shown)


def _mark(painter: QPainter, area: QRectF, text: str, icon: str, tone: str) -> None:
    side = painter.fontMetrics().height()
    place = QRectF(area.left(), area.center().y() - side / 2, side, side)
    icons.draw(painter, icon, place, color(tone))
    _write(painter, area.adjusted(side + XS, 0, 0, 0), text, tone)


def _bar(painter: QPainter, area: QRectF, text: str, fraction: float, live: bool) -> None:
    width = area.width() - painter.fontMetrics().horizontalAdvance("100 %") - M
    _write(painter, area.adjusted(width + S, 0, 0, 0), text, "muted")
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for share, tone in ((1.0, "line"), (fraction, "accent" if live else "faint")):
        painter.setBrush(color(tone))
        bar = QRectF(area.left(), area.center().y() - _BAR / 2, width * share, _BAR)
        painter.drawRoundedRect(bar, _BAR / 2, _BAR / 2)
