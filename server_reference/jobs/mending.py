"""What an owner does when jobs have gone wrong: retry them, withdraw a version, ban an account."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ..backend import transitioner, validator
from ..db import database
from ..db.schema import InstanceState, JobState
from ..db.unit_of_work import Instance, JobRow, JobStage, UnitOfWork, change_jobs
from ..errors import ProjectError
from ..project import Project
from ..web.login import normalize_email
from . import staging
from .apps import catalogue_of, renew_stamp
from .downloads import count_uses
from .submission import MAX_INSTANCES

_PER_TRANSACTION = 50  # each may compare outputs
_NEVER_COUNTS = (InstanceState.ABORTED, InstanceState.FAILED)


class Retried(NamedTuple):
    jobs: int
    without_inputs: int  # failed jobs that stay so, since their inputs were deleted


class Discarded(NamedTuple):
    redone: int  # jobs that lost an instance
    validated: int  # jobs that were already validated with the help of one


def retry(project: Project, name: str, min_quorum: int | None = None) -> Retried:
    """Give a batch's, or one job's, failed and disagreeing jobs a fresh start.

    A lone good result still counts, as does a rejected one that the `check` hook now passes. Those
    that disagree are computed again. `min_quorum` applies to every unfinished job as well.
    """
    if min_quorum is not None and not 1 <= min_quorum <= MAX_INSTANCES:
        raise ProjectError(f"a quorum is from 1 to {MAX_INSTANCES}")
    now = time.time()
    with project.lock():
        staging.settle(project, now)
        with project.database.reading() as db:
            query = "SELECT id, batch, state, sent FROM jobs WHERE {} = ?"
            found = database.rows(db, query.format("batch"), name) or database.rows(
                db, query.format("name"), name
            )
        if not found:
            raise ProjectError(f"the project has no batch or job named {name!r}")
        states = (JobState.ACTIVE, JobState.FAILED)
        due = [key for key, _, state, sent in found if state in states and (sent or min_quorum)]
        lost = []

        def change(uow: UnitOfWork, job: JobRow) -> bool:
            if job.state == JobState.FAILED and not _keep_inputs(uow, job):
                lost.append(job.id)
                return False
            return _retry(uow, job, min_quorum)

        count = change_jobs(project, due, now, change, _PER_TRANSACTION)
    with project.database.writing() as db:
        database.run(db, "DELETE FROM error_runs WHERE batch = ?", found[0][1])
    return Retried(count, len(lost))


def _keep_inputs(uow: UnitOfWork, job: JobRow) -> bool:
    """Count a failed job's inputs as used, if they were released. False if one is gone."""
    if job.stage == JobStage.INPUTS_RELEASED:
        names = [one.file.name for one in job.spec.inputs]
        query = "SELECT 1 FROM files WHERE name = ? AND uses > 0"
        if not all(database.value(uow.db, query, name) for name in names):
            return False
        count_uses(uow.db, names, 1)
    return True


def _retry(uow: UnitOfWork, job: JobRow, min_quorum: int | None) -> bool:
    """Retry one job. False if there was nothing to change."""
    instances = uow.instances_of(job)
    if failed := job.state == JobState.FAILED:
        job.state, job.failure, job.ended_at = JobState.ACTIVE, None, None
        job.stage, job.untidy, job.collected = JobStage.NEW, 0, 0
        if (assimilated := uow.project.results / job.name).exists():
            assimilated.rename(assimilated.with_name(f"{job.name}.failed-{job.sent}"))
    elif job.state != JobState.ACTIVE:
        return False
    # Without a check hook, a rejected result would pass unchecked.
    again = [InstanceState.NOT_NEEDED] * failed + [InstanceState.INVALID] * bool(uow.hooks.check)
    good = [one for one in instances if one.state in again and not validator.fault(uow, job, one)]
    for one in good:
        one.state, one.fault = InstanceState.RETURNED, None
    returned = [one for one in instances if one.state == InstanceState.RETURNED]
    disagree = validator.disagree(uow, job, returned)
    for one in returned if disagree else ():
        _discard(uow, one, "the results disagreed, and the job was retried")
    if min_quorum:
        _set_quorum(uow, job, min_quorum)
    if changed := bool(failed or good or disagree or min_quorum):
        job.retried_after = job.sent
        transitioner.advance(uow, [job.id])
    return changed


def _set_quorum(uow: UnitOfWork, job: JobRow, quorum: int) -> None:
    job.quorum = quorum
    job.spec = replace(
        job.spec,
        min_quorum=quorum,
        initial_instances=quorum,
        max_successes=max(job.spec.max_successes, quorum),
        max_instances=max(job.spec.max_instances, quorum),
    )
    spec = msgspec.json.encode(job.spec).decode()
    database.run(uow.db, "UPDATE jobs SET spec = ? WHERE id = ?", spec, job.id)
    for one in uow.instances_of(job):
        if one.state == InstanceState.HELD:
            transitioner.replicate(job, one)


def withdraw(project: Project, version_ids: Sequence[int]) -> Discarded:
    """Stop sending these versions, and have their unvalidated work done again."""
    with project.database.writing() as db:
        if unknown := set(version_ids) - catalogue_of(db, project).versions.keys():
            raise ProjectError(f"no version has the id {min(unknown)}; `versions` lists them")
        database.run(db, "UPDATE app_versions SET withdrawn = 1 WHERE id IN ?", list(version_ids))
        renew_stamp(db)
    return _discard_all(project, "version_id", version_ids, "its version was withdrawn")


def ban(project: Project, email: str, banned: bool = True) -> Discarded:
    """Shut an account out, and have its unvalidated work done again. Or let it in again."""
    with project.database.writing() as db:
        update = "UPDATE users SET banned = ? WHERE email = ? RETURNING id"
        if not (found := database.column(db, update, int(banned), normalize_email(email))):
            raise ProjectError(f"no account has the address {email!r}; `accounts` lists them")
    if not banned:
        return Discarded(0, 0)
    return _discard_all(project, "user_id", found, "its account was banned")


def _discard_all(project: Project, column: str, keys: Sequence[int], fault: str) -> Discarded:
    """Discard the instances of unfinished and failed jobs that have one of `keys` in `column`."""

    def change(uow: UnitOfWork, job: JobRow) -> bool:
        if job.state == JobState.VALIDATED:
            return False
        for one in uow.instances_of(job):
            if getattr(one, column) in keys and one.state not in _NEVER_COUNTS:
                _discard(uow, one, fault)
        transitioner.advance(uow, [job.id])
        return True

    query = (
        "SELECT DISTINCT jobs.id, jobs.state, instances.state FROM instances"
        f" JOIN jobs ON jobs.id = job_id WHERE instances.{column} IN ?"
    )
    with project.database.reading() as db:
        found = database.rows(db, query, list(keys))
    due = {
        key
        for key, job_state, state in found
        if job_state in (JobState.ACTIVE, JobState.FAILED) and state not in _NEVER_COUNTS
    }
    redone = change_jobs(project, sorted(due), time.time(), change, _PER_TRANSACTION)
    return Discarded(redone, sum(state == InstanceState.VALID for *_, state in found))


def _discard(uow: UnitOfWork, instance: Instance, fault: str) -> None:
    """Let an instance count for nothing. If it is running, its host is told to abort it."""
    instance.state, instance.fault = InstanceState.ABORTED, fault
    instance.reported_at = instance.reported_at or uow.now
