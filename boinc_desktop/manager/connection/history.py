"""A computer's ended tasks, each with why it failed. They are worked out off the GUI thread."""

from collections.abc import Mapping

from msgspec import Struct

from ...control.client import Client
from ...control.failures import Diagnosis, diagnose, system_of
from ...protocol.gui_rpc_extensions import PastTask


class History(Struct, frozen=True):
    system: str
    tasks: Mapping[PastTask, Diagnosis | None]  # newest first


def read_history(core: Client, last: History | None) -> History:
    """The work of a `Poll`. Only tasks that are new since `last` are diagnosed."""
    system, known = (last.system, last.tasks) if last else (system_of(core), {})
    tasks = {task: known.get(task) or diagnose(task, system) for task in core.history()}
    return History(system, tasks)
