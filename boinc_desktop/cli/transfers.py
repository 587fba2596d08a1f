"""The command `transfers`, which lists, retries and aborts downloads and uploads."""

from collections.abc import Sequence

import click

from ..control.replica import Replica
from ..control.statistics import DAY
from ..control.transfers import Transfer, act_on_transfers, task_of, usage_of
from ..protocol.codes import SuspendReason
from . import status
from .session import (
    CliSession,
    chosen_by_name,
    project_option,
    project_url,
    with_session,
    yes_option,
)
from .terminal import counted, duration, local_time, print_json, say, sentence, size, table

_STATES = ("active", "stalled", "waiting", "paused")


@click.command("transfers")
@click.argument(
    "action",
    default="list",
    type=click.Choice(["list", "retry", "abort", "usage"]),
    metavar="[ACTION",
)
@click.argument("names", nargs=-1, metavar="[FILE]...]")
@project_option
@click.option(
    "--state",
    "states",
    multiple=True,
    type=click.Choice(_STATES),
    help="Only those in this state. It may be repeated.",
)
@yes_option
@with_session
def transfers(
    session: CliSession,
    action: str,
    names: tuple[str, ...],
    project: str | None,
    states: tuple[str, ...],
    yes: bool,
) -> None:
    """List the downloads and uploads, or retry or abort some.

    FILE is a name or a pattern. The options choose files too.

    \b
    list
    retry    try now; alone, it also tries projects that were unreachable
    abort    give up, which fails every task that needs the file
    usage    the data moved on each day, and the quota
    """
    narrowed = bool(names or states or project)
    if action == "abort" and not narrowed:
        raise click.UsageError(
            "Name the files, or give '*' for all: boinc-desktop transfers abort FILE..."
        )
    if action == "usage":
        if narrowed:
            raise click.UsageError("usage takes no FILE, --project or --state.")
        _print_usage(session)
        return
    client = session.connect()
    replica, url, now = status.snapshot(client), project_url(client, project), session.now()
    views = [view for view in replica.transfers.all.values() if url in (None, view.project_url)]
    views = chosen_by_name(views, lambda view: view.name, names, "transfer")
    files = [Transfer(view, task_of(view, replica), now) for view in views]
    files = [file for file in files if not states or _state(file, replica) in states]
    if action == "retry":
        files = [file for file in files if not file.view.file_xfer]
        act_on_transfers(client, "retry", (file.view for file in files))
        if not narrowed:
            client.retry_network()
        _report(session, "Retrying {}.", files)
    elif action == "abort":
        if files:
            keys = {(file.view.project_url, file.task) for file in files}
            tasks = [task for key in keys if (task := replica.tasks.all.get(key))]
            these = files[0].view.name if len(files) == 1 else f"these {len(files):,} files"
            loss = f" {status.loss_warning(tasks)}" if tasks else ""
            session.confirm("Abort?", yes, f"Every task that needs {these} fails.{loss}")
        act_on_transfers(client, "abort", (file.view for file in files))
        _report(session, "Aborted {}.", files)
    elif session.as_json:
        print_json([_record(file, replica) for file in files])
    elif files:
        headings = ("Project", "State", "Done>", "Size>", "Speed>", "Left>", "File", "Cause")
        table(headings, (_row(file, replica) for file in files))
    else:
        say("No transfer matches." if replica.transfers.all else "Nothing is being transferred.")


def _report(session: CliSession, text: str, files: Sequence[Transfer]) -> None:
    text = text.format(counted(len(files), "transfer")) if files else "No transfer matches."
    session.report(text, files=[file.view.name for file in files])


def _state(file: Transfer, replica: Replica) -> str:
    if file.view.file_xfer:
        return "active"
    if replica.status.network_suspend_reason is not SuspendReason.NONE:
        return "paused"
    return "stalled" if file.next_try else "waiting"


def _cause(file: Transfer) -> str:
    tries = file.view.persistent_file_xfer.num_retries
    if file.view.file_xfer or not (file.view.bd_error or tries):
        return "Other files of this project failed." if file.next_try else ""
    return sentence(file.view.bd_error) or f"It has failed {counted(tries, 'time')}."


def _record(file: Transfer, replica: Replica) -> dict[str, object]:
    view = file.view
    return {
        "name": view.name,
        "project": replica.project_name(view.project_url),
        "project_url": view.project_url,
        "task": file.task,
        "direction": "upload" if file.upload else "download",
        "state": _state(file, replica),
        "size": view.nbytes,
        "done": file.done,
        "speed": file.speed,
        "retries": view.persistent_file_xfer.num_retries,
        "next_try": file.next_try,
        "reason": _cause(file),
    }


def _row(file: Transfer, replica: Replica) -> tuple[str, ...]:
    direction, state = "upload" if file.upload else "download", _state(file, replica)
    again = f" until {local_time(file.next_try or 0)}" if state == "stalled" else ""
    return (
        replica.project_name(file.view.project_url),
        f"{direction}ing" if state == "active" else f"{direction} {state}{again}",
        f"{int(file.fraction * 100)}%",
        size(file.view.nbytes),
        f"{size(file.speed)}/s" if file.speed else "",
        duration(file.time_left) if file.time_left else "",
        file.view.name,
        _cause(file),
    )


def _print_usage(session: CliSession) -> None:
    from ..control.spreadsheet import Timestamp

    client = session.connect()
    usage = usage_of(client, session.now())
    days = sorted(client.daily_transfers(), key=lambda day: day.when)
    if session.as_json:
        daily = [{"day": day.when * DAY, "down": day.down, "up": day.up} for day in days]
        totals = {"down": usage.down, "up": usage.up, "quota": usage.quota or None}
        print_json({"period": usage.days * DAY, **totals, "days": daily})
        return
    if days:
        rows = ((str(Timestamp(d.when * DAY, "%Y-%m-%d")), size(d.down), size(d.up)) for d in days)
        table(("Day", "Down>", "Up>"), rows)
    quota = f"The quota is {size(usage.quota)}." if usage.quota else "There is no quota."
    period = "Today" if usage.days == 1 else f"In the last {usage.days:,} days"
    say(f"{period}: {size(usage.down)} down, {size(usage.up)} up. {quota}")
