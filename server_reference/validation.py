"""Compares the outputs that hosts returned. Two results agree if every byte does."""

import filecmp
from collections.abc import Sequence
from pathlib import Path

from .database import Row
from .jobs import outputs_of
from .project import Project


def is_complete(project: Project, job: Row, instance: Row) -> bool:
    """Clients can report success for a task whose files never arrived."""
    return all(path.is_file() for path in _paths(project, job, instance))


def agree(project: Project, job: Row, one: Row, other: Row) -> bool:
    pairs = zip(_paths(project, job, one), _paths(project, job, other), strict=True)
    return all(filecmp.cmp(mine, theirs, shallow=False) for mine, theirs in pairs)


def find_canonical(project: Project, job: Row, returned: Sequence[Row]) -> Row | None:
    """Once a quorum is back, the first result that a majority of a quorum agrees with."""
    if len(returned) >= job.quorum:
        for one in returned:
            if sum(agree(project, job, one, other) for other in returned) > job.quorum // 2:
                return one
    return None


def _paths(project: Project, job: Row, instance: Row) -> list[Path]:
    return [project.uploads / output.file_name for output in outputs_of(job, instance)]
