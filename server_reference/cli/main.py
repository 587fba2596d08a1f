"""The `boinc-reference-server` command."""

import io
import json
import logging
import sys
import time
from pathlib import Path

import click

from boinc_desktop import __version__

from ..project import open_project
from . import work
from .account_manager import account_manager
from .terminal import address_options, directory_option, explained

_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


@click.group()
@click.version_option(__version__)
def main() -> None:
    """A small BOINC project, for trying an idea or testing a client."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe takes few characters
        sys.stdout.reconfigure(errors="replace")


main.add_command(account_manager)


@main.command()
@directory_option
@click.option("--sample", is_flag=True, help="Set up the sample project and keep it in work.")
@click.option("--name", help="With --sample, another name for a new project.")
@address_options(port=8000)
def serve(
    directory: Path, sample: bool, name: str | None, host: str, port: int, url: str | None
) -> None:
    """Serve a project until interrupted."""
    from ..sample import project as sample_project
    from ..web import server

    logging.basicConfig(format="%(asctime)s %(message)s")
    with explained(), server.listen(host, port) as listener:
        address = server.master_url(listener, url)
        if sample:
            sample_project.set_up(directory, time.time(), name)
        with open_project(directory) as project:
            chores = [sample_project.supply] if sample else []
            line = f"Serving {project.name} at {address}"
            server.serve(project, listener, address, chores, lambda: click.echo(line))


@main.command()
@directory_option
@_json
def status(directory: Path, as_json: bool) -> None:
    """Count the volunteers, jobs and instances."""
    from ..web import status_page

    with explained(), open_project(directory) as project:
        found = status_page.status(project)
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    _say(found["name"])
    _say(f"Volunteers: {found['users']:,}")
    _say(f"Computers:  {found['hosts']:,}")
    for kind in ("jobs", "instances"):
        counts = [f"{n:,} {state.replace('_', ' ')}" for state, n in found[kind].items() if n]
        _say(f"{kind.title() + ':':<12}{', '.join(counts) or 'none'}")


@main.command()
@directory_option
@_json
def results(directory: Path, as_json: bool) -> None:
    """List the validated jobs with their outputs, and each volunteer's credit."""
    from ..web import status_page

    with explained(), open_project(directory) as project:
        found = status_page.results(project, time.time())
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    for job in found["jobs"]:
        _say(f"{job['name']}: {job['credit']:,.2f} credit each to {', '.join(job['users'])}")
        for name, output in job["outputs"].items():
            lines = (output["text"] or "").splitlines()
            _say(f"  {name}: {lines[0] if len(lines) == 1 else output['path']}")
    if not found["jobs"]:
        _say("No job has been validated yet.")
    if found["users"]:
        _say("")
        _say(f"{'Credit':>12}  Volunteer")
    for user in found["users"]:
        _say(f"{user['total_credit']:>12,.2f}  {user['name']}")


def _say(line: str) -> None:
    """Names and outputs come from volunteers, and must not drive the terminal."""
    click.echo("".join(char if char.isprintable() else "\ufffd" for char in line))


for _command in work.COMMANDS:
    main.add_command(_command)
