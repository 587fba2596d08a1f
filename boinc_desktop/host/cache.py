"""The answers of slow probes, kept in the data directory. Losing them costs only time."""

import contextlib
from pathlib import Path

import msgspec
from msgspec import Struct

from .benchmark.measure import BenchmarkResult
from .processor import Processor

BENCHMARK_LASTS = 30 * 86400.0
_NAME = "host_cache.json"


class Benchmark(Struct, frozen=True):
    speed: BenchmarkResult
    at: float
    processor: str  # a data directory may move to another computer

    def is_current(self, now: float) -> bool:
        return 0 <= now - self.at < BENCHMARK_LASTS


class Cache(Struct, frozen=True):
    benchmark: Benchmark | None = None
    processor: Processor | None = None  # py-cpuinfo's answer


def load(data_dir: Path) -> Cache:
    try:
        with (data_dir / _NAME).open("rb") as file:
            cache = msgspec.json.decode(file.read(1 << 16), type=Cache)
    except (OSError, ValueError, RecursionError):
        return Cache()
    speed = cache.benchmark.speed if cache.benchmark else None
    believable = not speed or all(1e6 < figure < 1e13 for figure in (speed.fpops, speed.iops))
    return cache if believable else Cache()


def save(data_dir: Path, cache: Cache) -> None:
    draft = data_dir / f"{_NAME}.new"
    with contextlib.suppress(OSError):
        draft.write_bytes(msgspec.json.encode(cache))
        draft.replace(data_dir / _NAME)
