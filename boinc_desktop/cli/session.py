"""What the commands that talk to a core share: --dir, --host, --json, and the connection."""

import contextlib
import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..control import computers, secrets
from ..control.addresses import split_address
from ..control.client import Client
from ..control.computers import Computer
from ..control.errors import ControlError, Unreachable, WrongPassword
from ..control.joining import same_project
from ..control.local import find_core, find_or_start_core
from ..host.paths import default_data_dir
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.gui_rpc import ProjectView
from ..protocol.password_file import PASSWORD_FILE
from .options import dir_option, json_option
from .terminal import Failure, ask_secret, ask_yes_no, interactive, print_json, say

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask before going ahead.")


class CliSession:
    """The core that a command is for, and its form of output. It connects on first use."""

    def __init__(self, data_dir: Path, host: Computer | None, as_json: bool) -> None:
        self.data_dir, self.host, self.as_json = data_dir, host, as_json
        self._client: Client | None = None

    def connect(self, start: bool = False) -> Client:
        """The connection to the core. With `start`, a local core is started if none runs."""
        if self._client is None:
            self._client = _log_in(self.host) if self.host else self._local(start)
        return self._client

    def _local(self, start: bool) -> Client:
        try:
            return find_core(self.data_dir)
        except (Unreachable, WrongPassword):  # another program may have taken its old port
            if not start:
                raise Failure(
                    f"No core answers for {self.data_dir}. To start one: boinc-desktop resume"
                ) from None
        say("Starting the core. It keeps running until: boinc-desktop quit", err=True)
        return find_or_start_core(self.data_dir)

    def report(self, text: str, **facts: object) -> None:
        """Print the outcome of a command that changes something. Only JSON has the `facts`."""
        if self.as_json:
            print_json({"message": text, **facts})
        else:
            say(text)

    def close(self) -> None:
        if self._client:
            self._client.close()


def with_session(body: Callable[..., None]) -> Callable[..., None]:
    """Adds --dir, --host and --json to a command, whose first argument is then a `CliSession`."""

    @dir_option
    @click.option(
        "--host", metavar="NAME[:PORT]", help="Another computer: its saved name, or its address."
    )
    @json_option
    @functools.wraps(body)
    def run(data_dir: Path | None, host: str | None, as_json: bool, **arguments: Any) -> None:
        data_dir = data_dir or click.get_current_context().obj
        if data_dir and host is not None:
            raise click.UsageError("Give --dir or --host, not both.")
        computer = None if host is None else computer_at(host)
        session = CliSession(data_dir or default_data_dir(), computer, as_json)
        try:
            with contextlib.closing(session):
                body(session, **arguments)
        except ControlError as error:
            raise Failure(str(error)) from None

    return run


def computer_at(typed: str, port: int | None = None) -> Computer:
    """The computer that --host means: a saved one, or else a nameless one at that address."""
    try:
        if port is None and (found := computers.find(typed)):
            return found
        host, port = split_address(typed.lower(), port)
        computer = Computer("", host, port or GUI_RPC_PORT)
        return computers.find(computer.address) or computer
    except ControlError as error:
        raise Failure(str(error)) from None
    except ValueError:
        message = "it is no saved computer's name, and no NAME or NAME:PORT"
        raise click.BadParameter(message, param_hint="--host") from None


def _log_in(computer: Computer) -> Client:
    """Connect with the key or the saved password, or else ask for one and offer to save it."""
    try:
        return computers.connect(computer)
    except WrongPassword:
        if computer.key:
            raise
    password = ask_secret(f"Password of {computer.address} (in its {PASSWORD_FILE})")
    client = computers.connect(computer, password)
    try:
        if interactive() and ask_yes_no("Remember it?", default=True):
            note_password_file(secrets.remember(computer.address, password))
    except BaseException:
        client.close()
        raise
    return client


def note_password_file(path: Path | None) -> None:
    """Say so if a password has gone into a file."""
    if path:
        say(f"There is no key store, so passwords go in {path}, which only you can read.", err=True)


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
