"""The command `import`, which takes over from the stock client.

The work is done in `core/stock/`, which is imported late because `--help` loads this module.
"""

from __future__ import annotations

import contextlib
import json
import os
import shlex
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn

import click

from .options import json_option

_QUIT_TIMEOUT = 90.0
_FACTS = ("name", "hostid", "tasks", "in_progress")  # of a project, in JSON


@click.command("import")
@click.argument(
    "directory", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "--disable-autostart/--keep-autostart",
    default=None,
    help="Whether to stop the stock client from starting with the computer. Asked if not given.",
)
@json_option
@click.pass_obj
def import_stock(
    data_dir: Path | None, directory: Path | None, disable_autostart: bool | None, as_json: bool
) -> None:
    """Take over the stock client's projects, settings and tasks.

    DIRECTORY is the stock client's data directory, if not the usual one. Stop that client first.
    Its files are copied, and stay as they are.
    """
    from ..core.stock.importing import check_source, import_directory
    from ..core.stock.reader import StockError
    from ..host import lock, paths, stock_client
    from ..host.service import service_at
    from ..protocol.xml_reader import printable

    def say(text: str) -> None:
        click.echo(printable(text), err=as_json)

    source, root = directory or stock_client.find_data_dir(), data_dir or paths.default_data_dir()
    if source is None:
        raise click.ClickException("No stock data directory was found. Name it: import DIRECTORY")
    if (service := service_at(root)) and sys.platform != "win32" and os.geteuid() != 0:
        _repeat_as_root(root, source, disable_autostart, as_json)
    try:
        if sys.platform == "win32" and paths.belongs_to_a_service(root):
            from ..core.windows.importing import import_into_service

            report = import_into_service(source)
        else:
            check_source(source, root)
            with _core_stopped(root, say):
                if service:
                    from ..core.stock.for_service import import_for_service

                    report = import_for_service(source, service)
                else:
                    report = import_directory(source, root)
    except (StockError, lock.LockError) as error:
        raise click.ClickException(printable(str(error))) from None
    if report.projects:
        say(f"Took over from {source}:")
    for each in report.projects:
        host = f"host id {each.hostid}" if each.hostid else "no host id yet"
        tasks = f"{each.tasks} task{'s' * (each.tasks != 1)}, {each.in_progress} in progress"
        say(f"  {each.name}: {host}, {tasks}")
    for remark in report.remarks:
        say(remark)
    if as_json:
        projects = [{key: getattr(each, key) for key in _FACTS} for each in report.projects]
        click.echo(json.dumps({"projects": projects, "remarks": report.remarks}, indent=2))
    _offer_to_disable_autostart(source, disable_autostart, say)


def _repeat_as_root(
    root: Path, source: Path, disable_autostart: bool | None, as_json: bool
) -> NoReturn:
    """Replace this process by the same command under sudo, or on a desktop under pkexec."""
    from ..host.paths import MANAGER_COMMAND

    choice = {None: [], True: ["--disable-autostart"], False: ["--keep-autostart"]}
    command = [*MANAGER_COMMAND, "--dir", str(root.absolute()), "import"]
    command += [*choice[disable_autostart], *["--json"] * as_json, str(source.absolute())]
    for program in ("sudo", "pkexec") if sys.stdin.isatty() else ("pkexec",):
        with contextlib.suppress(OSError):
            os.execvp(program, [program, *command])
    typed = shlex.join(["sudo", "boinc-desktop", "import", str(source)])
    raise click.ClickException(f"An import into the service needs an administrator: {typed}")


@contextlib.contextmanager
def _core_stopped(root: Path, say: Callable[[str], None]) -> Iterator[None]:
    """Stop our own core, if it runs, and start it again afterwards."""
    from ..control.errors import ControlError
    from ..control.local import find_core, find_or_start_core
    from ..host import lock
    from ..host.service import service_at

    if lock.holder(root) is None:
        yield
        return
    # We would restart another user's core as the wrong user.
    if sys.platform != "win32" and root.stat().st_uid != os.geteuid() and not service_at(root):
        raise click.ClickException(f"Another user's client is running in {root}. Quit it first.")
    try:
        say("Stopping the client for a moment.")
        with find_core(root) as core:
            core.quit()
        deadline = time.monotonic() + _QUIT_TIMEOUT
        while lock.holder(root) is not None and time.monotonic() < deadline:
            time.sleep(0.1)
        try:
            yield
        finally:
            with find_or_start_core(root):
                say("The client is running again.")
    except ControlError as error:
        raise click.ClickException(str(error)) from None


def _offer_to_disable_autostart(
    source: Path, disable: bool | None, say: Callable[[str], None]
) -> None:
    """Keep the stock client from starting with the computer, or say how to. None means ask."""
    from ..host import stock_client

    autostart = stock_client.autostart(source)
    if autostart is None:
        say("Do not run the stock client on that directory again: it has the same host ids.")
        return
    say("The stock client starts with this computer, and would use the same host ids.")
    if disable is None and sys.stdin.isatty():
        disable = click.confirm(f"Turn that off ({autostart})?", default=True, err=True)
    advice = f"To turn it off, run as an administrator: {autostart}"
    if not disable:
        say(advice)
    elif why := autostart.turn_off():
        raise click.ClickException(f"The import is done, but its autostart is on: {why}\n{advice}")
    else:
        say("Its autostart is now off.")
