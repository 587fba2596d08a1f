"""What the scheduling policy works with, and what it concludes.

A resource is the CPU or one type of GPU, and an instance is one core or one device of it.

Asking projects for work.
"""

import enum
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, field

from ..protocol.codes import CPU
from ..protocol.gui_rpc import Reason
from ..protocol.prefs import Prefs
from .host import Gpu
from .keys import Key, ProjectId, VersionKey

ProjectResource = tuple[ProjectId, str]  # a project and a resource


class RuntimeHistory(Struct, frozen=True):
    """What an app version's latest tasks took on this computer."""

    version: VersionKey
    rates: tuple[float, ...] = ()  # seconds per estimated operation
    peaks: tuple[float, ...] = ()  # bytes of memory
    provisional_rate: float = field(
        default=0.0, name="glimpse"
    )  # the rate of a task under way, until one has finished


class SpeedEstimate(Struct, frozen=True):
    """Turns a project's estimate into seconds of running."""

    rate: float = 1e-9  # seconds per estimated operation
    correction: float = 1.0  # how many times longer than the project says
    high_factor: float = 1.0  # a task may take this many times longer
    low_factor: float = 1.0  # or only this part of the time


class VersionUsage(Struct, frozen=True):
    """What the tasks of one app version share, with the volunteer's settings applied."""

    key: VersionKey
    resource: str = CPU
    cpus: float = 1.0
    instances: float = 1.0  # instances of `resource`
    devices: tuple[int, ...] = ()  # the GPUs that it may use
    gpu_memory: float = 0.0
    app_limit: int = 0  # on tasks at once; 0 is none
    project_limit: int = 0
    non_cpu_intensive: bool = False  # not CPU-intensive: it always runs, and takes no room
    needs_network: bool = False
    fraction_done_exact: bool = False  # its fraction done can be trusted
    speed: SpeedEstimate = SpeedEstimate()
    memory: float = 0.0  # the most that its latest tasks needed; 0 if unknown
    strict_memory: bool = False


class SchedTask(NamedTuple):
    """An unfinished task, as the policy sees it."""

    key: Key
    usage: VersionUsage
    left: float  # seconds of running
    due_in: float  # seconds to its deadline, on the timetable's even clock
    high_factor: float = 1.0  # `left` may be this many times longer
    memory: float = 0.0
    received_at: float = 0.0
    started: bool = False
    running: bool = False
    mid_slice: bool = False  # or past its slice, and not yet checkpointed
    devices: tuple[int, ...] = ()  # the GPUs that its process holds
    will_miss_deadline: bool = False  # not started, and too late even with luck


class SchedLimits(Struct, frozen=True):
    cpus: int
    memory: float
    gpus: tuple[Gpu, ...] = ()
    whole_computer: bool = True  # the volunteer keeps no core back
    gpu_first: bool = False  # GPU tasks go before urgent CPU tasks

    def instances(self) -> dict[str, int]:
        counts = {CPU: self.cpus}
        for gpu in self.gpus:
            counts[gpu.type] = counts.get(gpu.type, 0) + 1
        return counts


class WaitReason(enum.Enum):
    """Why a task does not fit. The value is the code of its reason."""

    APP_LIMIT = "app_limit"
    PROJECT_LIMIT = "project_limit"
    CPUS = "waiting_for_cpu"
    GPUS = "waiting_for_gpu"
    GPU_MEMORY = "gpu_memory"
    MEMORY = "memory"


class Plan(Struct, frozen=True):
    """What the last choice of tasks left waiting, and left idle."""

    started: Mapping[Key, WaitReason] = field(default_factory=dict)
    unstarted: Mapping[VersionKey, WaitReason] = field(default_factory=dict)
    spare: Mapping[str, float] = field(default_factory=dict)  # instances, by resource


class ShareBalance(Struct, frozen=True):
    project: ProjectId
    resource: str
    owed: float  # instance-seconds by which it is behind its share; negative when ahead


class ResourceForecast(Struct, frozen=True):
    """One resource's future, in seconds from the forecast."""

    instances: int
    saturated_time: float = 0.0  # until an instance first stands idle
    gap: float = 0.0  # the instances idle then
    shortfall: float = 0.0  # idle instance-seconds before the buffer's high mark
    near_shortfall: float = 0.0  # and before its low mark
    queue_delay: float = 0.0  # until urgent tasks leave an instance free

    @property
    def idle_now(self) -> float:
        return 0.0 if self.saturated_time else self.gap


class Backlog(Struct, frozen=True):
    """A project's tasks for one resource. Each counts only up to the mark in question."""

    instances: float = 0.0  # that they would fill, all at once
    work: float = 0.0  # instance-seconds, up to the high mark
    near_work: float = 0.0  # up to the low mark
    by_app: Mapping[str, float] = field(default_factory=dict)  # task-seconds, up to the high mark
    late: bool = False  # one of them is expected to miss its deadline


class ForecastBasis(Struct, frozen=True):
    """The inputs of a forecast whose change makes it wrong, as when a reply brings work."""

    projects: tuple[tuple[ProjectId, float, bool], ...]  # each with its share, and if suspended
    typical_tasks_version: int
    gpus: tuple[Gpu, ...]


class ForecastDetails(Struct, frozen=True):
    """The inputs of a forecast whose change only makes it less accurate."""

    invalidations: int
    prefs_version: int
    options_version: int
    limits: SchedLimits
    cpu_duty: float
    gpu_duty: float


class Forecast(Struct, frozen=True):
    at: float = 0.0
    expires_at: float | None = None
    resources: Mapping[str, ResourceForecast] = field(default_factory=dict)
    backlogs: Mapping[ProjectResource, Backlog] = field(default_factory=dict)
    edf: Mapping[Key, int] = field(default_factory=dict)  # with each one's place in line
    basis: ForecastBasis | None = None  # None calls for a new forecast
    details: ForecastDetails | None = None
    # A long queue is costly to simulate, so for a while a change does not call for a new forecast.
    details_ignored_until: float = 0.0
    basis_ignored_until: float = 0.0
    counts: Mapping[ProjectId, int] = field(default_factory=dict)  # of unfinished tasks


class AppSettings(Struct, frozen=True):
    """What running apps were last told."""

    memory: float = 0.0
    offline: bool = False
    prefs: Prefs | None = None
    project_prefs: Mapping[ProjectId, str] = field(default_factory=dict)


class TaskSpan(NamedTuple):
    """A stretch for which a task is expected to run, in seconds from the forecast."""

    task: SchedTask
    start: float
    end: float


class WorkRequest(Struct, frozen=True):
    resource: str
    seconds: float
    instances: float = 0.0
    queue_delay: float = 0.0


class FetchPlan(Struct, frozen=True):
    """What a request to this project would ask for, were one made now."""

    project: ProjectId
    requests: tuple[WorkRequest, ...] = ()
    needed: bool = False  # worth a request of its own
    reason: Reason | None = None  # why not
    reasons: Mapping[str, Reason] = field(default_factory=dict)  # the same for each resource


class ResourceBackoff(Struct, frozen=True):
    """A project had no usable work for a resource, so it is left alone for a while."""

    project: ProjectId
    resource: str
    count: int
    until: float
    since: float = 0.0
    failures: int = 0  # of its tasks, in a row
    failure_backoffs: int = 0  # how many back-offs those have caused


class TypicalTask(Struct, frozen=True):
    """A typical task of the latest that a project sent for a resource."""

    project: ProjectId
    resource: str
    version: VersionKey
    operations: float
    time_allowed: float  # from its arrival to its deadline
    at: float
