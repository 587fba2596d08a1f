"""The commands that follow submitted jobs: list, watch, show, retry, cancel and collect them."""

import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import click
from sqlalchemy import Connection

from ..db import database, stderr
from ..db.unit_of_work import Instance, JobRow, read_instances, read_jobs, uploaded
from ..errors import ProjectError
from ..jobs import batches, mending
from ..jobs.apps import catalogue_of
from ..jobs.causes import cause_of
from ..jobs.stalls import stalls
from ..project import Project
from .terminal import ProgressLine, counted, echo_safely, echo_table, with_project

WATCH_SECONDS = 1.0

_WATCH_TIME_FRACTION = 0.1  # the most that `watch` spends on counting


@click.command("batches")
@with_project
def list_batches(project: Project) -> None:
    """List the batches, with their progress."""
    rows = [
        (name, f"{one.total:,}", f"{100 * (one.total - one.active) // one.total}%", one)
        for name, one in batches.batches(project).items()
    ]
    echo_table(("Batch", "Jobs", "Ended", "States"), rows)


@click.command()
@click.argument("batch")
@with_project
def watch(project: Project, batch: str) -> None:
    """Wait until BATCH has ended, and say what holds it up. Fails unless all was validated."""
    said: set[str] = set()
    with ProgressLine() as line:
        while True:
            began = time.monotonic()
            now = batches.progress(project, batch)
            line.show(batch, now.total - now.active, now.total)
            if not now.active:
                break
            found = stalls(project, time.time(), batch)
            for stall in found:
                if stall.cause not in said:
                    line.end()
                    echo_safely(str(stall))
            said = {stall.cause for stall in found}
            time.sleep(max(WATCH_SECONDS, (time.monotonic() - began) / _WATCH_TIME_FRACTION))
    click.echo(now)
    if now.failed:
        for outcome in batches.outcomes(project, batch):
            if outcome.failure:
                echo_safely(f"{outcome.name}: {outcome.failure}")
        echo_safely(f"`job NAME` shows why, and `retry {batch}` tries them again.")
    raise SystemExit(int(now.validated < now.total))


@click.command("job")
@click.argument("name")
@with_project
def show_job(project: Project, name: str) -> None:
    """Show the job NAME: its instances, their computers, what became of each, and its stderr."""
    with project.database.reading() as db:
        of_instance = "WHERE id = (SELECT job_id FROM instances WHERE name = ?)"
        found = read_jobs(db, "WHERE name = ?", name) or read_jobs(db, of_instance, name)
        if not found:
            raise ProjectError(f"the project has no job named {name!r}")
        job = found[0]
        lines = [
            f"{job.name}: {job.state}" + (f" ({job.failure})" if job.failure else ""),
            f"  Batch {job.batch}, app {job.app}, quorum {job.spec.min_quorum}",
            f"  Command line: {job.spec.command_line}",
            *(f"  Input {one.open_name}: {one.file.nbytes:,} bytes" for one in job.spec.inputs),
        ]
        if job.unsent > 0:
            lines.append(f"  Waiting for {counted(job.unsent, 'computer')}")
        for instance in read_instances(db, "WHERE job_id = ? ORDER BY id", job.id):
            lines += _instance_lines(db, project, job, instance)
    for line in lines:
        echo_safely(line)


def _instance_lines(db: Connection, project: Project, job: JobRow, one: Instance) -> Iterator[str]:
    query = (
        "SELECT hosts.name, platform, users.name, email FROM hosts"
        " JOIN users ON users.id = user_id WHERE hosts.id = ?"
    )
    host, platform, user, email = database.row(db, query, one.host_id)
    last = ("ended", one.reported_at) if one.reported_at else ("due", one.deadline)
    yield ""
    yield f"{one.name}: {cause_of(one)}"
    yield f"  Computer {one.host_id}: {host or 'no name'}, {platform}, of {user} <{email}>"
    yield f"  Version {catalogue_of(db, project).versions[one.version_id]}"
    ran = "" if one.elapsed is None else f", ran for {one.elapsed:,.1f} s"
    yield f"  Sent {_time(one.sent_at)}, {last[0]} {_time(last[1])}{ran}"
    yield from (f"  Output {name}: {path}" for name, path in uploaded(project, job, one).items())
    printed = database.value(db, "SELECT stderr FROM instances WHERE id = ?", one.id)
    yield from (f"  | {line}" for line in stderr.lines(printed or ""))


def _time(when: float) -> str:
    return datetime.fromtimestamp(min(when, 1e10)).isoformat(" ", "seconds")


@click.command()
@click.argument("name", metavar="BATCH_OR_JOB")
@click.option("--min-quorum", type=int, help="Give this quorum to all its unfinished jobs.")
@with_project
def retry(project: Project, name: str, min_quorum: int | None) -> None:
    """Send failed jobs out again, and those whose results disagree."""
    done = mending.retry(project, name, min_quorum)
    click.echo(f"Retried {counted(done.jobs, 'job')}.")
    if done.without_inputs:
        raise ProjectError(
            f"The inputs of {counted(done.without_inputs, 'failed job')} have been deleted. "
            "Submit those again."
        )


@click.command()
@click.argument("batch")
@with_project
def cancel(project: Project, batch: str) -> None:
    """End the unfinished jobs of BATCH, and call their tasks back."""
    click.echo(f"Cancelled {counted(batches.cancel(project, batch), 'job')}.")


@click.command()
@click.argument("batch")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--delete", is_flag=True, help="Then delete the files of those that have ended.")
@click.option(
    "--unvalidated",
    is_flag=True,
    help="Also copy early uploads, and outputs that disagreed, to FOLDER/INSTANCE.unvalidated/. "
    "Jobs that are not validated are then no failure.",
)
@with_project
def collect(project: Project, batch: str, folder: Path, delete: bool, unvalidated: bool) -> None:
    """Copy the validated outputs of BATCH to FOLDER/JOB/. Fails unless every job's are there."""
    found = batches.copy_outputs(project, batch, folder, delete, unvalidated)
    now = batches.progress(project, batch)
    echo_safely(f"Collected {found.jobs:,} of {counted(now.total, 'job')} into {folder}.")
    if unvalidated:
        click.echo(f"Copied the unvalidated outputs of {counted(found.unvalidated, 'instance')}.")
    if found.gone:
        raise ProjectError(
            f"The outputs of {counted(len(found.gone), 'job')}, such as {found.gone[0]}, are no "
            "longer on the server: `collect --delete` or the assimilate hook has had them."
        )
    if found.jobs < now.total and not unvalidated:
        raise ProjectError(f"Not every job was collected: {now}.")


COMMANDS = (list_batches, watch, show_job, retry, cancel, collect)
