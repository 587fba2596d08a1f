"""`boinc-desktop resume`."""

import click

from ..control.client import Activity
from ..protocol.codes import Mode
from . import _facts
from ._session import Session, with_session


@click.command("resume")
@click.option("--only", type=click.Choice(["gpu", "network"]), help="Resume just this.")
@click.option(
    "--without-sandbox/--require-sandbox",
    "unconfined",
    default=None,
    help="Where no sandbox works: let tasks run, with your files open to them, or not.",
)
@with_session
def command(session: Session, only: Activity | None, unconfined: bool | None) -> None:
    """End a pause, and start the core if it is not running.

    Your preferences still apply. A pause of only the GPU or the network ends with --only.
    """
    client = session.connect(start=True)
    if unconfined is not None:
        client.set_consent(unconfined)
    client.resume(only or "run")
    status = client.status()
    held = status.bd_reason if not only and status.task_mode is not Mode.NEVER else None
    wait = f" Tasks still wait. {_facts.reason_text(held)}" if held else ""
    session.report(f"Resumed.{wait}")
