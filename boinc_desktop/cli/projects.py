"""The commands that list and control attached projects: `projects` and `grant`."""

from collections import Counter

import click

from ..control.client import ProjectAction
from ..control.errors import Unsupported
from ..model.launch import Grant
from . import status
from .session import CliSession, attached_project, name_of, with_session
from .terminal import paragraph, print_json, say, table

# For each action: its GUI RPC operation, and how the report of it ends.
_ACTIONS: dict[str, tuple[ProjectAction, str]] = {
    "update": ("update", "will be contacted now"),
    "suspend": ("suspend", "is suspended"),
    "resume": ("resume", "is no longer suspended"),
    "no-new-tasks": ("nomorework", "will not be asked for new tasks"),
    "allow-new-tasks": ("allowmorework", "may send new tasks"),
}

_UNCONFINED = (
    "run with no sandbox at all. They can use the network and every file that the apps' user can "
    "(your own files, unless apps run as a separate user). Its other tasks stay confined."
)
_GRANT_MEANINGS = {
    Grant.NETWORK.value: "Its apps can reach the Internet, your local network and the services "
    "on this computer.",
    Grant.ACCOUNT_KEY.value: "Its apps get your account key, and with it can act as you at this "
    "project.",
    Grant.VIRTUALBOX.value: f"Its VirtualBox tasks {_UNCONFINED}",
    Grant.CONTAINERS.value: f"Its Docker and Podman tasks {_UNCONFINED} Access to Docker's "
    "service can amount to root.",
}
_GRANT_HELP = "\n\n".join(f"{name}: {meaning}" for name, meaning in _GRANT_MEANINGS.items())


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


@click.command("grant", epilog=_GRANT_HELP)
@click.argument("project", required=False)
@click.argument("grants", nargs=-1, type=click.Choice(list(_GRANT_MEANINGS)), metavar="[GRANT]...")
@click.option("--revoke", is_flag=True, help="Take these grants back, or all if none is named.")
@with_session
def grant(session: CliSession, project: str | None, grants: tuple[str, ...], revoke: bool) -> None:
    """Allow a project's apps more than the sandbox gives.

    PROJECT is a name or an address. Without a GRANT, those in force are listed. A change applies
    from each task's next start.
    """
    if revoke and project is None:
        raise click.UsageError("Name the project: boinc-desktop grant --revoke PROJECT")
    client = session.connect()
    if not client.status().bd_isolation:
        raise Unsupported("Grants are not supported by this client, which has no sandbox.")
    if project is not None and (grants or revoke):
        chosen = attached_project(client, project)
        current, project = set(chosen.bd_grants), chosen.master_url
        wanted = current.difference(grants or current) if revoke else current.union(grants)
        client.set_grants(project, sorted(wanted))
    projects = client.projects() if project is None else [attached_project(client, project)]
    if session.as_json:
        print_json({each.master_url: each.bd_grants for each in projects})
        return
    table(("Project", "Grants"), ((name_of(p), " ".join(p.bd_grants) or "none") for p in projects))
    for name, meaning in _GRANT_MEANINGS.items():
        if any(name in each.bd_grants for each in projects):
            paragraph(meaning, f"{name}: ")
    if grants or revoke:
        say("This applies from each task's next start. Tasks that run now keep what they have.")
