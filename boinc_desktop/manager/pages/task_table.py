"""The model behind Tasks, updated by difference so that selection and scrolling survive.

It sorts and filters by itself: a proxy model would call into Python for every comparison.
"""

import time
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ...control.replica import Key, Replica
from ...protocol.gui import TaskView
from ..task_facts import Phase, is_paused, phase_name, phase_of, progress
from ..widgets import plain_tooltip
from ..words import duration, percent

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

_MASS_REMOVAL = 200  # rows, past which one reset is quicker than a signal for each


class Column(IntEnum):
    TASK = 0
    STATUS = 1
    PROGRESS = 2
    LEFT = 3
    DEADLINE = 4


class TaskTable(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._replica = Replica()
        self._rows: list[Key] = []
        self._row_of: dict[Key, int] = {}
        self._tasks: dict[Key, TaskView] = {}  # of the rows
        self._ranks: dict[Key, tuple[Any, ...]] = {}
        self._paused = False
        self._names: dict[str, str] = {}
        self._words: list[str] = []
        self._column, self._descending = Column.STATUS, False

    def task(self, row: int) -> TaskView:
        return self._tasks[self._rows[row]]

    def phase(self, task: TaskView) -> Phase:
        return phase_of(task, self._paused)

    def origin(self, task: TaskView) -> str:
        project = self._names.get(task.project_url, task.project_url)
        return " · ".join(filter(None, (task.bd_app, project)))

    def at_risk(self, task: TaskView) -> bool:
        finish = time.time() + task.estimated_cpu_time_remaining
        return self.phase(task).unfinished and 0 < task.report_deadline < finish

    def apply(self, replica: Replica) -> None:
        """Move on to the successor of the replica last applied."""
        self._replica, tasks = replica, replica.tasks
        names = {url: replica.project_name(url) for url in replica.projects.all}
        paused = is_paused(replica.status)
        all_affected = (names, paused) != (self._names, self._paused)
        self._names, self._paused = names, paused
        touched = tasks.all if all_affected else (*tasks.added, *tasks.changed)
        self._review([*tasks.removed, *touched])

    def search(self, text: str) -> None:
        """Keep the tasks whose name, app, project or status has every word of `text`."""
        self._words = text.casefold().split()
        self._review(list(self._replica.tasks.all))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column = Column(max(column, 0))
        self._descending = order == Qt.SortOrder.DescendingOrder
        self._ranks = {key: self._rank(task) for key, task in self._tasks.items()}
        self._reorder()

    def _review(self, keys: list[Key]) -> None:
        """Bring the rows of these tasks, present or not, into line with the replica."""
        known = self._replica.tasks.all
        wanted = {key: known[key] for key in keys if key in known and self._matches(known[key])}
        self._remove([key for key in keys if key in self._row_of and key not in wanted])
        if not wanted:
            return
        ranks = {key: self._rank(task) for key, task in wanted.items()}
        moved = any(self._ranks.get(key) != rank for key, rank in ranks.items())
        changed = [self._row_of[key] for key in wanted if key in self._row_of]
        self._ranks |= ranks
        self._tasks |= wanted
        if changed:
            self.dataChanged.emit(
                self.index(min(changed), 0), self.index(max(changed), max(Column))
            )
        if added := [key for key in wanted if key not in self._row_of]:
            first = len(self._rows)
            self.beginInsertRows(ROOT, first, first + len(added) - 1)
            self._rows += added
            self._row_of |= {key: row for row, key in enumerate(added, first)}
            self.endInsertRows()
        if moved:
            self._reorder()

    def _remove(self, keys: list[Key]) -> None:
        if len(keys) > _MASS_REMOVAL:
            self.beginResetModel()
            gone = set(keys)
            self._rows = [key for key in self._rows if key not in gone]
            self.endResetModel()
        else:
            # Highest row first, so that the row numbers still to be removed stay valid.
            for row in sorted((self._row_of[key] for key in keys), reverse=True):
                self.beginRemoveRows(ROOT, row, row)
                del self._rows[row]
                self.endRemoveRows()
        for key in keys:
            del self._tasks[key], self._ranks[key]
        if keys:
            self._row_of = {key: row for row, key in enumerate(self._rows)}

    def _reorder(self) -> None:
        rows = sorted(self._rows, key=self._ranks.__getitem__, reverse=self._descending)
        if rows == self._rows:
            return
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        before, self._rows = self._rows, rows
        self._row_of = {key: row for row, key in enumerate(rows)}
        after = [self.createIndex(self._row_of[before[i.row()]], i.column()) for i in held]
        self.changePersistentIndexList(held, after)
        self.layoutChanged.emit()

    def _matches(self, task: TaskView) -> bool:
        if not self._words:
            return True
        text = f"{task.name} {self.origin(task)} {phase_name(self.phase(task))}".casefold()
        return all(word in text for word in self._words)

    def _rank(self, task: TaskView) -> tuple[Any, ...]:
        match self._column:
            case Column.TASK:
                return (task.name.casefold(), task.project_url)
            case Column.STATUS:
                return (self.phase(task), task.report_deadline, task.name)
            case Column.PROGRESS:
                return (progress(task), task.name)
            case Column.LEFT:
                return (task.estimated_cpu_time_remaining, task.name)
            case Column.DEADLINE:
                return (task.report_deadline, task.name)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        titles = (
            self.tr("Task"),
            self.tr("Status"),
            self.tr("Progress"),
            self.tr("Time left"),
            self.tr("Due in"),
        )
        return titles[section]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in _TEXT_ROLES or not index.isValid():
            return None
        text = self._text(self.task(index.row()), Column(index.column()))
        return plain_tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text

    def _text(self, task: TaskView, column: Column) -> str:
        match column:
            case Column.TASK:
                return task.name
            case Column.STATUS:
                return phase_name(self.phase(task))
            case Column.PROGRESS:
                return percent(progress(task))
            case Column.LEFT:
                left = task.estimated_cpu_time_remaining
                return duration(left) if self.phase(task).unfinished else ""
            case Column.DEADLINE:
                spare = task.report_deadline - time.time()
                if spare < 0:
                    return self.tr("Overdue") if task.report_deadline else ""
                return duration(spare)


_TEXT_ROLES = {Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole}
