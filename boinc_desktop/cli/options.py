"""Options that `main` shares with the commands. Every start loads this, so keep it light."""

from pathlib import Path

import click

dir_option = click.option(
    "--dir",
    "data_dir",
    type=click.Path(file_okay=False, readable=False, path_type=Path),  # the service's is closed
    help="The core's data directory, if not the usual one.",
)
