"""Something that comes and goes at random: a computer's power, or a project's servers."""

import math
from random import Random


class Spells:
    """Present for `fraction` of the time, in exponential spells of mean length `mean`."""

    def __init__(self, fraction: float, mean: float, start: float, rng: Random) -> None:
        self._rng = rng
        self.present = rng.random() < fraction
        if 0 < fraction < 1:
            self._means = {True: mean, False: mean * (1 - fraction) / fraction}
            self.changes_at = start + self._length()
        else:
            self.changes_at = math.inf

    def at(self, now: float) -> bool:
        """`now` never goes back."""
        while self.changes_at <= now:
            self.present = not self.present
            self.changes_at += self._length()
        return self.present

    def _length(self) -> float:
        return self._rng.expovariate(1 / self._means[self.present])
