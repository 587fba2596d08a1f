"""What this computer has done for each project."""

from ..protocol.frozen import frozen
from ..protocol.history import DayFigures, PastTask
from .keys import Key, ProjectId


@frozen
class Past:
    key: Key
    task: PastTask


@frozen
class Day:
    project: ProjectId
    figures: DayFigures


@frozen
class Tally:
    """Running totals. `ec` is estimated credit."""

    project: ProjectId
    njobs_success: int = 0
    njobs_error: int = 0
    elapsed_time: float = 0.0
    cpu_time: float = 0.0
    cpu_ec: float = 0.0
    gpu_time: float = 0.0
    gpu_ec: float = 0.0
