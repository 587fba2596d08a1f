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
from ..jobs.submission import Job
from ..project import create_project, database_of, open_project
from .terminal import directory_option, explained

DEFAULT_OUTPUT_BYTES = 100_000_000
WATCH_SECONDS = 1.0

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@directory_option
@click.option("--name", required=True, help="What volunteers see.")
@click.option("--description", default="", help="A sentence or two for the project's page.")
@click.option("--database", metavar="URL", help="A postgresql:// URL, in place of SQLite.")
def init(directory: Path, name: str, description: str, database: str | None) -> None:
    """Make a project, with its keys and its database."""
    with explained():
        if database_of(directory) is not None:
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
@click.option("--entry", default="app:main", show_default=True, help="Of a Python app.")
@click.option("--stdin", default="", metavar="NAME", help="The input that a plain program reads.")
@click.option("--stdout", default="", metavar="NAME", help="The output that takes what it prints.")
@click.option("--checkpoint", default="", metavar="NAME", help="The file that it resumes from.")
@click.option("--key", type=_FILE, help="The private signing key, if it is kept elsewhere.")
@click.option("--tolerance", type=float, help="Let numbers in outputs differ by this fraction.")
@click.option(
    "--homogeneous",
    type=click.Choice(["none", "coarse", "fine"]),
    help="Keep a job to one system and CPU architecture (coarse) or maker (fine).",
)
@click.option("--same-version/--any-version", default=None, help="Keep a job to one version.")
@click.option("--adaptive/--no-adaptive", default=None, help="Only spot-check proven computers.")
@click.option("--locality/--no-locality", default=None, help="Send jobs where their inputs are.")
@click.option("--job-seconds", type=float, help="Match job sizes to computers for this run time.")
@click.option("--non-cpu-intensive/--cpu-intensive", default=None, help="One task, always on.")
@click.option("--tasks-per-cpu", type=int, help="The most in progress.")
@click.option("--daily-quota", type=int, help="The most tasks a day for each CPU or GPU.")
def add_app(directory: Path, app: str, program: Path, **options: Any) -> None:
    """Sign PROGRAM as the next version of APP. Rules that are not given stay as they are."""
    given = _given({field.name: options.pop(field.name) for field in dataclasses.fields(Rules)})
    with explained(), open_project(directory) as project:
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
@click.option("--output", "outputs", multiple=True, metavar="NAME[=BYTES]", help="By default: out.")
@click.option("--command-line", default="", help="{n} stands for the job's number, from 1.")
@click.option("--fpops-estimate", type=float, help="Operations in a job.")
@click.option("--fpops-bound", type=float, help="Stop a job after this many.")
@click.option("--memory-bound", type=float, help="In bytes.")
@click.option("--disk-bound", type=float, help="In bytes.")
@click.option("--delay-bound", type=float, help="Seconds from sending to the deadline.")
@click.option("--keyword", "keywords", type=int, multiple=True, help="A BOINC keyword's number.")
@click.option("--priority", type=int, help="Higher goes first.")
@click.option("--min-quorum", type=int, help="Results to compare.")
@click.option("--initial-instances", type=int, help="Instances to send at first.")
@click.option("--max-errors", type=int, help="Give a job up after more errors.")
@click.option("--max-successes", type=int, help="Give it up after more results that disagree.")
@click.option("--max-instances", type=int, help="Never send more.")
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
    """Add to BATCH one job of APP for each of FILES, named after the batch and the file."""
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

    with explained(), open_project(directory) as project:
        click.echo(f"Submitted {_jobs(batches.submit(project, batch, jobs()))} as {batch}.")


@click.command()
@directory_option
@click.argument("batch")
def watch(directory: Path, batch: str) -> None:
    """Show a progress bar until BATCH has ended. Fails unless every job was validated."""
    with explained(), open_project(directory) as project:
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
    with explained(), open_project(directory) as project:
        click.echo(f"Cancelled {_jobs(batches.cancel(project, batch))}.")


@click.command()
@directory_option
@click.argument("batch")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--delete", is_flag=True, help="Then delete the server's copies.")
def collect(directory: Path, batch: str, folder: Path, delete: bool) -> None:
    """Copy the validated outputs of BATCH to FOLDER/JOB/."""
    with explained(), open_project(directory) as project:
        count = batches.collect(project, batch, folder, delete)
        total = batches.progress(project, batch).total
    click.echo(f"Collected {count:,} of {_jobs(total)} into {folder}.")


COMMANDS = (init, add_app, submit, watch, cancel, collect)


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _output(text: str) -> tuple[str, int]:
    name, _, most = text.partition("=")
    try:
        return name, int(float(most or DEFAULT_OUTPUT_BYTES))
    except (ValueError, OverflowError):
        raise click.BadParameter(f"{most!r} is not a size", param_hint="--output") from None


def _jobs(count: int) -> str:
    return f"{count:,} job{'s' * (count != 1)}"
