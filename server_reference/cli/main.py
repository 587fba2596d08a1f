"""The `boinc-reference-server` group, and its commands `serve`, `status` and `results`.

Commands import the web server when they run, so that the others and `--help` start quickly.
"""

import io
import json
import logging
import sys
import time
from pathlib import Path
from urllib.parse import quote

import click

from boinc_desktop import __version__

from ..errors import ProjectError
from ..jobs.stalls import stalls
from ..project import Project, open_project
from . import follow, upkeep, work
from .account_manager import account_manager
from .terminal import address_options, directory_option, echo_safely, with_project

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Report a `ProjectError` in one line, with exit status 1."""
        try:
            return super().invoke(ctx)
        except ProjectError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(__version__)
def main() -> None:
    """A small BOINC project, for trying an idea or testing a client."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe cannot encode every character
        sys.stdout.reconfigure(errors="replace")


for _command in (*work.COMMANDS, *follow.COMMANDS, *upkeep.COMMANDS, account_manager):
    main.add_command(_command)


@main.command()
@directory_option
@click.option("--sample", is_flag=True, help="Set up the sample project and keep it in work.")
@click.option("--name", help="With --sample, another name for a new project.")
@click.option("--open-sign-up", is_flag=True, help="Let anyone make an account, with no code.")
@address_options(port=8000)
def serve(
    directory: Path,
    sample: bool,
    name: str | None,
    open_sign_up: bool,
    host: str,
    port: int,
    url: str | None,
) -> None:
    """Serve a project until interrupted.

    If other computers can reach it, a new account needs the invitation code that it prints. It
    follows changes to hooks.py and plan_class_spec.xml, and the other commands work while it runs.
    It speaks plain HTTP, so beyond a trusted network put it behind a proxy with TLS.
    """
    from ..sample import project as sample_project
    from ..web import app, server

    logging.basicConfig(format="%(asctime)s %(message)s")
    with server.listen(host, port) as listener:
        address = server.master_url(listener, url)
        if sample:
            sample_project.set_up(directory, time.time(), name)
        with open_project(directory) as project:
            periodic_tasks = [sample_project.generate_work] if sample else []
            local = server.is_local(listener, address)
            access = app.Access(address, local, needs_invitation=not (local or open_sign_up))
            lines = [f"Serving {project.name} at {address}"]
            if access.needs_invitation:
                lines.append(f"Invitation code: {project.invite_code}")
            lines.append(f"Your own status page: {address}status?key={quote(project.status_key)}")
            greeting = "\n".join(lines)
            server.serve(project, listener, access, periodic_tasks, lambda: click.echo(greeting))


@main.command()
@json_option
@with_project
def status(project: Project, as_json: bool) -> None:
    """Count the volunteers, jobs and instances, and say what holds jobs up."""
    from ..web import status_page

    found = status_page.status(project)
    found["stalls"] = list(map(str, stalls(project, time.time())))
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    echo_safely(found["name"])
    echo_safely(f"Volunteers: {found['users']:,}")
    echo_safely(f"Computers:  {found['hosts']:,}")
    for kind in ("jobs", "instances"):
        counts = [f"{n:,} {state.replace('_', ' ')}" for state, n in found[kind].items() if n]
        echo_safely(f"{kind.title() + ':':<12}{', '.join(counts) or 'none'}")
    for stall in found["stalls"]:
        echo_safely(stall)


@main.command()
@json_option
@with_project
def results(project: Project, as_json: bool) -> None:
    """List the validated jobs with their outputs, and each volunteer's credit."""
    from ..web import status_page

    found = status_page.results(project, time.time())
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    for job in found["jobs"]:
        echo_safely(f"{job['name']}: {job['credit']:,.2f} credit each to {', '.join(job['users'])}")
        for name, output in job["outputs"].items():
            lines = (output["text"] or "").splitlines()
            echo_safely(f"  {name}: {lines[0] if len(lines) == 1 else output['path']}")
    if not found["jobs"]:
        echo_safely("No job has been validated yet.")
    if found["users"]:
        echo_safely("")
        echo_safely(f"{'Credit':>12}  Volunteer")
    for user in found["users"]:
        echo_safely(f"{user['total_credit']:>12,.2f}  {user['name']}")
