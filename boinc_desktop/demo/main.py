"""The demo from start to finish."""

import io
import signal
import sys
import time

from rich.console import Console

from ..manager.launch import Invitation, ManagerOptions, has_display, open_manager
from . import terminal
from .setup import EMAILS, PEER, YOU, DemoError, DemoSetup, offer_more, share_peer, staged

_HEADLESS_SECONDS = 45  # leaves the rest of a minute for the report and for stopping


def run_demo(headless: bool) -> None:
    deadline = time.monotonic() + _HEADLESS_SECONDS
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    console = Console(markup=False, highlight=False, emoji=False)
    console.print("Starting two projects, an account manager and two volunteers, all offline...")
    with staged() as stage:
        invitation = _invite(stage, console)
        if headless or not has_display():
            terminal.watch(stage, console, deadline)
            if not _report(stage, console):
                raise DemoError(f"No job was validated. {_last_words(stage)}")
        else:
            share_peer(stage)
            console.print("Close the window to end the demo.")
            open_manager(ManagerOptions(stage.data_dir(YOU), guest=True, invitation=invitation))
            _report(stage, console)


def _invite(stage: DemoSetup, console: Console) -> Invitation:
    second, manager = offer_more(stage)
    console.print("While the demo runs, you can add these in the app, or open them in a browser:")
    console.print(f"  Second project   {second}")
    console.print(f"  Account manager  {manager}")
    console.print(f"  Sign in to either as {EMAILS[YOU]} with the password {stage.password}")
    return Invitation(second, manager, EMAILS[YOU], stage.password)


def _report(stage: DemoSetup, console: Console) -> bool:
    """Print what was validated, if anything was."""
    results = stage.results()
    if results.folds:
        with stage.connect(PEER) as core:  # the window may have stopped the other
            terminal.report(console, results, core.status())
    return bool(results.folds)


def _last_words(stage: DemoSetup) -> str:
    with stage.connect(YOU) as core:
        lines = [line.body for line in core.messages()[-8:]]
    return "\n  ".join(["The core's log ends:", *lines])
