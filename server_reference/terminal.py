"""What all the commands share."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from .errors import ProjectError

directory_option = click.option(
    "--dir",
    "directory",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The project's directory.",
)


@contextlib.contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except ProjectError as error:
        raise click.ClickException(str(error)) from error
