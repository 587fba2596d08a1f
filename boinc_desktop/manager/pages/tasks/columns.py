"""The columns of the Tasks page. To add one, add a `Column` to `columns`."""

import time
from collections.abc import Callable
from operator import attrgetter

from ....control.task_status import TaskPhase, progress
from ....protocol.gui_rpc import ActiveTaskView
from ...connection.link import CoreLink
from ...connection.task_rows import TaskRow
from ...text.format import day_and_time, duration, moment, percent, size, tr
from ...text.tasks import cpu_time, device_name, progress_figure
from ...widgets.table_model import Bar, Column

Row = TaskRow[CoreLink]

_ICONS = {
    TaskPhase.RUNNING: ("pulse", "accent"),
    TaskPhase.PAUSED: ("pause", "muted"),
    TaskPhase.WAITING: ("clock", "faint"),
    TaskPhase.SUSPENDED: ("pause", "warning"),
    TaskPhase.DOWNLOADING: ("transfer", "muted"),
    TaskPhase.UPLOADING: ("transfer", "muted"),
    TaskPhase.DONE: ("check", "accent"),
    TaskPhase.FAILED: ("alert", "danger"),
    TaskPhase.ABORTED: ("cross", "muted"),
}
_TINTS = {TaskPhase.RUNNING: "accent", TaskPhase.SUSPENDED: "warning", TaskPhase.FAILED: "danger"}
_NOT_STARTED = ActiveTaskView()
_device = attrgetter("task.resources")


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


def _icon(row: Row) -> tuple[str, str]:
    """The state, or a warning for a task that waits past its last start. It is always in view."""
    late = row.phase == TaskPhase.WAITING and row.last_start < time.time()
    return ("alert", "warning") if late else _ICONS[row.phase]


def _has_progress(row: Row) -> bool:
    return row.task.active_task is not None if row.unfinished else row.phase <= TaskPhase.DONE


def _bar(row: Row) -> Bar | None:
    if not _has_progress(row):
        return None
    return progress(row.task), row.phase == TaskPhase.RUNNING, row.task.bd_progress_estimated


def _due(row: Row) -> str:
    if not row.task.report_deadline or row.phase > TaskPhase.DONE:
        return ""
    spare = row.task.report_deadline - row.link.now()
    return duration(spare) if spare >= 0 else tr("Overdue")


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
    return Column(
        key, title, lambda r: words(v) if (v := value(r)) else "", value, 6, True, right=True
    )


def _date(key: str, title: str, field: str, spare: int) -> Column[Row]:
    """A column for a time that the task has, given by this computer's clock."""
    when = attrgetter(f"task.{field}")

    def text(row: Row) -> str:
        return day_and_time(when(row) - row.link.clock_offset) if when(row) else ""

    return Column(key, title, text, when, width=8.5, spare=spare)


def columns(status: Callable[[Row], str]) -> list[Column[Row]]:
    """`status` gives the text of the Status column, which for a failed task is the cause."""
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
            below=lambda r: origin(r.project, r.task.bd_app),
            icon=_icon,
            tint=lambda _: "text",
        ),
        Column("computer", tr("Computer"), computer, computer, width=7, spare=1),
        Column("project", tr("Project"), project, project, width=8, spare=4),
        Column("app", tr("Application"), app, app, width=9.5, spare=6),
        Column("device", tr("Device"), lambda r: device_name(r.task), _device, width=7.5, spare=7),
        Column(
            "status",
            tr("Status"),
            status,
            attrgetter("urgency"),
            width=8.5,
            spare=2,
            tint=lambda r: _TINTS.get(r.phase, "muted"),
            overflows=True,
        ),
        Column(
            "progress",
            tr("Progress"),
            lambda r: progress_figure(r.task) if _has_progress(r) else "",
            lambda r: progress(r.task) if r.elapsed or not r.unfinished else 0.0,
            width=9.5,
            right=True,
            bar=_bar,
            widest=percent(0.99999, 3),
            tint=lambda r: "text" if r.phase == TaskPhase.RUNNING else "muted",
            essential=True,
        ),
        Column(
            "left",
            tr("Time left"),
            lambda r: duration(r.left) if r.unfinished else "",
            left,
            width=6,
            right=True,
            essential=True,
        ),
        Column(
            "elapsed",
            tr("Elapsed"),
            lambda r: duration(r.elapsed) if r.elapsed and r.phase != TaskPhase.FAILED else "",
            attrgetter("elapsed"),
            width=6,
            spare=5,
            right=True,
        ),
        Column(
            "deadline",
            tr("Due in"),
            _due,
            deadline,
            width=6.5,
            spare=3,
            right=True,
            icon=lambda r: ("alert", "warning") if r.last_start < time.time() else None,
        ),
        _date("due", tr("Deadline"), "report_deadline", spare=8),
        _date("received", tr("Received"), "received_time", spare=9),
        Column("finish", tr("Ends at"), _finish, left, width=9, optional=True),
        Column("margin", tr("Time to spare"), _margin, attrgetter("last_start"), 8, optional=True),
        _figure("cpu", tr("CPU time"), lambda r: cpu_time(r.task), duration),
        _figure("efficiency", tr("Efficiency"), efficiency, percent),
        _figure("memory", tr("Memory"), memory, size),
        _figure("checkpoint", tr("Since checkpoint"), since_checkpoint, duration),
    ]
