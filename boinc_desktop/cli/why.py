"""`boinc-desktop why`."""

from collections import Counter

import click

from ..control.phases import Phase
from . import _facts
from ._finding import name_of
from ._output import counted, paragraph, print_json, say
from ._session import Session, with_session


@click.command("why")
@with_session
def command(session: Session) -> None:
    """Explain why the computer is not doing more."""
    client = session.connect()
    replica = _facts.snapshot(client)
    waiting = Counter(
        (replica.project_name(task.project_url), _facts.phase_name(phase), _facts.task_reason(task))
        for phase, task in _facts.phases(replica)
        if phase is not Phase.RUNNING
    )
    projects = (
        (name_of(p), _facts.project_reason(p), p.bd_last_message)
        for p in replica.projects.all.values()
    )
    sections = {
        "limits": _facts.limits(replica.status),
        "tasks": [
            f"{project}: {counted(count, 'task')} {state}. {reason}".strip()
            for (project, state, reason), count in waiting.items()
        ],
        "projects": [
            f"{name}: {reason}".strip() + (f' It last said: "{said}"' if said else "")
            for name, reason, said in projects
            if reason or said
        ],
        "transfers": [
            f"{transfer.name}: {transfer.bd_error or 'it has failed, and will be tried again'}"
            for transfer in replica.transfers.all.values()
            if transfer.bd_error or transfer.persistent_file_xfer.num_retries
        ],
        "notices": _facts.notices(client),
    }
    if session.as_json:
        print_json({"summary": _facts.headline(replica), **sections})
        return
    for line in (_facts.headline(replica), *sections.pop("limits")):
        paragraph(line)
    for title, lines in sections.items():
        if lines:
            say()
            click.secho(title.capitalize(), bold=True)
        for line in lines:
            paragraph(line, "  - ")
