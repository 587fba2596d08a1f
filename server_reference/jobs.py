"""Jobs, and the instances of them that go to volunteers."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection, insert, select

from .credit import FLOPS_PER_CREDIT
from .database import Row
from .downloads import check_name, check_open_name, publish
from .errors import ProjectError
from .project import Project
from .schema import InstanceState, JobState, apps, instances, job_inputs, jobs


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    name: str
    app: str
    command_line: str = ""
    inputs: Mapping[str, bytes] = field(default_factory=dict)  # by the name that the app opens
    outputs: Mapping[str, int]  # the most bytes allowed, likewise
    fpops_estimate: float
    fpops_bound: float
    memory_bound: float = 256e6
    disk_bound: float = 256e6
    delay_bound: float = 7 * 86400.0
    quorum: int = 2
    max_errors: int = 3
    max_successes: int = 6
    max_instances: int = 12
    report_immediately: bool = False
    credit: float | None = None  # for each valid instance; by default, what the estimate is worth


def submit(db: Connection, project: Project, job: Job, now: float) -> None:
    _check(db, job)
    values = asdict(job)
    del values["inputs"]
    values |= {
        "outputs": list(job.outputs.items()),
        "credit": job.fpops_estimate / FLOPS_PER_CREDIT if job.credit is None else job.credit,
        "state": JobState.ACTIVE,
        "created_at": now,
    }
    row = db.execute(insert(jobs).returning(jobs), values).one()
    for open_name, content in job.inputs.items():
        file = publish(db, project, open_name, content)
        db.execute(insert(job_inputs).values(job_id=row.id, open_name=open_name, file=file))
    add_instances(db, row, range(job.quorum))


def _check(db: Connection, job: Job) -> None:
    check_name(job.name, "a job")
    for open_name in (*job.inputs, *job.outputs):
        check_open_name(open_name)
    if not 1 <= job.quorum <= min(job.max_successes, job.max_instances):
        raise ProjectError(f"the quorum of {job.name} must be 1 or more, and within its limits")
    if db.scalar(select(apps.c.name).where(apps.c.name == job.app)) is None:
        raise ProjectError(f"the project has no app named {job.app!r}")
    if db.scalar(select(jobs.c.id).where(jobs.c.name == job.name)) is not None:
        raise ProjectError(f"the project already has a job named {job.name!r}")


def add_instances(db: Connection, job: Row, numbers: range) -> None:
    for number in numbers:
        values = {
            "job_id": job.id,
            "name": f"{job.name}_{number}",
            "token": secrets.token_hex(8),
            "state": InstanceState.UNSENT,
            "fresh": numbers.start == 0,
        }
        db.execute(insert(instances), values)


def job_of(db: Connection, instance: Row) -> Row:
    return db.execute(select(jobs).where(jobs.c.id == instance.job_id)).one()


@dataclass(frozen=True, slots=True)
class Output:
    open_name: str
    file_name: str
    max_nbytes: int


def outputs_of(job: Row, instance: Row) -> list[Output]:
    return [
        Output(open_name, f"{instance.name}_r{instance.token}_{number}", max_nbytes)
        for number, (open_name, max_nbytes) in enumerate(job.outputs)
    ]


def instance_name(output_file: str) -> str:
    return output_file.rpartition("_r")[0]
