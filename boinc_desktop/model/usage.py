"""What this computer has given so far: time and traffic."""

from msgspec import Struct


class Availability(Struct, frozen=True):
    """Averages over about ten days. Throttling counts as active."""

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
    """The accounts up to `at`, and what has been allowed since."""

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


class Speeds(Struct, frozen=True):
    """Recent transfer speeds in bytes a second; 0 until one is measured."""

    up: float = 0.0
    down: float = 0.0
