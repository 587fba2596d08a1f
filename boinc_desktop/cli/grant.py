"""`boinc-desktop grant`."""

import click

from ..control.errors import Unsupported
from ..model.launch import Grant
from ._finding import attached_project, name_of
from ._output import paragraph, print_json, say, table
from ._session import Session, with_session

_UNCONFINED = (
    "run with no sandbox at all. They can use the network and every file that the apps' user can "
    "(your own files, unless apps run as a separate user). Its other tasks stay confined."
)
_MEANINGS = {
    Grant.NETWORK.value: "Its apps can reach the Internet, your local network and the services "
    "on this computer.",
    Grant.ACCOUNT_KEY.value: "Its apps get your account key, and with it can act as you at this "
    "project.",
    Grant.VIRTUALBOX.value: f"Its VirtualBox tasks {_UNCONFINED}",
    Grant.CONTAINERS.value: f"Its Docker and Podman tasks {_UNCONFINED} Access to Docker's "
    "service can amount to root.",
}
_HELP = "\n\n".join(f"{name}: {meaning}" for name, meaning in _MEANINGS.items())


@click.command("grant", epilog=_HELP)
@click.argument("project", required=False)
@click.argument("grants", nargs=-1, type=click.Choice(list(_MEANINGS)), metavar="[GRANT]...")
@click.option("--revoke", is_flag=True, help="Take these grants back, or all if none is named.")
@with_session
def command(session: Session, project: str | None, grants: tuple[str, ...], revoke: bool) -> None:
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
        held, project = set(chosen.bd_grants), chosen.master_url
        wanted = held.difference(grants or held) if revoke else held.union(grants)
        client.set_grants(project, sorted(wanted))
    projects = client.projects() if project is None else [attached_project(client, project)]
    if session.as_json:
        print_json({each.master_url: each.bd_grants for each in projects})
        return
    table(("Project", "Grants"), ((name_of(p), " ".join(p.bd_grants) or "none") for p in projects))
    for name, meaning in _MEANINGS.items():
        if any(name in each.bd_grants for each in projects):
            paragraph(meaning, f"{name}: ")
    if grants or revoke:
        say("This applies from each task's next start. Tasks that run now keep what they have.")
