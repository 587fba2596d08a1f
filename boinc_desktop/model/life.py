"""The core itself."""

from ..protocol.frozen import frozen


@frozen
class Life:
    started_at: float = 0.0
    stopping: bool = False
    exit_by: float = 0.0  # while stopping, no app is waited for beyond then
    handing_back_until: float = 0.0  # while stopping, tasks are still reported until then


@frozen
class ClockDoubt:
    """The clock has leapt ahead by `seconds`. Until `until` that may still be set right."""

    seconds: float = 0.0
    until: float = 0.0


@frozen
class Identity:
    host_cpid: str = ""  # the same for every project
