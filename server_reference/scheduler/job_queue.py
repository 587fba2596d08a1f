"""The queue of jobs that wait for a host. It takes the place of BOINC's `sched/feeder.cpp`.

Jobs that suit the same hosts form a `JobClass` (a "lane" in the database), and an index keeps each
class in order. A request reads only the first jobs of the classes that suit its host, so neither
the length of the queue nor jobs that the host cannot run make it slower.

An account or computer never holds two instances of a job. After an error, a time-out or an abort a
host may have the job again, but only once the others that could take it have tried. So one broken
computer cannot use up a job's allowance of errors while sound ones are about.

There are two limits. A request steps over the jobs that it may not have, so it slows when one
volunteer is far ahead of all others. And it reads only `_PAGE_SIZES` jobs of a class, so that many
which a host cannot fit hide those behind them.
"""

import functools
import hashlib
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from ..db import database
from ..db.unit_of_work import JobRow, JobSpec, UnitOfWork
from .hosts import Caller

PRESENT_SECONDS = 86400

_PAGE_SIZES = (2, 60, 60, 200)  # rows read at a time; after these, a request reads no further

# The conditions that follow are about rows of `jobs` and `hosts`.
# The host has called since a given time: PRESENT_SECONDS ago. One with tasks is asked to.
IS_PRESENT = "hosts.seen_at > ? AND (SELECT banned FROM users WHERE id = hosts.user_id) = 0"
# It has asked for work since the time {}, and could have none of the job's class.
WAS_REFUSED = """EXISTS (
    SELECT 1 FROM refusals WHERE host_id = hosts.id AND lane = jobs.lane AND refused_at >= {})"""
_HOLDS = """EXISTS (
    SELECT 1 FROM instances WHERE job_id = jobs.id AND (user_id = {} OR computer = {})
    AND state IN ('in_progress', 'returned', 'held'))"""
# The host's account or computer has the job in progress, or has a result that awaits validation.
HOLDS_JOB = _HOLDS.format("hosts.user_id", "hosts.computer")
# It takes a `Caller`'s user, computer and host, and the time for IS_PRESENT. A host that only
# aborted the job still goes before one that failed.
_MAY_HAVE = f"""NOT {_HOLDS.format("?", "?")} AND NOT EXISTS (
    SELECT 1 FROM instances own WHERE own.job_id = jobs.id AND own.host_id = ? AND EXISTS (
        SELECT 1 FROM hosts WHERE {IS_PRESENT} AND NOT {HOLDS_JOB}
        AND NOT {WAS_REFUSED.format("coalesce(own.reported_at, own.deadline)")} AND NOT EXISTS (
            SELECT 1 FROM instances WHERE job_id = jobs.id AND host_id = hosts.id
            AND (state != 'aborted' OR own.state = 'aborted'))))"""


class JobClass(NamedTuple):
    """What decides which hosts a job suits.

    `size_class` (of the estimated operations), `memory` and `disk` are exponents of two, rounded
    down.
    """

    app: str
    keywords: tuple[int, ...]
    size_class: int
    memory: int
    disk: int
    hr_class: str
    version_id: int


def class_of(app: str, spec: JobSpec, hr_class: str = "", version_id: int = 0) -> JobClass:
    size, memory, disk = (
        math.frexp(amount)[1] - 1
        for amount in (spec.fpops_estimate, spec.memory_bound, spec.disk_bound)
    )
    return JobClass(app, spec.keywords, size, memory, disk, hr_class, version_id)


@functools.lru_cache(4096)
def class_id(job_class: JobClass) -> int:
    """A class's id. It is a hash, so every process finds the same one without a query."""
    return int.from_bytes(hashlib.sha256(msgspec.json.encode(job_class)).digest()[:7])


def store_classes(db: Connection, classes: Iterable[JobClass]) -> None:
    values = [
        (class_id(job_class), msgspec.json.encode(job_class).decode()) for job_class in classes
    ]
    database.each(db, "INSERT INTO lanes (id, traits) VALUES (?, ?) ON CONFLICT DO NOTHING", values)


def pin(db: Connection, job: JobRow, hr_class: str, version_id: int) -> None:
    """Keep a job for one redundancy class of host, or one app version. "" and 0 lift that."""
    if (hr_class, version_id) != (job.hr_class, job.version_id):
        job_class = class_of(job.app, job.spec, hr_class, version_id)
        store_classes(db, [job_class])
        job.hr_class, job.version_id, job.lane = hr_class, version_id, class_id(job_class)


def waiting_classes(db: Connection) -> list[JobClass]:
    """The classes that have a job waiting."""
    head = "SELECT 1 FROM jobs WHERE lane = lanes.id AND unsent > 0 ORDER BY urgency LIMIT 1"
    query = f"SELECT traits FROM lanes WHERE ({head}) = 1 ORDER BY id"
    return [_read_class(traits) for traits in database.column(db, query)]


def record_refusals(uow: UnitOfWork, host_id: int, reasons: Mapping[int, str]) -> None:
    """Store the ids of the classes of which a host that asks for work can have none, and why."""
    database.run(uow.db, "DELETE FROM refusals WHERE host_id = ?", host_id)
    insert = "INSERT INTO refusals (host_id, lane, refused_at, reason) VALUES (?, ?, ?, ?)"
    database.each(uow.db, insert, [(host_id, key, uow.now, why) for key, why in reasons.items()])


def waiting_in(
    uow: UnitOfWork, caller: Caller, job_class: JobClass, except_batches: Sequence[str]
) -> Iterator[JobRow]:
    """A class's waiting jobs that the caller may have, in the queue's order."""
    where = "lane = ?" + " AND batch != ?" * len(except_batches)
    return _pages(uow, caller, where, "urgency, turn, id", class_id(job_class), *except_batches)


def waiting_with_file(uow: UnitOfWork, caller: Caller, file: str) -> Iterator[JobRow]:
    """The waiting jobs with this sticky input that the caller may have, started ones first."""
    return _pages(uow, caller, "local_file = ?", "sent DESC", file)


def _pages(
    uow: UnitOfWork, caller: Caller, where: str, order: str, *values: object
) -> Iterator[JobRow]:
    clauses = f"WHERE {where} AND unsent > 0 AND (sent = 0 OR {_MAY_HAVE}) ORDER BY {order}"
    values += (caller.user_id, caller.computer, caller.host_id, uow.now - PRESENT_SECONDS)
    offset = 0
    for size in _PAGE_SIZES:
        page = uow.jobs(f"{clauses} LIMIT {size} OFFSET {offset}", *values)
        yield from page
        if len(page) < size:
            return
        offset += size


@functools.lru_cache(4096)
def _read_class(traits: str) -> JobClass:
    return msgspec.json.decode(traits, type=JobClass)
