"""Pictures of the work in hand: in a window, and as a screensaver. Each loads when first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ...protocol.gui_rpc import TaskView
    from ..connection.link import CoreLink
    from ..context import Context
    from .screensaver import IdleStart, Screensaver
    from .viewer import Viewer


def show_graphics(context: Context, link: CoreLink, task: TaskView, parent: QWidget) -> Viewer:
    from .viewer import Viewer

    key = task.project_url, task.name
    open_ones = (v for v in parent.window().findChildren(Viewer) if v.isVisible())
    viewer = next((v for v in open_ones if v.link is link and v.key == key), None)
    viewer = viewer or Viewer(context, link, task, parent.window())
    viewer.show()
    viewer.raise_()
    viewer.activateWindow()
    return viewer


def start_screensaver(context: Context) -> Screensaver:
    """Cover every monitor until there is input."""
    from .screensaver import Screensaver

    running = (saver for saver in context.findChildren(Screensaver) if saver.running)
    return next(running, None) or Screensaver(context).cover_screens()


def watch_idle(context: Context) -> IdleStart:
    """From now on, start the screensaver after the idle time that the volunteer has chosen."""
    from .screensaver import IdleStart

    return IdleStart(context, lambda: start_screensaver(context))
