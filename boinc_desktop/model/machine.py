"""What probes say of this computer. None means that a probe cannot tell."""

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
    device_files: tuple[str, ...] = ()  # what a sandbox must show for it


class Machine(Struct, frozen=True):
    info: HostInfo = HostInfo()
    platforms: tuple[str, ...] = ("unknown",)  # the primary one first
    gpus: tuple[Gpu, ...] = ()

    @property
    def may_be_windows(self) -> bool:
        return self.platforms[0].startswith(("windows", "unknown"))


class DiskUse(Struct, frozen=True):
    total: float
    free: float
    own: float = 0.0  # the data directory apart from the projects
    projects: tuple[tuple[ProjectId, float], ...] = ()  # each with its slots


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
    sleeping: bool = False  # the system has announced that it is about to
    full_screen: bool | None = None  # the active window fills the screen
