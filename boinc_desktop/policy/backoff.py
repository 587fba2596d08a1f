"""How long to stay away after a failure."""

from random import Random

DAY = 86_400.0


def backoff(failures: int, shortest: float, longest: float, rng: Random) -> float:
    """Exponential, with jitter so that a project's hosts do not all come back together."""
    return min(shortest * 2.0 ** min(failures, 30), longest) * rng.uniform(0.5, 1)


def drought_length(count: int, rng: Random) -> float:
    """After the `count`th fruitless request for work in a row."""
    return min(600 * 2.0 ** min(count - 1, 30), DAY) * rng.uniform(0.5, 1.5)
