"""Apps, their versions, and tasks from arrival to report."""

import enum

from ..protocol.codes import Exit, TaskState
from ..protocol.frozen import frozen
from ..protocol.work import App, AppVersion, Result, Workunit
from .keys import Key, ProjectId, VersionKey


@frozen
class Application:
    project: ProjectId
    app: App

    @property
    def key(self) -> Key:
        return Key(self.project, self.app.name)


@frozen
class Version:
    project: ProjectId
    spec: AppVersion
    fault: str = ""  # why it can never run

    @property
    def key(self) -> VersionKey:
        spec = self.spec
        return VersionKey(
            self.project, spec.app_name, spec.platform, spec.version_num, spec.plan_class
        )


@frozen
class Progress:
    """Totals over all of a task's runs."""

    elapsed: float = 0.0
    cpu_time: float = 0.0
    fraction_done: float = 0.0
    checkpoint_cpu_time: float = 0.0  # changes when the app has checkpointed
    working_set: float = 0.0
    swap: float = 0.0
    disk: float = 0.0
    peak_working_set: float = 0.0
    peak_swap: float = 0.0
    peak_disk: float = 0.0


@frozen
class Verdict:
    """How a task ended. `state` is the one to report: UPLOADED for a success."""

    state: TaskState
    exit_status: int = 0
    message: str = ""

    @property
    def succeeded(self) -> bool:
        return self.state is TaskState.UPLOADED

    @property
    def overran(self) -> bool:
        limits = (Exit.TIME_LIMIT, Exit.DISK_LIMIT, Exit.MEMORY_LIMIT)
        return self.state is TaskState.ABORTED and self.exit_status in limits


@frozen
class Task:
    """With a verdict and a slot, a task is still to be stopped and collected."""

    project: ProjectId
    result: Result
    workunit: Workunit
    received_at: float
    serial: int = 0  # its place among the tasks received with it
    state: TaskState = TaskState.DOWNLOADING
    suspended: bool = False
    slot: int | None = None
    started: bool = False  # an app has run in the slot
    saved: Progress = Progress()  # at the last checkpoint, or at the end
    postponed_until: float = 0.0
    postponed_because: str = ""
    verdict: Verdict | None = None
    stderr: str = ""
    completed_at: float = 0.0  # when it became ready to report
    suspending: bool = False  # it is suspended at its next checkpoint

    @property
    def key(self) -> Key:
        return Key(self.project, self.result.name)

    @property
    def version(self) -> VersionKey:
        result = self.result
        app = self.workunit.app_name
        return VersionKey(self.project, app, result.platform, result.version_num, result.plan_class)

    @property
    def unfinished(self) -> bool:
        return self.verdict is None

    @property
    def ready_to_report(self) -> bool:
        return self.verdict is not None and self.state is self.verdict.state


class Phase(enum.Enum):
    RUNNING = enum.auto()
    PAUSED = enum.auto()  # in memory
    QUITTING = enum.auto()
    ABORTING = enum.auto()
    COLLECTING = enum.auto()  # the process is gone and its outputs are being taken


@frozen
class Run:
    """One life of a task's process."""

    key: Key
    attempt: int
    slot: int
    phase: Phase
    since: float  # when the phase began
    pid: int = 0
    devices: tuple[int, ...] = ()  # its GPUs' numbers
    slice_ends: float | None = None  # None once it has checkpointed after that time
    filler: bool = False  # it only fills a gap, and may be displaced in mid-slice
    memory: float = 0.0  # set aside for it: a little more than it was seen to use
    swap: float = 0.0


@frozen
class Sample:
    """A running task's latest figures. Kept in memory; a checkpoint saves them in the task."""

    key: Key
    progress: Progress
    at: float
    memory: float = 0.0  # the working set, smoothed
    charged: float = 0.0  # how much of the elapsed time is counted against its project's share


@frozen
class EarlyExits:
    """How often an app has left without finishing since it last checkpointed."""

    key: Key
    count: int
