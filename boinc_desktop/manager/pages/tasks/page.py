"""The Tasks page, with search, filters and grouping (`clientgui/ViewWork.cpp` in BOINC).

A `TaskView` from the core gets here whole, inside a row of `connection.task_rows`. To show a new
field of it, add a column in `columns` or a property in `properties`.
"""

import time
from collections import Counter
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from ....control.task_status import TaskPhase
from ...context import Context
from ...text.format import duration, number, sentence
from ...text.tasks import phase_name
from ...widgets.basic import Button
from ...widgets.details import ContentOrPlaceholder
from ...widgets.inputs import Chips, Search
from ...widgets.sheet import sheet, toolbar
from ...widgets.table_view import TableView
from ..base import Page
from .columns import Row, columns, origin
from .details import TaskPane
from .failures import Failures

_PHASES = {
    "running": {TaskPhase.RUNNING, TaskPhase.PAUSED},
    "waiting": {TaskPhase.WAITING, TaskPhase.DOWNLOADING},
    "suspended": {TaskPhase.SUSPENDED},
    "finished": {TaskPhase.UPLOADING, TaskPhase.DONE},
    "failed": {TaskPhase.FAILED, TaskPhase.ABORTED},
}
_LEFT, _PHASE = attrgetter("left"), attrgetter("phase")


def totals(rows: list[Row]) -> str:
    if left := sum(map(_LEFT, rows)):
        text = QCoreApplication.translate("Tasks", "%Ln task(s), {time} of work", None, len(rows))
        return text.format(time=duration(left))
    return QCoreApplication.translate("Tasks", "%Ln task(s)", None, len(rows))


class TasksPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.search = Search(self.tr("Search the tasks"))
        self.search.textChanged.connect(self.invalidate)
        self.chips = Chips(self.tr("Which tasks to show"), {})
        self.chips.changed.connect(self.invalidate)
        self._failures = Failures(self)
        shown = columns(self._status)
        self.table = TableView("tasks", self.tr("Tasks"), shown, self.settings, sort="status")
        self.content = ContentOrPlaceholder(self.table, "tasks")
        self.pane = TaskPane(context, self.table, self._failures)
        self._filters = toolbar(self.chips, grow=self.chips)
        body = sheet(self, self._filters, self.content, self.pane)
        self.compose(self.tr("Tasks"), body, self.search, self._view_button(), flush=True)
        self._group(self.settings.get("tasks/grouping", "none"))
        self._make_compact(self.settings.get("tasks/compact", True))

    def _view_button(self) -> Button:
        menu, group = QMenu(self), QActionGroup(self)
        self.groupings = {}
        for key, text in (
            ("none", self.tr("Do not group")),
            ("state", self.tr("Group by status")),
            ("project", self.tr("Group by project")),
            ("app", self.tr("Group by application")),
            ("computer", self.tr("Group by computer")),
            ("all", self.tr("Group by status, project and application")),
        ):
            self.groupings[key] = action = group.addAction(text)
            action.setCheckable(True)
            action.triggered.connect(lambda _=False, key=key: self._choose_grouping(key))
        menu.addActions(group.actions())
        menu.addSeparator()
        self.compact = menu.addAction(self.tr("Compact rows"))
        self.compact.setCheckable(True)
        self.compact.triggered.connect(self._choose_compact)
        self._columns_menu = QMenu(self.tr("Columns"), self)
        self._columns_menu.aboutToShow.connect(lambda: self.table.header.fill(self._columns_menu))
        menu.addMenu(self._columns_menu)
        button = Button(self.tr("View"), icon="down")
        button.setMenu(menu)
        return button

    def _choose_compact(self, compact: bool) -> None:
        self.settings.set("tasks/compact", compact)
        self._make_compact(compact)

    def _make_compact(self, compact: bool) -> None:
        self.compact.setChecked(compact)
        self.table.set_compact(compact)
        for key in ("project", "app"):  # otherwise they are under the task's name
            self.table.withhold(key, not compact)

    def _choose_grouping(self, key: str) -> None:
        self.settings.set("tasks/grouping", key)
        self._group(key)
        self.invalidate()

    def _group(self, key: str) -> None:
        ways: dict[str, tuple[Callable[[Row], Any], Callable[[Any], str]]] = {
            "all": (attrgetter("group"), lambda g: f"{phase_name(g[0])} · {origin(*g[1:])}"),
            "project": (attrgetter("project"), str),
            "app": (attrgetter("project", "task.bd_app"), lambda g: origin(*g)),
            "state": (_PHASE, phase_name),
            "computer": (attrgetter("link.name"), str),
        }
        group_of, title = ways.get(key, (None, str))
        self.groupings[key if group_of else "none"].setChecked(True)
        self.table.group_by(group_of, lambda group, rows: (title(group), totals(rows)))

    def _status(self, row: Row) -> str:
        found = self._failures.of(row) if row.phase == TaskPhase.FAILED else None
        return sentence(found.cause) if found else row.state

    def refresh(self) -> None:
        links = self.fleet.live
        rows = links[0].rows
        if len(links) > 1:
            rows = {}
            for link in links:
                rows |= link.rows
        found = everything = list(rows.values())
        for word in self.search.words:
            found = [row for row in found if word in row.search_text]
        found = self._filter(found)
        in_headings = self.groupings["computer"].isChecked()
        self.table.withhold("computer", in_headings or not self.fleet.several)
        self.table.show_rows(rows if found is everything else {row.key: row for row in found})
        self.content.set_state(bool(found), *self._why_empty(bool(rows)))
        self._filters.setVisible(bool(rows))
        self.pane.setVisible(bool(found))
        self.pane.refresh(totals(found))

    def _filter(self, rows: list[Row]) -> list[Row]:
        """Count the rows for each chip, and keep those of the one that is chosen."""
        now, phases, chosen = time.time(), Counter(map(_PHASE, rows)), self.chips.value
        failed = TaskPhase.FAILED
        self._failures.update([r for r in rows if r.phase is failed] if phases[failed] else ())
        late = [row for row in rows if row.last_start < now]
        counts = {key: sum(phases[phase] for phase in its) for key, its in _PHASES.items()}
        counts |= {"all": len(rows), "late": len(late)}
        texts = {
            "all": self.tr("All {count}"),
            "running": self.tr("Active {count}"),
            "waiting": self.tr("Waiting {count}"),
            "suspended": self.tr("Paused {count}"),
            "finished": self.tr("Finished {count}"),
            "failed": self.tr("Failed {count}"),
            "late": self.tr("At risk {count}"),
        }
        offered = [key for key in texts if counts[key] or key in ("all", chosen)]
        self.chips.set_options({k: texts[k].format(count=number(counts[k])) for k in offered})
        if wanted := _PHASES.get(chosen):
            return [row for row in rows if row.phase in wanted]
        return late if chosen == "late" else rows

    def _why_empty(self, filtered: bool) -> tuple[str, str]:
        if filtered:
            return self.tr("No task matches"), self.tr("Search by name, project or status.")
        if any(link.replica.projects.all for link in self.fleet.live):
            return self.tr("No tasks right now"), self.tr("Home says why.")
        return self.tr("No tasks yet"), self.tr("They arrive once you add a project.")

    def reveal(self, target: str) -> None:
        """`target` is a task's name, a project's URL, or a filter such as "late"."""
        if not self.fleet.live:
            return
        self.search.clear()
        self.chips.set_value("all")
        self.refresh()
        if target in self.chips.buttons:
            self.chips.set_value(target)
            self.refresh()
        else:
            self.table.select([row.key for row in self.table.listed() if target in row.key])
