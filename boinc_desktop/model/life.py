"""The core itself."""

from msgspec import Struct


class Life(Struct, frozen=True):
    started_at: float = 0.0
    stopping: bool = False
    exit_by: float = 0.0  # while stopping, no app is waited for beyond then
    handing_back_until: float = 0.0  # while stopping, tasks are still reported until then


class ClockDoubt(Struct, frozen=True):
    """The clock has leapt ahead by `seconds`. Until `until` that may still be set right."""

    seconds: float = 0.0
    until: float = 0.0


class Identity(Struct, frozen=True):
    host_cpid: str = ""  # the same for every project
