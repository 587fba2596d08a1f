"""Adding a project later on takes the same steps as the first run, less its questions."""

from PySide6.QtWidgets import QWidget

from ..context import Context


def add_project(context: Context, parent: QWidget, address: str = "") -> None:
    from ..first_run.flow import JoinFlow

    flow = JoinFlow(context, parent)
    if address:
        flow.start_at(address)
    flow.open()
