"""The rows of the Tasks page. A link makes them off the GUI thread, for the tasks that changed.

A row holds the whole `TaskView`, so a new field of that record needs nothing here: a column or
the details pane reads `row.task.FIELD`. The row's other fields are worked out ahead only because
sorting, grouping or searching would otherwise do it for thousands of rows on the GUI thread.
"""

import functools
from typing import Generic, TypeVar

from msgspec import Struct

from ...control.replica import Replica
from ...control.task_status import TaskPhase, elapsed, is_paused, phase_of
from ...protocol.gui_rpc import TaskView
from ..text.tasks import state_name

Link = TypeVar("Link")  # always `CoreLink`, which imports this module
RowKey = tuple[int, str, str]  # the link's identity, the project's URL and the task's name

_LATER_THAN_ANY_DEADLINE = 1e11


class TaskRow(Struct, Generic[Link], eq=False):
    key: RowKey
    link: Link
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
    search_text: str


TaskRows = dict[RowKey, TaskRow[Link]]


def rows_after(
    link: Link, clock_offset: float, rows: TaskRows[Link], before: Replica, replica: Replica
) -> TaskRows[Link]:
    """The rows for `replica`, given `rows` for the replica `before` it, which stay unchanged."""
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
        row = _row(link, clock_offset, tasks.all[url, name], names.get(url, url), paused)
        rows[row.key] = row
    return rows


def _names(replica: Replica) -> dict[str, str]:
    return {url: replica.project_name(url) for url in replica.projects.all}


@functools.lru_cache(maxsize=1000)
def _group(phase: TaskPhase, project: str, app: str) -> tuple[TaskPhase, str, str]:
    """One object for all of a group's rows, which makes comparing them quick."""
    return phase, project, app


def _row(
    link: Link, clock_offset: float, task: TaskView, project: str, paused: bool
) -> TaskRow[Link]:
    phase = phase_of(task, paused)
    state, unfinished = state_name(task, phase), phase.unfinished
    left = max(task.estimated_cpu_time_remaining, 0.0) if unfinished else 0.0
    due = task.report_deadline - clock_offset
    return TaskRow(
        key=(id(link), task.project_url, task.name),
        link=link,
        task=task,
        project=project,
        phase=phase,
        state=state,
        unfinished=unfinished,
        suspended=unfinished and task.suspended_via_gui,
        left=left,
        elapsed=elapsed(task),
        last_start=due - left if unfinished and task.report_deadline else float("inf"),
        urgency=phase * _LATER_THAN_ANY_DEADLINE + due,
        group=_group(phase, project, task.bd_app),
        search_text=f"{task.name} {task.bd_app} {project} {state}".casefold(),
    )
