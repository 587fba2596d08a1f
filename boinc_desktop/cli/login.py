"""`boinc-desktop login`."""

import shlex

import click

from ..control import joining
from ..control.client import Client
from ..host.catalogue import catalogue
from ._asking import ask, ask_secret
from ._finding import address_of
from ._output import Failure, counted, paragraph, print_json, say
from ._session import Session, with_session


@click.command("login")
@click.argument("manager", required=False)
@click.option("--user", metavar="NAME", help="Your user name or email address there.")
@click.option("--sync", is_flag=True, help="Take the account manager's orders now.")
@click.option("--leave", is_flag=True, help="Stop using it. Its projects stay.")
@with_session
def command(
    session: Session, manager: str | None, user: str | None, sync: bool, leave: bool
) -> None:
    """Let an account manager choose the projects.

    MANAGER is a name, such as "Science United", or an address. Without it, the one in use is shown.
    A script sends the password on standard input.
    """
    if (manager is not None) + sync + leave > 1:
        raise click.UsageError("Give only one of MANAGER, --sync and --leave.")
    if manager is not None:
        address = address_of(catalogue().managers, manager, "boinc-desktop login")
        _report(session, _join(session.connect(start=True), address, user))
    elif sync:
        _report(session, joining.sync_manager(session.connect()))
    elif not leave:
        _report(session, ())
    elif held := session.connect().account_manager():
        joining.leave_manager(session.connect())
        session.report(f"Left {held.acct_mgr_name or held.acct_mgr_url}. Its projects stay.")
    else:
        raise Failure("No account manager is in use.")


def _join(client: Client, address: str, user: str | None) -> tuple[str, ...]:
    held = client.account_manager()
    if held and not joining.same_project(held.acct_mgr_url, address):
        name = held.acct_mgr_name or held.acct_mgr_url
        raise Failure(f"This computer uses {name}. First: boinc-desktop login --leave")
    url, config = joining.look_up_project(client, address)
    if not config.account_manager:
        raise Failure(f"That is a project. Use: boinc-desktop attach {shlex.quote(url)}")
    say(f"{config.name or 'The account manager'} is at {url}", err=True)
    user = user or ask("User name" if config.uses_username else "Email address", "--user")
    return joining.join_manager(client, url, user, ask_secret("Password"))


def _report(session: Session, messages: tuple[str, ...]) -> None:
    client = session.connect()
    held = client.account_manager()
    projects = [p.master_url for p in client.projects() if p.attached_via_acct_mgr]
    if session.as_json:
        name, url = (held.acct_mgr_name, held.acct_mgr_url) if held else (None, None)
        print_json({"name": name, "url": url, "projects": projects, "messages": messages})
    elif held:
        looked_after = counted(len(projects), "project")
        say(f"{held.acct_mgr_name} ({held.acct_mgr_url}) looks after {looked_after} here.")
        for message in messages:
            paragraph(message, "It says: ")
    else:
        say("No account manager is in use. Make an account at one, then: boinc-desktop login NAME")
        for listed in catalogue().managers:
            paragraph(f"{listed.blurb} {listed.url}", f"  {listed.name:<16}")
