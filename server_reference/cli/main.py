"""The `boinc-reference-server` group, and its commands `serve`, `status` and `results`.

Commands import the web server when they run, so that the others and `--help` start quickly.
"""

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
from .terminal import address_options, as_click_error, directory_option

_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


@click.group()
@click.version_option(__version__)
def main() -> None:
    """A small BOINC project, for trying an idea or testing a client."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe cannot encode every character
        sys.stdout.reconfigure(errors="replace")


for _command in (*work.COMMANDS, account_manager):
    main.add_command(_command)


@main.command()
@directory_option
@click.option("--sample", is_flag=True, help="Set up the sample project and keep it in work.")
@click.option("--name", help="With --sample, another name for a new project.")
@address_options(port=8000)
def serve(
    directory: Path, sample: bool, name: str | None, host: str, port: int, url: str | None
) -> None:
    """Serve a project until interrupted.

    It reads hooks.py and plan_class_spec.xml from the project's directory as it starts. The other
    commands work while it runs. It speaks plain HTTP, so beyond a trusted network put it behind a
    proxy with TLS.
    """
    from ..sample import project as sample_project
    from ..web import server

    logging.basicConfig(format="%(asctime)s %(message)s")
    with as_click_error(), server.listen(host, port) as listener:
        address = server.master_url(listener, url)
        if sample:
            sample_project.set_up(directory, time.time(), name)
        with open_project(directory) as project:
            periodic_tasks = [sample_project.generate_work] if sample else []
            line = f"Serving {project.name} at {address}"
            server.serve(project, listener, address, periodic_tasks, lambda: click.echo(line))


@main.command()
@directory_option
@_json
def status(directory: Path, as_json: bool) -> None:
    """Count the volunteers, jobs and instances."""
    from ..web import status_page

    with as_click_error(), open_project(directory) as project:
        found = status_page.status(project)
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    _echo_safely(found["name"])
    _echo_safely(f"Volunteers: {found['users']:,}")
    _echo_safely(f"Computers:  {found['hosts']:,}")
    for kind in ("jobs", "instances"):
        counts = [f"{n:,} {state.replace('_', ' ')}" for state, n in found[kind].items() if n]
        _echo_safely(f"{kind.title() + ':':<12}{', '.join(counts) or 'none'}")


@main.command()
@directory_option
@_json
def results(directory: Path, as_json: bool) -> None:
    """List the validated jobs with their outputs, and each volunteer's credit."""
    from ..web import status_page

    with as_click_error(), open_project(directory) as project:
        found = status_page.results(project, time.time())
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    for job in found["jobs"]:
        _echo_safely(
            f"{job['name']}: {job['credit']:,.2f} credit each to {', '.join(job['users'])}"
        )
        for name, output in job["outputs"].items():
            lines = (output["text"] or "").splitlines()
            _echo_safely(f"  {name}: {lines[0] if len(lines) == 1 else output['path']}")
    if not found["jobs"]:
        _echo_safely("No job has been validated yet.")
    if found["users"]:
        _echo_safely("")
        _echo_safely(f"{'Credit':>12}  Volunteer")
    for user in found["users"]:
        _echo_safely(f"{user['total_credit']:>12,.2f}  {user['name']}")


def _echo_safely(line: str) -> None:
    """Print a line without control characters, since names and outputs come from volunteers."""
    click.echo("".join(char if char.isprintable() else "\ufffd" for char in line))
