"""Replica-exchange Monte Carlo: copies of a chain fold at several temperatures and trade places.

Every decision is made in integers, from a generator of our own, so the same job gives the same
answer on any computer and any Python, with or without restarts.
"""

from __future__ import annotations

from typing import Any

from .chain import MAX_LENGTH, Chain

# A temperature is given as the chance, in 256ths, of accepting a loss of one contact.
_WARMTH = (8, 12, 17, 24, 34)
_MOVES_PER_TURN = 500
MOVES_PER_ROUND = _MOVES_PER_TURN * len(_WARMTH)

_MASK = (1 << 64) - 1


class Search:
    def __init__(self, sequence: str, seed: int) -> None:
        if not 3 <= len(sequence) <= MAX_LENGTH or set(sequence) - {"H", "P"}:
            raise ValueError(f"a sequence is 3 to {MAX_LENGTH} letters, each H or P")
        self.sequence = sequence
        self.rounds = 0
        self.best_fold = "R" * (len(sequence) - 1)
        self.best_energy = 0
        self._chains = [Chain(sequence, self.best_fold) for _ in _WARMTH]
        self._state = seed & _MASK

    @property
    def coldest(self) -> Chain:
        return self._chains[0]

    def run_round(self) -> None:
        for place, chain in enumerate(self._chains):
            self._take_turn(chain, _WARMTH[place])
        for place in range(self.rounds % 2, len(_WARMTH) - 1, 2):
            self._offer_exchange(place)
        self.rounds += 1

    def _random(self) -> int:
        """32 bits: the top half of a 64-bit linear congruential generator."""
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return self._state >> 32

    def _take_turn(self, chain: Chain, warmth: int) -> None:
        length = len(self.sequence)
        for _ in range(_MOVES_PER_TURN):
            bits = self._random()
            if move := chain.pull((bits >> 5) * length >> 27, bits & 31):
                # The Metropolis rule: a rise of n is allowed with chance (warmth / 256) ** n.
                luck, chance, allowance = self._random(), warmth << 24, 0
                while luck < chance:
                    chance = chance * warmth >> 8
                    allowance += 1
                chain.attempt(move, allowance)
                if chain.energy < self.best_energy:
                    self.best_fold, self.best_energy = chain.fold, chain.energy

    def _offer_exchange(self, place: int) -> None:
        cold, warm = self._chains[place : place + 2]
        gap = max(0, warm.energy - cold.energy)
        if self._random() * _WARMTH[place + 1] ** gap < _WARMTH[place] ** gap << 32:
            self._chains[place : place + 2] = warm, cold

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
        search._chains = [Chain(sequence, saved["folds"][place]) for place in range(len(_WARMTH))]
        search.best_fold = saved["best_fold"]
        search.best_energy = Chain(sequence, search.best_fold).energy
        return search
