"""What this computer has done for each project."""

from msgspec import Struct

from ..protocol.history import DayFigures, PastTask
from .keys import Key, ProjectId


class Past(Struct, frozen=True):
    key: Key
    task: PastTask


class Day(Struct, frozen=True):
    project: ProjectId
    figures: DayFigures


class Tally(Struct, frozen=True):
    """Running totals. `ec` is estimated credit."""

    project: ProjectId
    njobs_success: int = 0
    njobs_error: int = 0
    elapsed_time: float = 0.0
    cpu_time: float = 0.0
    cpu_ec: float = 0.0
    gpu_time: float = 0.0
    gpu_ec: float = 0.0
