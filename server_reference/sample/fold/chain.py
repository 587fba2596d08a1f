"""A chain of H and P residues on the square lattice, and its pull moves.

Each pair of H residues that touch without being bonded lowers the energy by one. A pull move puts
one residue on a free site and drags those behind it along the chain's own track until the chain
is whole again.
"""

from __future__ import annotations

MAX_LENGTH = 1000

# A site is x + y * _ROW. No chain is long enough to reach from one row round to the next.
_ROW = 1 << 12
_STEPS = (1, _ROW, -1, -_ROW)
_LETTERS = "RULD"

Move = list[tuple[int, int]]  # residues, each with the site that it goes to


class Chain:
    def __init__(self, sequence: str, fold: str) -> None:
        """`fold` has a letter for each bond: R, U, L or D."""
        self._is_h = [residue == "H" for residue in sequence]
        self._sites = [0]
        for letter in fold:
            self._sites.append(self._sites[-1] + _STEPS[_LETTERS.index(letter)])
        self._taken = set(self._sites)
        if not len(self._taken) == len(self._sites) == len(sequence):
            raise ValueError(f"{fold} is not a fold of {sequence}")
        self._h_sites = {site for index, site in enumerate(self._sites) if self._is_h[index]}
        touching = sum(site + step in self._h_sites for site in self._h_sites for step in _STEPS)
        bonded = sum(sequence[index : index + 2] == "HH" for index in range(len(sequence)))
        self.energy = bonded - touching // 2

    @property
    def fold(self) -> str:
        sites = self._sites
        return "".join(
            _LETTERS[_STEPS.index(sites[i + 1] - sites[i])] for i in range(len(sites) - 1)
        )

    def pull(self, index: int, choice: int) -> Move | None:
        """The pull of a residue that the five bits of `choice` select, if there is room for it."""
        sites, taken = self._sites, self._taken
        ahead = 1 if choice & 1 else -1  # the residues on this side stay where they are
        behind = index - ahead
        if 0 <= index + ahead < len(sites):
            anchor = sites[index + ahead]
            side = _ROW if abs(anchor - sites[index]) == 1 else 1
            if choice & 2:
                side = -side
            target, corner = anchor + side, sites[index] + side
        else:
            corner = sites[index] + _STEPS[choice >> 1 & 3]
            target = corner + _STEPS[choice >> 3 & 3]
            if corner in taken:
                return None
        if target in taken:
            return None
        if not 0 <= behind < len(sites) or sites[behind] == corner:
            return [(index, target)]
        if corner in taken:
            return None
        move = [(index, target), (behind, corner)]
        last = corner
        for follower in range(behind - ahead, -1 if ahead == 1 else len(sites), -ahead):
            if sites[follower] - last in _STEPS:
                break
            last = sites[follower + 2 * ahead]
            move.append((follower, last))
        return move

    def attempt(self, move: Move, max_rise: int) -> None:
        """Make the move, unless it raises the energy by more than `max_rise`."""
        sites, is_h = self._sites, self._is_h
        h = self._h_sites.copy()
        rise = 0
        # Bonded pairs touch before and after, so they cancel out of these two counts.
        for index, _ in move:
            if is_h[index]:
                site = sites[index]
                h.remove(site)
                rise += (site + 1 in h) + (site - 1 in h) + (site + _ROW in h) + (site - _ROW in h)
        for index, site in move:
            if is_h[index]:
                rise -= (site + 1 in h) + (site - 1 in h) + (site + _ROW in h) + (site - _ROW in h)
                h.add(site)
        if rise <= max_rise:
            for index, site in move:
                sites[index] = site
            self._taken = set(sites)
            self._h_sites = h
            self.energy += rise
