"""The columns of the Tasks page. To add one, add a `Column` to `columns`."""

import time
from collections.abc import Callable
from operator import attrgetter

from ....control.task_status import TaskPhase, progress
from ....protocol.gui_rpc import ActiveTaskView
from ...connection.link import CoreLink
from ...connection.task_rows import TaskRow
from ...text.format import duration, moment, percent, size, tr
from ...text.tasks import cpu_time
from ...widgets.table_model import Column

Row = TaskRow[CoreLink]

_ICONS = {
    TaskPhase.RUNNING: ("pulse", "accent"),
    TaskPhase.PAUSED: ("pause", "muted"),
    TaskPhase.WAITING: ("clock", "muted"),
    TaskPhase.SUSPENDED: ("pause", "warning"),
    TaskPhase.DOWNLOADING: ("transfer", "muted"),
    TaskPhase.UPLOADING: ("transfer", "muted"),
    TaskPhase.DONE: ("check", "accent"),
    TaskPhase.FAILED: ("alert", "danger"),
    TaskPhase.ABORTED: ("cross", "muted"),
}
_NOT_STARTED = ActiveTaskView()


def origin(project: str, app: str) -> str:
    return " · ".join(filter(None, (app, project)))


def since_checkpoint(row: Row) -> float:
    """The CPU seconds that would be lost if the task restarted now."""
    active = row.task.active_task or _NOT_STARTED
    return max(active.current_cpu_time - active.checkpoint_cpu_time, 0.0)


def memory(row: Row) -> float:
    return (row.task.active_task or _NOT_STARTED).working_set_size_smoothed


def efficiency(row: Row) -> float:
    """How much of the processor time set aside for the task it has used."""
    allotted = row.elapsed * row.task.bd_cpus
    return cpu_time(row.task) / allotted if allotted >= 1 else 0.0


def _due(row: Row) -> str:
    spare = row.task.report_deadline - row.link.now()
    if spare < 0:
        return tr("Overdue") if row.task.report_deadline else ""
    return duration(spare)


def _finish(row: Row) -> str:
    now = time.time()
    return moment(now + row.left, now) if row.phase == TaskPhase.RUNNING else ""


def _margin(row: Row) -> str:
    if row.last_start == float("inf"):
        return ""
    margin = row.last_start - time.time()
    return duration(margin) if margin >= 0 else tr("{time} late").format(time=duration(-margin))


def _figure(
    key: str, title: str, value: Callable[[Row], float], words: Callable[[float], str]
) -> Column[Row]:
    """An optional column for a number, which is blank while the number is 0."""
    return Column(key, title, lambda r: words(v) if (v := value(r)) else "", value, optional=True)


def columns() -> list[Column[Row]]:
    deadline, left = attrgetter("task.report_deadline"), attrgetter("left")
    project, app = attrgetter("project"), attrgetter("task.bd_app")
    name, computer = attrgetter("task.name"), attrgetter("link.name")
    return [
        Column(
            "task",
            tr("Task"),
            name,
            name,
            width=0,
            tone="text",
            below=lambda r: origin(r.project, r.task.bd_app),
        ),
        Column("computer", tr("Computer"), computer, computer, width=7.5),
        Column("project", tr("Project"), project, project, width=9, optional=True),
        Column("app", tr("Application"), app, app, width=9, optional=True),
        Column(
            "status",
            tr("Status"),
            attrgetter("state"),
            attrgetter("urgency"),
            width=10,
            icon=lambda r: _ICONS[r.phase],
        ),
        Column(
            "progress",
            tr("Progress"),
            lambda r: percent(progress(r.task)),
            lambda r: progress(r.task) if r.elapsed or not r.unfinished else 0.0,
            width=7,
            spare=True,
            bar=lambda r: (progress(r.task), r.phase == TaskPhase.RUNNING),
        ),
        _figure("elapsed", tr("Elapsed"), attrgetter("elapsed"), duration),
        Column(
            "left",
            tr("Time left"),
            lambda r: duration(r.left) if r.unfinished else "",
            left,
            width=6.5,
            spare=True,
        ),
        Column(
            "deadline",
            tr("Due in"),
            _due,
            deadline,
            width=6,
            icon=lambda r: ("alert", "warning") if r.last_start < time.time() else None,
        ),
        Column("finish", tr("Ends at"), _finish, left, width=9, optional=True),
        Column("margin", tr("Time to spare"), _margin, attrgetter("last_start"), 8, optional=True),
        _figure("cpu", tr("CPU time"), lambda r: cpu_time(r.task), duration),
        _figure("efficiency", tr("Efficiency"), efficiency, percent),
        _figure("memory", tr("Memory"), memory, size),
        _figure("checkpoint", tr("Since checkpoint"), since_checkpoint, duration),
    ]
