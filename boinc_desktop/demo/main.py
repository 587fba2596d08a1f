"""Runs the demo, in the manager's window or in the terminal."""

import io
import signal
import sys
import time

from rich.console import Console

from ..manager.launch import has_display, open_manager
from ..manager.launch_options import Invitation, ManagerOptions
from . import terminal
from .setup import (
    EMAILS,
    PEER,
    YOU,
    DemoError,
    DemoSetup,
    attach_peer_to_second_project,
    running_demo,
    start_extra_servers,
)

_HEADLESS_SECONDS = 45  # leaves the rest of a minute for the report and for stopping


def run_demo(headless: bool) -> None:
    deadline = time.monotonic() + _HEADLESS_SECONDS
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    console = Console(markup=False, highlight=False, emoji=False)
    console.print("Starting two projects, an account manager and two volunteers, all offline...")
    with running_demo() as demo:
        invitation = _invite(demo, console)
        if headless or not has_display():
            terminal.watch(demo, console, deadline)
            if not _report(demo, console):
                raise DemoError(f"No job was validated. {_log_tail(demo)}")
        else:
            attach_peer_to_second_project(demo)
            console.print("Close the window to end the demo.")
            open_manager(ManagerOptions(demo.data_dir(YOU), guest=True, invitation=invitation))
            _report(demo, console)


def _invite(demo: DemoSetup, console: Console) -> Invitation:
    """Start the second project and the account manager, and print how to sign in to them."""
    second, manager = start_extra_servers(demo)
    console.print("While the demo runs, you can add these in the app, or open them in a browser:")
    console.print(f"  Second project   {second}")
    console.print(f"  Account manager  {manager}")
    console.print(f"  Sign in to either as {EMAILS[YOU]} with the password {demo.password}")
    return Invitation(second, manager, EMAILS[YOU], demo.password)


def _report(demo: DemoSetup, console: Console) -> bool:
    """Print what was validated. False if nothing was."""
    results = demo.results()
    if results.folds:
        with demo.connect(PEER) as core:  # the user may have quit the first core
            terminal.report(console, results, core.status())
    return bool(results.folds)


def _log_tail(demo: DemoSetup) -> str:
    with demo.connect(YOU) as core:
        lines = [line.body for line in core.messages()[-8:]]
    return "\n  ".join(["The client's log ends:", *lines])
