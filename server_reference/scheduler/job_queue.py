"""The queue. Jobs that suit the same hosts share a lane, and an index keeps each lane in order.

A request reads only the heads of the lanes that suit it, so neither the length of the queue nor
jobs that the host cannot run make it slower.
"""

import functools
import hashlib
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from ..db import database
from ..db.unit_of_work import JobRow, JobSpec, UnitOfWork

_PAGES = (2, 60, 60, 200)  # a lane is given up after these
_NOT_HAD = "NOT EXISTS (SELECT 1 FROM instances WHERE job_id = jobs.id AND user_id = ?)"


class JobClass(NamedTuple):
    """Sizes are exponents of two, rounded down."""

    app: str
    keywords: tuple[int, ...]
    size_class: int
    memory: int
    disk: int
    hr_class: str
    version_id: int


def lane_of(app: str, spec: JobSpec, hr_class: str = "", version_id: int = 0) -> JobClass:
    size, memory, disk = (
        math.frexp(amount)[1] - 1
        for amount in (spec.fpops_estimate, spec.memory_bound, spec.disk_bound)
    )
    return JobClass(app, spec.keywords, size, memory, disk, hr_class, version_id)


@functools.lru_cache(4096)
def lane_id(lane: JobClass) -> int:
    return int.from_bytes(hashlib.sha256(msgspec.json.encode(lane)).digest()[:7])


def open_lanes(db: Connection, lanes: Iterable[JobClass]) -> None:
    values = [(lane_id(lane), msgspec.json.encode(lane).decode()) for lane in lanes]
    database.each(db, "INSERT INTO lanes (id, traits) VALUES (?, ?) ON CONFLICT DO NOTHING", values)


def pin(db: Connection, job: JobRow, hr_class: str, version_id: int) -> None:
    """Keep the job for one class of host or one version; "" and 0 set it free."""
    if (hr_class, version_id) != (job.hr_class, job.version_id):
        lane = lane_of(job.app, job.spec, hr_class, version_id)
        open_lanes(db, [lane])
        job.hr_class, job.version_id, job.lane = hr_class, version_id, lane_id(lane)


def busy_lanes(db: Connection) -> list[JobClass]:
    head = "SELECT 1 FROM jobs WHERE lane = lanes.id AND unsent > 0 ORDER BY urgency LIMIT 1"
    query = f"SELECT traits FROM lanes WHERE ({head}) = 1 ORDER BY id"
    return [_read_lane(traits) for traits in database.column(db, query)]


def waiting_in(ledger: UnitOfWork, lane: JobClass, user_id: int) -> Iterator[JobRow]:
    clauses = f"WHERE lane = ? AND unsent > 0 AND {_NOT_HAD} ORDER BY urgency, turn, id"
    return _pages(ledger, clauses, lane_id(lane), user_id)


def waiting_for(ledger: UnitOfWork, file: str, user_id: int) -> Iterator[JobRow]:
    """Those with this large input, started jobs first."""
    clauses = f"WHERE local_file = ? AND unsent > 0 AND {_NOT_HAD} ORDER BY sent DESC"
    return _pages(ledger, clauses, file, user_id)


def _pages(ledger: UnitOfWork, clauses: str, *values: object) -> Iterator[JobRow]:
    offset = 0
    for size in _PAGES:
        page = ledger.jobs(f"{clauses} LIMIT {size} OFFSET {offset}", *values)
        yield from page
        if len(page) < size:
            return
        offset += size


@functools.lru_cache(4096)
def _read_lane(traits: str) -> JobClass:
    return msgspec.json.decode(traits, type=JobClass)
