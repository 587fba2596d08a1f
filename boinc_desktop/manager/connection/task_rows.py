"""Tasks made ready for listing. A link does this off the GUI thread, for those that changed."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from msgspec import Struct

from ...control.replica import Replica
from ...control.task_status import TaskPhase, elapsed, is_paused, phase_of
from ...protocol.gui_rpc import TaskView
from ..text.tasks import state_name

if TYPE_CHECKING:
    from .link import CoreLink

RowKey = tuple[int, str, str]  # the link's identity, the project's URL and the task's name

_LATER_THAN_ANY_DEADLINE = 1e11


class TaskRow(Struct, eq=False):
    key: RowKey
    link: CoreLink
    task: TaskView
    project: str
    phase: TaskPhase
    state: str
    unfinished: bool
    suspended: bool  # by the volunteer, and unfinished
    left: float
    elapsed: float
    last_start: float  # by this computer's clock: after it, the deadline cannot be met
    urgency: float  # running first, then by deadline
    group: tuple[TaskPhase, str, str]
    words: str  # that a search looks in


TaskRows = dict[RowKey, TaskRow]


def rows_after(link: CoreLink, rows: TaskRows, before: Replica, replica: Replica) -> TaskRows:
    """`rows` are those of `before`, and are left as they are."""
    tasks, paused, names = replica.tasks, is_paused(replica.status), _names(replica)
    touched = [*tasks.added, *tasks.changed]
    if names != _names(before):
        touched = list(tasks.all)
    elif paused != is_paused(before.status):
        touched += [key for key, task in tasks.all.items() if task.active_task]
    if not (touched or tasks.removed):
        return rows
    rows = dict(rows)
    for url, name in tasks.removed:
        del rows[id(link), url, name]
    for url, name in touched:
        row = _row(link, tasks.all[url, name], names.get(url, url), paused)
        rows[row.key] = row
    return rows


def _names(replica: Replica) -> dict[str, str]:
    return {url: replica.project_name(url) for url in replica.projects.all}


@functools.lru_cache(maxsize=1000)
def _group(phase: TaskPhase, project: str, app: str) -> tuple[TaskPhase, str, str]:
    """One object for all of a group's rows, which makes comparing them quick."""
    return phase, project, app


def _row(link: CoreLink, task: TaskView, project: str, paused: bool) -> TaskRow:
    phase = phase_of(task, paused)
    state, unfinished = state_name(task, phase), phase.unfinished
    left = max(task.estimated_cpu_time_remaining, 0.0) if unfinished else 0.0
    due = task.report_deadline - link.clock_offset
    return TaskRow(
        (id(link), task.project_url, task.name),
        link,
        task,
        project,
        phase,
        state,
        unfinished,
        unfinished and task.suspended_via_gui,
        left,
        elapsed(task),
        due - left if unfinished and task.report_deadline else float("inf"),
        phase * _LATER_THAN_ANY_DEADLINE + due,
        _group(phase, project, task.bd_app),
        f"{task.name} {task.bd_app} {project} {state}".casefold(),
    )
