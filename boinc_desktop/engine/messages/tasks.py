"""Tasks and their processes."""

from ...model.keys import Key
from ...model.launch import Control, Ending, Launch, OutputFile, Sealed
from ...model.tasks import Progress, Task
from . import Effect, Event, message


@message
class SuspendTask(Event):
    key: Key
    suspended: bool = True
    at_checkpoint: bool = False  # if it is running


@message
class AbortTask(Event):
    key: Key


@message
class TaskEnded(Event):
    """The task has its verdict and has left its slot. Its outputs may still be uploading."""

    task: Task


@message
class TaskFailed(Event):
    """The task will be reported without success. For a failed upload, this follows a success."""

    task: Task


@message
class TaskRemoved(Event):
    task: Task


@message
class FileFreed(Event):
    """No task uses the file that others wait to replace."""

    key: Key


@message
class StartTask(Effect):
    launch: Launch


@message
class SteerTask(Effect):
    """An app that does not quit or abort in good time is killed."""

    slot: int
    control: Control

    @property
    def holds_work_back(self) -> bool:
        return self.control is not Control.RESUME


@message
class CollectTask(Effect):
    """Read stderr and seal the outputs. Doing so twice gives the same result."""

    key: Key
    attempt: int
    slot: int
    outputs: tuple[OutputFile, ...]


@message
class ClearSlot(Effect):
    """Kill whatever runs there and empty it, before the slot's next start."""

    slot: int


@message
class TaskStarted(Event):
    key: Key
    attempt: int
    pid: int


@message
class StartFailed(Event):
    key: Key
    attempt: int
    error: str
    damaged_files: tuple[str, ...] = ()  # missing or altered: fetch them again and carry on
    retry: bool = False  # the fault is this computer's for now, such as a full disk


@message
class TaskProgressed(Event):
    key: Key
    attempt: int
    progress: Progress


@message
class TaskExited(Event):
    key: Key
    attempt: int
    ending: Ending
    progress: Progress


@message
class TaskCollected(Event):
    key: Key
    attempt: int
    stderr: bytes
    outputs: tuple[Sealed, ...]
