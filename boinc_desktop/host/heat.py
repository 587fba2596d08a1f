"""Temperatures on demand. The sampler reads them only while a limit depends on them."""

from collections.abc import Callable
from contextlib import closing

from .answers import Answer, CannotTell
from .sensors import open_sensors


def temperatures() -> tuple[float | None, float | None]:
    """Of the processor and of the GPU, in degrees Celsius."""
    with closing(open_sensors()) as sensors:
        return _degrees(sensors.cpu_temperature), _degrees(sensors.gpu_temperature)


def _degrees(read: Callable[[], Answer[float]]) -> float | None:
    try:
        return read().value
    except CannotTell:
        return None
