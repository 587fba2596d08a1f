"""What a task is doing, worked out alike for our core and the stock client.

What projects write in HTML, as plain text.
"""

import html
import re
from enum import IntEnum

from ..protocol.codes import ProcessState, SchedulerState, SuspendReason, TaskState
from ..protocol.gui_rpc import StatusView, TaskView
from ..protocol.web_rpc import ProjectConfig
from ..protocol.xml_reader import unescape


class TaskPhase(IntEnum):
    """In the order in which tasks are listed."""

    RUNNING = 0
    PAUSED = 1
    WAITING = 2
    SUSPENDED = 3
    DOWNLOADING = 4
    UPLOADING = 5
    DONE = 6
    FAILED = 7
    ABORTED = 8

    @property
    def unfinished(self) -> bool:
        return self <= TaskPhase.DOWNLOADING


_ENDED = {
    TaskState.UPLOADING: TaskPhase.UPLOADING,
    TaskState.UPLOADED: TaskPhase.DONE,
    TaskState.COMPUTE_ERROR: TaskPhase.FAILED,
    TaskState.UPLOAD_FAILED: TaskPhase.FAILED,
    TaskState.ABORTED: TaskPhase.ABORTED,
}


def is_paused(status: StatusView) -> bool:
    return status.task_suspend_reason not in (SuspendReason.NONE, SuspendReason.CPU_THROTTLE)


def phase_of(task: TaskView, paused: bool) -> TaskPhase:
    if task.state in _ENDED:
        return _ENDED[task.state]
    if task.suspended_via_gui or task.project_suspended_via_gui:
        return TaskPhase.SUSPENDED
    if task.state != TaskState.DOWNLOADED:
        return TaskPhase.DOWNLOADING
    active = task.active_task
    if active and paused:
        return TaskPhase.PAUSED
    # A throttled task is stopped for part of every second, but stays scheduled.
    alive = (ProcessState.EXECUTING, ProcessState.SUSPENDED)
    if active and active.scheduler_state == SchedulerState.SCHEDULED:
        return TaskPhase.RUNNING if active.active_task_state in alive else TaskPhase.WAITING
    return TaskPhase.WAITING


def progress(task: TaskView) -> float:
    if task.state in (TaskState.UPLOADING, TaskState.UPLOADED):
        return 1.0
    return min(max(task.active_task.fraction_done, 0.0), 1.0) if task.active_task else 0.0


def elapsed(task: TaskView) -> float:
    return task.active_task.elapsed_time if task.active_task else task.final_elapsed_time


_HTML = re.compile(r"</(?:p|a|b|div|li|h\d)>|<br\b", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<(?:br|/p|/div|/li|/h\d)\b[^<>]*>", re.IGNORECASE)
_LINK = re.compile(
    r"""<a\s[^<>]{0,200}?href=["']([^"'<>]{1,500})["'][^<>]{0,200}>([^<]{0,500})</a>""",
    re.IGNORECASE,
)


def without_html(markup: str) -> str:
    import nh3

    return html.unescape(nh3.clean(_LINE_BREAK.sub("\n", markup), tags=set())).strip()


def terms_of(config: ProjectConfig) -> str:
    """Projects send their terms as text, as HTML or as escaped HTML. Links keep their addresses."""
    text = unescape(config.terms_of_use).strip()
    for markup in (config.terms_of_use, text):
        if _HTML.search(markup):
            return without_html(_LINK.sub(r"\2 (\1)", markup)) or text
    return text
