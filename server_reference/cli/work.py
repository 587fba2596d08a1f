"""The commands that give a project its apps and jobs, and fetch the results."""

import dataclasses
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from ..errors import ProjectError
from ..jobs import batches, releases
from ..jobs.apps import Rules, catalogue_of
from ..jobs.submission import FPOPS_BOUND_FACTOR, MAX_COMMAND_LINE, Job
from ..project import create_project, database_location, open_project
from .terminal import as_click_error, directory_option

DEFAULT_OUTPUT_BYTES = 100_000_000
WATCH_SECONDS = 1.0

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

# Options that are left out are None, so `--help` takes their defaults from these.
_RULES = Rules()
_JOB = Job(name="", app="")


@click.command()
@directory_option
@click.option("--name", required=True, help="What volunteers see.")
@click.option("--description", default="", help="A sentence or two for the project's page.")
@click.option("--database", metavar="URL", help="A postgresql:// URL, in place of SQLite.")
def init(directory: Path, name: str, description: str, database: str | None) -> None:
    """Make a project, with its keys and its database."""
    with as_click_error():
        if database_location(directory) is not None:
            raise ProjectError(f"{directory} holds a project already.")
        create_project(directory, name, description, database)
    click.echo(f"Made the project in {directory}.")
    click.echo(
        f"Only add-app needs {directory / 'keys' / 'code_private'}: it may be kept elsewhere."
    )


@click.command("add-app")
@directory_option
@click.argument("app")
@click.argument("program", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--kind",
    required=True,
    type=click.Choice(["plain", "native", "python"]),
    help="A program that knows nothing of BOINC, one built with its API, or an appkit package.",
)
@click.option("--title", help="What volunteers see.")
@click.option("--platform", "platforms", multiple=True, help="By default read from the program.")
@click.option("--plan-class", default="", help="From plan_class_spec.xml or hooks.py.")
@click.option("--file", "files", type=_FILE, multiple=True, help="Another file that it needs.")
@click.option(
    "--entry", default="app:main", show_default=True, help="A Python app's module:function."
)
@click.option("--stdin", default="", metavar="NAME", help="The input that a plain program reads.")
@click.option(
    "--stdout",
    default="",
    metavar="NAME",
    help="The output that takes what a plain program prints.",
)
@click.option(
    "--checkpoint", default="", metavar="NAME", help="The file that a plain program resumes from."
)
@click.option("--key", type=_FILE, help="The private signing key, if it is kept elsewhere.")
@click.option(
    "--tolerance",
    type=float,
    help="Let numbers in text outputs differ by this fraction. By default bytes are compared.",
)
@click.option(
    "--homogeneous",
    type=click.Choice(["none", "coarse", "fine"]),
    help="Keep a job to one system and CPU architecture (coarse) or maker (fine).",
)
@click.option("--same-version/--any-version", default=None, help="Keep a job to one version.")
@click.option(
    "--adaptive/--no-adaptive",
    default=None,
    help="Only spot-check computers that have earned trust. For jobs submitted from now on.",
)
@click.option(
    "--locality/--no-locality",
    default=None,
    help="Send jobs to computers that hold their largest sticky input, as is the default. For jobs "
    "submitted from now on.",
)
@click.option(
    "--job-seconds",
    type=float,
    help="Give each computer the jobs whose run time there is nearest to this. 0 turns it off.",
)
@click.option(
    "--non-cpu-intensive/--cpu-intensive",
    default=None,
    help="Each computer keeps one task, whatever it asks for.",
)
@click.option(
    "--tasks-per-cpu",
    type=int,
    help=f"The most tasks in progress for each CPU or GPU.  [default: {_RULES.tasks_per_cpu}]",
)
@click.option(
    "--daily-quota",
    type=int,
    help=f"The most tasks a day for each CPU or GPU.  [default: {_RULES.daily_quota}]",
)
def add_app(directory: Path, app: str, program: Path, **options: Any) -> None:
    """Sign PROGRAM as the next version of APP. Rules that are not given stay as they are.

    Run it once for each platform and plan class. A plain or python version holds the wrapper or app
    kit of this release, so run it again after an upgrade.
    """
    given = _given({field.name: options.pop(field.name) for field in dataclasses.fields(Rules)})
    with as_click_error(), open_project(directory) as project:
        with project.database.reading() as db:
            known = catalogue_of(db, project).apps.get(app)
        rules = dataclasses.replace(known.rules if known else Rules(), **given)
        numbers = releases.release(project, app, program, rules=rules, **options)
    for platform, number in numbers.items():
        click.echo(f"{app} {number / 100:.2f} for {platform} {options['plan_class']}".rstrip())


@click.command()
@directory_option
@click.argument("app")
@click.argument("batch")
@click.argument("sources", metavar="[FILES]...", type=_FILE, nargs=-1)
@click.option(
    "--count", type=click.IntRange(1, 1_000_000), help="Make this many jobs, without FILES."
)
@click.option(
    "--input", "open_name", default="in", show_default=True, help="A job's name for its file."
)
@click.option("--shared", type=_FILE, multiple=True, help="An input of every job.")
@click.option("--sticky", type=_FILE, multiple=True, help="The same, and computers keep it.")
@click.option(
    "--output",
    "outputs",
    multiple=True,
    metavar="NAME[=BYTES]",
    help=f"An output, and its largest size.  [default: out={DEFAULT_OUTPUT_BYTES}]",
)
@click.option(
    "--command-line",
    default="",
    help=f"At most {MAX_COMMAND_LINE} bytes. {{n}} stands for the job's number, from 1.",
)
@click.option(
    "--fpops-estimate", type=float, help=f"Operations in a job.  [default: {_JOB.fpops_estimate:g}]"
)
@click.option(
    "--fpops-bound",
    type=float,
    help=f"Stop a job after this many.  [default: {FPOPS_BOUND_FACTOR} times the estimate]",
)
@click.option("--memory-bound", type=float, help=f"In bytes.  [default: {_JOB.memory_bound:g}]")
@click.option("--disk-bound", type=float, help=f"In bytes.  [default: {_JOB.disk_bound:g}]")
@click.option(
    "--delay-bound",
    type=float,
    help=f"Seconds from sending to the deadline.  [default: {_JOB.delay_bound:g}]",
)
@click.option("--keyword", "keywords", type=int, multiple=True, help="A BOINC keyword's number.")
@click.option("--priority", type=int, help=f"Higher goes first.  [default: {_JOB.priority}]")
@click.option("--min-quorum", type=int, help=f"Results to compare.  [default: {_JOB.min_quorum}]")
@click.option(
    "--initial-instances", type=int, help="Instances to send at first.  [default: the quorum]"
)
@click.option(
    "--max-errors", type=int, help=f"Give a job up after more errors.  [default: {_JOB.max_errors}]"
)
@click.option(
    "--max-successes",
    type=int,
    help=f"Give it up after more results that disagree.  [default: {_JOB.max_successes}]",
)
@click.option(
    "--max-instances", type=int, help=f"Never send more.  [default: {_JOB.max_instances}]"
)
@click.option("--report-immediately", is_flag=True, help="Clients may otherwise wait an hour.")
def submit(
    directory: Path,
    app: str,
    batch: str,
    sources: tuple[Path, ...],
    count: int | None,
    open_name: str,
    shared: tuple[Path, ...],
    sticky: tuple[Path, ...],
    outputs: tuple[str, ...],
    command_line: str,
    **fields: Any,
) -> None:
    """Add to BATCH one job of APP for each of FILES, named after the batch and the file.

    If one job is wrong, none is added.
    """
    if bool(sources) == bool(count):
        raise click.UsageError("Give either input files or --count.")
    common = {path.name: path for path in (*shared, *sticky)}
    if len(common) < len(shared + sticky) or (sources and open_name in common):
        raise click.UsageError("Two inputs of a job have the same name.")
    fields |= {
        "outputs": dict(map(_output, outputs or ["out"])),
        "sticky": [p.name for p in sticky],
    }

    def jobs() -> Iterator[Job]:
        for number in range(1, (count or len(sources)) + 1):
            own = {open_name: sources[number - 1]} if sources else {}
            label = re.sub(r"[^\w-]", "_", own[open_name].stem, flags=re.A) if own else number
            yield Job(
                name=f"{batch}_{label}",
                app=app,
                command_line=command_line.replace("{n}", str(number)),
                inputs=common | own,
                **_given(fields),
            )

    with as_click_error(), open_project(directory) as project:
        click.echo(f"Submitted {_jobs(batches.submit(project, batch, jobs()))} as {batch}.")


@click.command()
@directory_option
@click.argument("batch")
def watch(directory: Path, batch: str) -> None:
    """Show a progress bar until BATCH has ended. Fails unless every job was validated."""
    with as_click_error(), open_project(directory) as project:
        now = batches.progress(project, batch)
        with click.progressbar(length=now.total, label=batch, show_pos=True) as bar:
            while True:
                bar.length = now.total
                bar.update(now.total - now.active - bar.pos)
                if not now.active:
                    break
                time.sleep(WATCH_SECONDS)
                now = batches.progress(project, batch)
        click.echo(", ".join(f"{n:,} {state}" for state, n in dataclasses.asdict(now).items() if n))
        for outcome in batches.outcomes(project, batch) if now.failed else ():
            if outcome.failure:
                click.echo(f"{outcome.name}: {outcome.failure}")
    raise SystemExit(int(now.validated < now.total))


@click.command()
@directory_option
@click.argument("batch")
def cancel(directory: Path, batch: str) -> None:
    """End the unfinished jobs of BATCH, and call their tasks back."""
    with as_click_error(), open_project(directory) as project:
        click.echo(f"Cancelled {_jobs(batches.cancel(project, batch))}.")


@click.command()
@directory_option
@click.argument("batch")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--delete",
    is_flag=True,
    help="Then delete the server's copies, unless an assimilate hook is to have them.",
)
def collect(directory: Path, batch: str, folder: Path, delete: bool) -> None:
    """Copy the validated outputs of BATCH to FOLDER/JOB/."""
    with as_click_error(), open_project(directory) as project:
        count = batches.collect(project, batch, folder, delete)
        total = batches.progress(project, batch).total
    click.echo(f"Collected {count:,} of {_jobs(total)} into {folder}.")


COMMANDS = (init, add_app, submit, watch, cancel, collect)


def _given(options: dict[str, Any]) -> dict[str, Any]:
    """The options that were not left out."""
    return {name: value for name, value in options.items() if value is not None}


def _output(text: str) -> tuple[str, int]:
    """Parse NAME[=BYTES]."""
    name, _, size = text.partition("=")
    try:
        return name, int(float(size or DEFAULT_OUTPUT_BYTES))
    except (ValueError, OverflowError):
        raise click.BadParameter(f"{size!r} is not a size", param_hint="--output") from None


def _jobs(count: int) -> str:
    return f"{count:,} job{'s' * (count != 1)}"
