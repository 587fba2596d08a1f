"""Options that `main` shares with the commands. Every start loads this, so keep it light."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

dir_option = click.option(
    "--dir",
    "data_dir",
    type=click.Path(file_okay=False, readable=False, path_type=Path),  # the service's is closed
    help="The client's data directory, if not the usual one.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")


def check_one_format(as_csv: bool, as_json: bool) -> None:
    if as_csv and as_json:
        raise click.UsageError("Give --csv or --json, not both.")


class Actions(click.Choice):  # type: ignore[type-arg]
    """A command's actions. The earlier spellings in `also` are accepted, and not shown."""

    def __init__(self, choices: Sequence[str], **also: str) -> None:
        super().__init__(list(choices))
        self.also = also

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(self.also.get(value, value), param, ctx)


class FirstIsDefault(click.Group):
    """A group that keeps its commands in their order, and runs the first if none is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = [next(iter(self.commands)), *args]
        return super().parse_args(ctx, args)
