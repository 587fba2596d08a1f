"""Apps, their versions, and tasks from arrival to report."""

import enum

from msgspec import Struct

from ..protocol.codes import TaskState
from ..protocol.work import App, AppVersion, FileInfo, Result, Workunit
from .keys import Key, ProjectId, VersionKey


class Application(Struct, frozen=True):
    project: ProjectId
    app: App

    @property
    def key(self) -> Key:
        return Key(self.project, self.app.name)


class Version(Struct, frozen=True):
    project: ProjectId
    spec: AppVersion
    fault: str = ""  # why it can never run

    @property
    def key(self) -> VersionKey:
        spec = self.spec
        return VersionKey(
            self.project, spec.app_name, spec.platform, spec.version_num, spec.plan_class
        )


class Progress(Struct, frozen=True):
    """Totals over all of a task's runs."""

    elapsed: float = 0.0
    cpu_time: float = 0.0
    fraction_done: float = 0.0
    checkpoint_cpu_time: float = 0.0  # changes when the app has checkpointed
    working_set: float = 0.0
    swap: float = 0.0
    disk: float = 0.0  # its slot and outputs, which is what rsc_disk_bound covers
    peak_working_set: float = 0.0
    peak_swap: float = 0.0
    peak_disk: float = 0.0
    temporary: float = 0.0  # bytes in its temporary and home directory, and in deleted open files


class Cause(enum.Enum):
    """Every way in which a task can end without success. `policy.endings.RULES` has a row each."""

    BAD_JOB = "bad_job"
    TIME_LIMIT = "time_limit"
    SLOT_LIMIT = "slot_limit"
    MEMORY_LIMIT = "memory_limit"
    COULD_NOT_START = "could_not_start"
    APP_FAILED = "app_failed"
    TOO_MANY_EXITS = "too_many_exits"
    BAD_OUTPUT = "bad_output"
    DOWNLOAD_FAILED = "download_failed"
    UPLOAD_FAILED = "upload_failed"
    ABORTED_BY_PROJECT = "aborted_by_project"
    ABORTED_BY_USER = "aborted_by_user"
    ABORTED_BY_MANAGER = "aborted_by_manager"
    DOWNLOAD_STOPPED = "download_stopped"
    UPLOAD_STOPPED = "upload_stopped"
    VERSION_REMOVED = "version_removed"
    CLIENT_EXITING = "client_exiting"
    OVERDUE = "overdue"
    UNSTARTED_LATE = "unstarted_late"
    NO_ROOM = "no_room"
    NO_MEMORY = "no_memory"
    INTERRUPTED = "interrupted"
    OUTPUT_LOST = "output_lost"
    WITHHELD = "withheld"


class TaskOutcome(Struct, frozen=True):
    """How a task ended. `state` is the one to report: UPLOADED for a success."""

    state: TaskState
    exit_status: int = 0
    message: str = ""
    cause: Cause | None = None  # None for a success, and for an ending under the stock client

    @property
    def succeeded(self) -> bool:
        return self.state is TaskState.UPLOADED


class Task(Struct, frozen=True):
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
    verdict: TaskOutcome | None = None
    stderr: bytes = b""
    completed_at: float = 0.0  # when it became ready to report
    suspending: bool = False  # it is suspended at its next checkpoint
    memory_needed: float = 0.0  # it waits out of memory until the limit is this high
    room_needed: float = 0.0  # it waits until so many more bytes of disk are allowed
    room_reserved: float = 0.0  # the bytes that it waited for, which no other waiting task gets
    # The losses for which it was started over. One that recurs is taken for its app's own doing.
    losses: tuple[str, ...] = ()
    # While other tasks use other content under the name `awaited_file`, this one holds no input,
    # and keeps the descriptions of the files that it will need.
    awaited_file: str = ""
    pending_files: tuple[FileInfo, ...] = ()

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


class ProcessPhase(enum.Enum):
    RUNNING = enum.auto()
    PAUSED = enum.auto()  # in memory
    QUITTING = enum.auto()
    ABORTING = enum.auto()
    COLLECTING = enum.auto()  # the process is gone and its outputs are being taken


class ActiveTask(Struct, frozen=True):
    """One life of a task's process."""

    key: Key
    attempt: int
    slot: int
    phase: ProcessPhase
    since: float  # when the phase began
    pid: int = 0
    devices: tuple[int, ...] = ()  # its GPUs' numbers
    slice_ends: float | None = None  # None once it has checkpointed after that time
    filler: bool = False  # it only fills a gap, and may be displaced in mid-slice
    memory: float = 0.0  # set aside for it: a little more than it was seen to use
    swap: float = 0.0


class LiveProgress(Struct, frozen=True):
    """A running task's latest figures. Kept in memory; a checkpoint saves them in the task."""

    key: Key
    progress: Progress
    at: float
    memory: float = 0.0  # the working set, smoothed
    charged: float = 0.0  # how much of the elapsed time is counted against its project's share


class EarlyExits(Struct, frozen=True):
    """How often an app has left without finishing since it last checkpointed."""

    key: Key
    count: int = 0  # for no reason
    interruptions: int = 0  # it was ended from outside, or asked to be run later


class FailureStreak(Struct, frozen=True):
    """The tasks of one app version that have failed in a row."""

    version: VersionKey
    count: int = 0
    longest: float = 0.0  # the most seconds that one of them ran
    outlived: bool = False  # a task has since run for much longer than that


class Trial(Struct, frozen=True):
    """The one task of a failing app version that is tried. Those not yet started wait for it."""

    version: VersionKey
    task: Key
