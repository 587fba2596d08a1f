"""The pane under the table of tasks: totals, or the selection with its actions and properties."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu

from ....control.client import Client, TaskAction
from ....control.extensions import for_each_task, suspend_at_checkpoint
from ....control.replica import Key
from ....control.task_status import TaskPhase
from ...actions.desktop import copy
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.base import Question
from ...text.format import duration, sentence
from ...text.tasks import explanation, loss
from ...text.translation import joined
from ...widgets.basic import Button, Line, Paragraph, column, row
from ...widgets.diagnosis import DiagnosisView
from ...widgets.inputs import not_on_stock
from ...widgets.layouts import Pair
from ...widgets.sheet import style_as_foot
from ...widgets.table_view import TableView
from .columns import Row
from .failures import Failures
from .properties import TaskProperties, WorkunitFacts, properties, read_workunit_facts

Command = Callable[[Client, str, str], object]

_LARGE_SELECTION, _AFTER_THE_TABLE_MS = 2000, 50


class TaskPane(QFrame):
    def __init__(self, context: Context, table: TableView[Row], failures: Failures) -> None:
        super().__init__()
        self._context, self._table, self._failures = context, table, failures
        self._totals = ""
        self._facts: dict[CoreLink, dict[Key, WorkunitFacts]] = {}
        self.chosen = Line(role="strong")
        self.why = Paragraph(role="caption")
        self.properties: TaskProperties | None = None  # these two are made when first needed
        self.diagnosis: DiagnosisView | None = None
        self.suspend = self._action(self.tr("Pause"), partial(self._act, _plain("suspend")))
        self.resume = self._action(self.tr("Resume"), partial(self._act, _plain("resume")))
        self.suspend_at_checkpoint = self._action(
            self.tr("Pause at the next checkpoint"), partial(self._act, suspend_at_checkpoint)
        )
        self.graphics = self._action(self.tr("Show graphics"), self._show_graphics)
        self.console = self._action(self.tr("Open the VM console"), self._show_graphics)
        self.output = self._action(self.tr("Show its output"), self._show_output)
        self.copy = self._action(self.tr("Copy"), self._copy, QKeySequence.StandardKey.Copy)
        self.abort = self._action(
            self.tr("Abort…"), self._offer_to_abort, QKeySequence.StandardKey.Delete
        )
        named = (self.output, self.suspend, self.resume)
        self._buttons = {action: Button(action.text()) for action in named}
        self._buttons[self.graphics] = Button.icon_only(self.graphics.text(), "eye")
        for action, button in self._buttons.items():
            button.clicked.connect(action.trigger)
        self.details = Button(self.tr("Details"), "quiet")
        self.details.setCheckable(True)
        self.details.toggled.connect(self._show_selection)
        table.activated.connect(lambda: self.details.setChecked(True))
        menu = QMenu(self, toolTipsVisible=True)
        menu.addActions([self.suspend_at_checkpoint, self.console, self.copy, self.abort])
        self._more = Button.icon_only(self.tr("More actions"), "more")
        self._more.setMenu(menu)
        words = column(None, self.chosen, self.why, None, gap=0)
        top = Pair()
        top.set_layouts(words, buttons := row(self.details, *self._buttons.values(), self._more))
        buttons.addStrut(2 * self.fontMetrics().height() + 2)
        self._column = column(top)
        style_as_foot(self, self._column)
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_THE_TABLE_MS)
        self._soon.timeout.connect(self._show_selection)
        table.selection_changed.connect(self._on_selection_changed)

    def _action(
        self, text: str, work: Callable[[], None], keys: QKeySequence.StandardKey | None = None
    ) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: work())
        if keys:
            action.setShortcut(keys)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._table.addAction(action)
        return action

    def refresh(self, totals: str) -> None:
        self._totals = totals
        self._on_selection_changed()

    def _on_selection_changed(self) -> None:
        """Show the selection. A very large one is summed up only after the table is painted."""
        if self._table.selected_lines() < _LARGE_SELECTION:
            self._show_selection()
        else:
            self.graphics.setEnabled(False)
            self.console.setVisible(False)
            self._soon.start()

    def _show_selection(self) -> None:
        rows = self._table.selected()
        single = rows[0] if len(rows) == 1 else None
        self._enable_actions(rows, single)
        self._show_properties(single if self.details.isChecked() else None)
        self._show_diagnosis(single)
        work = sum(map(attrgetter("elapsed"), rows))
        worked = self.tr("{time} of work done.").format(time=duration(work)) if work >= 1 else ""
        if single:
            self.chosen.set_text(single.task.name)
            why = "" if single.phase > TaskPhase.DONE else explanation(single.task, single.phase)
            self.why.set_text(joined(why, worked).strip())
        elif rows:
            count = len(rows)
            self.chosen.set_text(
                QCoreApplication.translate("Tasks", "%Ln task(s) selected", None, count)
            )
            self.why.set_text(worked)
        else:
            self.chosen.set_text(self._totals)
            self.why.set_text(self.tr("Select tasks to see why they wait, or to act on them."))

    def _enable_actions(self, rows: list[Row], single: Row | None) -> None:
        executing = TaskPhase.RUNNING  # looked up once: there may be ten thousand rows
        running = [row for row in rows if row.phase is executing]
        active = single.task.active_task if single else None
        ours = all(row.link.ours for row in running)
        self.suspend.setEnabled(any(row.unfinished and not row.suspended for row in rows))
        self.resume.setEnabled(
            any(map(attrgetter("suspended"), rows))
            or any(row.task.bd_suspending for row in running)
        )
        self.suspend_at_checkpoint.setEnabled(bool(running) and ours)
        self.suspend_at_checkpoint.setToolTip("" if ours else not_on_stock())
        self.graphics.setEnabled(bool(single and running))
        self.console.setVisible(bool(active and active.remote_desktop_addr))
        self.output.setVisible(bool(single and self._failures.has_output(single)))
        self.copy.setEnabled(bool(rows))
        self.abort.setEnabled(any(row.unfinished for row in rows))
        for action, button in self._buttons.items():
            button.setVisible(action.isEnabled())
        self.details.setVisible(single is not None)
        self._more.setVisible(bool(rows))

    def _show_diagnosis(self, row: Row | None) -> None:
        found = self._failures.of(row) if row else None
        if found and not self.diagnosis:
            self.diagnosis = DiagnosisView(self._context)
            self._column.insertWidget(0, self.diagnosis)
        if self.diagnosis:
            self.diagnosis.setVisible(found is not None)
            if row and found:
                self.diagnosis.show_diagnosis(found, row.phase == TaskPhase.ABORTED)

    def _show_output(self) -> None:
        (row,) = self._table.selected()
        self._context.go("history", row.task.name)

    def _show_properties(self, row: Row | None) -> None:
        if self.properties:
            self.properties.setVisible(row is not None)
        if row is None:
            return
        if not self.properties:
            self.properties = TaskProperties()
            self._column.addWidget(self.properties)
        link, key = row.link, row.key[1:]
        known = self._facts.setdefault(link, {})
        if key not in known:
            known[key] = WorkunitFacts()  # asked for once
            link.read(read_workunit_facts, partial(self._on_facts, link), link.refused.emit)
        self.properties.show_pairs(properties(row, known[key]), self.width())

    def _on_facts(self, link: CoreLink, facts: dict[Key, WorkunitFacts]) -> None:
        self._facts[link] = dict.fromkeys(link.replica.tasks.all, WorkunitFacts()) | facts
        self._show_selection()

    def _copy(self) -> None:
        rows = self._table.selected()
        if len(rows) == 1:
            facts = self._facts.get(rows[0].link, {}).get(rows[0].key[1:], WorkunitFacts())
            pairs = [(self.tr("Task"), rows[0].task.name), *properties(rows[0], facts)]
            if found := self._failures.of(rows[0]):
                pairs.insert(1, (self.tr("Cause"), sentence(found.cause)))
            lines = [f"{name}: {value}" for name, value in pairs]
        else:
            lines = [row.task.name for row in rows]
        copy(self._context, "\n".join(lines))

    def _show_graphics(self) -> None:
        from ...graphics.viewer import show_graphics

        (row,) = self._table.selected()
        show_graphics(self._context, row.link, row.task, self.window())

    def _act(self, command: Command, rows: list[Row] | None = None) -> None:
        keys: dict[CoreLink, list[Key]] = {}
        for each in self._table.selected() if rows is None else rows:
            if each.unfinished:
                keys.setdefault(each.link, []).append(each.key[1:])
        for link, its in keys.items():
            link.send(partial(for_each_task, command=command, keys=its))

    def _offer_to_abort(self) -> None:
        rows = [row for row in self._table.selected() if row.unfinished]

        def abort() -> None:
            # One that finished while the question was open keeps its result.
            latest = (row.link.rows.get(row.key) for row in rows)
            self._act(_plain("abort"), [row for row in latest if row])

        subjects: dict[str, list[str]] = {}
        for each in rows:
            subjects.setdefault(each.link.name, []).append(each.task.name)
        text = self.tr("{loss} This cannot be undone.")
        Question(
            self.window(),
            QCoreApplication.translate("Tasks", "Abort %Ln task(s)?", None, len(rows)),
            text.format(loss=loss([r.task for r in rows])),
            self.tr("Abort"),
            destructive=True,
            subjects=subjects,
        ).then(abort)


def _plain(action: TaskAction) -> Command:
    return lambda core, url, name: core.act_on_task(action, url, name)
