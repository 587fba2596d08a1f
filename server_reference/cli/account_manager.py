"""The `account-manager` command."""

from pathlib import Path

import click

from boinc_desktop.protocol.urls import canonical_url
from boinc_desktop.protocol.xml_reader import ProtocolError

from ..errors import ProjectError
from ..keywords import with_parents
from ..project import as_project_error
from .terminal import KEYWORD_HELP, address_options


@click.command("account-manager", epilog=KEYWORD_HELP)
@click.option(
    "--dir",
    "directory",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The manager's directory, which is made if it is new.",
)
@click.option(
    "--project",
    "offered",
    metavar="URL[,KEYWORD...]",
    multiple=True,
    required=True,
    help="A project to offer, and what it is about. Repeat it for each.",
)
@click.option("--name", default="Account Manager", show_default=True, help="What volunteers see.")
@address_options(port=8100)
def account_manager(
    directory: Path, offered: tuple[str, ...], name: str, host: str, port: int, url: str | None
) -> None:
    """Serve one account for many projects.

    A project must be reachable the first time that it is offered, which is also the only time that
    the directory's url_signing_private is needed. One that is no longer listed is wound down on
    every computer.
    """
    from ..account_manager import projects, web
    from ..account_manager.reply import AccountManager
    from ..account_manager.store import open_store
    from ..web.server import listen, master_url, serve_site

    keywords_by_url = dict(map(_offer, offered))
    with as_project_error(directory, "manager"), listen(host, port) as listener:
        address = master_url(listener, url)
        with open_store(directory) as store:
            projects.set_offers(store, keywords_by_url)
            site = web.application(AccountManager(store, name, address))
            serve_site(site, listener, lambda: click.echo(f"Serving {name} at {address}"))


def _offer(text: str) -> tuple[str, list[str]]:
    """Parse URL[,KEYWORD...]."""
    url, *keywords = (part.strip() for part in text.split(","))
    try:
        return canonical_url(url), with_parents(keywords)
    except (ProtocolError, ProjectError) as error:
        raise click.BadParameter(str(error), param_hint="--project") from error
