"""The result of a job of the sample app, which folds proteins on a grid, and its picture."""

import json
from typing import Any

from msgspec import Struct

_STEPS = {"R": (1, 0), "L": (-1, 0), "U": (0, 1), "D": (0, -1)}

RESIDUES = {"H": "●", "P": "○"}


class Fold(Struct, frozen=True):
    job: str
    sequence: str
    steps: str  # one direction for each bond
    energy: int
    best_known: int

    @classmethod
    def of_job(cls, job: dict[str, Any]) -> "Fold":
        """From a job as `boinc-reference-server results --json` lists it."""
        out = json.loads(job["outputs"]["fold.json"]["text"])
        return cls(job["name"], out["sequence"], out["fold"], out["energy"], out["best_known"])

    def picture(self) -> str:
        """Draw it in text. Bonds across are longer, as a character is twice as tall as wide."""
        x = y = 0
        marks = {(x, y): RESIDUES[self.sequence[0]]}
        for step, residue in zip(self.steps, self.sequence[1:], strict=True):
            dx, dy = _STEPS[step]
            for _ in range(3 if dx else 1):
                x, y = x + dx, y + dy
                marks[x, y] = "─" if dx else "│"
            x, y = x + dx, y + dy
            marks[x, y] = RESIDUES[residue]
        xs, ys = zip(*marks, strict=True)
        columns = range(min(xs), max(xs) + 1)
        return "\n".join(
            "".join(marks.get((x, y), " ") for x in columns).rstrip()
            for y in range(max(ys), min(ys) - 1, -1)
        )
