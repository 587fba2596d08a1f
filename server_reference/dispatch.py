"""Chooses the instances that a host gets."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, exists, select, update

from boinc_desktop.protocol.scheduler import SchedulerRequest

from .database import Row
from .jobs import job_of
from .schema import InstanceState, instances, jobs

MAX_PER_REQUEST = 4
MAX_PER_CPU = 2  # in progress; short queues bring a job's instances back close together


def wants_work(request: SchedulerRequest) -> bool:
    asked = (request.cpu_req_secs, request.cpu_req_instances, request.work_req_seconds)
    return max(asked) > 0 and not request.dont_send_work


def in_progress(db: Connection, host: Row) -> Sequence[Row]:
    query = select(instances).where(
        instances.c.host_id == host.id, instances.c.state == InstanceState.IN_PROGRESS
    )
    return db.execute(query).all()


def room(host: Row, held: int) -> int:
    return int(min(MAX_PER_REQUEST, MAX_PER_CPU * host.cpus - held))


def assign(
    db: Connection,
    host: Row,
    versions: Mapping[str, Row],
    request: SchedulerRequest,
    most: int,
    now: float,
) -> list[Row]:
    """Give the host instances until its request is met, those of started jobs first."""
    seconds = request.cpu_req_secs or request.work_req_seconds
    sent: list[Row] = []
    while len(sent) < most and (seconds > 0 or len(sent) < request.cpu_req_instances):
        instance = _next_for(db, host, list(versions))
        if instance is None:
            break
        job = job_of(db, instance)
        db.execute(update(instances).where(instances.c.job_id == job.id).values(fresh=False))
        sending = update(instances).where(instances.c.id == instance.id).returning(instances)
        values = {
            "state": InstanceState.IN_PROGRESS,
            "user_id": host.user_id,
            "host_id": host.id,
            "version_id": versions[job.app].id,
            "sent_at": now,
            "deadline": now + job.delay_bound,
        }
        sent.append(db.execute(sending, values).one())
        seconds -= job.fpops_estimate / host.flops
    return sent


def _next_for(db: Connection, host: Row, apps: list[str]) -> Row | None:
    sibling = instances.alias()
    query = (
        select(instances)
        .join(jobs, jobs.c.id == instances.c.job_id)
        .where(
            instances.c.state == InstanceState.UNSENT,
            jobs.c.app.in_(apps),
            ~exists().where(sibling.c.job_id == jobs.c.id, sibling.c.user_id == host.user_id),
        )
        .order_by(instances.c.fresh, instances.c.id)
        .limit(1)
    )
    return db.execute(query).first()
