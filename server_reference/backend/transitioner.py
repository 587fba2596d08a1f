"""Moves a job on after one of its instances ended: validates, credits, replaces or gives up.

Under adaptive replication a trusted host's result is not replicated, but neither is it accepted at
once. It is held until a later result of that host has been confirmed by another. If that result is
refuted, all that are held get replicated, so a host that turns bad gains nothing by its past.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from ..db.schema import RESERVED_TURN, InstanceState, JobState
from ..db.unit_of_work import Instance, JobRow, UnitOfWork
from ..scheduler import job_queue
from . import credit, host_reliability, validator

RESERVED_SHARE = 0.1  # of its delay bound, a started job waits for a host with its large input

_UNJUDGED = (InstanceState.RETURNED, InstanceState.HELD)


def advance(ledger: UnitOfWork, job_ids: Iterable[int]) -> None:
    due = list(dict.fromkeys(job_ids))
    while due:
        ledger.load(due)
        compared = [one for key in due for one in _advance(ledger, ledger.job(key))]
        ledger.flush()
        due = _settle_held(ledger, compared) if compared else []


def replicate(job: JobRow, instance: Instance) -> None:
    """Have a result checked after all. The job is then due to be advanced."""
    instance.state = InstanceState.RETURNED
    job.quorum = job.spec.min_quorum


def requeue(job: JobRow, unsent: int, now: float) -> None:
    """Started jobs go before new ones, so that results need not wait long for their quorum."""
    if not unsent:
        job.turn = 0.0
    elif job.local_file:
        job.turn = RESERVED_TURN + now + min(RESERVED_SHARE * job.spec.delay_bound, 86400)
    else:
        job.turn = now
    job.unsent = unsent


def end(ledger: UnitOfWork, job: JobRow, state: JobState, failure: str | None = None) -> None:
    job.state, job.failure, job.ended_at, job.untidy = state, failure, ledger.now, 1
    requeue(job, 0, ledger.now)
    _drop_unjudged(ledger, job)


def _advance(ledger: UnitOfWork, job: JobRow) -> list[Instance]:
    """Return the results whose comparison with others speaks for or against held ones."""
    family = ledger.family(job)
    returned = []
    for instance in family:
        if instance.state in _UNJUDGED:
            if validator.is_complete(ledger, job, instance):
                returned.append(instance)
            elif job.state != JobState.ACTIVE:  # housekeeping may have deleted its files
                instance.state = InstanceState.NOT_NEEDED
            else:
                instance.state = InstanceState.INVALID
                host_reliability.note_error(ledger.standing(instance.host_id, instance.version_id))

    if job.state != JobState.ACTIVE:
        job.untidy = job.untidy or 1
        canonical = next((one for one in family if one.id == job.canonical_id), None)
        if canonical and validator.is_complete(ledger, job, canonical):
            return _judge(ledger, job, canonical, returned)
        _drop_unjudged(ledger, job)
        return []
    if job.quorum < job.spec.min_quorum and returned:
        if len(returned) == 1 and _hold(ledger, job, returned[0]):
            return []
        for instance in returned:
            replicate(job, instance)
    if canonical := validator.find_canonical(ledger, job, returned):
        return _accept(ledger, job, canonical, returned)
    _replenish(ledger, job)
    return []


def _hold(ledger: UnitOfWork, job: JobRow, instance: Instance) -> bool:
    """The spot check is drawn only now, so nothing that a host is sent can give it away."""
    if instance.state == InstanceState.RETURNED:
        trusted = host_reliability.is_trusted(
            ledger.standing(instance.host_id, instance.version_id)
        )
        if not trusted or ledger.random.random() < host_reliability.SPOT_CHECKS:
            return False
        instance.state, instance.deadline = InstanceState.HELD, ledger.now + job.spec.delay_bound
        requeue(job, 0, ledger.now)
    return True


def _settle_held(ledger: UnitOfWork, compared: Sequence[Instance]) -> list[int]:
    """Accept or replicate what these results' hosts have on hold. Return the jobs now due."""
    wrong = {(one.host_id, one.version_id) for one in compared if one.state != InstanceState.VALID}
    proven: dict[tuple[int, int], tuple[float, int]] = {}
    for one in compared:
        # A host can tell from its name that any instance but the first may be a check.
        if one.state == InstanceState.VALID and one.name.endswith("_0"):
            key = one.host_id, one.version_id
            proven[key] = max(proven.get(key, (0.0, 0)), _order(one))
    hosts = sorted({host_id for host_id, _ in (*wrong, *proven)})
    held = ledger.instances("WHERE state = 'held' AND host_id IN ? ORDER BY host_id, id", hosts)
    ledger.load(one.job_id for one in held)
    due = []
    for one in held:
        job, key = ledger.job(one.job_id), (one.host_id, one.version_id)
        if key in wrong:
            replicate(job, one)
            due.append(job.id)
        elif _order(one) < proven.get(key, (0.0, 0)):
            _accept(ledger, job, one, [one])
    if not due:
        ledger.flush()
    return due


def _order(instance: Instance) -> tuple[float, int]:
    return instance.reported_at or 0.0, instance.id


def _accept(
    ledger: UnitOfWork, job: JobRow, canonical: Instance, returned: list[Instance]
) -> list[Instance]:
    job.canonical_id = canonical.id
    compared = _judge(ledger, job, canonical, returned)
    end(ledger, job, JobState.VALIDATED)
    return compared


def _judge(
    ledger: UnitOfWork, job: JobRow, canonical: Instance, returned: list[Instance]
) -> list[Instance]:
    valid = [one for one in returned if validator.agree(ledger, job, canonical, one)]
    if job.state == JobState.ACTIVE:
        fixed = job.spec.credit
        claims = [min(one.claim or 0.0, job.spec.fpops_bound) for one in valid]
        job.credit = credit.worth(job.spec.fpops_estimate, claims) if fixed is None else fixed
    compared = [] if returned == [canonical] else returned
    for instance in returned:
        instance.state = InstanceState.INVALID
    for instance in valid:
        instance.state = InstanceState.VALID
        ledger.grant(instance, job.credit)
    for instance in compared:
        record = ledger.standing(instance.host_id, instance.version_id)
        if instance.state == InstanceState.VALID:
            record.streak += 1
        else:
            host_reliability.note_wrong(record)
    return compared if ledger.rules(job).adaptive else []


def _replenish(ledger: UnitOfWork, job: JobRow) -> None:
    spec = job.spec
    count = Counter(instance.state for instance in ledger.family(job))
    successes, running = count[InstanceState.RETURNED], count[InstanceState.IN_PROGRESS]
    target = spec.initial_instances if job.quorum == spec.min_quorum else 1
    missing = max(max(target, successes + 1) - successes - running, 0)
    missing = min(missing, spec.max_instances - job.sent)
    if count[InstanceState.FAILED] + count[InstanceState.INVALID] > spec.max_errors:
        end(ledger, job, JobState.FAILED, "too many errors")
    elif successes > spec.max_successes:
        end(ledger, job, JobState.FAILED, "no agreement")
    elif successes + running + missing < max(job.quorum, successes + 1):
        end(ledger, job, JobState.FAILED, "too many instances")
    else:
        if missing != job.unsent:
            requeue(job, missing, ledger.now)
        if not successes and not running and not count[InstanceState.TIMED_OUT]:
            job_queue.pin(ledger.db, job, "", 0)


def _drop_unjudged(ledger: UnitOfWork, job: JobRow) -> None:
    for instance in ledger.family(job):
        if instance.state in _UNJUDGED:
            instance.state = InstanceState.NOT_NEEDED
