"""`boinc-desktop history`."""

import click

from ..protocol.history import PastTask, outcome_of
from ._finding import attached_project, name_of
from ._output import Failure, duration, moment, paragraph, print_json, say, sentence, table
from ._session import Session, with_session


@click.command("history")
@click.argument("task", required=False)
@click.option("--last", "-n", type=click.IntRange(0), default=20, help="Tasks to show; 0 for all.")
@click.option("--project", metavar="PROJECT", help="Only this project's tasks.")
@click.option("--failed", is_flag=True, help="Only those that failed.")
@with_session
def command(
    session: Session, task: str | None, last: int, project: str | None, failed: bool
) -> None:
    """List the tasks that have ended, newest first.

    Name a TASK to see what went wrong with it.
    """
    client = session.connect()
    names = {each.master_url: name_of(each) for each in client.projects()}
    url = None if project is None else attached_project(client, project).master_url
    tasks = [
        past
        for past in client.history()
        if url in (None, past.project_url)
        and task in (None, past.result_name)
        and (not failed or outcome_of(past) == "failed")
    ][: last or None]
    if task is not None and not tasks:
        raise Failure(f"The history has no task {task!r}.")

    def project_of(past: PastTask) -> str:
        return names.get(past.project_url) or past.bd_project_name or past.project_url

    if session.as_json:
        print_json([_record(past, project_of(past)) for past in tasks])
    elif tasks:
        rows = (
            (
                moment(p.completed_time),
                project_of(p),
                outcome_of(p),
                duration(p.elapsed_time),
                p.result_name,
            )
            for p in tasks
        )
        table(("Ended", "Project", "Outcome", "Ran>", "Task"), rows)
        for past in tasks if task else ():
            if past.bd_error or past.exit_status:
                paragraph(sentence(past.bd_error) or f"It ended with status {past.exit_status}.")
            for line in past.bd_stderr.splitlines():
                say(f"  | {line}")
    else:
        say("No task has failed." if failed else "No task has ended yet.")


def _record(past: PastTask, project: str) -> dict[str, object]:
    return {
        "name": past.result_name,
        "project": project,
        "project_url": past.project_url,
        "app": past.bd_app or past.app_name,
        "outcome": outcome_of(past),
        "ended": past.completed_time,
        "elapsed": past.elapsed_time,
        "cpu_time": past.cpu_time,
        "exit_status": past.exit_status,
        "error": past.bd_error,
        "stderr": past.bd_stderr,
    }
