"""Options that `main` shares with the commands. Every start loads this, so keep it light."""

from pathlib import Path

import click

dir_option = click.option(
    "--dir",
    "data_dir",
    type=click.Path(file_okay=False, readable=False, path_type=Path),  # the service's is closed
    help="The core's data directory, if not the usual one.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


class FirstIsDefault(click.Group):
    """A group that keeps its commands in their order, and runs the first if none is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = [next(iter(self.commands)), *args]
        return super().parse_args(ctx, args)
