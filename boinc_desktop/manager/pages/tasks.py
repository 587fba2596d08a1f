"""Tasks: every task in hand, with search, sorting and actions on a selection."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QStackedWidget, QTableView, QWidget

from ...control.client import Client, TaskAction
from ...control.replica import Replica, Rows
from ...protocol.gui import TaskView
from ..context import Context
from ..dialogs.question import Question
from ..icons import icon
from ..task_facts import elapsed, explanation, loss
from ..theme import XL, XS, L, S
from ..widgets import Button, EmptyState, Label, Line, column, panel, row
from ..words import duration, task_count
from .task_cells import TaskCells
from .task_table import Column, TaskTable

_WIDTHS_IN_LINES = {Column.STATUS: 8, Column.PROGRESS: 8, Column.LEFT: 6.5, Column.DEADLINE: 7}
_NARROW_IN_LINES = 46  # below this, the time left gives way to the names


class TasksPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._link = link = context.fleet.first
        self.table = TaskTable(self)
        self.search = QLineEdit(placeholderText=self.tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search tasks"))
        self.search.addAction(icon("search", "faint"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self.table.search)
        self.search.textChanged.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.view = self._build_view()
        self.empty = EmptyState("tasks")
        self._body = QStackedWidget()
        self._body.addWidget(self.view)
        self._body.addWidget(self.empty)

        self.totals = Line(role="muted")
        self.chosen = Line(role="strong")
        self.why = Label(role="caption")
        self.suspend = self._button(
            self.tr("Suspend"), lambda: self._act("suspend", self._selection())
        )
        self.resume = self._button(
            self.tr("Resume"), lambda: self._act("resume", self._selection())
        )
        self.abort = self._button(self.tr("Abort…"), self._offer_to_abort)
        words = column(self.chosen, self.why, gap=2)
        titles = column(Label(self.tr("Tasks"), "display"), self.totals, gap=2)
        card = panel(column(self._body, margin=XS), "card")
        self._actions = panel(row(words, self.suspend, self.resume, self.abort, grow=words))
        top = row(titles, self.search, grow=titles)
        self.setLayout(column(top, card, self._actions, gap=L, margin=XL, grow=card))

        self.view.selectionModel().selectionChanged.connect(self._show_selection)
        self.table.apply(
            Replica(
                link.replica.status,
                link.replica.projects,
                Rows(link.replica.tasks.all, tuple(link.replica.tasks.all)),
            )
        )
        link.updated.connect(self._update)
        link.state_changed.connect(self._refresh)

    def _build_view(self) -> QTableView:
        view = QTableView(showGrid=False, wordWrap=False)
        view.setTabKeyNavigation(False)
        view.setAccessibleName(self.tr("Tasks"))
        view.setModel(self.table)
        view.setItemDelegate(TaskCells(self.table, view))
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.sortByColumn(Column.STATUS, Qt.SortOrder.AscendingOrder)
        view.setSortingEnabled(True)
        line = self.fontMetrics().height()
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(2 * (line + S) + XS)
        header = view.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(5 * line)
        header.setSectionResizeMode(Column.TASK, QHeaderView.ResizeMode.Stretch)
        for place, width in _WIDTHS_IN_LINES.items():
            header.resizeSection(place, round(width * line))
        return view

    def _button(self, text: str, action: Callable[[], None]) -> Button:
        button = Button(text)
        button.clicked.connect(action)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < _NARROW_IN_LINES * self.fontMetrics().height()
        self.view.setColumnHidden(Column.LEFT, narrow)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _update(self) -> None:
        self.table.apply(self._link.replica)
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        link, listed = self._link, self.table.rowCount()
        tasks = link.replica.tasks.all.values()
        left = sum(task.estimated_cpu_time_remaining for task in tasks)
        totals = self.tr("{tasks}, about {time} of work").format(
            tasks=task_count(len(tasks)), time=duration(left)
        )
        self.totals.say(totals if tasks and link.connected else "")
        if not link.connected:
            title, text = self.tr("Not connected"), ""
        elif tasks:
            title, text = self.tr("No task matches"), self.tr("Search by name, project or status.")
        elif link.replica.projects.all:
            title, text = self.tr("No tasks right now"), self.tr("Home says what the wait is for.")
        else:
            title, text = self.tr("No tasks yet"), self.tr("They arrive once you add a project.")
        self.empty.title.say(title)
        self.empty.text.say(text)
        listing = bool(listed) and link.connected
        self._body.setCurrentWidget(self.view if listing else self.empty)
        self._actions.setVisible(listing)
        self._show_selection()

    def _selection(self) -> list[TaskView]:
        spans = self.view.selectionModel().selection()
        rows = {row for span in spans.toList() for row in range(span.top(), span.bottom() + 1)}
        return [self.table.task(row) for row in sorted(rows)]

    def _unfinished(self, tasks: list[TaskView]) -> list[TaskView]:
        return [task for task in tasks if self.table.phase(task).unfinished]

    def _show_selection(self) -> None:
        tasks = self._selection()
        unfinished = self._unfinished(tasks)
        self.suspend.setEnabled(any(not task.suspended_via_gui for task in unfinished))
        self.resume.setEnabled(any(task.suspended_via_gui for task in unfinished))
        self.abort.setEnabled(bool(unfinished))
        if not tasks:
            self.chosen.say("")
            self.why.say(self.tr("Select tasks to see more or to act on them."))
            return
        work = sum(map(elapsed, tasks))
        worked = self.tr("{time} of work done.").format(time=duration(work)) if work >= 1 else ""
        if len(tasks) == 1:
            self.chosen.say(tasks[0].name)
            self.why.say(f"{explanation(tasks[0], self.table.phase(tasks[0]))} {worked}".strip())
        else:
            self.chosen.say(self.tr("{tasks} selected").format(tasks=task_count(len(tasks))))
            self.why.say(worked)

    def _act(self, action: TaskAction, tasks: list[TaskView]) -> None:
        keys = [(task.project_url, task.name) for task in self._unfinished(tasks)]

        def act(core: Client) -> None:
            for key in keys:
                core.act_on_task(action, *key)

        self._link.send(act)

    def _offer_to_abort(self) -> None:
        tasks = self._unfinished(self._selection())

        def abort() -> None:
            # One that finished while the question was open keeps its result.
            latest = self._link.replica.tasks.all
            keys = ((task.project_url, task.name) for task in tasks)
            self._act("abort", [latest[key] for key in keys if key in latest])

        Question(
            self.window(),
            self.tr("Abort {tasks}?").format(tasks=task_count(len(tasks))),
            self.tr("{loss} This cannot be undone.").format(loss=loss(tasks)),
            self.tr("Abort"),
            destructive=True,
        ).then(abort)
