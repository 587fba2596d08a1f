"""Batches of jobs, for scripts and the command line: submit, watch, cancel and collect."""

import shutil
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom

from ..backend import transitioner
from ..backend.periodic import ROWS_PER_TRANSACTION, outcome_of
from ..db import database
from ..db.schema import JobState
from ..db.unit_of_work import UnitOfWork
from ..errors import ProjectError
from ..files.durable import rename_durably
from ..hooks import Outcome
from ..project import Project
from ..scheduler import trickles
from . import submission


@dataclass(frozen=True, slots=True)
class Progress:
    """How many of a batch's jobs are in each state."""

    active: int = 0
    validated: int = 0
    failed: int = 0
    cancelled: int = 0

    @property
    def total(self) -> int:
        return self.active + self.validated + self.failed + self.cancelled


def submit(project: Project, batch: str, new: Iterable[submission.Job]) -> int:
    """Add all the jobs to the batch, or none if one is wrong. Return their number.

    Other writers wait while the jobs are stored, so split a batch of more than about 100,000.
    """
    listed = list(new)  # the caller's code must not run while we hold up other writers
    with project.database.writing() as db:
        return submission.submit(db, project, listed, time.time(), batch)


def progress(project: Project, batch: str) -> Progress:
    """Count a batch's jobs. A batch that does not exist raises `ProjectError`."""
    with project.database.reading() as db:
        query = "SELECT state, count(*) FROM jobs WHERE batch = ? GROUP BY state"
        if not (counts := dict(database.rows(db, query, batch))):
            raise ProjectError(f"the project has no batch named {batch!r}")
    return Progress(**counts)


def cancel(project: Project, batch: str) -> int:
    """End the unfinished jobs and return their number. Hosts are told at their next contact."""
    progress(project, batch)
    total = 0
    while True:
        with project.database.writing() as db:
            uow = UnitOfWork(db, project, time.time(), SystemRandom())
            active = uow.jobs(
                f"WHERE batch = ? AND state = 'active' LIMIT {ROWS_PER_TRANSACTION}", batch
            )
            uow.load(job.id for job in active)
            for job in active:
                transitioner.end(uow, job, JobState.CANCELLED)
            uow.flush()
        if not active:
            return total
        total += len(active)


def outcomes(project: Project, batch: str) -> Iterator[Outcome]:
    """The jobs that have ended, in the order submitted."""
    progress(project, batch)
    with project.database.reading() as db:
        query = "SELECT id FROM jobs WHERE batch = ? AND state != 'active'"
        ended = sorted(database.column(db, query, batch))
    for start in range(0, len(ended), ROWS_PER_TRANSACTION):
        with project.database.reading() as db:
            uow = UnitOfWork(db, project, time.time(), SystemRandom())
            uow.load(page := ended[start : start + ROWS_PER_TRANSACTION])
            found = [outcome_of(uow, uow.job(key)) for key in page]
        yield from found


def collect(project: Project, batch: str, folder: Path | str, delete: bool = False) -> int:
    """Copy the validated outputs to `folder`/JOB/NAME, and return the number of jobs.

    `delete` then removes the server's copies, unless an `assimilate` hook is to have them.
    """
    delete = delete and project.hooks.assimilate is None
    count = 0
    for outcome in outcomes(project, batch):
        for name, source in outcome.outputs.items():
            target = Path(folder, outcome.name, name)
            target.parent.mkdir(parents=True, exist_ok=True)
            rename_durably(shutil.copyfile(source, target.with_name(".collecting")), target)
        for source in outcome.outputs.values() if delete else ():
            source.unlink()
        count += bool(outcome.outputs)
    return count


def send_trickle(project: Project, instance: str, text: str) -> None:
    """Send text to a running app, which gets it when its host next calls the scheduler."""
    with project.database.writing() as db:
        trickles.send(db, instance, text)
