"""Stores a submission whole or not at all, without holding up other writers.

Its jobs go in a page at a time in the state `STAGED`, in which no host gets them: their `unsent` is
negative. Setting `about.staged_whole` then commits them all, and `settle` makes them active. If the
submitting process dies, the next holder of the project's lock settles what it left.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ..db import database
from ..db.database import ROWS_PER_TRANSACTION
from ..db.schema import STAGED, JobState
from ..db.unit_of_work import read_jobs
from ..errors import ProjectError
from ..project import Project
from ..scheduler.job_queue import JobClass, store_classes
from .downloads import Download, FileStager, count_uses, register

# It is told what is being done, and for how many of how many jobs that is finished.
Reporter = Callable[[str, int, int], None]


class NewJob(NamedTuple):
    """A checked job. The fields before `job_class` are columns of `jobs`."""

    name: str
    app: str
    spec: str
    urgency: int
    local_file: str | None
    lane: int
    turn: float
    unsent: int
    quorum: int
    job_class: JobClass
    files: Sequence[Download]


_COLUMNS = NewJob._fields[: NewJob._fields.index("job_class")]
_INSERT = (
    f"INSERT INTO jobs ({', '.join(_COLUMNS)}, batch, created_at, state)"
    f" VALUES ({'?, ' * len(_COLUMNS)}?, 0, '{STAGED}')"
)
_STAGED_PAGE = f"WHERE batch = ? AND state = '{STAGED}' LIMIT {ROWS_PER_TRANSACTION}"


def store(
    project: Project,
    batch: str,
    jobs: Sequence[NewJob],
    files: FileStager,
    now: float,
    report: Reporter,
) -> None:
    with project.lock():
        settle(project, now)
        with project.database.reading() as db:
            query = "SELECT name FROM jobs WHERE name IN ? LIMIT 1"
            if taken := database.value(db, query, [job.name for job in jobs]):
                raise ProjectError(f"the project already has a job named {taken!r}")
        try:
            stored = 0
            for page in database.pages(jobs):
                inputs = [file for job in page for file in job.files]
                with project.database.writing(pause=len(page) < len(jobs)) as db:
                    database.run(db, "UPDATE about SET staged_batch = ?", batch)
                    register(db, inputs)
                    store_classes(db, {job.job_class for job in page})
                    rows = (job._replace(unsent=-job.unsent)[: len(_COLUMNS)] for job in page)
                    database.each(db, _INSERT, [(*row, batch) for row in rows])
                files.copy(inputs)
                report("Storing", stored := stored + len(page), len(jobs))
            with project.database.writing() as db:
                database.run(db, "UPDATE about SET staged_whole = 1")
        finally:
            settle(project, now)


def settle(project: Project, now: float) -> None:
    """Activate the staged jobs if they are whole, else delete them. The caller holds the lock."""
    with project.database.reading() as db:
        batch, whole = database.row(db, "SELECT staged_batch, staged_whole FROM about")
    more, repeated = bool(batch), False
    while more:
        with project.database.writing(pause=repeated) as db:
            count = _activate(db, batch, now) if whole else _delete(db, batch)
            more, repeated = count == ROWS_PER_TRANSACTION, True
            if not more:
                database.run(db, "UPDATE about SET staged_batch = '', staged_whole = 0")


def count_jobs(db: Connection, batch: str | None = None) -> dict[str, Counter[str]]:
    """The jobs in each state, for one batch or each. Staged ones count as active once whole."""
    whole = database.value(db, "SELECT staged_whole FROM about")
    where, values = ("", ()) if batch is None else ("WHERE batch = ?", (batch,))
    query = f"SELECT batch, state, count(*) FROM jobs {where} GROUP BY batch, state"
    counts: dict[str, Counter[str]] = {}
    for name, state, count in database.rows(db, query, *values):
        if state != STAGED or whole:
            key = JobState.ACTIVE.value if state == STAGED else state
            counts.setdefault(name, Counter())[key] += count
    return counts


def _activate(db: Connection, batch: str, now: float) -> int:
    update = (
        "UPDATE jobs SET state = 'active', unsent = -unsent, created_at = ?"
        f" WHERE id IN (SELECT id FROM jobs {_STAGED_PAGE})"
    )
    return int(database.run(db, update, now, batch).rowcount)


def _delete(db: Connection, batch: str) -> int:
    jobs = read_jobs(db, _STAGED_PAGE, batch)
    count_uses(db, (one.file.name for job in jobs for one in job.spec.inputs), -1)
    database.each(db, "DELETE FROM jobs WHERE id = ?", [(job.id,) for job in jobs])
    return len(jobs)
