"""Checks jobs and stores them, as BOINC's `create_work` does."""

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
from ..scheduler.job_queue import class_id, class_of, store_classes
from .apps import catalogue_of
from .downloads import FileStager, check_name, check_open_name

MAX_INSTANCES = 100
FPOPS_BOUND_FACTOR = 100
MAX_COMMAND_LINE = 4000  # bytes; stock clients reject a whole reply for more

_AMOUNTS = ("fpops_estimate", "fpops_bound", "memory_bound", "disk_bound", "delay_bound")


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    """A job to submit. Files are given by the names that the app opens.

    - `inputs`: bytes or a `Path` for each. `sticky` names those that hosts keep for later jobs.
    - `outputs`: the most bytes allowed for each. `optional` names those that may be absent.
    - `command_line`: at most `MAX_COMMAND_LINE` bytes.
    - `fpops_estimate`, `fpops_bound`: the operations expected and allowed. The bound is by default
      `FPOPS_BOUND_FACTOR` times the estimate.
    - `memory_bound`, `disk_bound`: in bytes.
    - `keywords`: BOINC's keyword numbers.
    - `priority`: higher goes first.
    - `delay_bound`: seconds from sending an instance to its deadline.
    - `min_quorum`: results to compare.
    - `initial_instances`: instances to send at first; by default the quorum.
    - `max_errors`, `max_successes`, `max_instances`: failed, aborted and timed-out instances are
      replaced, but past one of these limits the job fails.
    - `report_immediately`: clients may otherwise wait an hour.
    - `credit`: a fixed amount, in place of credit by run time.
    """

    name: str
    app: str
    command_line: str = ""
    inputs: Mapping[str, bytes | Path] = field(default_factory=dict)
    sticky: Sequence[str] = ()
    outputs: Mapping[str, int] = field(default_factory=dict)
    optional: Sequence[str] = ()
    fpops_estimate: float = 3.6e12
    fpops_bound: float | None = None
    memory_bound: float = 256e6
    disk_bound: float = 256e6
    keywords: Sequence[int] = ()
    priority: int = 0
    delay_bound: float = 7 * 86400.0
    min_quorum: int = 2
    initial_instances: int | None = None
    max_errors: int = 3
    max_successes: int = 6
    max_instances: int = 12
    report_immediately: bool = False
    credit: float | None = None


def submit(
    db: Connection, project: Project, jobs: Iterable[Job], now: float, batch: str = "jobs"
) -> int:
    """Check all the jobs, then store them. Return their number."""
    check_name(batch, "a batch")
    apps = catalogue_of(db, project).apps
    stager = FileStager(project)
    rows, classes = {}, set()
    for job in jobs:
        check_name(job.name, "a job")
        if job.app not in apps:
            raise ProjectError(f"the project has no app named {job.app!r}")
        if job.name in rows:
            raise ProjectError(f"two jobs are named {job.name!r}")
        spec, rules = _spec_of(job, stager), apps[job.app].rules
        classes.add(job_class := class_of(job.app, spec))
        sticky = [one.file for one in spec.inputs if one.sticky and rules.locality]
        local_file = max(sticky, key=lambda file: file.nbytes).name if sticky else None
        # Jobs with a sticky input are shuffled, so that new hosts spread over all those inputs.
        turn = FRESH_TURN + (zlib.crc32(job.name.encode()) if sticky else 0)
        unsent, quorum = (1, 1) if rules.adaptive else (spec.initial_instances, spec.min_quorum)
        rows[job.name] = (
            *(job.name, batch, job.app, msgspec.json.encode(spec).decode(), -job.priority),
            *(local_file, now, class_id(job_class), turn, unsent, quorum),
        )
    if taken := database.value(db, "SELECT name FROM jobs WHERE name IN ? LIMIT 1", list(rows)):
        raise ProjectError(f"the project already has a job named {taken!r}")
    stager.store(db)
    store_classes(db, classes)
    database.each(
        db,
        "INSERT INTO jobs (name, batch, app, spec, urgency, local_file, created_at, lane, turn,"
        " unsent, quorum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        list(rows.values()),
    )
    return len(rows)


def _spec_of(job: Job, stager: FileStager) -> JobSpec:
    for name in job.outputs:
        check_open_name(name)
    for name, source in job.inputs.items():
        if not isinstance(source, bytes | Path):
            raise ProjectError(f"{job.name}: the input {name!r} must be bytes or a Path")
    try:
        spec = JobSpec(
            job.command_line,
            tuple(Input(n, stager.add(n, s), n in job.sticky) for n, s in job.inputs.items()),
            tuple(Output(name, most, name in job.optional) for name, most in job.outputs.items()),
            tuple(sorted(set(job.keywords))),
            job.fpops_estimate,
            FPOPS_BOUND_FACTOR * job.fpops_estimate if job.fpops_bound is None else job.fpops_bound,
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
        # Check the types now: a stored spec that cannot be read would fail requests later.
        spec = msgspec.json.decode(msgspec.json.encode(spec), type=JobSpec)
    except (TypeError, ValueError, msgspec.ValidationError) as error:
        raise ProjectError(f"{job.name}: a field has the wrong type: {error}") from error
    if fault := _fault(job, spec):
        raise ProjectError(f"{job.name}: {fault}")
    return spec


def _fault(job: Job, spec: JobSpec) -> str | None:
    """What is wrong with a job's values, if anything."""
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
