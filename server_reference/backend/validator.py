"""Compares outputs by bytes, within a tolerance, or by a hook (BOINC's `sched/validator.cpp`)."""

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


def is_complete(uow: UnitOfWork, job: JobRow, instance: Instance) -> bool:
    """Whether all required outputs are here. A client can report success though they are not."""
    paths = output_paths(uow.project, job, instance)
    return all(one.optional or paths[one.open_name].is_file() for one in job.spec.outputs)


def find_canonical(uow: UnitOfWork, job: JobRow, returned: Sequence[Instance]) -> Instance | None:
    """Once a quorum is back, the first result that a majority of a quorum agrees with."""
    if len(returned) >= job.quorum:
        for one in returned:
            if sum(agree(uow, job, one, other) for other in returned) > job.quorum // 2:
                return one
    return None


def agree(uow: UnitOfWork, job: JobRow, one: Instance, other: Instance) -> bool:
    """Whether two results match, by the project's `compare` hook or else by the app's rules."""
    if one is other:
        return True
    first_paths, second_paths = (
        {n: path for n, path in output_paths(uow.project, job, of).items() if path.is_file()}
        for of in (one, other)
    )
    if compare := uow.project.hooks.compare:
        try:
            answer = compare(job.app, first_paths, second_paths)
        except Exception:  # most likely an output that is nonsense
            _log.exception("compare() failed on %s and %s, so they differ", one.name, other.name)
            return False
        if answer is not None:
            return bool(answer)
    tolerance = uow.rules(job).tolerance
    return first_paths.keys() == second_paths.keys() and all(
        _same_bytes(path, second_paths[name])
        or (tolerance > 0 and _near(path, second_paths[name], tolerance))
        for name, path in first_paths.items()
    )


def _same_bytes(one: Path, other: Path) -> bool:
    with one.open("rb", buffering=0) as first, other.open("rb", buffering=0) as second:
        while (chunk := first.read(_CHUNK)) == second.read(_CHUNK):
            if not chunk:
                return True
    return False


def _near(one: Path, other: Path, tolerance: float) -> bool:
    """Whether two text files differ only in blanks, and in numbers within a relative tolerance."""
    with one.open("rb") as first, other.open("rb") as second:
        for lines in itertools.zip_longest(first, second, fillvalue=b""):
            left, right = (_NUMBER.split(line) for line in lines)
            if [text.split() for text in left[::2]] != [text.split() for text in right[::2]]:
                return False
            numbers = zip(map(float, left[1::2]), map(float, right[1::2]), strict=True)
            if not all(math.isclose(x, y, rel_tol=tolerance) for x, y in numbers):
                return False
    return True
