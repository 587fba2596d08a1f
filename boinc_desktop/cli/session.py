"""What the commands that talk to a core share: --dir, --host, --json, and the connection."""

import contextlib
import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from msgspec.structs import replace

from ..control import secrets
from ..control.client import Client
from ..control.connection import Endpoint
from ..control.errors import ControlError, Unreachable, WrongPassword
from ..control.joining import same_project
from ..control.local import find_core, find_or_start_core
from ..host.paths import default_data_dir
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.gui_rpc import ProjectView
from ..protocol.password_file import PASSWORD_FILE
from .options import dir_option
from .terminal import Failure, ask_secret, ask_yes_no, interactive, print_json, say

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask before going ahead.")


class CliSession:
    """The core that a command is for, and its form of output. It connects on first use."""

    def __init__(self, data_dir: Path, host: Endpoint | None, as_json: bool) -> None:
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
    @click.option("--host", metavar="NAME[:PORT]", help="Another computer, ours or stock.")
    @click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
    @functools.wraps(body)
    def run(data_dir: Path | None, host: str | None, as_json: bool, **arguments: Any) -> None:
        data_dir = data_dir or click.get_current_context().obj
        if data_dir and host is not None:
            raise click.UsageError("Give --dir or --host, not both.")
        endpoint = None if host is None else _endpoint(host)
        session = CliSession(data_dir or default_data_dir(), endpoint, as_json)
        try:
            with contextlib.closing(session):
                body(session, **arguments)
        except ControlError as error:
            raise Failure(str(error)) from None

    return run


def _endpoint(typed: str) -> Endpoint:
    """Parse the value of --host: NAME, NAME:PORT, or an IPv6 address."""
    bare_ipv6 = typed.count(":") > 1 and "[" not in typed and "/" not in typed
    with contextlib.suppress(ValueError):
        parts = urlsplit(f"//[{typed}]" if bare_ipv6 else f"//{typed}")
        if parts.hostname and parts.port != 0 and not set(typed) & set("/?#@ "):
            return Endpoint(parts.hostname, parts.port or GUI_RPC_PORT)
    raise click.BadParameter("write it as NAME or NAME:PORT", param_hint="--host")


def _log_in(host: Endpoint) -> Client:
    """Connect with the saved password, or else ask for one and offer to save it."""
    name = str(host)
    with contextlib.suppress(WrongPassword):
        return Client(replace(host, password=secrets.recall(name) or ""))
    password = ask_secret(f"Password of {name} (in its {PASSWORD_FILE})")
    client = Client(replace(host, password=password))
    try:
        keep = interactive() and ask_yes_no("Remember it?", default=True)
        if keep and (path := secrets.remember(name, password)):
            say(f"There is no key store, so it is in {path}, which only you can read.", err=True)
    except BaseException:
        client.close()
        raise
    return client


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
