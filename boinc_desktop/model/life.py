"""The core itself."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Life:
    started_at: float = 0.0
    stopping: bool = False


@dataclass(frozen=True, slots=True)
class Identity:
    host_cpid: str = ""  # the same for every project
