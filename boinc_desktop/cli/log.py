"""`boinc-desktop log`."""

import contextlib
import time

import click

from ..protocol.gui import LogLine
from ._finding import attached_project, name_of
from ._output import moment, print_json, say
from ._session import Session, with_session

_POLL_SECONDS = 1.0


@click.command("log")
@click.option("--last", "-n", type=click.IntRange(0), default=50, help="Lines to show; 0 for all.")
@click.option("--follow", "-f", is_flag=True, help="Keep printing new lines, until Ctrl-C.")
@click.option("--project", metavar="PROJECT", help="Only this project's lines.")
@with_session
def command(session: Session, last: int, follow: bool, project: str | None) -> None:
    """Show the end of the event log."""
    client = session.connect()
    chosen = None if project is None else attached_project(client, project)

    def wanted(lines: list[LogLine]) -> list[LogLine]:
        return [x for x in lines if not chosen or x.project in (name_of(chosen), chosen.master_url)]

    lines, seen = client.messages(), 0
    shown = wanted(lines)[-last:]
    if session.as_json and not follow:
        print_json([_record(line) for line in shown])
        return
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            for line in shown:
                _print(session, line)
            if not follow:
                return
            time.sleep(_POLL_SECONDS)
            seen = lines[-1].seqno if lines else seen
            lines = client.messages(seen)
            shown = wanted(lines)


def _record(line: LogLine) -> dict[str, object]:
    level = line.pri.name.lower()
    return {"time": line.time, "project": line.project, "level": level, "text": line.body}


def _print(session: Session, line: LogLine) -> None:
    if session.as_json:
        print_json(_record(line), indent=None)
    else:
        project = f"[{line.project}] " if line.project else ""
        say(f"{moment(line.time, '%Y-%m-%d %H:%M:%S')}  {project}{line.body}")
