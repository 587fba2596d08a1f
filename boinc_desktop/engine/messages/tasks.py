"""Tasks and their processes."""

from ...model.keys import Key
from ...model.launch import Control, Launch, OutputFile, ProcessExit, Sealed
from ...model.tasks import Progress, Task
from . import Effect, Event


class SuspendTask(Event, frozen=True):
    key: Key
    suspended: bool = True
    at_checkpoint: bool = False  # if it is running


class AbortTask(Event, frozen=True):
    key: Key


class TaskEnded(Event, frozen=True):
    """The task has its verdict and has left its slot. Its outputs may still be uploading."""

    task: Task


class TaskFailed(Event, frozen=True):
    """The task will be reported without success. For a failed upload, this follows a success."""

    task: Task


class TaskRemoved(Event, frozen=True):
    task: Task


class FileFreed(Event, frozen=True):
    """No task uses the file that others wait to replace."""

    key: Key


class StartTask(Effect, frozen=True):
    launch: Launch


class ControlTask(Effect, frozen=True):
    """An app that does not quit or abort in good time is killed."""

    slot: int
    control: Control

    @property
    def holds_work_back(self) -> bool:
        return self.control is not Control.RESUME


class CollectTask(Effect, frozen=True):
    """Read stderr and seal the outputs. Doing so twice gives the same result."""

    key: Key
    attempt: int
    slot: int
    outputs: tuple[OutputFile, ...]


class ClearSlot(Effect, frozen=True):
    """Kill whatever runs there and empty it, before the slot's next start."""

    slot: int


class TaskStarted(Event, frozen=True):
    key: Key
    attempt: int
    pid: int


class StartFailed(Event, frozen=True):
    key: Key
    attempt: int
    error: str
    damaged_files: tuple[str, ...] = ()  # missing or altered: fetch them again and carry on
    retry: bool = False  # the fault is this computer's for now, such as a full disk


class RoomWanted(Event, frozen=True):
    """This waiting task must give up its files, so that another can finish."""

    key: Key


class SlotForeign(Event, frozen=True):
    """The slot for a first start holds somebody else's files, so the task needs another."""

    key: Key
    attempt: int


class TaskProgressed(Event, frozen=True):
    key: Key
    attempt: int
    progress: Progress


class TaskExited(Event, frozen=True):
    key: Key
    attempt: int
    ending: ProcessExit
    progress: Progress


class TaskCollected(Event, frozen=True):
    key: Key
    attempt: int
    stderr: bytes
    outputs: tuple[Sealed, ...]
