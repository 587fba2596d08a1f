"""Moves a job on after one of its instances ended: validates, credits, replaces or gives up."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection, select, update

from . import credit, validation
from .database import Row
from .jobs import add_instances
from .project import Project
from .schema import InstanceState, JobState, instances, jobs


def expire(db: Connection, project: Project, now: float) -> None:
    """Stop waiting for the instances whose deadline has passed."""
    overdue = (
        update(instances)
        .where(instances.c.state == InstanceState.IN_PROGRESS, instances.c.deadline < now)
        .values(state=InstanceState.TIMED_OUT)
        .returning(instances.c.job_id)
    )
    for job_id in sorted(set(db.scalars(overdue))):
        advance(db, project, job_id, now)


def advance(db: Connection, project: Project, job_id: int, now: float) -> None:
    job = db.execute(select(jobs).where(jobs.c.id == job_id)).one()
    siblings = _instances_of(db, job)
    returned = []
    for instance in siblings:
        if instance.state == InstanceState.RETURNED:
            if validation.is_complete(project, job, instance):
                returned.append(instance)
            else:
                _mark(db, instance, InstanceState.INVALID)

    if job.state == JobState.ACTIVE:
        if canonical := validation.find_canonical(project, job, returned):
            _judge(db, project, job, canonical, returned, now)
            _end(db, job, now, state=JobState.VALIDATED, canonical_id=canonical.id)
        else:
            _replenish(db, job, now)
        return
    canonical = next((one for one in siblings if one.id == job.canonical_id), None)
    if canonical and validation.is_complete(project, job, canonical):
        _judge(db, project, job, canonical, returned, now)
    else:
        _drop_waiting(db, job)


def _judge(
    db: Connection, project: Project, job: Row, canonical: Row, returned: list[Row], now: float
) -> None:
    for instance in returned:
        if validation.agree(project, job, canonical, instance):
            _mark(db, instance, InstanceState.VALID)
            credit.grant(db, instance, job.credit, now)
        else:
            _mark(db, instance, InstanceState.INVALID)


def _replenish(db: Connection, job: Row, now: float) -> None:
    count = Counter(instance.state for instance in _instances_of(db, job))
    successes = count[InstanceState.RETURNED]
    pending = count[InstanceState.UNSENT] + count[InstanceState.IN_PROGRESS]
    missing = max(job.quorum, successes + 1) - successes - pending
    if count[InstanceState.FAILED] + count[InstanceState.INVALID] > job.max_errors:
        _end(db, job, now, state=JobState.FAILED, failure="too many errors")
    elif successes > job.max_successes:
        _end(db, job, now, state=JobState.FAILED, failure="no agreement")
    elif count.total() + missing > job.max_instances:
        _end(db, job, now, state=JobState.FAILED, failure="too many instances")
    else:
        add_instances(db, job, range(count.total(), count.total() + missing))


def _end(db: Connection, job: Row, now: float, **outcome: object) -> None:
    db.execute(update(jobs).where(jobs.c.id == job.id).values(ended_at=now, **outcome))
    _drop_waiting(db, job)


def _drop_waiting(db: Connection, job: Row) -> None:
    for instance in _instances_of(db, job):
        if instance.state in (InstanceState.UNSENT, InstanceState.RETURNED):
            _mark(db, instance, InstanceState.NOT_NEEDED)


def _instances_of(db: Connection, job: Row) -> Sequence[Row]:
    query = select(instances).where(instances.c.job_id == job.id).order_by(instances.c.id)
    return db.execute(query).all()


def _mark(db: Connection, instance: Row, state: InstanceState) -> None:
    db.execute(update(instances).where(instances.c.id == instance.id).values(state=state))
