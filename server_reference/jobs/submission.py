"""Checks jobs and stores them, as BOINC's `create_work` does."""

import time
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ..db.schema import FRESH_TURN
from ..db.unit_of_work import Input, JobSpec, Output
from ..errors import ProjectError
from ..keywords import numbers_of
from ..project import Project
from ..scheduler.job_queue import class_id, class_of
from . import staging
from .apps import Rules, catalogue_of
from .downloads import FileStager, check_name, check_open_name

MAX_INSTANCES = 100
FPOPS_BOUND_FACTOR = 100
MAX_COMMAND_LINE = 4000  # bytes; stock clients reject a whole reply for more
LEAST_DISK_BOUND = 256e6

_AMOUNTS = ("fpops_estimate", "fpops_bound", "memory_bound", "disk_bound", "delay_bound")


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    """A job to submit. Files are given by the names that the app opens.

    - `inputs`: bytes or a `Path` for each. `sticky` names those that hosts keep for later jobs.
    - `outputs`: the most bytes allowed for each. `optional` names those that may be absent.
    - `command_line`: at most `MAX_COMMAND_LINE` bytes.
    - `fpops_estimate`, `fpops_bound`: the operations expected and allowed. The bound is by default
      `FPOPS_BOUND_FACTOR` times the estimate.
    - `memory_bound`, `disk_bound`: in bytes. By default the latter fits the job's files.
    - `keywords`: names, as `submit --help` lists them, or BOINC's numbers.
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
    disk_bound: float | None = None
    keywords: Sequence[int | str] = ()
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
    project: Project,
    batch: str,
    new: Iterable[Job],
    *,
    report: staging.Reporter = lambda *_: None,
    now: float | None = None,
) -> int:
    """Add all the jobs to the batch, or none if one is wrong. Return their number.

    `report` is called with "Checking" or "Storing", the number of jobs done, and the total.
    """
    check_name(batch, "a batch", any_script=True)
    listed, stager = list(new), FileStager(project)
    with project.database.reading() as db:
        catalogue = catalogue_of(db, project)
    # The wrapper gets copies of its version's files in the slot.
    copied: Counter[str] = Counter()
    for version in catalogue.current:
        size = sum(part.file.nbytes for part in version.parts) * version.wrapped
        copied[version.app] = max(copied[version.app], size)
    checked = {}
    for job in listed:
        check_name(job.name, "a job", any_script=True)
        if job.app not in catalogue.apps:
            raise ProjectError(f"the project has no app named {job.app!r}")
        if job.name in checked:
            raise ProjectError(f"two jobs are named {job.name!r}")
        spec = _spec_of(job, stager, copied[job.app])
        checked[job.name] = _new_job(job, spec, catalogue.apps[job.app].rules)
        report("Checking", len(checked), len(listed))
    if checked:
        now = time.time() if now is None else now
        staging.store(project, batch, list(checked.values()), stager, now, report)
    return len(checked)


def _new_job(job: Job, spec: JobSpec, rules: Rules) -> staging.NewJob:
    job_class = class_of(job.app, spec)
    sticky = [one.file for one in spec.inputs if one.sticky and rules.locality]
    return staging.NewJob(
        name=job.name,
        app=job.app,
        spec=msgspec.json.encode(spec).decode(),
        urgency=-job.priority,
        local_file=max(sticky, key=lambda file: file.nbytes).name if sticky else None,
        lane=class_id(job_class),
        # Jobs with a sticky input are shuffled, so that new hosts spread over all those inputs.
        turn=FRESH_TURN + (zlib.crc32(job.name.encode()) if sticky else 0),
        unsent=1 if rules.adaptive else spec.initial_instances,
        quorum=1 if rules.adaptive else spec.min_quorum,
        job_class=job_class,
        files=[one.file for one in spec.inputs],
    )


def _spec_of(job: Job, stager: FileStager, app_bytes: int) -> JobSpec:
    for name in job.outputs:
        check_open_name(name)
    for name, source in job.inputs.items():
        if not isinstance(source, bytes | Path):
            raise ProjectError(f"{job.name}: the input {name!r} must be bytes or a Path")
    inputs = tuple(Input(n, stager.add(n, s), n in job.sticky) for n, s in job.inputs.items())
    at_start = app_bytes + sum(one.file.nbytes for one in inputs)
    try:
        # A client may count an input twice: in the project's directory, and copied to the slot.
        fitted = max(LEAST_DISK_BOUND, 2.0 * at_start + sum(job.outputs.values()))
        spec = JobSpec(
            job.command_line,
            inputs,
            tuple(Output(name, most, name in job.optional) for name, most in job.outputs.items()),
            numbers_of(job.keywords),
            job.fpops_estimate,
            FPOPS_BOUND_FACTOR * job.fpops_estimate if job.fpops_bound is None else job.fpops_bound,
            job.memory_bound,
            fitted if job.disk_bound is None else job.disk_bound,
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
    if spec.disk_bound < at_start:
        raise ProjectError(
            f"{job.name}: its files take {at_start:,} bytes, more than its disk_bound of "
            f"{spec.disk_bound:,.0f}. Leave that out to have it fitted."
        )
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
