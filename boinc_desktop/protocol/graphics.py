"""What a running task has to show: a protein's fold, or a graphics program of its own."""

import json
import re

from msgspec import Struct

from .codec import record

FOLD_FILE = "current_fold.json"
MAX_FOLD_BYTES = 4096

_SEQUENCE = re.compile(r"[HP]{2,256}")
_STEPS = {"R": (1, 0), "U": (0, -1), "L": (-1, 0), "D": (0, 1)}


@record("bd_fold")
class Fold(Struct, frozen=True):
    """A chain on a square lattice, with a letter for each bond."""

    sequence: str = ""
    fold: str = ""
    energy: int = 0
    best_energy: int = 0

    def sites(self) -> list[tuple[int, int]]:
        """Where each residue lies. Empty unless this is a chain that never crosses itself."""
        if not _SEQUENCE.fullmatch(self.sequence) or len(self.fold) != len(self.sequence) - 1:
            return []
        if max(abs(self.energy), abs(self.best_energy)) > 2 * len(self.sequence):
            return []
        sites = [(0, 0)]
        for letter in self.fold:
            (x, y), (right, down) = sites[-1], _STEPS.get(letter, (0, 0))
            sites.append((x + right, y + down))
        return sites if len(set(sites)) == len(sites) else []


@record("bd_graphics")
class GraphicsView(Struct, frozen=True):
    has_program: bool = False
    fold: Fold | None = None


def published_fold(content: bytes) -> Fold | None:
    """The fold in an app's file, if it is a valid one."""
    if len(content) > MAX_FOLD_BYTES:
        return None
    try:
        found = json.loads(content)
        values = [found[name] for name in ("sequence", "fold", "energy", "best_energy")]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    if list(map(type, values)) != [str, str, int, int]:
        return None
    fold = Fold(*values)
    return fold if fold.sites() else None
