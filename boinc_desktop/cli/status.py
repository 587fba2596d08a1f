"""`boinc-desktop status`."""

import contextlib
import shutil
import sys
import time
from collections import Counter

import click

from ..control.feed import Feed
from ..control.phases import Phase
from ..control.replica import Replica
from . import _facts
from ._output import counted, paragraph, print_json, say
from ._session import Session, with_session

_REDRAW_SECONDS = 1.0
_PATIENCE = 10.0  # times in the text go out of date even when nothing changes


@click.command("status")
@click.option("--watch", is_flag=True, help="Keep it up to date, until Ctrl-C.")
@with_session
def command(session: Session, watch: bool) -> None:
    """Show what the computer is doing."""
    client = session.connect()
    if not watch:
        _show(session, _facts.snapshot(client), _facts.notices(client), watch)
        return
    feed, replica, shown = Feed(client), Replica(), None
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            replica = replica.after(feed.next(_PATIENCE))
            notices = _facts.notices(client)
            if (record := _record(replica, notices)) != shown:
                shown = record
                _show(session, replica, notices, watch)
            time.sleep(_REDRAW_SECONDS)


def _record(replica: Replica, notices: list[str]) -> dict[str, object]:
    tasks = _facts.phases(replica)
    return {
        "summary": _facts.headline(replica),
        "paused": _facts.is_stopped(replica.status),
        "limits": _facts.limits(replica.status),
        "cpus": replica.status.bd_cpus,
        "sandbox": replica.status.bd_isolation or None,
        "projects": len(replica.projects.all),
        "tasks": Counter(_facts.phase_name(phase) for phase, _ in tasks),
        "running": [_facts.task_record(replica, *t) for t in tasks if t[0] is Phase.RUNNING],
        "transfers": len(replica.transfers.all),
        "notices": notices,
    }


def _show(session: Session, replica: Replica, notices: list[str], watch: bool) -> None:
    if session.as_json:
        print_json(_record(replica, notices), indent=None if watch else 2)
        return
    tasks = _facts.phases(replica)
    running = [pair for pair in tasks if pair[0] is Phase.RUNNING]
    if watch and sys.stdout.isatty():
        click.clear()
        del running[max(shutil.get_terminal_size().lines - 10, 3) :]
    elif watch:
        say()
    for line in (_facts.headline(replica), *_facts.limits(replica.status)):
        paragraph(line)
    if running:
        say()
        _facts.task_table(replica, running)
    if projects := replica.projects.all.values():
        counts = Counter(_facts.phase_name(phase) for phase, _ in tasks)
        credit = sum(project.profile.host_total_credit for project in projects)
        say()
        say(f"Tasks: {', '.join(f'{n:,} {name}' for name, n in counts.items()) or 'none'}")
        say(f"Credit: {credit:,.0f} on this computer, from {counted(len(projects), 'project')}")
    if notices:
        say(f"{counted(len(notices), 'notice')} for you: boinc-desktop why")
