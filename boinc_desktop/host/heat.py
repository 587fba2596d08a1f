"""Temperatures on demand. The sampler reads them only while a limit depends on them."""

from collections.abc import Callable

from .answers import Answer, CannotTell
from .linux import power


def temperatures() -> tuple[float | None, float | None]:
    """Of the processor and of the GPU, in degrees Celsius."""
    return _degrees(power.cpu_temperature), _degrees(power.gpu_temperature)


def _degrees(read: Callable[[], Answer[float]]) -> float | None:
    try:
        return read().value
    except CannotTell:
        return None
