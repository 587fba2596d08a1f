"""The commands for work done and work to come: `statistics` and `forecast`."""

from collections.abc import Sequence
from typing import Any

import click

from ..control.spreadsheet import STATISTICS_HEADINGS, Timestamp, statistics_rows
from ..control.statistics import DAY, HOUR, ProjectRecord, combined, records_of, span, total
from ..protocol.codes import CPU
from ..protocol.gui_rpc_extensions import ResourceForecastView
from .options import check_one_format, csv_option
from .session import CliSession, name_of, project_option, project_url, with_session
from .terminal import counted, duration, local_time, print_csv, print_json, say, table

_CREDITS = {
    "user_credit": "user_total_credit",
    "user_average": "user_expavg_credit",
    "host_credit": "host_total_credit",
    "host_average": "host_expavg_credit",
}
_HEADINGS = ("Time>", "Tasks>", "Earned here>", "Total here>", "A day here>", "Account>", "A day>")


@click.command("statistics")
@click.option(
    "--days", type=click.IntRange(0), default=30, help="The last days, if not 30; 0 for all."
)
@click.option("--daily", is_flag=True, help="A row for each day, not for each project.")
@project_option
@csv_option
@with_session
def statistics(
    session: CliSession, days: int, daily: bool, project: str | None, as_csv: bool
) -> None:
    """Show the time given, the tasks finished and the credit.

    Credit is a project's tally of the work it has checked. "A day" is its recent average. JSON and
    CSV have each project's figures for each day.
    """
    check_one_format(as_csv, session.as_json)
    client = session.connect()
    url, ours = project_url(client, project), bool(client.status().bd_isolation)
    recorded, now = client.statistics(), session.now()
    by_url = {
        each.master_url: record
        for each in sorted(client.projects(), key=lambda each: name_of(each).casefold())
        if url in (None, each.master_url)
        for record in records_of(session.name, [each], recorded, now)
    }
    records = list(by_url.values())
    period = span(records, days)[-days:]
    timed = ours or any(day.bd_seconds for each in records for day in each.days.values())
    if as_csv:
        stock = [] if timed else [session.name]
        print_csv(STATISTICS_HEADINGS, statistics_rows(records, period, stock))
    elif session.as_json:
        print_json([_record(url, record, period, timed) for url, record in by_url.items()])
    elif records:
        _print_table(records, period, daily, timed)
        if not ours:
            say("A stock client counts no time or tasks. Only those seen from here are included.")
    else:
        say("The first figures come when a project has answered or a task has ended.")


def _figures(records: Sequence[ProjectRecord], days: range, timed: bool) -> dict[str, Any]:
    """What was added during these days, and the credit at their end."""
    return {
        "elapsed": round(total(records, "hours", days) * HOUR, 3) if timed else None,
        "tasks": round(total(records, "tasks", days)) if timed else None,
        "earned": total(records, "host_total_credit", days),
        **{key: combined(records, name, days[-1:])[0] or 0.0 for key, name in _CREDITS.items()},
    }


def _record(url: str, record: ProjectRecord, period: range, timed: bool) -> dict[str, object]:
    daily = [
        {"day": day * DAY, **_figures([record], range(day, day + 1), timed)}
        for day in period
        if day in record.days
    ]
    return {"name": record.project, "url": url, **_figures([record], period, timed), "days": daily}


def _print_table(records: Sequence[ProjectRecord], period: range, daily: bool, timed: bool) -> None:
    def row(title: str, records: Sequence[ProjectRecord], days: range) -> tuple[str, ...]:
        found = _figures(records, days, timed)
        keys = ("earned", "host_credit", "host_average", "user_credit", "user_average")
        done = (duration(found["elapsed"]), f"{found['tasks']:,}") if timed else ("", "")
        return title, *done, *(f"{found[key]:,.0f}" for key in keys)

    if daily:
        known = (day for day in period if any(day in record.days for record in records))
        rows = [row(str(Timestamp(d * DAY, "%Y-%m-%d")), records, range(d, d + 1)) for d in known]
    else:
        rows = [row(record.project, [record], period) for record in records]
    if len(rows) > 1:
        rows.append(row("All", records, period))
    table(("Day" if daily else "Project", *_HEADINGS), rows)
    say(f"Time, tasks and what was earned are for the last {counted(len(period), 'day')}.")


@click.command("forecast")
@with_session
def forecast(session: CliSession) -> None:
    """Show when the tasks in hand will run, and which will be late."""
    client = session.connect()
    found = client.forecast()
    names = {each.master_url: name_of(each) for each in client.projects()}
    if session.as_json:
        print_json([_forecast_record(each) for each in found.resources])
        return
    for number, each in enumerate(found.resources):
        if number:
            say()
        units = counted(each.instances, "core" if each.resource == CPU else f"{each.resource} GPU")
        if each.busy_until > found.now:
            say(f"The tasks keep {units} busy for {duration(each.busy_until - found.now)}.")
        else:
            say(f"There are too few tasks to keep {units} busy.")
        rows = [
            (local_time(s.start), local_time(s.end), names.get(s.project_url, ""), s.task)
            for s in sorted(each.spans, key=lambda s: s.start)
        ]
        if rows:
            table(("From", "Until", "Project", "Task"), rows)
        for miss in each.misses:
            end = f"ends at {local_time(miss.end)}" if miss.end else "is not expected to run"
            say(f"Late: {miss.task} is due at {local_time(miss.deadline)}, and {end}.")
    if not found.resources:
        say("There is nothing to forecast.")


def _forecast_record(view: ResourceForecastView) -> dict[str, object]:
    return {
        "resource": view.resource,
        "count": view.instances,
        "busy_until": view.busy_until,
        "spans": [
            {"task": s.task, "project_url": s.project_url, "start": s.start, "end": s.end}
            for s in view.spans
        ],
        "late": [
            {"task": m.task, "project_url": m.project_url, "deadline": m.deadline, "end": m.end}
            for m in view.misses
        ],
    }
