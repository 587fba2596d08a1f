"""Jobs, as a project submits them."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from sqlalchemy import Connection

from ..db import database
from ..db.schema import FRESH_TURN
from ..db.unit_of_work import Input, JobSpec, Output
from ..errors import ProjectError
from ..project import Project
from ..scheduler.job_queue import lane_id, lane_of, open_lanes
from .apps import catalogue_of
from .downloads import Publisher, check_name, check_open_name

MAX_INSTANCES = 100
MAX_COMMAND_LINE = 4000  # bytes; stock clients reject a whole reply for more

_AMOUNTS = ("fpops_estimate", "fpops_bound", "memory_bound", "disk_bound", "delay_bound")


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    name: str
    app: str
    command_line: str = ""
    inputs: Mapping[str, bytes | Path] = field(default_factory=dict)  # by the name the app opens
    sticky: Sequence[str] = ()  # inputs that hosts keep for later jobs
    outputs: Mapping[str, int] = field(default_factory=dict)  # the most bytes allowed
    optional: Sequence[str] = ()  # outputs that may be absent
    fpops_estimate: float = 3.6e12
    fpops_bound: float | None = None  # by default 100 times the estimate
    memory_bound: float = 256e6
    disk_bound: float = 256e6
    keywords: Sequence[int] = ()
    priority: int = 0
    delay_bound: float = 7 * 86400.0
    min_quorum: int = 2
    initial_instances: int | None = None  # by default the quorum
    max_errors: int = 3
    max_successes: int = 6
    max_instances: int = 12
    report_immediately: bool = False
    credit: float | None = None  # fixed, in place of normalised credit


def submit(
    db: Connection, project: Project, jobs: Iterable[Job], now: float, batch: str = "jobs"
) -> int:
    """Check every job before storing any. Return their number."""
    check_name(batch, "a batch")
    apps = catalogue_of(db, project).apps
    publisher = Publisher(project)
    rows, lanes = {}, set()
    for job in jobs:
        check_name(job.name, "a job")
        if job.app not in apps:
            raise ProjectError(f"the project has no app named {job.app!r}")
        if job.name in rows:
            raise ProjectError(f"two jobs are named {job.name!r}")
        spec, rules = _spec_of(job, publisher), apps[job.app].rules
        lanes.add(lane := lane_of(job.app, spec))
        kept = [one.file for one in spec.inputs if one.sticky and rules.locality]
        local_file = max(kept, key=lambda file: file.nbytes).name if kept else None
        # Shuffled, so that hosts in need of a large input spread over all of them.
        turn = FRESH_TURN + (zlib.crc32(job.name.encode()) if kept else 0)
        unsent, quorum = (1, 1) if rules.adaptive else (spec.initial_instances, spec.min_quorum)
        rows[job.name] = (
            *(job.name, batch, job.app, msgspec.json.encode(spec).decode(), -job.priority),
            *(local_file, now, lane_id(lane), turn, unsent, quorum),
        )
    if taken := database.value(db, "SELECT name FROM jobs WHERE name IN ? LIMIT 1", list(rows)):
        raise ProjectError(f"the project already has a job named {taken!r}")
    publisher.store(db)
    open_lanes(db, lanes)
    database.each(
        db,
        "INSERT INTO jobs (name, batch, app, spec, urgency, local_file, created_at, lane, turn,"
        " unsent, quorum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        list(rows.values()),
    )
    return len(rows)


def _spec_of(job: Job, publisher: Publisher) -> JobSpec:
    for name in job.outputs:
        check_open_name(name)
    for name, source in job.inputs.items():
        if not isinstance(source, bytes | Path):
            raise ProjectError(f"{job.name}: the input {name!r} must be bytes or a Path")
    try:
        spec = JobSpec(
            job.command_line,
            tuple(Input(n, publisher.add(n, s), n in job.sticky) for n, s in job.inputs.items()),
            tuple(Output(name, most, name in job.optional) for name, most in job.outputs.items()),
            tuple(sorted(set(job.keywords))),
            job.fpops_estimate,
            100 * job.fpops_estimate if job.fpops_bound is None else job.fpops_bound,
            job.memory_bound,
            job.disk_bound,
            job.delay_bound,
            job.min_quorum,
            job.min_quorum if job.initial_instances is None else job.initial_instances,
            job.max_errors,
            job.max_successes,
            job.max_instances,
            job.report_immediately,
            job.credit,
        )
        # What cannot be read back would stop every request that meets it.
        spec = msgspec.json.decode(msgspec.json.encode(spec), type=JobSpec)
    except (TypeError, ValueError, msgspec.ValidationError) as error:
        raise ProjectError(f"{job.name}: a field has the wrong type: {error}") from error
    if fault := _fault(job, spec):
        raise ProjectError(f"{job.name}: {fault}")
    return spec


def _fault(job: Job, spec: JobSpec) -> str | None:
    for name in _AMOUNTS:
        if not 1 <= getattr(spec, name) <= 1e30:
            return f"{name} must be from 1 to 1e30"
    if not 1 <= spec.min_quorum <= spec.initial_instances <= spec.max_instances <= MAX_INSTANCES:
        return f"it needs 1 <= min_quorum <= initial_instances <= max_instances <= {MAX_INSTANCES}"
    if spec.max_successes < spec.min_quorum:
        return "max_successes is below min_quorum"
    if min(spec.max_errors, spec.credit or 0, *job.outputs.values()) < 0:
        return "max_errors, credit and the sizes of outputs cannot be negative"
    if not isinstance(job.priority, int) or abs(job.priority) >= 1 << 31:
        return "priority must be a whole number of at most 31 bits"
    if len(spec.command_line.encode()) > MAX_COMMAND_LINE:
        return f"its command line is longer than {MAX_COMMAND_LINE} bytes"
    if stray := (set(job.sticky) - set(job.inputs)) | (set(job.optional) - set(job.outputs)):
        return f"{min(stray)!r} is sticky but no input, or optional but no output"
    if both := set(job.inputs) & set(job.outputs):
        return f"{min(both)!r} is both an input and an output"
    return None
