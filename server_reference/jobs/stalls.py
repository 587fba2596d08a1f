"""Finds the jobs that will not finish as things stand, and says why and what to do.

A waiting job is stalled if no host that is present can take it: each already holds it, or has asked
for work since and been refused. A batch is also stalled by a host that has gone away with its
tasks, or fails them all.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection

from ..db import database
from ..db.schema import FRESH_TURN, RESERVED_TURN
from ..project import Project
from ..scheduler.job_queue import HOLDS_JOB, IS_PRESENT, PRESENT_SECONDS, WAS_REFUSED
from .apps import catalogue_of
from .causes import read_failures

_MOST_JOBS = 1000  # that are looked at in each batch
_ERRORS_IN_A_ROW = 3  # that are reported, even if others' tasks of the batch have succeeded

_WAITING_SINCE = (
    f"CASE WHEN turn >= {FRESH_TURN:.0f} AND turn < {RESERVED_TURN:.0f}"
    " THEN jobs.created_at ELSE turn END"
)
_COUNT = "(SELECT count(*) FROM instances WHERE job_id = jobs.id AND state = '{}')"
_RESULTS, _RUNNING = _COUNT.format("returned"), _COUNT.format("in_progress")
_A_HOST = "SELECT 1 FROM hosts JOIN users ON users.id = hosts.user_id WHERE banned = 0"
# For each: its name, results and quorum; why a host that is present was refused; whether any host
# at all may have it; and whether an account has not had it.
_STALLED_JOBS = f"""
    SELECT name, {_RESULTS}, quorum,
        (SELECT max(reason) FROM refusals JOIN hosts ON hosts.id = host_id
            WHERE lane = jobs.lane AND {IS_PRESENT} AND NOT {HOLDS_JOB}),
        EXISTS ({_A_HOST} AND NOT {HOLDS_JOB}),
        EXISTS ({_A_HOST} AND NOT EXISTS (
            SELECT 1 FROM instances WHERE job_id = jobs.id AND user_id = hosts.user_id))
    FROM jobs WHERE batch = ? AND state = 'active' AND unsent > 0 AND NOT EXISTS (
        SELECT 1 FROM hosts WHERE {IS_PRESENT} AND NOT {WAS_REFUSED.format(_WAITING_SINCE)}
        AND NOT {HOLDS_JOB})
    AND ({_RUNNING} = 0 OR {_RUNNING} + {_RESULTS} < quorum)
    LIMIT {_MOST_JOBS}"""
_TAKEN_AWAY = """
    SELECT jobs.name, host_id, (SELECT name FROM users WHERE id = hosts.user_id)
    FROM instances JOIN hosts ON hosts.id = host_id JOIN jobs ON jobs.id = job_id
    WHERE instances.state = 'in_progress' AND jobs.state = 'active' AND batch = ? AND seen_at <= ?
    ORDER BY deadline LIMIT 1"""
_FAILING_HOSTS = f"""
    SELECT version_id, instance_id, errors, (SELECT name FROM users WHERE id = hosts.user_id)
    FROM error_runs JOIN hosts ON hosts.id = host_id WHERE batch = ? AND {IS_PRESENT}
    ORDER BY errors DESC, hosts.id"""
_HAS_SUCCESS = """
    SELECT 1 FROM jobs JOIN instances ON job_id = jobs.id
    WHERE batch = ? AND instances.state IN ('returned', 'held', 'valid') LIMIT 1"""

_ONE_RESULT = "or accept one result with `retry {batch} --min-quorum 1`."
_NOBODY = (
    "No computer that could take the jobs has called in the last day.",
    "Check that `serve` is running, and that volunteers' computers are on and have the project.",
)
_AWAY = (
    "Tasks are on a computer that has not called in the last day.",
    "Ask its volunteer to turn it on. Otherwise they go to other computers at their deadline.",
)
_DISAGREE = (
    "Jobs have outputs that disagree, and no other account can decide.",
    "Compare them with `job {job}`. If they should count as equal, give `add-app` a --tolerance or "
    "write a compare hook. Otherwise invite another volunteer, or fix the app and `retry {batch}`.",
)
_ONE_COMPUTER = (
    "Jobs need a result from another computer: accounts on one computer are not a quorum.",
    f"Add another computer, {_ONE_RESULT}",
)
_ONE_ACCOUNT = (
    "Jobs need a result from another account: computers on one account are not a quorum.",
    f"Give a computer an account of its own, {_ONE_RESULT}",
)
_REFUSED = "Jobs suit none of the computers that have asked for work."
_REFUSED_REMEDY = "Add an app version or a computer for them, or `cancel {batch}` and change them."
_FAILING = (
    "Tasks keep failing.",
    "See `job {job}`. Fix the app and `retry {batch}`, or `cancel {batch}` and correct the jobs.",
)


class Stall(NamedTuple):
    """Why some jobs wait. Only `cause` and `remedy` may be shown to others than the owner."""

    cause: str
    remedy: str
    batch: str
    job: str  # an example
    detail: str

    @property
    def anonymous(self) -> str:
        return f"{self.cause} {self.remedy.format(job='JOB', batch='BATCH')}"

    def __str__(self) -> str:
        """For the owner, with the names filled in."""
        remedy = self.remedy.format(job=self.job, batch=self.batch)
        return f"{self.batch}: {self.cause} {self.detail} {remedy}"


def stalls(project: Project, now: float, batch: str | None = None) -> list[Stall]:
    """What holds up one batch, or every batch."""
    since = now - PRESENT_SECONDS
    with project.database.reading() as db:
        query = "SELECT DISTINCT batch FROM jobs WHERE state = 'active' ORDER BY batch"
        current = {version.id for version in catalogue_of(db, project).current}
        return [
            stall
            for name in (database.column(db, query) if batch is None else [batch])
            for stall in (*_waiting(db, name, since), *_failing(db, name, since, current))
        ]


def _waiting(db: Connection, batch: str, since: float) -> Iterator[Stall]:
    no_hosts = not database.value(db, f"{_A_HOST} LIMIT 1")
    found = database.rows(db, _STALLED_JOBS, since, batch, since)
    jobs = defaultdict(list)
    for name, results, quorum, refusal, absent_host, other_account in found:
        if results >= max(quorum, 2):
            why = _DISAGREE
        elif refusal is not None:
            why = f"{_REFUSED} {refusal}".strip(), _REFUSED_REMEDY
        elif absent_host or no_hosts:
            why = _NOBODY
        else:
            why = _ONE_COMPUTER if other_account else _ONE_ACCOUNT
        jobs[why].append(name)
    for why, names in jobs.items():
        count = f"{'at least ' * (len(found) == _MOST_JOBS)}{len(names):,}"
        yield Stall(*why, batch, names[0], f"Stalled: {count}, such as {names[0]}.")
    for job, host_id, user in database.rows(db, _TAKEN_AWAY, batch, since):
        yield Stall(*_AWAY, batch, job, f"The first due is {job} on computer {host_id}, of {user}.")


def _failing(db: Connection, batch: str, since: float, versions: set[int]) -> Iterator[Stall]:
    """The longest run of errors with one of `versions`, if it is long or nothing has succeeded."""
    runs = database.rows(db, _FAILING_HOSTS, batch, since)
    for _, instance_id, errors, user in [run for run in runs if run[0] in versions][:1]:
        if errors >= _ERRORS_IN_A_ROW or not database.value(db, _HAS_SUCCESS, batch):
            [last] = read_failures(db, "WHERE id = ?", instance_id)
            ending = f" Its stderr ends: {last.ending}." if last.ending else ""
            where = f"The last was {last.job} on computer {last.instance.host_id}, of {user}"
            yield Stall(*_FAILING, batch, last.job, f"{where}: {last.cause}.{ending}")
