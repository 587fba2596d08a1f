"""Options that the entry point shares with commands. It imports nothing heavy."""

from pathlib import Path

import click

dir_option = click.option(
    "--dir",
    "data_dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="The core's data directory, if not the usual one.",
)
