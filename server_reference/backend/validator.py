"""Compares the outputs that hosts returned: by bytes, within a tolerance, or by a hook."""

import itertools
import logging
import math
import re
from collections.abc import Sequence
from pathlib import Path

from ..db.unit_of_work import Instance, JobRow, UnitOfWork, output_paths

_NUMBER = re.compile(rb"([+-]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][+-]?\d++)?)")
_CHUNK = 1 << 16

_log = logging.getLogger(__name__)


def is_complete(ledger: UnitOfWork, job: JobRow, instance: Instance) -> bool:
    """Clients can report success for a task whose files never arrived."""
    paths = output_paths(ledger.project, job, instance)
    return all(one.optional or paths[one.open_name].is_file() for one in job.spec.outputs)


def find_canonical(
    ledger: UnitOfWork, job: JobRow, returned: Sequence[Instance]
) -> Instance | None:
    """Once a quorum is back, the first result that a majority of a quorum agrees with."""
    if len(returned) >= job.quorum:
        for one in returned:
            if sum(agree(ledger, job, one, other) for other in returned) > job.quorum // 2:
                return one
    return None


def agree(ledger: UnitOfWork, job: JobRow, one: Instance, other: Instance) -> bool:
    if one is other:
        return True
    mine, theirs = (
        {n: path for n, path in output_paths(ledger.project, job, of).items() if path.is_file()}
        for of in (one, other)
    )
    if compare := ledger.project.hooks.compare:
        try:
            verdict = compare(job.app, mine, theirs)
        except Exception:  # most likely an output that is nonsense
            _log.exception("compare() failed on %s and %s, so they differ", one.name, other.name)
            return False
        if verdict is not None:
            return bool(verdict)
    tolerance = ledger.rules(job).tolerance
    return mine.keys() == theirs.keys() and all(
        _same_bytes(path, theirs[name]) or (tolerance > 0 and _near(path, theirs[name], tolerance))
        for name, path in mine.items()
    )


def _same_bytes(one: Path, other: Path) -> bool:
    with one.open("rb", buffering=0) as first, other.open("rb", buffering=0) as second:
        while (chunk := first.read(_CHUNK)) == second.read(_CHUNK):
            if not chunk:
                return True
    return False


def _near(one: Path, other: Path, tolerance: float) -> bool:
    """Numbers may differ a little, and blanks at will. All other text must be the same."""
    with one.open("rb") as first, other.open("rb") as second:
        for lines in itertools.zip_longest(first, second, fillvalue=b""):
            mine, theirs = (_NUMBER.split(line) for line in lines)
            if [text.split() for text in mine[::2]] != [text.split() for text in theirs[::2]]:
                return False
            numbers = zip(map(float, mine[1::2]), map(float, theirs[1::2]), strict=True)
            if not all(math.isclose(x, y, rel_tol=tolerance) for x, y in numbers):
                return False
    return True
