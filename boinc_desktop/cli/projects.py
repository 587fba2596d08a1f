"""The command `projects`, which lists and controls attached projects."""

from collections import Counter

import click

from ..control.client import ProjectAction
from . import status
from .session import CliSession, attached_project, name_of, with_session
from .terminal import print_json, say, table

# For each action: its GUI RPC operation, and how the report of it ends.
_ACTIONS: dict[str, tuple[ProjectAction, str]] = {
    "update": ("update", "will be contacted now"),
    "suspend": ("suspend", "is suspended"),
    "resume": ("resume", "is no longer suspended"),
    "no-new-tasks": ("nomorework", "will not be asked for new tasks"),
    "allow-new-tasks": ("allowmorework", "may send new tasks"),
}


@click.command("projects")
@click.argument("action", required=False, type=click.Choice(list(_ACTIONS)), metavar="[ACTION")
@click.argument("project", required=False, metavar="PROJECT]")
@with_session
def projects(session: CliSession, action: str | None, project: str | None) -> None:
    """List this computer's projects, or steer one.

    ACTION is update, suspend, resume, no-new-tasks or allow-new-tasks. PROJECT is a name or an
    address.
    """
    if action is None:
        _list(session)
        return
    if project is None:
        raise click.UsageError(f"Name the project: boinc-desktop projects {action} PROJECT")
    client = session.connect()
    chosen, (operation, outcome) = attached_project(client, project), _ACTIONS[action]
    if action == "allow-new-tasks" and chosen.detach_when_done:
        operation = "dont_detach_when_done"
    client.act_on_project(operation, chosen.master_url)
    session.report(f"{name_of(chosen)} {outcome}.", url=chosen.master_url)


def _list(session: CliSession) -> None:
    client = session.connect()
    projects = sorted(client.projects(), key=lambda project: name_of(project).casefold())
    tasks = Counter(task.project_url for task in client.tasks())
    if session.as_json:
        records = [
            {
                "name": name_of(p),
                "url": p.master_url,
                "state": status.project_state(p),
                "reason": status.project_reason(p),
                "tasks": tasks[p.master_url],
                "share": p.resource_share,
                "user": p.profile.user_name,
                "user_credit": p.profile.user_total_credit,
                "host_credit": p.profile.host_total_credit,
                "managed": p.attached_via_acct_mgr,
                "grants": p.bd_grants,
                "asks_for": p.bd_asks,
            }
            for p in projects
        ]
        print_json(records)
    elif projects:
        rows = (
            (
                name_of(p),
                status.project_state(p),
                f"{tasks[p.master_url]:,}",
                f"{p.resource_share:g}",
                f"{p.profile.user_total_credit:,.0f}",
                p.master_url,
            )
            for p in projects
        )
        table(("Project", "State", "Tasks>", "Share>", "Credit>", "Address"), rows)
    else:
        say("No project yet. To choose one: boinc-desktop attach")
