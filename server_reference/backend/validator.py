"""Checks results, and compares them by bytes, a tolerance or a hook (`sched/validator.cpp`)."""

import itertools
import logging
import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from boinc_desktop.protocol.xml_reader import printable

from ..db.unit_of_work import Instance, JobRow, UnitOfWork, uploaded

# A field ends at a blank or one of `,;=()[]{}`, and a JSON key at its colon. Digits inside a longer
# field, as in `seq100001` or `chr1:500`, are part of a name.
_FIELD = re.compile(rb'":|(?:[^\s,;=()\[\]{}"]|"(?!:))++|\S')
_NUMBER = re.compile(rb"[+-]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][+-]?\d++)?")
_CHUNK = 1 << 16

_log = logging.getLogger(__name__)


def missing_output(job: JobRow, outputs: Mapping[str, Path]) -> str | None:
    """The name of a required output that is not among these."""
    required = (one.open_name for one in job.spec.outputs if not one.optional)
    return next((name for name in required if name not in outputs), None)


def fault(uow: UnitOfWork, job: JobRow, instance: Instance) -> str | None:
    """What is wrong with a result by itself. A client can report success without its outputs."""
    outputs = uploaded(uow.project, job, instance)
    if name := missing_output(job, outputs):
        return f"its output {name} did not arrive"
    if check := uow.hooks.check:
        try:
            if (answer := check(job.app, outputs)) is not None and not answer:
                return "the check hook rejected its outputs"
        except Exception as error:
            return printable(f"the check hook raised {type(error).__name__}: {error}"[:500])
    return None


def find_canonical(uow: UnitOfWork, job: JobRow, returned: Sequence[Instance]) -> Instance | None:
    """Once a quorum is back, the first result that a majority of a quorum agrees with."""
    if len(returned) >= job.quorum:
        for one in returned:
            if sum(agree(uow, job, one, other) for other in returned) > job.quorum // 2:
                return one
    return None


def disagree(uow: UnitOfWork, job: JobRow, returned: Sequence[Instance]) -> bool:
    """Whether the results differ, and none is canonical."""
    alike = all(agree(uow, job, returned[0], other) for other in returned[1:])
    return not alike and find_canonical(uow, job, returned) is None


def agree(uow: UnitOfWork, job: JobRow, one: Instance, other: Instance) -> bool:
    """Whether two results match, by the project's `compare` hook or else by the app's rules."""
    if one is other:
        return True
    first_paths, second_paths = (uploaded(uow.project, job, of) for of in (one, other))
    if compare := uow.hooks.compare:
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
            fields = itertools.zip_longest(*map(_FIELD.findall, lines), fillvalue=b"")
            if not all(x == y or _are_close(x, y, tolerance) for x, y in fields):
                return False
    return True


def _are_close(one: bytes, other: bytes, tolerance: float) -> bool:
    """Whether two fields are numbers that differ little. Those too large for a float never do."""
    if not (_NUMBER.fullmatch(one) and _NUMBER.fullmatch(other)):
        return False
    return math.isfinite(x := float(one)) and math.isclose(x, float(other), rel_tol=tolerance)
