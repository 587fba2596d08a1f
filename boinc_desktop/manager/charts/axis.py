"""Round numbers for an axis."""

import math


def ticks(low: float, high: float, whole: bool = False, most: int = 5) -> list[float]:
    """Evenly spaced values, none below zero, from at most `low` to at least `high`."""
    if high <= 0:
        return [0.0, 1.0]
    if low < high / 2 or high - low < high * 1e-9:
        low = 0.0  # only a small rise on a large total is worth a cut axis
    rough = max((high - low) / (most - 1), 1.0 if whole else 0.01)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
    first, last = math.floor(low / step), math.ceil(high / step)
    return [step * n for n in range(first, max(last, first + 1) + 1)]


def decimals(marks: list[float]) -> int:
    """As many as tell neighbouring ticks apart."""
    return max(0, -math.floor(math.log10(marks[1] - marks[0]) + 1e-6))
