"""A computer's ended tasks, each with why it failed. They are worked out off the GUI thread."""

from collections.abc import Mapping

from msgspec import Struct

from ...control.client import Client
from ...control.failures import Diagnosis, diagnose, system_of
from ...control.turns import turn
from ...protocol.gui_rpc_extensions import PastTask
from ...protocol.health import longest_streak


class History(Struct, frozen=True):
    system: str
    tasks: Mapping[PastTask, Diagnosis | None]  # newest first
    streak: tuple[PastTask, ...] = ()  # see `longest_streak`
    cut_at: int = 0  # if not 0, only so many tasks were read, and so many failures


def read_history(core: Client, last: History | None, most: int = 0) -> History:
    """The work of a `Poll`. Only tasks that are new since `last` are diagnosed."""
    system, known = (last.system, last.tasks) if last else (system_of(core), {})
    listed = core.history(most)
    with turn():
        tasks = {task: known.get(task) or diagnose(task, system) for task in listed}
        streak = longest_streak(listed[: most or None])
    return History(system, tasks, tuple(streak), most if len(listed) >= most else 0)
