"""Moves a job on after one of its instances has ended (BOINC's `sched/transitioner.cpp`).

The job is validated and credited, gets more instances, or fails at one of its limits. A late result
that agrees with the canonical one still earns credit while that is on the server, unless it was
overdue and already uploaded when the job ended.

Under adaptive replication a trusted host's result is not replicated, but neither is it accepted at
once. It is held until a later result of that host has been confirmed by another host. If that
result is refuted, all that are held get replicated. So a host that turns bad for good gets nothing
wrong accepted, though one that cheats now and then may.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from ..db.schema import RESERVED_TURN, InstanceState, JobState
from ..db.unit_of_work import Instance, JobRow, UnitOfWork, uploaded
from ..scheduler import job_queue
from . import credit, host_reliability, quotas, validator

# A started job is kept for a host that holds its sticky input for this fraction of its delay bound.
_RESERVED_FRACTION = 0.1

_AWAITING_VALIDATION = (InstanceState.RETURNED, InstanceState.HELD)


def advance(uow: UnitOfWork, job_ids: Iterable[int]) -> None:
    """Move these jobs on, and then any whose held results this decides. It flushes `uow`."""
    due = list(dict.fromkeys(job_ids))
    while due:
        uow.load(due)
        compared = [one for key in due for one in _advance(uow, uow.job(key))]
        uow.flush()
        due = _resolve_held(uow, compared) if compared else []


def replicate(job: JobRow, instance: Instance) -> None:
    """Have another host check a result after all. The caller must then `advance` the job."""
    instance.state = InstanceState.RETURNED
    job.quorum = job.spec.min_quorum


def requeue(job: JobRow, unsent: int, now: float) -> None:
    """Set how many instances of a started job wait for a host, and its place in the queue.

    It goes before jobs that nobody has started, so that results need not wait long for a quorum.
    """
    if not unsent:
        job.turn = 0.0
    elif job.local_file:
        job.turn = RESERVED_TURN + now + min(_RESERVED_FRACTION * job.spec.delay_bound, 86400)
    else:
        job.turn = now
    job.unsent = unsent


def end(uow: UnitOfWork, job: JobRow, state: JobState, failure: str | None = None) -> None:
    """End a job. Its waiting instances are not sent, and its unvalidated ones are not needed."""
    job.state, job.failure, job.ended_at, job.untidy = state, failure, uow.now, 1
    requeue(job, 0, uow.now)
    _drop_unvalidated(uow, job)


def _advance(uow: UnitOfWork, job: JobRow) -> list[Instance]:
    """Move one job on. Return the compared results, which may decide their hosts' held ones."""
    instances = uow.instances_of(job)
    valid = [one for one in instances if one.state == InstanceState.VALID]
    returned: list[Instance] = []
    for instance in instances:
        if instance.state not in _AWAITING_VALIDATION:
            continue
        # A job that timed out may have gone to the same volunteer again, and both may come back.
        if not all(map(instance.is_independent_of, valid + returned)):
            instance.state = InstanceState.NOT_NEEDED
        elif not (fault := validator.fault(uow, job, instance)):
            returned.append(instance)
        elif job.state != JobState.ACTIVE:  # `periodic` may have deleted its files
            instance.state = InstanceState.NOT_NEEDED
        else:
            instance.state, instance.fault = InstanceState.INVALID, fault
            quotas.record_error(uow, instance)

    if job.state != JobState.ACTIVE:
        job.untidy = job.untidy or 1
        canonical = next((one for one in instances if one.id == job.canonical_id), None)
        if canonical and not validator.missing_output(job, uploaded(uow.project, job, canonical)):
            return _validate(uow, job, canonical, returned)
        _drop_unvalidated(uow, job)
        return []
    if job.quorum < job.spec.min_quorum and returned:
        if len(returned) == 1 and _hold(uow, job, returned[0]):
            return []
        for instance in returned:
            replicate(job, instance)
    if canonical := validator.find_canonical(uow, job, returned):
        return _accept(uow, job, canonical, returned)
    _request_instances(uow, job)
    return []


def _hold(uow: UnitOfWork, job: JobRow, instance: Instance) -> bool:
    """Hold a trusted host's result. False if it must be replicated instead.

    The spot check is drawn only now, so nothing that a host is sent can give it away.
    """
    if instance.state == InstanceState.RETURNED:
        trusted = host_reliability.is_trusted(
            uow.host_version(instance.host_id, instance.version_id)
        )
        if not trusted or uow.random.random() < host_reliability.SPOT_CHECK_RATE:
            return False
        instance.state, instance.deadline = InstanceState.HELD, uow.now + job.spec.delay_bound
        requeue(job, 0, uow.now)
    return True


def _resolve_held(uow: UnitOfWork, compared: Sequence[Instance]) -> list[int]:
    """Accept or replicate the held results of these results' hosts. Return the jobs to advance."""
    wrong = {(one.host_id, one.version_id) for one in compared if one.state != InstanceState.VALID}
    confirmed: dict[tuple[int, int], tuple[float, int]] = {}
    for one in compared:
        # Only a job's first instance counts. A host can tell from the name that any other will be
        # compared, and could be honest for just those.
        if one.state == InstanceState.VALID and one.name.endswith("_0"):
            key = one.host_id, one.version_id
            confirmed[key] = max(confirmed.get(key, (0.0, 0)), _report_order(one))
    hosts = sorted({host_id for host_id, _ in (*wrong, *confirmed)})
    held = uow.instances("WHERE state = 'held' AND host_id IN ? ORDER BY host_id, id", hosts)
    uow.load(one.job_id for one in held)
    due = []
    for one in held:
        job, key = uow.job(one.job_id), (one.host_id, one.version_id)
        if key in wrong:
            replicate(job, one)
            due.append(job.id)
        elif _report_order(one) < confirmed.get(key, (0.0, 0)):
            _accept(uow, job, one, [one])
    if not due:
        uow.flush()
    return due


def _report_order(instance: Instance) -> tuple[float, int]:
    return instance.reported_at or 0.0, instance.id


def _accept(
    uow: UnitOfWork, job: JobRow, canonical: Instance, returned: list[Instance]
) -> list[Instance]:
    """End a job with this canonical result. Return what `_validate` does."""
    job.canonical_id = canonical.id
    compared = _validate(uow, job, canonical, returned)
    end(uow, job, JobState.VALIDATED)
    return compared


def _validate(
    uow: UnitOfWork, job: JobRow, canonical: Instance, returned: list[Instance]
) -> list[Instance]:
    """Mark each returned result valid or invalid, and grant credit.

    Return those that were compared with another host's, if the app uses adaptive replication.
    """
    valid = [one for one in returned if validator.agree(uow, job, canonical, one)]
    if job.state == JobState.ACTIVE:
        fixed = job.spec.credit
        claims = [min(one.claim or 0.0, job.spec.fpops_bound) for one in valid]
        job.credit = credit.job_credit(job.spec.fpops_estimate, claims) if fixed is None else fixed
    compared = [] if returned == [canonical] else returned
    for instance in returned:
        instance.state = InstanceState.INVALID
    for instance in valid:
        instance.state = InstanceState.VALID
        uow.grant(instance, job.credit)
    for instance in compared:
        record = uow.host_version(instance.host_id, instance.version_id)
        if instance.state == InstanceState.VALID:
            record.streak += 1
        else:
            instance.fault = f"its outputs differ from those of {canonical.name}"
            host_reliability.record_invalid(record)
            quotas.record_error(uow, instance)
    return compared if uow.rules(job).adaptive else []


def _request_instances(uow: UnitOfWork, job: JobRow) -> None:
    """Queue the instances that a job without a canonical result needs, or fail it at a limit."""
    spec = job.spec
    states = [instance.state for instance in uow.instances_of(job)]
    count, since_retry = Counter(states), Counter(states[job.retried_after :])
    successes, running = count[InstanceState.RETURNED], count[InstanceState.IN_PROGRESS]
    target = spec.initial_instances if job.quorum == spec.min_quorum else 1
    missing = max(max(target, successes + 1) - successes - running, 0)
    missing = min(missing, job.instances_left)
    if since_retry[InstanceState.FAILED] + since_retry[InstanceState.INVALID] > spec.max_errors:
        end(uow, job, JobState.FAILED, "too many errors")
    elif successes > spec.max_successes:
        end(uow, job, JobState.FAILED, "no agreement")
    elif successes + running + missing < max(job.quorum, successes + 1):
        end(uow, job, JobState.FAILED, "too many instances")
    else:
        if missing != job.unsent:
            requeue(job, missing, uow.now)
        if not successes and not running and not count[InstanceState.TIMED_OUT]:
            job_queue.pin(uow.db, job, "", 0)


def _drop_unvalidated(uow: UnitOfWork, job: JobRow) -> None:
    for instance in uow.instances_of(job):
        if instance.state in _AWAITING_VALIDATION:
            instance.state = InstanceState.NOT_NEEDED
