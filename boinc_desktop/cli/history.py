"""The commands that show what has happened: `history` and `log`."""

import contextlib
import time

import click

from ..control.failures import Diagnosis, diagnose, system_of
from ..protocol.codes import Priority
from ..protocol.gui_rpc import LogLine
from ..protocol.gui_rpc_extensions import PastTask, outcome_of
from .options import check_one_format, csv_option
from .session import (
    CliSession,
    attached_project,
    is_pattern,
    matches,
    name_of,
    project_option,
    project_url,
    with_session,
)
from .terminal import (
    Failure,
    console,
    duration,
    local_time,
    paragraph,
    print_csv,
    print_json,
    say,
    sentence,
    table,
)

_POLL_SECONDS = 1.0  # of `log --follow`
_LEVELS = {"alerts": Priority.ALERT, "errors": Priority.ERROR}


@click.command("history")
@click.argument("task", required=False)
@click.option("--last", "-n", type=click.IntRange(0), help="Tasks to show, if not 20; 0 for all.")
@project_option
@click.option(
    "--state", type=click.Choice(["finished", "failed", "aborted"]), help="Only those that did so."
)
@click.option("--failed", is_flag=True, help="The same as --state failed.")
@csv_option
@with_session
def history(
    session: CliSession,
    task: str | None,
    last: int | None,
    project: str | None,
    state: str | None,
    failed: bool,
    as_csv: bool,
) -> None:
    """List the tasks that have ended, newest first.

    Name a TASK to see what went wrong with it, or give a pattern such as 'batch_7*'. CSV has them
    all, unless you give --last.
    """
    check_one_format(as_csv, session.as_json)
    if failed and state not in (None, "failed"):
        raise click.UsageError("Give --failed or --state, not both.")
    state, last = "failed" if failed else state, (0 if as_csv else 20) if last is None else last
    client = session.connect()
    names = {each.master_url: name_of(each) for each in client.projects()}
    url = project_url(client, project)
    tasks = [
        past
        for past in client.history()
        if url in (None, past.project_url)
        and (task is None or matches(past.result_name, task))
        and state in (None, outcome_of(past))
    ][: last or None]
    named = task is not None and not is_pattern(task)
    if named and not tasks:
        raise Failure(f"The history has no task {task!r}.")

    def project_of(past: PastTask) -> str:
        return names.get(past.project_url) or past.bd_project_name or past.project_url

    system = system_of(client)
    if session.as_json:
        print_json([_history_record(p, project_of(p), diagnose(p, system)) for p in tasks])
    elif as_csv:
        from ..control.spreadsheet import HISTORY_HEADINGS, history_row

        causes = ((p, sentence(d.cause) if (d := diagnose(p, system)) else "") for p in tasks)
        print_csv(
            HISTORY_HEADINGS, (history_row(session.name, project_of(p), p, c) for p, c in causes)
        )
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
        for past in tasks if named else ():
            if found := diagnose(past, system):
                paragraph(f"{sentence(found.cause)} {found.advice}".strip())
                if found.command:
                    say(f"  {found.command}")
                if past.exit_status:
                    say(f"Exit status: {past.exit_status}")
            for line in past.bd_stderr.splitlines():
                say(f"  | {line}")
    else:
        none = {None: "No task has ended yet.", "failed": "No task has failed."}
        say(none[state] if state in none and task is None else "No task matches.")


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
@project_option
@click.option("--level", type=click.Choice(list(_LEVELS)), help="Only errors, or alerts too.")
@click.option("--search", default="", metavar="WORDS", help="Only lines with all of these words.")
@with_session
def log(
    session: CliSession,
    last: int,
    follow: bool,
    project: str | None,
    level: str | None,
    search: str,
) -> None:
    """Show the end of the event log.

    To choose what it records: boinc-desktop config log
    """
    client = session.connect()
    chosen = None if project is None else attached_project(client, project)

    def wanted(lines: list[LogLine]) -> list[LogLine]:
        return [
            line
            for line in lines
            if (not chosen or line.project in (name_of(chosen), chosen.master_url))
            and (not level or line.pri >= _LEVELS[level])
            and all(
                w in f"{line.project} {line.body}".casefold() for w in search.casefold().split()
            )
        ]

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
            console.get().flush()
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
