"""The commands for a project's versions, accounts and backups."""

from datetime import date
from pathlib import Path

import click

from .. import backup as backups
from ..db import database
from ..jobs import mending
from ..jobs.apps import catalogue_of
from ..project import Project
from .terminal import counted, directory_option, echo_safely, echo_table, with_project


@click.command()
@with_project
def versions(project: Project) -> None:
    """List the app versions, and say which are sent."""
    _echo_versions(project)


def _echo_versions(project: Project) -> None:
    with project.database.reading() as db:
        catalogue = catalogue_of(db, project)
    rows = []
    for one in catalogue.versions.values():
        state = "sent" if one in catalogue.current else "withdrawn" if one.withdrawn else "replaced"
        newer = [n for n in catalogue.current if n.platform == one.platform and n.displaces(one)]
        if state == "sent" and newer:
            state = f"sent only where id {newer[0].id} cannot take its place"
        rows.append((one.id, one, state))
    echo_table(("Id", "Version", "State"), rows)


@click.command()
@click.argument("ids", metavar="ID...", type=click.IntRange(0, 1 << 30), nargs=-1, required=True)
@with_project
def withdraw(project: Project, ids: tuple[int, ...]) -> None:
    """Stop sending the versions with these IDs, and have their unvalidated work done again.

    An earlier version for the same platform and plan class is then sent, unless withdrawn too.
    """
    _echo_discarded(mending.withdraw(project, ids))
    _echo_versions(project)


@click.command()
@with_project
def accounts(project: Project) -> None:
    """List the volunteers' accounts."""
    query = (
        "SELECT email, users.name, count(hosts.id), max(seen_at), users.total_credit, banned"
        " FROM users LEFT JOIN hosts ON user_id = users.id GROUP BY users.id ORDER BY users.id"
    )
    with project.database.reading() as db:
        rows = [
            (*who, date.fromtimestamp(seen) if seen else "never", f"{credit:,.2f}", "banned" * ban)
            for *who, seen, credit, ban in database.rows(db, query)
        ]
    echo_table(("Email address", "Name", "Computers", "Seen", "Credit", ""), rows)


@click.command()
@click.argument("email")
@click.option("--undo", is_flag=True, help="Let the account in again.")
@with_project
def ban(project: Project, email: str, undo: bool) -> None:
    """Shut out the account of EMAIL, and have its unvalidated work done again."""
    discarded = mending.ban(project, email, not undo)
    echo_safely(f"{email} is {'no longer ' * undo}banned.")
    if not undo:
        _echo_discarded(discarded)
        code = project.directory / "keys" / "invite_code"
        echo_safely(f"To keep it from signing up again, write a new invitation code in {code}.")


def _echo_discarded(discarded: mending.Discarded) -> None:
    click.echo(f"Discarded its work on {counted(discarded.redone, 'job')}.")
    if discarded.validated:
        click.echo(f"Already validated, and kept: {counted(discarded.validated, 'result')}.")


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@with_project
def backup(project: Project, folder: Path) -> None:
    """Copy the whole project, with its keys, to the new FOLDER. It may be served meanwhile."""
    backups.back_up(project, folder)
    echo_safely(f"Backed up {project.name} to {folder}.")


@click.command()
@directory_option
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--database", metavar="URL", help="A postgresql:// URL, in place of SQLite.")
def restore(directory: Path, folder: Path, database: str | None) -> None:
    """Make a project in a new directory from the backup in FOLDER."""
    backups.restore(folder, directory, database)
    echo_safely(f"Restored the project in {directory}.")


COMMANDS = (versions, withdraw, accounts, ban, backup, restore)
