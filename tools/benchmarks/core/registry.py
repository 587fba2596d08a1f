"""Declaring benchmarks and the figures they give."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.benchmarks.core.rig import Rig

Values = dict[str, float]
Body = Callable[[Rig], Values]


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    cap: float | None = None  # a value this high means "at least"


@dataclass(frozen=True)
class Benchmark:
    body: Body
    figures: tuple[Figure, ...]
    limit: int
    tenth: Body | None = None  # the same at a tenth of the size, to compare with

    @property
    def name(self) -> str:
        return self.body.__name__

    @property
    def summary(self) -> str:
        return (self.body.__doc__ or "").strip().partition("\n")[0]


def benchmark(*figures: Figure, limit: int = 120) -> Callable[[Body], Benchmark]:
    """Declare a benchmark that returns a value for each figure within `limit` seconds."""
    return lambda body: Benchmark(body, figures, limit)
