"""Joining projects and account managers: `attach` and `login`."""

import shlex
import time
from collections.abc import Sequence

import click
from msgspec import Struct

from ..control import joining
from ..control.client import Client
from ..control.plain_text import terms_of
from ..control.state import full_state
from ..host.catalogue import CatalogueEntry, catalogue, listed_at, named
from ..model.launch import Level
from ..protocol.codes import RpcReason, SuspendReason
from ..protocol.gui_rpc import ProjectView
from ..protocol.urls import canonical_url
from ..protocol.web_rpc import ProjectConfig
from ..protocol.xml_reader import ProtocolError
from . import grants
from .session import CliSession, name_of, with_session, yes_option
from .terminal import (
    Failure,
    ask,
    ask_secret,
    ask_yes_no,
    confirm,
    counted,
    interactive,
    paragraph,
    print_json,
    say,
)

_FIRST_CONTACT_SECONDS = 60.0


class _AccountOptions(Struct, frozen=True):
    user: str | None
    key: bool
    create: bool
    name: str | None
    accept_terms: bool
    may_create: bool


@click.command("attach")
@click.argument("project", required=False)
@click.option("--user", metavar="EMAIL", help="The account's email address or user name.")
@click.option("--key", is_flag=True, help="Use an account key, which is asked for.")
@click.option("--create", is_flag=True, help="Make a new account.")
@click.option("--name", help="The new account's public name.")
@click.option("--accept-terms", is_flag=True, help="Accept the project's terms of use.")
@grants.allow_option
@with_session
def attach(
    session: CliSession,
    project: str | None,
    user: str | None,
    key: bool,
    create: bool,
    name: str | None,
    accept_terms: bool,
    allow: tuple[str, ...],
) -> None:
    """Start working for a project, or list some to choose from.

    PROJECT is a name from the list, or any project's address. What is missing is asked for, and so
    is whatever its apps need beyond the sandbox. A script sends the password or key on standard
    input, and answers with --allow.
    """
    if project is None:
        _list_catalogue(session)
        return
    if key and (create or user):
        raise click.UsageError("--key needs no --user or --create.")
    if create and session.several:
        raise click.UsageError("Make the account on one computer. Then sign in on the others.")
    address = _address_of(catalogue().projects, project, "boinc-desktop attach")
    client = session.connect(start=True)
    if existing := joining.attached(client, address):
        raise Failure(f"This computer already works for {name_of(existing)}.")
    url, config = joining.look_up_project(client, address)
    if config.account_manager:
        raise Failure(f"That is an account manager. Use: boinc-desktop login {shlex.quote(url)}")
    say(f"{config.name or 'The project'} is at {url}", err=True)
    if not url.startswith("https:"):
        say("That address is not encrypted: others on the network can read your key.", err=True)
    account_key = _account_key(
        client,
        url,
        config,
        _AccountOptions(user, key, create, name, accept_terms, not session.several),
    )
    answers = _ask_before_joining(client, url, config.name or url, allow)
    joining.attach(client, url, account_key, config.name)
    if added := joining.attached(client, url):
        grants.send_answers(client, added, answers)
    added = _after_first_contact(client, url)
    grants.settle(client, added, allow)  # its first tasks may declare more than the catalogue
    _report_attached(session, added)


def _ask_before_joining(
    client: Client, url: str, name: str, allow: tuple[str, ...]
) -> grants.Answers:
    """Ask for what the catalogue lists, so that the first request can bring such work."""
    level = {each.value: each for each in Level}.get(client.status().bd_isolation)
    if level is None:  # a stock client, which withholds nothing
        return grants.Answers()
    needed = grants.grants_named(allow)
    if listed := listed_at(catalogue().projects, url):
        needed |= listed.needs_on(full_state(client).platforms) - level.leaves_open
    return grants.ask_for(name, needed, allow)


def _list_catalogue(session: CliSession) -> None:
    projects = catalogue().projects
    if session.as_json:
        print_json([{"name": p.name, "url": p.url, "about": p.blurb} for p in projects])
        return
    width = max(len(project.name) for project in projects) + 2
    for project in projects:
        paragraph(project.blurb, project.name.ljust(width))
    say()
    say("To join one: boinc-desktop attach NAME")


def _account_key(client: Client, url: str, config: ProjectConfig, options: _AccountOptions) -> str:
    """Get the key by asking for it, by signing in, or by creating an account."""
    if options.key:
        if key := ask_secret("Account key").strip():
            return key
        raise Failure("The account key is empty.")
    undecided = options.may_create and not (options.create or options.user) and interactive()
    create = options.create or (
        undecided and not ask_yes_no("Do you have an account there?", False)
    )
    if create and not config.takes_new_accounts:
        raise Failure(f"The project takes no new accounts from here. Try its web site, {url}")
    if create and config.terms_of_use.strip():
        for line in terms_of(config).splitlines():
            paragraph(line, "  | ", err=True)
        confirm("Do you accept these terms?", options.accept_terms, "--accept-terms")
    user = options.user or ask("User name" if config.uses_username else "Email address", "--user")
    if not create:
        return joining.sign_in(
            client, url, config, user, ask_secret("Password"), config.is_ldap_id(user)
        )
    name = options.name or ask("Public name, which everyone can see", "--name")
    password = ask_secret("New password", twice=True)
    if len(password) < config.min_passwd_length:
        raise Failure(f"The password needs at least {config.min_passwd_length} characters.")
    return joining.create_account(
        client,
        url,
        config,
        user,
        password,
        public_name=name,
        terms_accepted=bool(config.terms_of_use.strip()),
        invite_code=ask_secret("Invitation code") if config.invite_code_required else "",
    )


def _after_first_contact(client: Client, url: str) -> ProjectView:
    """Wait for the first scheduler RPC to end, since only the project can check the key."""
    deadline = time.monotonic() + _FIRST_CONTACT_SECONDS
    while project := joining.attached(client, url):
        failed = project.nrpc_failures or project.master_fetch_failures
        offline = client.status().network_suspend_reason is not SuspendReason.NONE
        if _answered(project) or failed or offline or time.monotonic() > deadline:
            return project
        time.sleep(0.2)
    raise Failure("The project was added, and then removed again. See: boinc-desktop log")


def _answered(project: ProjectView) -> bool:
    """Whether the project's scheduler has replied, even if with a refusal."""
    settled = project.sched_rpc_pending is RpcReason.NONE and not project.scheduler_rpc_in_progress
    return bool(project.profile.hostid or (project.last_rpc_time and settled))


def _report_attached(session: CliSession, project: ProjectView) -> None:
    name, url = name_of(project), project.master_url
    if project.profile.hostid:
        user = f" as {project.profile.user_name}" if project.profile.user_name else ""
        session.report(f"Joined {name}{user}. To follow it: boinc-desktop status", url=url)
    elif _answered(project) and not project.nrpc_failures:
        last_message = f' It said: "{project.bd_last_message}"' if project.bd_last_message else ""
        raise Failure(
            f"{name} was added, but has not accepted this computer.{last_message} "
            f"If the key is wrong, remove it: boinc-desktop projects remove {shlex.quote(url)}"
        )
    else:
        session.report(f"Added {name}, which has not answered yet: boinc-desktop why", url=url)


@click.command("login")
@click.argument("manager", required=False)
@click.option("--user", metavar="NAME", help="Your user name or email address there.")
@click.option("--update", "--sync", "sync", is_flag=True, help="Contact the account manager now.")
@click.option("--leave", is_flag=True, help="Stop using it. Its projects stay.")
@grants.allow_option
@yes_option
@with_session
def login(
    session: CliSession,
    manager: str | None,
    user: str | None,
    sync: bool,
    leave: bool,
    allow: tuple[str, ...],
    yes: bool,
) -> None:
    """Let an account manager choose the projects.

    MANAGER is a name, such as "Science United", or an address. Without it, the one in use is shown.
    Whatever its projects' apps need beyond the sandbox is asked for. A script sends the password on
    standard input, and answers with --allow for the projects that are chosen now.
    """
    if (manager is not None) + sync + leave > 1:
        raise click.UsageError("Give only one of MANAGER, --update and --leave.")
    if allow and manager is None and not sync:
        raise click.UsageError("--allow goes with MANAGER or --update.")
    if manager is not None:
        address = _address_of(catalogue().managers, manager, "boinc-desktop login")
        _follow_manager(session, _join_manager(session.connect(start=True), address, user), allow)
    elif sync:
        _follow_manager(session, joining.sync_manager(session.connect()), allow)
    elif not leave:
        _report_manager(session, ())
    elif current := session.connect().account_manager():
        session.confirm_for_several("Stop using the account manager?", yes)
        joining.leave_manager(session.connect())
        session.report(f"Left {current.acct_mgr_name or current.acct_mgr_url}. Its projects stay.")
    else:
        raise Failure("No account manager is in use.")


def _join_manager(client: Client, address: str, user: str | None) -> tuple[str, ...]:
    current = client.account_manager()
    if current and not joining.same_project(current.acct_mgr_url, address):
        name = current.acct_mgr_name or current.acct_mgr_url
        raise Failure(f"This computer uses {name}. First: boinc-desktop login --leave")
    url, config = joining.look_up_project(client, address)
    if not config.account_manager:
        raise Failure(f"That is a project. Use: boinc-desktop attach {shlex.quote(url)}")
    say(f"{config.name or 'The account manager'} is at {url}", err=True)
    user = user or ask("User name" if config.uses_username else "Email address", "--user")
    return joining.join_manager(client, url, user, ask_secret("Password"))


def _follow_manager(session: CliSession, messages: tuple[str, ...], allow: tuple[str, ...]) -> None:
    """Ask about the projects that the account manager has chosen, and report."""
    client = session.connect()
    for project in client.projects():
        if project.attached_via_acct_mgr:
            grants.settle(client, project, allow)
    _report_manager(session, messages)


def _report_manager(session: CliSession, messages: tuple[str, ...]) -> None:
    client = session.connect()
    current = client.account_manager()
    projects = [p.master_url for p in client.projects() if p.attached_via_acct_mgr]
    if session.as_json:
        name, url = (current.acct_mgr_name, current.acct_mgr_url) if current else (None, None)
        print_json({"name": name, "url": url, "projects": projects, "messages": messages})
    elif current:
        managed = counted(len(projects), "project")
        say(f"{current.acct_mgr_name} ({current.acct_mgr_url}) looks after {managed} here.")
        for message in messages:
            paragraph(message, "It says: ")
    else:
        say("No account manager is in use. Make an account at one, then: boinc-desktop login NAME")
        for listed in catalogue().managers:
            paragraph(f"{listed.blurb} {listed.url}", f"  {listed.name:<16}")


def _address_of(entries: Sequence[CatalogueEntry], typed: str, listing: str) -> str:
    """The URL of the project or account manager that the user means by a name or an address.

    The catalogue's URL uses HTTPS, so it wins over another spelling of it. `listing` is the command
    that shows the entries.
    """
    typed = typed.strip()
    exact = next((entry for entry in entries if entry.name.casefold() == typed.casefold()), None)
    if listed := exact or listed_at(entries, typed):
        return listed.url
    if set(typed) & set("./:"):
        try:
            return canonical_url(typed)
        except ProtocolError as error:
            raise Failure(f"That address cannot be used: {error}.") from None
    found = named(entries, typed)
    if len(found) == 1:
        return found[0].url
    if found:
        raise Failure(f"{typed!r} could mean {' or '.join(entry.name for entry in found)}.")
    raise Failure(f"{typed!r} is not in the catalogue. Give its address, or see: {listing}")
