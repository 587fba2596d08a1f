"""`boinc-desktop tasks`."""

import click

from ..control.client import TaskAction
from . import _facts
from ._asking import confirm
from ._finding import attached_project
from ._output import Failure, counted, print_json, say
from ._session import Session, with_session, yes_option

_OUTCOMES = {"suspend": "Suspended", "resume": "Resumed", "abort": "Aborted"}


@click.command("tasks")
@click.argument("action", required=False, type=click.Choice(list(_OUTCOMES)), metavar="[ACTION")
@click.argument("names", nargs=-1, metavar="TASK...]")
@click.option("--project", metavar="PROJECT", help="Only this project's tasks.")
@yes_option
@with_session
def command(
    session: Session,
    action: TaskAction | None,
    names: tuple[str, ...],
    project: str | None,
    yes: bool,
) -> None:
    """List the tasks, or suspend, resume or abort some."""
    if action and not names:
        raise click.UsageError(f"Name the tasks: boinc-desktop tasks {action} TASK...")
    client = session.connect()
    replica = _facts.snapshot(client)
    tasks = _facts.phases(replica)
    if project is not None:
        url = attached_project(client, project).master_url
        tasks = [(phase, task) for phase, task in tasks if task.project_url == url]
    if action:
        chosen = [task for _, task in tasks if task.name in names]
        if missing := set(names) - {task.name for task in chosen}:
            raise Failure(f"There is no task {min(missing)!r}, so nothing was changed.")
        if len(chosen) > len(set(names)):
            raise Failure("Several projects have a task of that name. Choose with --project.")
        if action == "abort":
            say(_facts.loss(chosen), err=True)
            confirm("Abort?", yes)
        for task in chosen:
            client.act_on_task(action, task.project_url, task.name)
        session.report(f"{_OUTCOMES[action]} {counted(len(chosen), 'task')}.")
    elif session.as_json:
        print_json([_facts.task_record(replica, *pair) for pair in tasks])
    elif tasks:
        _facts.task_table(replica, tasks)
    else:
        say("No tasks. To see why: boinc-desktop why")
