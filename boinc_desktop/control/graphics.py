"""A task's graphics. Our core only."""

from ..protocol.graphics import GraphicsView
from ..protocol.gui import TaskView
from .client import Client, one
from .connection import elements

_TIME_TO_CHECK_FILES = 60.0


def graphics_of(core: Client, task: TaskView) -> GraphicsView:
    request = elements(project_url=task.project_url, name=task.name)
    return one(GraphicsView, core.call("bd_get_graphics", request))


def run_graphics(core: Client, task: TaskView, display: int, cookie: bytes) -> None:
    """Start the app's graphics program on an X display of the core's computer, until it closes."""
    request = elements(
        project_url=task.project_url, name=task.name, display=display, cookie=cookie.hex()
    )
    core.call("bd_run_graphics", request, patience=_TIME_TO_CHECK_FILES)
