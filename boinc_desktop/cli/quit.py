"""`boinc-desktop quit`."""

import click

from ._session import Session, with_session


@click.command("quit")
@with_session
def command(session: Session) -> None:
    """Stop the core. Tasks later go on from their last checkpoint."""
    session.connect().quit()
    session.report("The core is stopping.")
