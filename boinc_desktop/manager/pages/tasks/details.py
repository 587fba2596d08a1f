"""The pane under the table of tasks: totals, or the selection with its actions and properties."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ....control.client import Client, TaskAction
from ....control.connection import elements
from ....control.errors import Refused
from ....control.replica import Key
from ....control.state import full_state
from ....control.task_status import TaskPhase, progress
from ....host.catalogue import catalogue
from ...actions.desktop import copy
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.base import Question
from ...text.format import HOUR, duration, moment, number, percent, size, tr
from ...text.tasks import cpu_time, explanation, loss
from ...text.translation import catalogued, joined, listed
from ...widgets.basic import Button, Line, Paragraph, Pool, column, row
from ...widgets.inputs import not_on_stock, scrolling
from ...widgets.table_view import TableView
from ...widgets.theme import XS, M
from .columns import Row, efficiency, memory, since_checkpoint

_PROPERTY_WIDTH_IN_LINES = 21

Command = Callable[[Client, str, str], object]

_LARGE_SELECTION, _AFTER_THE_TABLE_MS = 2000, 50


class WorkunitFacts(Struct, frozen=True):
    """The properties of a task that are in its workunit and app version, so need `get_state`."""

    operations: float = 0.0
    keywords: str = ""
    executable: str = ""


def read_workunit_facts(core: Client) -> dict[Key, WorkunitFacts]:
    state, found = full_state(core), {}
    for task in state.tasks:
        workunit = state.workunits.get((task.project_url, task.wu_name))
        version = state.version_of(task)
        programs = (
            [ref.file_name for ref in version.file_refs if ref.main_program] if version else []
        )
        found[task.project_url, task.name] = WorkunitFacts(
            workunit.rsc_fpops_est if workunit else 0.0,
            _keyword_names(workunit.job_keyword_ids) if workunit else "",
            listed(programs),
        )
    return found


def _keyword_names(ids: str) -> str:
    names = {str(keyword.id): catalogued(keyword.name) for keyword in catalogue().keywords}
    return listed(names.get(each, each) for each in ids.replace(",", " ").split())


def properties(row: Row, facts: WorkunitFacts) -> list[tuple[str, str]]:
    """A task's properties, each as a name and a value, without the empty ones."""
    return [(name, value) for name, value in _properties(row, facts) if value]


def _properties(row: Row, facts: WorkunitFacts) -> Iterator[tuple[str, str]]:
    task, now, offset = row.task, time.time(), row.link.clock_offset
    yield tr("Project"), row.project
    yield tr("Application"), f"{task.bd_app} {task.version_num / 100:.2f}".strip()
    yield tr("State"), row.state
    yield tr("Work unit"), task.wu_name
    for name, when in (
        (tr("Received"), task.received_time),
        (tr("Deadline"), task.report_deadline),
    ):
        yield name, moment(when - offset, now) if when else ""
    yield tr("Resources"), task.resources or tr("1 CPU")
    yield tr("Plan class"), task.plan_class
    if facts.operations:
        yield (
            tr("Estimated size"),
            tr("{number} GFLOP").format(number=number(facts.operations / 1e9)),
        )
    yield tr("Keywords"), facts.keywords
    yield tr("Executable"), facts.executable
    yield tr("Time left"), duration(row.left) if row.unfinished else ""
    if row.elapsed:
        yield tr("Elapsed"), duration(row.elapsed)
        yield tr("CPU time"), duration(cpu_time(task))
        yield tr("Efficiency"), percent(efficiency(row))
    if active := task.active_task:
        rate = number(100 * progress(task) * HOUR / max(row.elapsed, 1), 1)
        yield tr("Progress rate"), tr("{number}% an hour").format(number=rate)
        yield tr("Since checkpoint"), duration(since_checkpoint(row))
        yield tr("Memory"), size(memory(row))
        yield tr("Virtual memory"), size(active.swap_size)
        yield tr("Slot"), str(active.slot)
        yield tr("Process ID"), str(active.pid or "")
        yield tr("VM console"), active.remote_desktop_addr
    yield tr("Exit status"), str(task.exit_status or "")


class _PropertyRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.value = Line(role="muted"), Line()
        self.setLayout(layout := row(self.name, self.value))
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)


class TaskProperties(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pairs = Pool(_PropertyRow, gap=XS)
        self.setLayout(column(scrolling(column(self._pairs, None))))
        self.setFixedHeight(8 * self.fontMetrics().height())
        self.pairs: list[tuple[str, str]] = []

    def show_pairs(self, pairs: list[tuple[str, str]], width: int) -> None:
        self.pairs = pairs
        columns = max(1, width // (_PROPERTY_WIDTH_IN_LINES * self.fontMetrics().height()))
        for pair, (name, value) in zip(
            self._pairs.set_count(len(pairs), columns), pairs, strict=True
        ):
            pair.name.set_text(name)
            pair.value.set_text(value)


class TaskPane(QWidget):
    def __init__(self, context: Context, table: TableView[Row]) -> None:
        super().__init__()
        self._context, self._table = context, table
        self._totals = ""
        self._facts: dict[CoreLink, dict[Key, WorkunitFacts]] = {}
        self.chosen = Line(role="strong")
        self.why = Paragraph(role="caption")
        self.properties = TaskProperties()
        self.suspend = self._action(self.tr("Suspend"), partial(self._act, _plain("suspend")))
        self.resume = self._action(self.tr("Resume"), partial(self._act, _plain("resume")))
        self.suspend_at_checkpoint = self._action(
            self.tr("Suspend at the next checkpoint"), partial(self._act, _at_checkpoint)
        )
        self.graphics = self._action(self.tr("Show graphics"), self._show_graphics)
        self.console = self._action(self.tr("Open the VM console"), self._show_graphics)
        self.copy = self._action(self.tr("Copy"), self._copy, QKeySequence.StandardKey.Copy)
        self.abort = self._action(
            self.tr("Abort…"), self._offer_to_abort, QKeySequence.StandardKey.Delete
        )
        self._buttons = {action: Button(action.text()) for action in (self.suspend, self.resume)}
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
        words = column(None, self.chosen, self.why, None, gap=2)
        top = row(words, self.details, *self._buttons.values(), self._more, grow=words)
        top.addStrut(2 * self.fontMetrics().height() + M)
        self.setLayout(column(top, self.properties, gap=M))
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
        work = sum(map(attrgetter("elapsed"), rows))
        worked = self.tr("{time} of work done.").format(time=duration(work)) if work >= 1 else ""
        if single:
            self.chosen.set_text(single.task.name)
            self.why.set_text(joined(explanation(single.task, single.phase), worked).strip())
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
        self.copy.setEnabled(bool(rows))
        self.abort.setEnabled(any(row.unfinished for row in rows))
        for action, button in self._buttons.items():
            button.setVisible(action.isEnabled())
        self.details.setVisible(single is not None)
        self._more.setVisible(bool(rows))

    def _show_properties(self, row: Row | None) -> None:
        self.properties.setVisible(row is not None)
        if row is None:
            return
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
            link.send(partial(_for_each, command=command, keys=its))

    def _offer_to_abort(self) -> None:
        rows = [row for row in self._table.selected() if row.unfinished]

        def abort() -> None:
            # One that finished while the question was open keeps its result.
            latest = (row.link.rows.get(row.key) for row in rows)
            self._act(_plain("abort"), [row for row in latest if row])

        text = self.tr("{loss} This cannot be undone.")
        Question(
            self.window(),
            QCoreApplication.translate("Tasks", "Abort %Ln task(s)?", None, len(rows)),
            text.format(loss=loss([r.task for r in rows])),
            self.tr("Abort"),
            destructive=True,
        ).then(abort)


def _plain(action: TaskAction) -> Command:
    return lambda core, url, name: core.act_on_task(action, url, name)


def _at_checkpoint(core: Client, url: str, name: str) -> None:
    core.call("bd_suspend_at_checkpoint", elements(project_url=url, name=name))


def _for_each(core: Client, command: Command, keys: list[Key]) -> None:
    """Run `command` on every task, and then raise the first refusal.

    One task may have just ended, which must not stop the command for the rest.
    """
    refusal = None
    for key in keys:
        try:
            command(core, *key)
        except Refused as error:
            refusal = refusal or error
    if refusal:
        raise refusal
