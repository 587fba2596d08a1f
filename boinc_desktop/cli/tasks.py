"""The commands that show present and past work: `tasks`, `history` and `log`."""

import contextlib
import time

import click

from ..control.client import TaskAction
from ..control.failures import Diagnosis, diagnose, system_of
from ..protocol.gui_rpc import LogLine
from ..protocol.gui_rpc_extensions import PastTask, outcome_of
from . import status
from .session import CliSession, attached_project, name_of, with_session, yes_option
from .terminal import (
    Failure,
    confirm,
    counted,
    duration,
    local_time,
    paragraph,
    print_json,
    say,
    sentence,
    table,
)

_OUTCOMES = {"suspend": "Suspended", "resume": "Resumed", "abort": "Aborted"}
_POLL_SECONDS = 1.0  # of `log --follow`


@click.command("tasks")
@click.argument("action", required=False, type=click.Choice(list(_OUTCOMES)), metavar="[ACTION")
@click.argument("names", nargs=-1, metavar="TASK...]")
@click.option("--project", metavar="PROJECT", help="Only this project's tasks.")
@yes_option
@with_session
def tasks(
    session: CliSession,
    action: TaskAction | None,
    names: tuple[str, ...],
    project: str | None,
    yes: bool,
) -> None:
    """List the tasks, or suspend, resume or abort some."""
    if action and not names:
        raise click.UsageError(f"Name the tasks: boinc-desktop tasks {action} TASK...")
    client = session.connect()
    replica = status.snapshot(client)
    tasks = status.phases(replica)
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
            say(status.loss_warning(chosen), err=True)
            confirm("Abort?", yes)
        for task in chosen:
            client.act_on_task(action, task.project_url, task.name)
        session.report(f"{_OUTCOMES[action]} {counted(len(chosen), 'task')}.")
    elif session.as_json:
        print_json([status.task_record(replica, *pair) for pair in tasks])
    elif tasks:
        status.task_table(replica, tasks)
    else:
        say("No tasks. To see why: boinc-desktop why")


@click.command("history")
@click.argument("task", required=False)
@click.option("--last", "-n", type=click.IntRange(0), default=20, help="Tasks to show; 0 for all.")
@click.option("--project", metavar="PROJECT", help="Only this project's tasks.")
@click.option("--failed", is_flag=True, help="Only those that failed.")
@with_session
def history(
    session: CliSession, task: str | None, last: int, project: str | None, failed: bool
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

    system = system_of(client)
    if session.as_json:
        print_json([_history_record(p, project_of(p), diagnose(p, system)) for p in tasks])
    elif tasks:
        rows = (
            (
                local_time(p.completed_time),
                project_of(p),
                outcome_of(p),
                duration(p.elapsed_time),
                p.result_name,
            )
            for p in tasks
        )
        table(("Ended", "Project", "Outcome", "Ran>", "Task"), rows)
        for past in tasks if task else ():
            if found := diagnose(past, system):
                paragraph(f"{sentence(found.cause)} {found.advice}".strip())
                if found.command:
                    say(f"  {found.command}")
                if past.exit_status:
                    say(f"Exit status: {past.exit_status}")
            for line in past.bd_stderr.splitlines():
                say(f"  | {line}")
    else:
        say("No task has failed." if failed else "No task has ended yet.")


def _history_record(past: PastTask, project: str, found: Diagnosis | None) -> dict[str, object]:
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
        "cause": str(found.cause) if found else "",
        "advice": f"{found.advice} {found.command}".strip() if found else "",
        "stderr": past.bd_stderr,
    }


@click.command("log")
@click.option("--last", "-n", type=click.IntRange(0), default=50, help="Lines to show; 0 for all.")
@click.option("--follow", "-f", is_flag=True, help="Keep printing new lines, until Ctrl-C.")
@click.option("--project", metavar="PROJECT", help="Only this project's lines.")
@with_session
def log(session: CliSession, last: int, follow: bool, project: str | None) -> None:
    """Show the end of the event log."""
    client = session.connect()
    chosen = None if project is None else attached_project(client, project)

    def wanted(lines: list[LogLine]) -> list[LogLine]:
        return [x for x in lines if not chosen or x.project in (name_of(chosen), chosen.master_url)]

    lines, seen = client.messages(), 0
    shown = wanted(lines)[-last:]
    if session.as_json and not follow:
        print_json([_log_record(line) for line in shown])
        return
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            for line in shown:
                _print_log_line(session, line)
            if not follow:
                return
            time.sleep(_POLL_SECONDS)
            seen = lines[-1].seqno if lines else seen
            lines = client.messages(seen)
            shown = wanted(lines)


def _log_record(line: LogLine) -> dict[str, object]:
    level = line.pri.name.lower()
    return {"time": line.time, "project": line.project, "level": level, "text": line.body}


def _print_log_line(session: CliSession, line: LogLine) -> None:
    if session.as_json:
        print_json(_log_record(line), indent=None)
    else:
        project = f"[{line.project}] " if line.project else ""
        say(f"{local_time(line.time, '%Y-%m-%d %H:%M:%S')}  {project}{line.body}")
