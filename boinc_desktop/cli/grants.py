"""Grants on the command line: the command `grant`, and the questions asked on joining."""

import shlex
from collections.abc import Collection, Iterable

import click
from msgspec import Struct

from ..control.client import Client
from ..control.errors import Unsupported
from ..model.launch import Grant
from ..model.needs import if_allowed, in_words, names_of
from ..protocol.gui_rpc import ProjectView
from .session import CliSession, attached_project, name_of, with_session
from .terminal import ask_yes_no, interactive, paragraph, print_json, say, table

_NAMES = [grant.value for grant in Grant]
_NEEDED, _NONE = "needed", "none"
_PROGRAMS = {Grant.VIRTUALBOX: ("VBoxManage",), Grant.CONTAINERS: ("podman", "docker")}


def _check_allow(context: click.Context, _: click.Parameter, given: tuple[str, ...]) -> object:
    if _NONE in given and set(given) != {_NONE}:
        raise click.BadParameter(f"{_NONE} cannot go with another value", context)
    return given


allow_option = click.option(
    "--allow",
    multiple=True,
    type=click.Choice([*_NAMES, _NEEDED, _NONE]),
    callback=_check_allow,
    metavar="GRANT",
    help=f"Answer for apps that need more than the sandbox gives: {', '.join(_NAMES)}, "
    f"{_NEEDED} (all that they need) or {_NONE}. It may be repeated. See: grant --help",
)


class Answers(Struct, frozen=True):
    granted: frozenset[Grant] = frozenset()
    declined: frozenset[Grant] = frozenset()


def grants_named(names: Iterable[str]) -> frozenset[Grant]:
    """The grants of these names. A later release's may be unknown, and are left out."""
    return frozenset(Grant(name) for name in names if name in _NAMES)


def ask_for(name: str, asked: frozenset[Grant], allow: Collection[str]) -> Answers:
    """Answer a project's needs by --allow, or else on the terminal. Without either, none is."""
    if _NONE in allow:
        return Answers(declined=asked)
    if allow or not interactive():
        return Answers(asked if _NEEDED in allow else asked & grants_named(allow))
    granted = frozenset(g for g in Grant if g in asked and _ask_on_terminal(name, g))
    return Answers(granted, asked - granted)


def _ask_on_terminal(name: str, grant: Grant) -> bool:
    needs = in_words([grant])
    about = f"{name} has tasks that need {needs}. {if_allowed(grant)}"
    return ask_yes_no(f"Allow {needs}? Without it, those tasks do not run here.", False, about)


def send_answers(client: Client, project: ProjectView, answers: Answers) -> None:
    """Tell the client, leaving open the questions that are not answered."""
    if answers.granted or answers.declined:
        granted, declined = set(names_of(answers.granted)), set(names_of(answers.declined))
        wanted = (set(project.bd_grants) | granted) - declined
        undecided = set(Grant) - answers.granted - answers.declined
        client.set_grants(project.master_url, sorted(wanted), names_of(undecided), sorted(declined))
        _say_what_is_missing(client, answers.granted)


def _say_what_is_missing(client: Client, granted: frozenset[Grant]) -> None:
    if not (virtualizers := [each for each in _PROGRAMS if each in granted]):
        return
    found = {probe.name for probe in client.probes() if probe.works}  # it awaits their detection
    for each in (g for g in virtualizers if found.isdisjoint(_PROGRAMS[g])):
        paragraph(
            f"{in_words([each])} was not found. Tasks that run in it come once it is installed.",
            err=True,
        )


def settle(client: Client, project: ProjectView, allow: Collection[str]) -> None:
    """Answer what the client asks about a project, and say how to answer what stays open."""
    asked = grants_named(project.bd_asks)
    answers = ask_for(name_of(project), asked, allow)
    send_answers(client, project, answers)
    for each in (g for g in Grant if g in asked - answers.granted - answers.declined):
        command = f"boinc-desktop grant {shlex.quote(project.master_url)} {each.value}"
        paragraph(
            f"{name_of(project)} has tasks that need {in_words([each])}, and wait for your answer. "
            f"{if_allowed(each)} To do so: {command}",
            err=True,
        )


@click.command("grant", epilog="\n\n".join(f"{each.value}: {each.opens}" for each in Grant))
@click.argument("project", required=False)
@click.argument("grants", nargs=-1, type=click.Choice(_NAMES), metavar="[GRANT]...")
@click.option(
    "--revoke", is_flag=True, help="Take these grants back or decline them; all if none is named."
)
@with_session
def grant(session: CliSession, project: str | None, grants: tuple[str, ...], revoke: bool) -> None:
    """Allow a project's apps more than the sandbox gives.

    PROJECT is a name or an address. Without a GRANT, those in force and those asked for are listed.
    A change applies from each task's next start.
    """
    if revoke and project is None:
        raise click.UsageError("Name the project: boinc-desktop grant --revoke PROJECT")
    client = session.connect()
    if not client.status().bd_isolation:
        raise Unsupported("Grants are not supported by this client, which has no sandbox.")
    if project is not None and (grants or revoke):
        chosen = attached_project(client, project)
        named = grants_named(grants or (*chosen.bd_grants, *chosen.bd_asks))
        project = chosen.master_url
        send_answers(client, chosen, Answers(declined=named) if revoke else Answers(named))
    projects = client.projects() if project is None else [attached_project(client, project)]
    if session.as_json:
        print_json({each.master_url: each.bd_grants for each in projects})
        return
    table(("Project", "Grants", "Asks for", "Declined"), map(_row, projects))
    for each in Grant:
        if any(each.value in (*p.bd_grants, *p.bd_asks) for p in projects):
            paragraph(each.opens, f"{each.value}: ")
    if grants or revoke:
        say("This applies from each task's next start. Tasks that run now keep what they have.")
    elif any(each.bd_asks for each in projects):
        say("To allow: boinc-desktop grant PROJECT GRANT. To decline, add --revoke.")
    if revoke:
        say("Tasks that need what you declined, and have not started, go back within an hour.")


def _row(project: ProjectView) -> tuple[str, str, str, str]:
    given, asked = project.bd_grants, project.bd_asks
    declined = (each for each in project.bd_needs if each not in (*given, *asked))
    return name_of(project), " ".join(given) or "none", " ".join(asked), " ".join(declined)
