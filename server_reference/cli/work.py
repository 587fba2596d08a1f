"""The commands that make a project, and give it its apps and jobs."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..db.database import ROWS_PER_TRANSACTION
from ..errors import ProjectError
from ..jobs import releases, submission
from ..jobs.apps import Rules, catalogue_of
from ..jobs.submission import FPOPS_BOUND_FACTOR, MAX_COMMAND_LINE, Job
from ..project import Project, create_project, database_location
from .job_names import files_in, job_names
from .terminal import (
    KEYWORD_HELP,
    ProgressLine,
    counted,
    directory_option,
    echo_safely,
    with_project,
)

DEFAULT_OUTPUT_BYTES = 100_000_000

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

_DEFAULTS = dataclasses.asdict(Rules()) | dataclasses.asdict(Job(name="", app=""))


def _number(name: str, text: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The option for a field of `Rules` or `Job`. It is None if left out, but shows its default."""
    default = _DEFAULTS[name.removeprefix("--").replace("-", "_")]
    return click.option(name, type=type(default), help=f"{text}  [default: {default:g}]")


@click.command()
@directory_option
@click.option("--name", required=True, help="What volunteers see.")
@click.option("--description", default="", help="A sentence or two for the project's page.")
@click.option("--database", metavar="URL", help="A postgresql:// URL, in place of SQLite.")
def init(directory: Path, name: str, description: str, database: str | None) -> None:
    """Make a project, with its keys and its database."""
    if database_location(directory) is not None:
        raise ProjectError(f"{directory} holds a project already.")
    create_project(directory, name, description, database)
    click.echo(f"Made the project in {directory}.")
    click.echo(
        f"Only add-app needs {directory / 'keys' / 'code_private'}: it may be kept elsewhere."
    )


@click.command("add-app")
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
@_number("--tolerance", "Let numbers in text outputs differ by this fraction. 0 compares bytes.")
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
@_number("--job-seconds", "Give each computer the jobs that take about this long there. 0 is off.")
@click.option(
    "--non-cpu-intensive/--cpu-intensive",
    default=None,
    help="Each computer keeps one task, whatever it asks for.",
)
@_number("--tasks-per-cpu", "The most tasks in progress for each CPU or GPU.")
@_number("--daily-quota", "The most tasks a day for each CPU or GPU that keeps failing a batch.")
@with_project
def add_app(project: Project, app: str, program: Path, **options: Any) -> None:
    """Sign PROGRAM as the next version of APP. Rules that are not given stay as they are.

    Run it once for each platform and plan class. A plain or python version holds the wrapper or app
    kit of this release, so run it again after an upgrade.

    A changed program takes the place of the app's older versions in every plan class, on computers
    that can run it. Add one of those again to keep it.
    """
    given = _given({field.name: options.pop(field.name) for field in dataclasses.fields(Rules)})
    with project.database.reading() as db:
        known = catalogue_of(db, project).apps.get(app)
    rules = dataclasses.replace(known.rules if known else Rules(), **given)
    numbers = releases.release(project, app, program, rules=rules, **options)
    with project.database.reading() as db:
        current = [one for one in catalogue_of(db, project).current if one.app == app]
    lines = {(app, platform, options["plan_class"]) for platform in numbers}
    added = [one for one in current if one.line in lines]
    for version in added:
        click.echo(version)
    for old in (one for one in current if one not in added):
        if any(new.displaces(old) for new in added):
            state = "is older, and is sent only where this cannot take its place. Add it again, or"
        elif old.platform in numbers:
            state = "is still sent where it is the faster. If this is to replace it,"
        else:
            continue
        click.echo(f"{old} {state} run `withdraw {old.id}`.")


@click.command(epilog=KEYWORD_HELP)
@click.argument("app")
@click.argument("batch")
@click.argument(
    "sources", metavar="[FILES]...", type=click.Path(exists=True, path_type=Path), nargs=-1
)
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
    help=f"At most {MAX_COMMAND_LINE} bytes. {{n}} stands for the job's number, from 1, and in "
    "a plain program's, $NTHREADS for its number of threads.",
)
@_number("--fpops-estimate", "Operations in a job.")
@click.option(
    "--fpops-bound",
    type=float,
    help=f"Stop a job after this many.  [default: {FPOPS_BOUND_FACTOR} times the estimate]",
)
@_number("--memory-bound", "In bytes.")
@click.option("--disk-bound", type=float, help="In bytes.  [default: to fit the job's files]")
@_number("--delay-bound", "Seconds from sending to the deadline.")
@click.option(
    "--keyword", "keywords", multiple=True, help="One of those below, or its number in BOINC."
)
@_number("--priority", "Higher goes first.")
@_number("--min-quorum", "Results to compare.")
@click.option(
    "--initial-instances", type=int, help="Instances to send at first.  [default: the quorum]"
)
@_number("--max-errors", "Give a job up after more errors.")
@_number("--max-successes", "Give it up after more results that disagree.")
@_number("--max-instances", "Never send more.")
@click.option("--report-immediately", is_flag=True, help="Clients may otherwise wait an hour.")
@with_project
def submit(
    project: Project,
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

    A folder stands for all the files below it. If one job is wrong, none is added.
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

    if not (files := files_in(sources)) and sources:
        raise ProjectError(f"{sources[0]} holds no files")
    names = job_names(batch, files) or [f"{batch}_{n + 1}" for n in range(count or 0)]
    given = _given(fields)
    jobs = (
        Job(
            name=name,
            app=app,
            command_line=command_line.replace("{n}", str(index + 1)),
            inputs=common | ({open_name: files[index]} if files else {}),
            **given,
        )
        for index, name in enumerate(names)
    )
    with ProgressLine() as line:
        report = line.show if len(names) > ROWS_PER_TRANSACTION else lambda *_: None
        total = submission.submit(project, batch, jobs, report=report)
    echo_safely(f"Submitted {counted(total, 'job')} as {batch}.")


COMMANDS = (init, add_app, submit)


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
