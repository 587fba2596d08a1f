"""The answers of slow probes, kept in the data directory. Losing them costs only time."""

import contextlib
from pathlib import Path

import msgspec
from msgspec import Struct

from .benchmark.measure import BenchmarkResult
from .processor import Processor

BENCHMARK_MAX_AGE = 30 * 86400.0
_NAME = "host_cache.json"


class Benchmark(Struct, frozen=True):
    speed: BenchmarkResult
    at: float
    processor: str  # its model, since a data directory may move to another computer

    def is_current(self, now: float) -> bool:
        return 0 <= now - self.at < BENCHMARK_MAX_AGE


class Cache(Struct, frozen=True):
    benchmark: Benchmark | None = None
    processor: Processor | None = None  # py-cpuinfo's answer


def load(data_dir: Path) -> Cache:
    """The saved answers. A missing, damaged or implausible file gives an empty cache."""
    try:
        with (data_dir / _NAME).open("rb") as file:
            cache = msgspec.json.decode(file.read(1 << 16), type=Cache)
    except (OSError, ValueError, RecursionError):
        return Cache()
    speed = cache.benchmark.speed if cache.benchmark else None
    plausible = not speed or all(1e6 < figure < 1e13 for figure in (speed.fpops, speed.iops))
    return cache if plausible else Cache()


def save(data_dir: Path, cache: Cache) -> None:
    temporary = data_dir / f"{_NAME}.new"
    with contextlib.suppress(OSError):
        temporary.write_bytes(msgspec.json.encode(cache))
        temporary.replace(data_dir / _NAME)
