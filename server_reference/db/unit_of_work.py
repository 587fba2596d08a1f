"""Jobs and instances as objects, and the `UnitOfWork` that reads and writes them in bulk.

Code changes the objects' fields and then calls `flush`, so a request with many tasks needs only a
few statements. The fields of `JobRow`, `Instance` and `HostAppVersion` are named after columns.
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from enum import IntEnum
from operator import attrgetter
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from ..backend import credit
from ..hooks import Hooks
from ..jobs.apps import Rules, catalogue_of
from ..jobs.downloads import Download
from ..project import Project
from . import database


class Input(Struct, frozen=True, array_like=True):
    open_name: str
    file: Download
    sticky: bool


class Output(Struct, frozen=True, array_like=True):
    open_name: str
    max_nbytes: int
    optional: bool


class JobSpec(Struct, frozen=True, array_like=True):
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
    """How far the clean-up after an ended job has come."""

    NEW = 0
    ASSIMILATED = 1
    INPUTS_RELEASED = 2


@dataclass(slots=True)
class JobRow:
    """A job as it is stored: BOINC's workunit."""

    id: int
    name: str
    batch: str
    app: str
    urgency: int  # minus the priority
    local_file: str | None  # the largest sticky input, for locality scheduling
    created_at: float
    spec: JobSpec
    # `flush` writes the fields from here on.
    lane: int  # the id of its `JobClass`
    turn: float  # its place in the queue; see `schema.FRESH_TURN`
    unsent: int  # instances that wait for a host
    sent: int
    quorum: int  # below the spec's while adaptive replication trusts its host
    hr_class: str  # once set, the only homogeneous redundancy class that gets it
    version_id: int  # once set, the only app version that runs it
    state: str
    failure: str | None
    canonical_id: int | None
    credit: float
    ended_at: float | None
    stage: int  # a `JobStage`
    # 0 if `periodic` has nothing to do for it, else 1. After its `assimilate` hook has failed, the
    # time of the next try, in units of `periodic.RETRY_SECONDS`.
    untidy: int
    retried_after: int  # how many of its instances came before its last retry
    collected: int  # 1 once `collect --delete` or the `assimilate` hook has its outputs

    @property
    def instances_left(self) -> int:
        return self.spec.max_instances + self.retried_after - self.sent

    @property
    def workunit_name(self) -> str:
        """Its name on clients, which make file names of it. No job's own name starts with "_"."""
        return self.name if self.name.isascii() else f"_job{self.id}"


@dataclass(slots=True)
class Instance:
    """One copy of a job, sent to one host: BOINC's result."""

    id: int
    job_id: int
    name: str
    token: str  # random, so that the names of its outputs cannot be guessed
    user_id: int
    host_id: int
    computer: str | None  # see `hosts.computer_of`
    version_id: int
    sent_at: float
    # `flush` writes the fields from here on.
    state: str
    deadline: float  # for its report; once it is held, for a spot check of its host
    reported_at: float | None = None
    exit_status: int | None = None
    elapsed: float | None = None
    cpu_time: float | None = None
    claim: float | None = None  # its run time as operations, at its host's usual `pace`
    credit: float = 0.0
    fault: str | None = None  # why the server rejected or discarded it. Its outputs are then kept

    def is_independent_of(self, other: "Instance") -> bool:
        """Whether the two came from different accounts on different computers."""
        same_computer = self.computer is not None and self.computer == other.computer
        return self.user_id != other.user_id and not same_computer

    def file_name(self, number: int) -> str:
        """The name under which the job's output of this number is uploaded."""
        return f"{self.name}_r{self.token}_{number}"


@dataclass(slots=True)
class HostAppVersion:
    """One host's record with one app version. `backend/host_reliability.py` maintains it."""

    host_id: int
    version_id: int
    samples: int = 0  # run times measured
    pace: float = 0.0  # the average run time, in seconds for each estimated operation
    streak: int = 0  # results that another host confirmed, since the last wrong one
    faults: int = 0  # wrong results


def instance_name(output_file: str) -> str:
    """The inverse of `Instance.file_name`."""
    return output_file.rpartition("_r")[0]


def output_paths(project: Project, job: JobRow, instance: Instance) -> dict[str, Path]:
    """Where an instance's outputs belong, by the names that the app opens. They may not exist."""
    return {
        output.open_name: project.uploads / instance.file_name(number)
        for number, output in enumerate(job.spec.outputs)
    }


def uploaded(project: Project, job: JobRow, instance: Instance) -> dict[str, Path]:
    """Those of an instance's outputs that are on the server."""
    paths = output_paths(project, job, instance)
    return {name: path for name, path in paths.items() if path.is_file()}


class _Statements:
    """The SELECT and UPDATE of one table. Fields from `first_changing` on are updated."""

    def __init__(self, table: str, kind: Any, first_changing: str) -> None:
        names = [field.name for field in fields(kind)]
        changing = names[names.index(first_changing) :]
        self.select = f"SELECT {', '.join(names)} FROM {table}"
        self.update = f"UPDATE {table} SET {' = ?, '.join(changing)} = ? WHERE id = ?"
        self.changes = attrgetter(*changing, "id")


_JOBS = _Statements("jobs", JobRow, "lane")
_INSTANCES = _Statements("instances", Instance, "state")
_SPEC_AT = [field.name for field in fields(JobRow)].index("spec")
_read_spec = msgspec.json.Decoder(JobSpec).decode

_HOST_VERSION_COLUMNS = [field.name for field in fields(HostAppVersion)]
_READ_HOST_VERSIONS = (
    f"SELECT {', '.join(_HOST_VERSION_COLUMNS)} FROM host_versions WHERE host_id = ?"
)
_WRITE_HOST_VERSION = (
    f"INSERT INTO host_versions ({', '.join(_HOST_VERSION_COLUMNS)})"
    f" VALUES ({', '.join('?' * len(_HOST_VERSION_COLUMNS))})"
    " ON CONFLICT (host_id, version_id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in _HOST_VERSION_COLUMNS[2:])
)
_host_version_values = attrgetter(*_HOST_VERSION_COLUMNS)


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
    """The rows that one transaction works on. Each row has one object until `flush`."""

    def __init__(self, db: Connection, project: Project, now: float, random: Random) -> None:
        self.db = db
        self.project = project
        self.now = now
        self.random = random
        self.catalogue = catalogue_of(db, project)
        self._jobs: dict[int, tuple[JobRow, object]] = {}
        self._instances: dict[int, tuple[Instance, object]] = {}
        self._instances_of: dict[int, list[Instance]] = {}
        self._host_versions: dict[int, dict[int, HostAppVersion]] = {}
        self._stored_host_versions: set[tuple[Any, ...]] = set()
        self._earned: defaultdict[tuple[int, int], float] = defaultdict(float)

    @functools.cached_property
    def hooks(self) -> Hooks:
        return self.project.hooks

    def rules(self, job: JobRow) -> Rules:
        return self.catalogue.apps[job.app].rules

    def jobs(self, clauses: str, *values: object) -> list[JobRow]:
        """The jobs that these SQL clauses select. The clauses see no change that is unflushed."""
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
        """Read these jobs and all their instances, for `job` and `instances_of`."""
        if missing := sorted(set(job_ids) - self._instances_of.keys()):
            self._instances_of |= {job.id: [] for job in self.jobs("WHERE id IN ?", missing)}
            for one in sorted(self.instances("WHERE job_id IN ?", missing), key=attrgetter("id")):
                self._instances_of[one.job_id].append(one)

    def job(self, job_id: int) -> JobRow:
        return self._jobs[job_id][0]

    def instances_of(self, job: JobRow) -> list[Instance]:
        return self._instances_of[job.id]

    def host_version(self, host_id: int, version_id: int) -> HostAppVersion:
        """A host's record with an app version. A new one is stored only if it is then changed."""
        if (known := self._host_versions.get(host_id)) is None:
            rows = database.rows(self.db, _READ_HOST_VERSIONS, host_id)
            self._stored_host_versions.update(rows)
            known = self._host_versions[host_id] = {row[1]: HostAppVersion(*row) for row in rows}
        if version_id not in known:
            known[version_id] = HostAppVersion(host_id, version_id)
            self._stored_host_versions.add(_host_version_values(known[version_id]))
        return known[version_id]

    def grant(self, instance: Instance, amount: float) -> None:
        """Give credit to an instance, its user and its host."""
        instance.credit = amount
        self._earned[instance.user_id, instance.host_id] += amount

    def flush(self) -> None:
        """Write the rows that changed, and forget the jobs and instances."""
        for table, loaded in ((_JOBS, self._jobs), (_INSTANCES, self._instances)):
            pairs = ((table.changes(row), stored) for row, stored in loaded.values())
            database.each(self.db, table.update, [new for new, stored in pairs if new != stored])
            loaded.clear()
        records = (one for known in self._host_versions.values() for one in known.values())
        current = set(map(_host_version_values, records))
        database.each(self.db, _WRITE_HOST_VERSION, list(current - self._stored_host_versions))
        self._stored_host_versions = current
        credit.add(self.db, self._earned, self.now)
        self._instances_of.clear()
        self._earned.clear()


def change_jobs(
    project: Project,
    job_ids: Sequence[int],
    now: float,
    change: Callable[[UnitOfWork, JobRow], object],
    per_transaction: int = database.ROWS_PER_TRANSACTION,
) -> int:
    """Call `change` on each job, in short transactions. Return how many calls gave a true value."""
    count = 0
    for page in database.pages(job_ids, per_transaction):
        with project.database.writing(pause=len(page) < len(job_ids)) as db:
            uow = UnitOfWork(db, project, now, SystemRandom())
            for key in page:
                uow.load([key])  # one by one, since a change may flush
                count += bool(change(uow, uow.job(key)))
            uow.flush()
    return count
