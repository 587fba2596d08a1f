"""Batches of jobs, for scripts and the command line: count, cancel and collect."""

import contextlib
import shutil
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import SystemRandom

from ..backend import periodic, transitioner, validator
from ..db import database
from ..db.schema import STAGED, InstanceState, JobState
from ..db.unit_of_work import JobRow, UnitOfWork, change_jobs, uploaded
from ..errors import ProjectError
from ..files.durable import rename_durably
from ..hooks import Outcome
from ..project import Project
from ..scheduler import trickles
from . import staging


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

    def __str__(self) -> str:
        counts = ((getattr(self, state), state) for state in JobState)
        return ", ".join(f"{count:,} {state}" for count, state in counts if count)


@dataclass(slots=True)
class Collection:
    """What `copy_outputs` found."""

    jobs: int = 0  # whose validated outputs are in the folder
    gone: list[str] = field(default_factory=list)  # validated, but deleted from the server
    unvalidated: int = 0  # instances


def progress(project: Project, batch: str) -> Progress:
    """Count a batch's jobs. A batch that does not exist raises `ProjectError`."""
    with project.database.reading() as db:
        if not (counts := staging.count_jobs(db, batch)):
            raise ProjectError(f"the project has no batch named {batch!r}")
    return Progress(**counts[batch])


def batches(project: Project) -> dict[str, Progress]:
    """Every batch's progress, in order of name."""
    with project.database.reading() as db:
        return {name: Progress(**n) for name, n in sorted(staging.count_jobs(db).items())}


def cancel(project: Project, batch: str) -> int:
    """End the unfinished jobs and return their number. Hosts are told at their next contact."""

    def end(uow: UnitOfWork, job: JobRow) -> bool:
        if active := job.state == JobState.ACTIVE:
            transitioner.end(uow, job, JobState.CANCELLED)
        return active

    with project.lock():
        staging.settle(project, time.time())
        return change_jobs(project, _ids(project, batch, "state = 'active'"), time.time(), end)


def outcomes(project: Project, batch: str) -> Iterator[Outcome]:
    """The jobs that have ended, in the order submitted."""
    for uow, job in _jobs(project, batch, f"state NOT IN ('active', '{STAGED}')"):
        yield periodic.outcome_of(uow, job)


def collect(project: Project, batch: str, folder: Path | str, delete: bool = False) -> int:
    """Copy the validated outputs to `folder`/JOB/NAME, and return how many jobs' are there.

    `delete` then removes the server's copies, once any `assimilate` hook has had them.
    """
    return copy_outputs(project, batch, Path(folder), delete).jobs


def copy_outputs(
    project: Project, batch: str, folder: Path, delete: bool, unvalidated: bool = False
) -> Collection:
    """Like `collect`. `unvalidated` copies all other uploads too, to INSTANCE.unvalidated/."""
    found, copied = Collection(), set()
    for uow, job in _jobs(project, batch, "sent > 0" if unvalidated else "state = 'validated'"):
        for one in uow.instances_of(job):
            outputs = uploaded(project, job, one)
            if one.id == job.canonical_id:
                _copy(outputs, folder / job.name)
                paths = {o.open_name: folder / job.name / o.open_name for o in job.spec.outputs}
                there = {name: path for name, path in paths.items() if path.is_file()}
                if validator.missing_output(job, there) or (job.collected and paths and not there):
                    found.gone.append(job.name)
                else:
                    found.jobs += 1
            elif unvalidated and outputs and one.state != InstanceState.VALID:
                name = job.name + one.name.removeprefix(job.workunit_name)
                with contextlib.suppress(FileNotFoundError):  # its job was validated meanwhile
                    _copy(outputs, folder / f"{name}.unvalidated")
                    found.unvalidated += 1
        if job.state != JobState.ACTIVE:
            copied.add((job.id, job.ended_at))

    def mark(_uow: UnitOfWork, job: JobRow) -> None:
        if (job.id, job.ended_at) in copied:  # and so was not retried meanwhile
            job.collected, job.untidy = 1, job.untidy or 1

    if delete:
        change_jobs(project, sorted(key for key, _ in copied), time.time(), mark)
        with project.lock():
            periodic.delete_files(project, time.time())
    return found


def _copy(outputs: Mapping[str, Path], folder: Path) -> None:
    for name, source in outputs.items():
        (target := folder / name).parent.mkdir(parents=True, exist_ok=True)
        rename_durably(shutil.copyfile(source, target.with_name(".collecting")), target)


def _ids(project: Project, batch: str, condition: str) -> list[int]:
    progress(project, batch)
    with project.database.reading() as db:
        query = f"SELECT id FROM jobs WHERE batch = ? AND {condition}"
        return sorted(database.column(db, query, batch))


def _jobs(project: Project, batch: str, condition: str) -> Iterator[tuple[UnitOfWork, JobRow]]:
    """A batch's jobs, each with a finished `UnitOfWork` that knows its instances."""
    for page in database.pages(_ids(project, batch, condition)):
        with project.database.reading() as db:
            uow = UnitOfWork(db, project, time.time(), SystemRandom())
            uow.load(page)
        yield from ((uow, uow.job(key)) for key in page)


def send_trickle(project: Project, instance: str, text: str) -> None:
    """Send text to a running app, which gets it when its host next calls the scheduler."""
    with project.database.writing() as db:
        trickles.send(db, instance, text)
