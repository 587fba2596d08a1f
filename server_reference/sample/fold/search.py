"""Replica-exchange Monte Carlo: copies of a chain fold at several temperatures and trade places.

Every decision is made in integers, from a generator of our own, so the same job gives the same
answer on any computer and any Python, with or without restarts.
"""

from __future__ import annotations

from typing import Any

from .chain import MAX_LENGTH, Chain

# A temperature is given as the chance, in 256ths, of accepting a loss of one contact.
_TEMPERATURES = (8, 12, 17, 24, 34)
_MOVES_PER_REPLICA = 500
MOVES_PER_ROUND = _MOVES_PER_REPLICA * len(_TEMPERATURES)

_MASK = (1 << 64) - 1


class Search:
    def __init__(self, sequence: str, seed: int) -> None:
        if not 3 <= len(sequence) <= MAX_LENGTH or set(sequence) - {"H", "P"}:
            raise ValueError(f"a sequence is 3 to {MAX_LENGTH} letters, each H or P")
        self.sequence = sequence
        self.rounds = 0
        self.best_fold = "R" * (len(sequence) - 1)
        self.best_energy = 0
        self._chains = [Chain(sequence, self.best_fold) for _ in _TEMPERATURES]
        self._state = seed & _MASK

    @property
    def coldest(self) -> Chain:
        return self._chains[0]

    def run_round(self) -> None:
        for index, chain in enumerate(self._chains):
            self._run_replica(chain, _TEMPERATURES[index])
        for index in range(self.rounds % 2, len(_TEMPERATURES) - 1, 2):
            self._try_exchange(index)
        self.rounds += 1

    def _random(self) -> int:
        """32 bits: the top half of a 64-bit linear congruential generator."""
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return self._state >> 32

    def _run_replica(self, chain: Chain, temperature: int) -> None:
        length = len(self.sequence)
        for _ in range(_MOVES_PER_REPLICA):
            bits = self._random()
            if move := chain.pull((bits >> 5) * length >> 27, bits & 31):
                # The Metropolis rule: a rise of n has the chance (temperature / 256) ** n.
                draw, chance, max_rise = self._random(), temperature << 24, 0
                while draw < chance:
                    chance = chance * temperature >> 8
                    max_rise += 1
                chain.attempt(move, max_rise)
                if chain.energy < self.best_energy:
                    self.best_fold, self.best_energy = chain.fold, chain.energy

    def _try_exchange(self, index: int) -> None:
        cold, warm = self._chains[index : index + 2]
        gap = max(0, warm.energy - cold.energy)
        if self._random() * _TEMPERATURES[index + 1] ** gap < _TEMPERATURES[index] ** gap << 32:
            self._chains[index : index + 2] = warm, cold

    def save(self) -> dict[str, Any]:
        return {
            "rounds": self.rounds,
            "state": self._state,
            "folds": [chain.fold for chain in self._chains],
            "best_fold": self.best_fold,
        }

    @classmethod
    def restore(cls, sequence: str, saved: dict[str, Any]) -> Search:
        search = cls(sequence, int(saved["state"]))
        search.rounds = int(saved["rounds"])
        search._chains = [
            Chain(sequence, saved["folds"][index]) for index in range(len(_TEMPERATURES))
        ]
        search.best_fold = saved["best_fold"]
        search.best_energy = Chain(sequence, search.best_fold).energy
        return search
