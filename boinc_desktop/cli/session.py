"""What the commands that talk to a core share: the choice of computers, and the connection."""

import contextlib
import fnmatch
import functools
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec import Struct
from msgspec.structs import replace

from ..control import computers, observations, secrets
from ..control.addresses import split_address
from ..control.client import Client
from ..control.computers import Computer
from ..control.connection import TIMEOUT
from ..control.errors import ControlError, Unreachable, WrongPassword
from ..control.extensions import live_readings
from ..control.joining import same_project
from ..control.local import find_or_start_core, local_endpoint
from ..control.observations import Observations, Store
from ..host.paths import default_data_dir
from ..host.service import service_at
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.gui_rpc import ProjectView
from ..protocol.password_file import PASSWORD_FILE
from .options import dir_option, json_option
from .several import Workers, report_each
from .terminal import Failure, ask_secret, ask_yes_no, confirm, interactive, print_json, say

T = TypeVar("T")

LOCAL = "local"  # this computer's name, unless a saved one has it

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask before going ahead.")
project_option = click.option("--project", metavar="PROJECT", help="Only this project's.")


class CommandOptions(Struct, frozen=True):
    """What all of a command's sessions have in common."""

    data_dir: Path
    as_json: bool
    several: bool  # the options ask for several computers, however many they find
    timeout: float | None  # None unless --timeout is given
    store: Store


class CliSession:
    """One computer that a command is for, and its form of output. It connects on first use."""

    def __init__(self, name: str, host: Computer | None, options: CommandOptions) -> None:
        self.name, self.host, self._options = name, host, options
        self.data_dir, self.as_json = options.data_dir, options.as_json
        self.several, self.timeout = options.several, options.timeout
        self.id = host.id if host else str(options.data_dir.absolute())  # it outlasts a renaming
        # What the manager and earlier commands have seen of another computer.
        self.observations = Observations(options.store, host.id) if host else None
        self._client: Client | None = None
        self._stopped = False

    def for_another(self, typed: str) -> "CliSession":
        """A session with the single computer of this name or address."""
        ((name, host),) = _named([_computer_or_local(typed)]).items()
        return CliSession(name, host, replace(self._options, several=False))

    def connect(self, start: bool = False) -> Client:
        """The connection to the core. With `start`, a local core is started if none runs."""
        if self._client is None:
            self._client = self._log_in(self.host) if self.host else self._local(start)
            self._client.observations = self.observations
            if self._stopped:
                self._client.interrupt()
        return self._client

    def _local(self, start: bool) -> Client:
        try:
            return Client(local_endpoint(self.data_dir), self.timeout or TIMEOUT)
        except (Unreachable, WrongPassword):  # another program may have taken its old port
            if not start:
                raise Failure(
                    f"No client answers for {self.data_dir}. To start one: boinc-desktop resume"
                ) from None
        say("Starting the client. It keeps running until: boinc-desktop quit", err=True)
        return find_or_start_core(self.data_dir)

    def _log_in(self, computer: Computer) -> Client:
        """Connect with the key or the saved password, or else ask for one and offer to save it."""
        try:
            return computers.connect(computer, timeout=self.timeout or TIMEOUT)
        except WrongPassword as error:
            if computer.key:
                raise
            if self.several:  # the computers would ask in no fixed order
                command = f"boinc-desktop computers add --unencrypted {computer.address}"
                raise Failure(f"{error} To save the right one: {command}") from None
        password = ask_secret(f"Password of {computer.address} (in its {PASSWORD_FILE})")
        client = computers.connect(computer, password, self.timeout or TIMEOUT)
        try:
            if interactive() and ask_yes_no("Remember it?", default=True):
                note_password_file(secrets.remember(computer.address, password))
        except BaseException:
            client.close()
            raise
        return client

    def now(self) -> float:
        """The time by the computer's own clock. A stock client is slow to tell it."""
        return (live_readings(self.connect()).now if self.host else 0) or time.time()

    def confirm(self, question: str, given: bool, loss: str = "") -> None:
        """Say what would be lost, and on which computer. Then fail unless the user agrees."""
        if loss:
            say(loss, err=True)
        if self.host and not (given or self.several):
            say(f"This is for {self.name}.", err=True)
        confirm(question, given)

    def confirm_for_several(self, question: str, given: bool) -> None:
        """Ask about an action that needs no question on one computer."""
        confirm(question, given or not self.several)

    def report(self, text: str, **facts: object) -> None:
        """Print the outcome of a command that changes something. Only JSON has the `facts`."""
        if self.as_json:
            print_json({"message": text, **facts})
        else:
            say(text)

    def run(self, work: Callable[["CliSession"], T]) -> T:
        """Do the work, and close the connection."""
        try:
            return work(self)
        finally:
            if self._client:
                self._client.close()

    def stop(self) -> None:
        """Make the request in progress, and all later ones, fail. Any thread may call it."""
        self._stopped = True
        if self._client:
            self._client.interrupt()


def workers_for(sessions: Sequence[CliSession], work: Callable[[CliSession], T]) -> Workers[T]:
    def stop() -> None:
        for session in sessions:
            session.stop()

    return Workers({each.name: functools.partial(each.run, work) for each in sessions}, stop)


def run_on(sessions: Sequence[CliSession], work: Callable[[CliSession], None]) -> None:
    """Do the work on each computer, and print it in the form for one or for several."""
    if not sessions[0].several:
        sessions[0].run(work)
        return
    with workers_for(sessions, work) as workers:
        report_each(workers, sessions[0].as_json)


def with_session(body: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that choose computers. The command is called with each one's session."""

    @with_sessions()
    @functools.wraps(body)
    def run(sessions: Sequence[CliSession], **arguments: Any) -> None:
        run_on(sessions, functools.partial(body, **arguments))

    return run


def with_sessions(
    all_by_default: bool = False, dir_goes_with_host: bool = False
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Like `with_session`, but the command is called once, with the list of sessions."""

    def decorate(body: Callable[..., None]) -> Callable[..., None]:
        @dir_option
        @click.option(
            "--host",
            "hosts",
            multiple=True,
            metavar="NAME[:PORT]",
            help="Another computer: its saved name or its address. Repeat it for several, or give "
            f"a pattern such as 'lab*'. This computer is '{LOCAL}'.",
        )
        @click.option("--all-hosts", is_flag=True, help="This computer and every saved one.")
        @click.option(
            "--timeout",
            type=float,
            callback=_check_timeout,
            metavar="SECONDS",
            help="How long to wait for a computer's answer.",
        )
        @json_option
        @functools.wraps(body)
        def run(
            data_dir: Path | None,
            hosts: tuple[str, ...],
            all_hosts: bool,
            timeout: float | None,
            as_json: bool,
            **arguments: Any,
        ) -> None:
            given_dir = data_dir or click.get_current_context().obj
            data_dir = given_dir or default_data_dir()
            if hosts and all_hosts:
                raise click.UsageError("Give --host or --all-hosts, not both.")
            all_hosts = all_hosts or (all_by_default and not hosts)
            several = all_hosts or all_by_default or len(hosts) > 1 or any(map(_is_group, hosts))
            with as_failure(), contextlib.closing(Store(observations.file())) as store:
                chosen = _everything(data_dir) if all_hosts else _chosen(hosts)
                if given_dir and hosts and not (None in chosen or dir_goes_with_host):
                    raise click.UsageError("Give --dir or --host, not both.")
                options = CommandOptions(data_dir, as_json, several, timeout, store)
                sessions = [CliSession(*each, options) for each in _named(chosen).items()]
                body(sessions, **arguments)

        return run

    return decorate


@contextlib.contextmanager
def as_failure() -> Iterator[None]:
    """Ends the command with the message of a `ControlError`."""
    try:
        yield
    except ControlError as error:
        raise Failure(str(error)) from None


def _check_timeout(context: click.Context, _: click.Parameter, seconds: float | None) -> object:
    if seconds is not None and not 0 < seconds <= 3600:
        raise click.BadParameter("it should be more than 0, and at most 3600", context)
    return seconds


def _is_group(typed: str) -> bool:
    with as_failure():
        return is_pattern(typed) and not computers.find(typed)


def _everything(data_dir: Path) -> list[Computer | None]:
    """The saved computers, after this one if a client has ever run here. None stands for it."""
    saved = computers.saved()
    has_client = service_at(data_dir) or os.path.exists(data_dir / PASSWORD_FILE)
    return [None, *saved] if has_client or not saved else [*saved]


def _chosen(hosts: Sequence[str]) -> list[Computer | None]:
    """The computers that the values of --host mean. None stands for this one."""
    chosen: list[Computer | None] = []
    for typed in hosts:
        if _is_group(typed):
            if not (found := [c for c in computers.saved() if matches(c.name, typed.strip())]):
                raise Failure(f"No saved computer's name matches {typed!r}.")
            chosen += found
        else:
            chosen.append(_computer_or_local(typed))
    return chosen or [None]


def _named(chosen: Sequence[Computer | None]) -> dict[str, Computer | None]:
    """Each computer once, under a name that no other has."""
    others = {each.name or each.address: each for each in chosen if each}
    local = LOCAL
    while local.casefold() in map(str.casefold, others):
        local += " (this computer)"
    return {(each.name or each.address) if each else local: each for each in chosen}


def _computer_or_local(typed: str) -> Computer | None:
    """Like `computer_at`, but `LOCAL` gives None."""
    is_local = typed.strip().casefold() == LOCAL and not computers.find(typed)
    return None if is_local else computer_at(typed)


def computer_at(typed: str, port: int | None = None) -> Computer:
    """The computer that --host means: a saved one, or else a nameless one at that address."""
    try:
        with as_failure():
            if port is None and (found := computers.find(typed)):
                return found
            host, port = split_address(typed.lower(), port)
            computer = Computer("", host, port or GUI_RPC_PORT)
            return computers.find(computer.address) or computer
    except ValueError:
        message = "it is no saved computer's name, and no NAME or NAME:PORT"
        raise click.BadParameter(message, param_hint="--host") from None


def note_password_file(path: Path | None) -> None:
    """Say so if a password has gone into a file."""
    if path:
        say(f"There is no key store, so passwords go in {path}, which only you can read.", err=True)


def is_pattern(typed: str) -> bool:
    return "*" in typed or "?" in typed


def matches(name: str, typed: str) -> bool:
    """Whether this is the name, or a pattern that fits it in any case of letters."""
    fits = is_pattern(typed) and fnmatch.fnmatchcase(name.casefold(), typed.casefold())
    return name == typed or fits


def name_of(project: ProjectView) -> str:
    return project.profile.project_name or project.master_url


def attached_project(client: Client, typed: str) -> ProjectView:
    """The attached project that the user means by `typed`.

    That is its address in any spelling, its name, or a part of its name that no other has.
    """
    projects, wanted = client.projects(), typed.strip().casefold()
    found = (
        [p for p in projects if same_project(p.master_url, typed)]
        or [p for p in projects if p.profile.project_name.casefold() == wanted]
        or [p for p in projects if wanted and wanted in p.profile.project_name.casefold()]
    )
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"{name_of(p)} ({p.master_url})" for p in found or projects) or "none"
    if found:
        raise Failure(f"{typed!r} could mean several projects: {choices}.")
    raise Failure(f"This computer has no project {typed!r}. It has: {choices}.")


def project_url(client: Client, typed: str | None) -> str | None:
    """The address of the project that --project means, if that is given."""
    return None if typed is None else attached_project(client, typed).master_url


def chosen_by_name(
    rows: Sequence[T], name: Callable[[T], str], typed: Sequence[str], noun: str
) -> list[T]:
    """The rows that these names and patterns mean, or all if there are none.

    A name must mean exactly one row, and a pattern may mean none. A row's own name is no pattern.
    """
    counts = Counter(map(name, rows))
    exact = {each for each in typed if each in counts or not is_pattern(each)}
    if missing := exact - counts.keys():
        raise Failure(f"There is no {noun} {min(missing)!r}, so nothing was changed.")
    if any(counts[each] > 1 for each in exact):
        raise Failure(f"Several projects have a {noun} of that name. Choose with --project.")
    patterns = set(typed) - exact
    return [
        row
        for row in rows
        if not typed or name(row) in exact or any(matches(name(row), each) for each in patterns)
    ]


def assignments(items: Sequence[str]) -> dict[str, str]:
    """Read `NAME=VALUE...`, or a single `NAME VALUE`."""
    if len(items) == 2 and not any("=" in item for item in items):
        return {items[0]: items[1]}
    if bad := [item for item in items if "=" not in item]:
        raise click.UsageError(f"Write NAME=VALUE, not {bad[0][:60]!r}.")
    return {name: value for name, _, value in (item.partition("=") for item in items)}
