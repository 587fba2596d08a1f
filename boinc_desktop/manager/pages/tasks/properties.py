"""A task's properties, and the list of them that unfolds under the table."""

import time
from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from ....control.client import Client
from ....control.replica import Key
from ....control.state import full_state
from ....control.task_status import progress
from ....host.catalogue import catalogue
from ...text.format import HOUR, duration, moment, number, percent, size, tr
from ...text.tasks import cpu_time, progress_figure
from ...text.translation import catalogued, listed
from ...widgets.basic import Line, Pool, column, row
from ...widgets.inputs import scrolling
from ...widgets.theme import XS
from .columns import Row, efficiency, memory, since_checkpoint

_PROPERTY_WIDTH_IN_LINES = 18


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
    yield tr("Status"), row.state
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
        yield tr("Progress"), progress_figure(task)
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
