"""This computer: its hardware, the probes' readings, its time and traffic, and the core's run.

In `Readings`, None means that a probe cannot tell.
"""

from enum import Enum

from msgspec import Struct

from ..protocol.host import HostInfo
from .keys import ProjectId


class Gpu(Struct, frozen=True):
    """One usable device."""

    type: str  # as app versions name it, such as NVIDIA
    number: int  # the vendor's device number
    name: str = ""
    peak_flops: float = 1e11
    memory: float = 0.0
    opencl_index: int = -1
    opencl_vendor: str = ""
    device_files: tuple[str, ...] = ()  # what a sandbox must show for it


class Host(Struct, frozen=True):
    info: HostInfo = HostInfo()
    platforms: tuple[str, ...] = ("unknown",)  # the primary one first
    gpus: tuple[Gpu, ...] = ()
    detecting_virtualizers: bool = False  # VirtualBox, Docker and Podman have not all answered yet

    @property
    def may_be_windows(self) -> bool:
        return self.platforms[0].startswith(("windows", "unknown"))


class DiskUse(Struct, frozen=True):
    total: float
    free: float
    own: float = 0.0  # the data directory apart from the projects
    projects: tuple[tuple[ProjectId, float], ...] = ()  # each with its slots


class Session(Enum):
    """How the Windows session that the core runs in is connected. GPU drivers mind that."""

    CONSOLE = "at this computer's own screen"
    REMOTE = "over Remote Desktop"
    DISCONNECTED = "disconnected, as after a switch of users"
    SERVICE = "a service's, from which some drivers offer no GPU"


class Readings(Struct, frozen=True):
    last_input_at: float | None = None
    idle_source: str = ""
    on_batteries: bool | None = None
    battery_percent: float | None = None
    cpu_temperature: float | None = None  # degrees Celsius
    gpu_temperature: float | None = None
    other_load: float | None = None  # the share of all CPUs, 0 to 1, that other programs use
    metered: bool | None = None
    programs: frozenset[str] = frozenset()  # exclusive programs now running, in lower case
    memory_available: float | None = None
    disk: DiskUse | None = None
    benchmarking: bool = False
    sleeping: bool = False  # the system has announced that it is about to sleep
    full_screen: bool | None = None  # the active window fills the screen
    session: Session | None = None


class Availability(Struct, frozen=True):
    """Fractions of time, averaged over about ten days. Throttled time counts as active."""

    on: float = 1.0  # the core was running
    active: float = 1.0  # computing was allowed, while it ran
    gpu_active: float = 1.0
    cpu_and_network: float = 1.0

    @property
    def cpu(self) -> float:
        return max(0.01, self.on * self.active)

    @property
    def gpu(self) -> float:
        return max(0.01, self.on * self.gpu_active)


class Durations(Struct, frozen=True):
    on: float = 0.0
    active: float = 0.0
    gpu_active: float = 0.0


class Uptime(Struct, frozen=True):
    """Time statistics up to `at`, and what has been allowed since: BOINC's TIME_STATS."""

    at: float = 0.0
    computing: bool = True
    gpu: bool = True
    network: bool = True
    fractions: Availability = Availability()
    first_started_at: float = 0.0
    total: Durations = Durations()
    session: Durations = Durations()
    previous_session: float = 0.0


class DayTraffic(Struct, frozen=True):
    day: int  # local days since 1970
    up: int = 0
    down: int = 0


class TransferRates(Struct, frozen=True):
    """Recent transfer speeds in bytes a second; 0 until one is measured."""

    up: float = 0.0
    down: float = 0.0


class Lifecycle(Struct, frozen=True):
    """When the core started, and whether it is stopping."""

    started_at: float = 0.0
    stopping: bool = False
    exit_by: float = 0.0  # while stopping, no app is waited for beyond then
    reporting_until: float = 0.0  # while stopping, tasks are still reported until then


class UnconfirmedClockJump(Struct, frozen=True):
    """The clock has jumped ahead by `seconds`. Until `until` it may still be set back."""

    seconds: float = 0.0
    until: float = 0.0


class Identity(Struct, frozen=True):
    host_cpid: str = ""  # the same for every project
