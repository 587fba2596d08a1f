"""`boinc-desktop detach`."""

import click

from . import _facts
from ._asking import confirm
from ._finding import attached_project, name_of
from ._output import Failure, say
from ._session import Session, with_session, yes_option


@click.command("detach")
@click.argument("project")
@click.option("--when-done", is_flag=True, help="First finish and report its tasks.")
@yes_option
@with_session
def command(session: Session, project: str, when_done: bool, yes: bool) -> None:
    """Stop working for a project, and delete its files.

    PROJECT is a name or an address. Your account and its credit stay with the project.
    """
    client = session.connect()
    chosen = attached_project(client, project)
    name, url = name_of(chosen), chosen.master_url
    if chosen.attached_via_acct_mgr:
        raise Failure(
            f"The account manager looks after {name}. Remove it there, "
            "or first: boinc-desktop login --leave"
        )
    if when_done:
        client.act_on_project("detach_when_done", url)
        session.report(f"{name} will be removed once its tasks are reported.", url=url)
        return
    tasks = [task for task in client.tasks() if task.project_url == url]
    say(_facts.loss(tasks) + (" --when-done would finish them first." if tasks else ""), err=True)
    confirm(f"Remove {name} and its files?", yes)
    client.act_on_project("detach", url)
    session.report(f"Removed {name}.", url=url)
