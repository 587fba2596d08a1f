"""The way in: from an empty window to a project or an account manager."""

from PySide6.QtWidgets import QWidget

from ..context import Context


def open_first_run(context: Context, parent: QWidget) -> None:
    from .flow import JoinFlow

    JoinFlow(context, parent, first_run=True).open()
