"""The properties of one task."""

import time
from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from ...control.client import Client
from ...control.phases import progress
from ...control.replica import Key
from ...control.state import full_state
from ...host.catalogue import catalogue
from ..controls import scrolling
from ..phrases import catalogued, listed
from ..task_facts import cpu_time
from ..task_rows import TaskRow
from ..theme import XS
from ..widgets import Line, Pool, column, row
from ..words import HOUR, duration, moment, number, percent, size, tr
from .task_columns import efficiency, memory, since_checkpoint

_PAIR_IN_LINES = 21


class Origins(Struct, frozen=True):
    """What only the core's full state tells of a task."""

    operations: float = 0.0
    keywords: str = ""
    executable: str = ""


def read_origins(core: Client) -> dict[Key, Origins]:
    state, found = full_state(core), {}
    for task in state.tasks:
        workunit = state.workunits.get((task.project_url, task.wu_name))
        version = state.version_of(task)
        programs = (
            [ref.file_name for ref in version.file_refs if ref.main_program] if version else []
        )
        found[task.project_url, task.name] = Origins(
            workunit.rsc_fpops_est if workunit else 0.0,
            _keyword_names(workunit.job_keyword_ids) if workunit else "",
            listed(programs),
        )
    return found


def _keyword_names(ids: str) -> str:
    names = {str(keyword.id): catalogued(keyword.name) for keyword in catalogue().keywords}
    return listed(names.get(each, each) for each in ids.replace(",", " ").split())


def properties(row: TaskRow, origins: Origins) -> list[tuple[str, str]]:
    return [(name, value) for name, value in _properties(row, origins) if value]


def _properties(row: TaskRow, origins: Origins) -> Iterator[tuple[str, str]]:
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
    if origins.operations:
        yield (
            tr("Estimated size"),
            tr("{number} GFLOP").format(number=number(origins.operations / 1e9)),
        )
    yield tr("Keywords"), origins.keywords
    yield tr("Executable"), origins.executable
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


class _Pair(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.value = Line(role="muted"), Line()
        self.setLayout(layout := row(self.name, self.value))
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)


class Properties(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pairs = Pool(_Pair, gap=XS)
        self.setLayout(column(scrolling(column(self._pairs, None))))
        self.setFixedHeight(8 * self.fontMetrics().height())
        self.pairs: list[tuple[str, str]] = []

    def show_pairs(self, pairs: list[tuple[str, str]], width: int) -> None:
        self.pairs = pairs
        columns = max(1, width // (_PAIR_IN_LINES * self.fontMetrics().height()))
        for pair, (name, value) in zip(self._pairs.take(len(pairs), columns), pairs, strict=True):
            pair.name.say(name)
            pair.value.say(value)
