"""Tables about apps and tasks."""

from ...model.keys import Key, VersionKey
from ...model.tasks import Application, Task, Version
from ...protocol.codes import TaskState
from ..table import Tables


def _uses_inputs(task: Task) -> bool:
    return (task.unfinished and not task.awaited_file) or task.slot is not None


def _files_in_use(task: Task) -> list[Key]:
    """Inputs are needed until the app has left the slot, outputs until the task is forgotten."""
    inputs = task.workunit.file_refs if _uses_inputs(task) else ()
    return [Key(task.project, ref.file_name) for ref in (*inputs, *task.result.file_refs)]


def _version_if_ready(task: Task) -> list[VersionKey]:
    ready = task.state is TaskState.DOWNLOADED and task.verdict is None and not task.suspended
    return [task.version] if ready else []


class WorkTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.apps = self._table("apps", Application, lambda row: row.key, stored=True)
        self.apps_of = self.apps.index(lambda app: [app.project])
        self.versions = self._table("versions", Version, lambda row: row.key, stored=True)
        self.versions_of = self.versions.index(lambda version: [version.project])
        self.versions_using = self.versions.index(
            lambda version: [Key(version.project, ref.file_name) for ref in version.spec.file_refs]
        )

        self.tasks = self._table("tasks", Task, lambda row: row.key, stored=True)
        self.tasks_of = self.tasks.index(lambda task: [task.project])
        self.tasks_using = self.tasks.index(_files_in_use)
        self.tasks_running = self.tasks.index(lambda task: [task.version])
        self.users_of = self.tasks.index(lambda task: [task.version] if _uses_inputs(task) else [])
        self.tasks_awaiting = self.tasks.index(
            lambda t: [Key(t.project, t.awaited_file)] if t.awaited_file and t.unfinished else []
        )
        self.short_of_memory = self.tasks.index(
            lambda task: [task.version] if task.memory_needed and task.unfinished else []
        )
        self.short_of_disk = self.tasks.index(
            lambda task: [task.project] if task.room_needed and task.unfinished else []
        )
        self.ready_for = self.tasks.index(_version_if_ready)
        self.unfinished_of = self.tasks.index(lambda t: [t.project] if t.unfinished else [])
        self.reportable_of = self.tasks.index(lambda t: [t.project] if t.ready_to_report else [])
        self.tasks_in = self.tasks.index(lambda task: [] if task.slot is None else [task.slot])
