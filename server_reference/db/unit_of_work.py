"""The rows that one transaction works on: read in bulk, changed in memory, written in bulk."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import IntEnum
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from sqlalchemy import Connection

from ..backend import credit
from ..jobs.apps import Rules, catalogue_of
from ..jobs.downloads import Download
from ..project import Project
from . import database


class Input(msgspec.Struct, frozen=True, array_like=True):
    open_name: str
    file: Download
    sticky: bool


class Output(msgspec.Struct, frozen=True, array_like=True):
    open_name: str
    max_nbytes: int
    optional: bool


class JobSpec(msgspec.Struct, frozen=True, array_like=True):
    """What never changes about a job. It is stored by position, so add fields only at the end."""

    command_line: str
    inputs: tuple[Input, ...]
    outputs: tuple[Output, ...]
    keywords: tuple[int, ...]
    fpops_estimate: float
    fpops_bound: float
    memory_bound: float
    disk_bound: float
    delay_bound: float
    min_quorum: int
    initial_instances: int
    max_errors: int
    max_successes: int
    max_instances: int
    report_immediately: bool
    credit: float | None


class JobStage(IntEnum):
    """How far the clearing up after a job has come."""

    NEW = 0
    ASSIMILATED = 1
    INPUTS_RELEASED = 2


@dataclass(slots=True)
class JobRow:
    id: int
    name: str
    batch: str
    app: str
    urgency: int
    local_file: str | None  # the sticky input that locality goes by
    created_at: float
    spec: JobSpec
    # The rest changes.
    lane: int
    turn: float
    unsent: int  # instances that wait for a host
    sent: int
    quorum: int  # below the spec's while adaptive replication trusts its host
    hr_class: str  # once set, the only class of host that gets it
    version_id: int  # likewise
    state: str
    failure: str | None
    canonical_id: int | None
    credit: float
    ended_at: float | None
    stage: int
    untidy: int  # 1 while housekeeping has to look at it; more while its hook fails


@dataclass(slots=True)
class Instance:
    id: int
    job_id: int
    name: str
    token: str
    user_id: int
    host_id: int
    version_id: int
    sent_at: float
    # The rest changes.
    state: str
    deadline: float  # for its report; once held, for a check of its host
    reported_at: float | None = None
    exit_status: int | None = None
    elapsed: float | None = None
    cpu_time: float | None = None
    claim: float | None = None  # the job's operations, going by its host's usual pace
    credit: float = 0.0

    def file_name(self, number: int) -> str:
        return f"{self.name}_r{self.token}_{number}"


@dataclass(slots=True)
class HostAppVersion:
    """What is known of one host with one app version."""

    host_id: int
    version_id: int
    samples: int = 0
    pace: float = 0.0  # seconds for each estimated operation
    streak: int = 0  # results that another host confirmed, since the last wrong one
    faults: int = 0  # wrong results
    penalty: int = 0  # how often its daily quota is halved
    day: int = 0
    sent_today: int = 0


def instance_name(output_file: str) -> str:
    return output_file.rpartition("_r")[0]


def output_paths(project: Project, job: JobRow, instance: Instance) -> dict[str, Path]:
    return {
        output.open_name: project.uploads / instance.file_name(number)
        for number, output in enumerate(job.spec.outputs)
    }


class _Rows:
    """The statements for one table. Fields from `first_changing` on are the ones updated."""

    def __init__(self, table: str, kind: Any, first_changing: str) -> None:
        names = [field.name for field in fields(kind)]
        changing = names[names.index(first_changing) :]
        self.select = f"SELECT {', '.join(names)} FROM {table}"
        self.update = f"UPDATE {table} SET {' = ?, '.join(changing)} = ? WHERE id = ?"
        self.changes = attrgetter(*changing, "id")


_JOBS = _Rows("jobs", JobRow, "lane")
_INSTANCES = _Rows("instances", Instance, "state")
_SPEC_AT = [field.name for field in fields(JobRow)].index("spec")
_read_spec = msgspec.json.Decoder(JobSpec).decode

_STANDING = [field.name for field in fields(HostAppVersion)]
_READ_STANDINGS = f"SELECT {', '.join(_STANDING)} FROM host_versions WHERE host_id = ?"
_WRITE_STANDING = (
    f"INSERT INTO host_versions ({', '.join(_STANDING)})"
    f" VALUES ({', '.join('?' * len(_STANDING))}) ON CONFLICT (host_id, version_id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in _STANDING[2:])
)
_standing_values = attrgetter(*_STANDING)


def read_jobs(db: Connection, clauses: str, *values: object) -> list[JobRow]:
    found = []
    for row in database.rows(db, f"{_JOBS.select} {clauses}", *values):
        job = JobRow(*row)
        job.spec = _read_spec(row[_SPEC_AT])
        found.append(job)
    return found


def read_instances(db: Connection, clauses: str, *values: object) -> list[Instance]:
    return [Instance(*row) for row in database.rows(db, f"{_INSTANCES.select} {clauses}", *values)]


class UnitOfWork:
    """Holds one object for each row read, and `flush` writes those that changed."""

    def __init__(self, db: Connection, project: Project, now: float, random: Random) -> None:
        self.db = db
        self.project = project
        self.now = now
        self.random = random
        self.catalogue = catalogue_of(db, project)
        self._jobs: dict[int, tuple[JobRow, object]] = {}
        self._instances: dict[int, tuple[Instance, object]] = {}
        self._families: dict[int, list[Instance]] = {}
        self._standings: dict[int, dict[int, HostAppVersion]] = {}
        self._stored_standings: set[object] = set()
        self._earned: defaultdict[tuple[int, int], float] = defaultdict(float)

    def rules(self, job: JobRow) -> Rules:
        return self.catalogue.apps[job.app].rules

    def jobs(self, clauses: str, *values: object) -> list[JobRow]:
        """The clauses see the database as of the last `flush`."""
        return [
            self._jobs.setdefault(job.id, (job, _JOBS.changes(job)))[0]
            for job in read_jobs(self.db, clauses, *values)
        ]

    def instances(self, clauses: str, *values: object) -> list[Instance]:
        return [
            self._instances.setdefault(one.id, (one, _INSTANCES.changes(one)))[0]
            for one in read_instances(self.db, clauses, *values)
        ]

    def load(self, job_ids: Iterable[int]) -> None:
        """Read these jobs and all their instances, for `job` and `family`."""
        if missing := sorted(set(job_ids) - self._families.keys()):
            self._families |= {job.id: [] for job in self.jobs("WHERE id IN ?", missing)}
            for one in sorted(self.instances("WHERE job_id IN ?", missing), key=attrgetter("id")):
                self._families[one.job_id].append(one)

    def job(self, job_id: int) -> JobRow:
        return self._jobs[job_id][0]

    def family(self, job: JobRow) -> list[Instance]:
        return self._families[job.id]

    def standing(self, host_id: int, version_id: int) -> HostAppVersion:
        if (known := self._standings.get(host_id)) is None:
            rows = database.rows(self.db, _READ_STANDINGS, host_id)
            self._stored_standings.update(rows)
            known = self._standings[host_id] = {row[1]: HostAppVersion(*row) for row in rows}
        if version_id not in known:
            known[version_id] = HostAppVersion(host_id, version_id)
            self._stored_standings.add(_standing_values(known[version_id]))
        return known[version_id]

    def grant(self, instance: Instance, amount: float) -> None:
        instance.credit = amount
        self._earned[instance.user_id, instance.host_id] += amount

    def flush(self) -> None:
        for table, held in ((_JOBS, self._jobs), (_INSTANCES, self._instances)):
            pairs = ((table.changes(row), stored) for row, stored in held.values())
            database.each(self.db, table.update, [now for now, stored in pairs if now != stored])
            held.clear()
        standings = (one for known in self._standings.values() for one in known.values())
        values = map(_standing_values, standings)
        database.each(
            self.db, _WRITE_STANDING, [v for v in values if v not in self._stored_standings]
        )
        credit.add(self.db, self._earned, self.now)
        for memory in (self._families, self._standings, self._stored_standings, self._earned):
            memory.clear()
