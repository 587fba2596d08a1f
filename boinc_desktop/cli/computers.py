"""The `computers` command: the saved computers, which the manager shares."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict, replace

from ..control import adding, discovery, observations
from ..control import computers as store
from ..control.adding import Added, Outcome
from ..control.addresses import ip_of, is_loopback, split_address
from ..control.computers import Computer
from ..control.discovery import Found
from ..control.errors import ControlError
from ..control.host_lists import read_host_list
from ..control.observations import Observations, Store
from ..protocol.password_file import PASSWORD_FILE
from . import copying, overview
from .options import FirstIsDefault, json_option
from .remote import SHORT_KEY
from .session import as_failure, note_password_file
from .terminal import Failure, ask, ask_secret, counted, interactive, print_json, say, table

_NONE_FOUND = (
    "No computer was found on the local network. On each, run: boinc-desktop remote enable. "
    "One that a router or firewall hides can be added by its address."
)


def _with_json(body: Callable[..., None]) -> Callable[..., None]:
    """Adds --json to a command that is for no core in particular."""

    @json_option
    @functools.wraps(body)
    def run(**arguments: Any) -> None:
        with as_failure():
            body(**arguments)

    return run


@click.group("computers", cls=FirstIsDefault)
def computers() -> None:
    """List, add and watch other computers, and copy to them.

    The manager has the same list. Other commands take a saved name after --host.
    """


@computers.command("list")
@_with_json
def list_saved(as_json: bool) -> None:
    """List the saved computers."""
    saved = store.saved()
    if as_json:
        print_json(list(map(_facts, saved)))
    elif saved:
        rows = ((each.name, each.address, _kind(each), each.key[:SHORT_KEY]) for each in saved)
        table(("Computer", "Address", "Connection", "Key"), rows)
    else:
        say("No computer is saved. To add one: boinc-desktop computers add")


computers.add_command(overview.status)
computers.add_command(copying.copy)


@computers.command("discover")
@_with_json
def discover(as_json: bool) -> None:
    """Find the computers on the local network that let others connect."""
    found = discovery.discover()
    if as_json:
        names = _saved_names()
        print_json([asdict(each) | {"saved_as": names.get(each.key)} for each in found])
    elif found:
        _list_found(found)
    else:
        say(_NONE_FOUND)


@computers.command("add")
@click.argument("address", required=False)
@click.option("--code", help="The code that the computer shows. Without this, it is asked for.")
@click.option("--name", default="", help="The name to save it under, if not its own.")
@click.option(
    "--unencrypted",
    is_flag=True,
    help="Use BOINC's own protocol and a password, as stock clients do.",
)
@_with_json
def add(address: str | None, code: str | None, name: str, unencrypted: bool, as_json: bool) -> None:
    """Pair with a computer, test the connection and save it.

    ADDRESS is HOST, HOST:PORT or a name that "computers discover" lists. Without it, you choose
    from those. A script can send the code or the password on standard input.
    """
    if unencrypted:
        if code is not None or address is None:
            raise click.UsageError("--unencrypted takes an ADDRESS, and no --code.")
        host, port = _split(address)
        password = ask_secret(f"Password of {host} (in its {PASSWORD_FILE})").strip()
        added = adding.add_by_password(host, port, password, name)
    elif address is None:
        added = adding.add_found(_choose(discovery.discover()), code or _ask_code(), name)
    elif found := _found_as(address):
        added = adding.add_found(found, code or _ask_code(), name)
    else:
        added = adding.add_by_code(*_split(address), code or _ask_code(), name)
    note_password_file(added.password_file)
    _report(_added_text(added), added.computer, as_json)


@computers.command("rename")
@click.argument("name")
@click.argument("new_name")
@_with_json
def rename(name: str, new_name: str, as_json: bool) -> None:
    """Give a saved computer another name."""
    old = _saved(name)
    new = store.change(old, replace(old, name=new_name))
    _report(f"{old.name} is now called {new.name}.", new, as_json)


@computers.command("move")
@click.argument("name")
@click.argument("address")
@_with_json
def move(name: str, address: str, as_json: bool) -> None:
    """Give a saved computer another address, if it answers there.

    ADDRESS is HOST, which keeps the port, or HOST:PORT.
    """
    old, (host, port) = _saved(name), _split(address)
    new = adding.move(old, host, port)
    if new.id != old.id:
        with contextlib.closing(Store(observations.file())) as observed:
            Observations(observed, old.id).move_to(new.id)
    _report(f"{new.name} is now at {new.address}.", new, as_json)


@computers.command("remove")
@click.argument("name")
@_with_json
def remove(name: str, as_json: bool) -> None:
    """Forget a saved computer and its recorded history. It goes on computing."""
    store.remove(computer := _saved(name))
    with contextlib.closing(Store(observations.file())) as observed:
        Observations(observed, computer.id).forget()
    more = " It lists this device as paired until you revoke that there." if computer.key else ""
    _report(f"Removed {computer.name}.{more}", computer, as_json)


@computers.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--ask-password", is_flag=True, help="Ask for one password, for hosts that have none."
)
@_with_json
def import_list(file: Path, ask_password: bool, as_json: bool) -> None:
    """Test and save each host of a list. The exit status is 1 if any fails.

    FILE is the computers.xml of BoincTasks or BoincTasks Js, a list with one HOST or HOST:PORT on
    each line, or CSV with the heading host and any of port, name, password and code. Hosts without
    a code are reached by BOINC's own protocol, which is not encrypted.
    """
    entries = read_host_list(file)
    password = ask_secret("Password of the hosts that have none").strip() if ask_password else ""
    outcomes = []
    for outcome in adding.add_all(entries, password):
        outcomes.append(outcome)
        if not as_json:
            say(_outcome_text(outcome))
    added = [outcome.added for outcome in outcomes if outcome.added]
    note_password_file(next(filter(None, (each.password_file for each in added)), None))
    if as_json:
        print_json(list(map(_outcome_facts, outcomes)))
    else:
        say(f"Saved {len(added)} of {counted(len(outcomes), 'computer')}.")
    if len(added) < len(outcomes):
        click.get_current_context().exit(1)


def _split(address: str) -> tuple[str, int | None]:
    try:
        return split_address(address, None)
    except ValueError:
        raise click.BadParameter("write it as HOST or HOST:PORT", param_hint="ADDRESS") from None


def _ask_code() -> str:
    question = "Code shown on that computer"
    return ask(question, "--code") if interactive() else ask_secret(question)


def _found_as(typed: str) -> Found | None:
    """The computer on the local network with this name, unless it is plainly an address."""
    if ":" in typed or ip_of(typed) or is_loopback(typed):
        return None
    wanted = typed.strip().casefold().removesuffix(".local")
    try:
        found = discovery.discover()
    except ControlError:  # it may still be a name that DNS knows
        return None
    found = [each for each in found if each.name.casefold().removesuffix(".local") == wanted]
    return _choose(found) if len(found) > 1 else next(iter(found), None)


def _choose(found: Sequence[Found]) -> Found:
    if not found:
        raise Failure(_NONE_FOUND)
    _list_found(found, err=True)
    if not interactive():
        raise Failure("There is no terminal to choose on, so give one of these addresses.")
    return found[int(click.prompt("Number", type=click.IntRange(1, len(found)), err=True)) - 1]


def _list_found(found: Sequence[Found], err: bool = False) -> None:
    names = _saved_names()
    rows = (
        (str(n), each.name, str(each.endpoints[0]), each.key[:SHORT_KEY], names.get(each.key, ""))
        for n, each in enumerate(found, 1)
    )
    table(("#>", "Computer", "Address", "Key", "Saved as"), rows, err=err)


def _saved_names() -> dict[str, str]:
    return {each.key: each.name for each in store.saved() if each.key}


def _saved(name: str) -> Computer:
    if computer := store.find(name):
        return computer
    names = ", ".join(each.name for each in store.saved()) or "none"
    raise Failure(f"No computer {name!r} is saved. Saved: {names}.")


def _kind(computer: Computer) -> str:
    return "encrypted" if computer.key else "not encrypted"


def _facts(computer: Computer) -> dict[str, object]:
    return asdict(computer) | {"encrypted": bool(computer.key)}


def _report(text: str, computer: Computer, as_json: bool) -> None:
    print_json({"message": text, **_facts(computer)}) if as_json else say(text)


def _added_text(added: Added) -> str:
    computer = added.computer
    return f"Saved {computer.name}, at {computer.address}. The connection is {_kind(computer)}."


def _outcome_text(outcome: Outcome) -> str:
    entry = outcome.entry
    if outcome.added:
        return f"Line {entry.line}: {_added_text(outcome.added)}"
    return f"Line {entry.line}: {entry.name or entry.host or 'It'} was not saved. {outcome.error}"


def _outcome_facts(outcome: Outcome) -> dict[str, object]:
    entry, added = outcome.entry, outcome.added
    given = {"name": entry.name, "host": entry.host, "port": entry.port}
    facts = _facts(added.computer) if added else given
    return {"line": entry.line, "saved": bool(added), "error": outcome.error or None, **facts}
