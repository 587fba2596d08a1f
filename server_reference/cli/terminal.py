"""The options and the error handling that the commands share."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from ..errors import ProjectError

directory_option = click.option(
    "--dir",
    "directory",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The project's directory.",
)


def address_options(port: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """--host, --port and --url, for a command that serves."""
    host_option = click.option(
        "--host", default="127.0.0.1", show_default=True, help="The address to listen on."
    )
    port_option = click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=port,
        show_default=True,
        help="The port to listen on; 0 picks a free one.",
    )
    url_option = click.option(
        "--url", help="The address that volunteers use, if not the one listened on."
    )
    return lambda command: host_option(port_option(url_option(command)))


@contextlib.contextmanager
def as_click_error() -> Iterator[None]:
    """Report a `ProjectError` in one line, with exit status 1."""
    try:
        yield
    except ProjectError as error:
        raise click.ClickException(str(error)) from error
