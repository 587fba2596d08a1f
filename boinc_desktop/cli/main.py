"""The entry point of `boinc-desktop`, and its list of commands."""

import io
import pkgutil
import sys
from pathlib import Path
from typing import Any

import click

from .. import APP_NAME, __version__
from .options import dir_option

# The module and function of each command.
COMMANDS = {
    "attach": "accounts:attach",
    "benchmark": "info:benchmark",
    "computers": "computers:computers",
    "config": "config:config",
    "demo": "launch:demo",
    "detach": "projects:detach",
    "disk": "disk:disk",
    "doctor": "doctor:doctor",
    "effort": "effort:effort",
    "emulate": "emulate:emulate",
    "forecast": "statistics:forecast",
    "grant": "grants:grant",
    "history": "history:history",
    "import": "import_stock:import_stock",
    "info": "info:info",
    "limits": "limits:limits",
    "log": "history:log",
    "login": "accounts:login",
    "metrics": "metrics:metrics",
    "mode": "run_modes:mode",
    "notices": "notices:notices",
    "pause": "run_modes:pause",
    "prefs": "prefs:prefs",
    "projects": "projects:projects",
    "quit": "run_modes:quit_core",
    "remote": "remote:remote",
    "resume": "run_modes:resume",
    "schedule": "effort:schedule",
    "screensaver": "launch:screensaver",
    "statistics": "statistics:statistics",
    "status": "status:status",
    "tasks": "tasks:tasks",
    "transfers": "transfers:transfers",
    "why": "status:why",
}


class Subcommands(click.Group):
    """Imports a command's module only when it is run or listed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        target = COMMANDS.get(cmd_name)
        return pkgutil.resolve_name(f"{__package__}.{target}") if target else None

    def main(self, *arguments: Any, **options: Any) -> Any:
        # On Windows, click would replace a pattern such as * by the names of files.
        return super().main(*arguments, **{**options, "windows_expand_args": False})

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command. If Qt lacks a system library, say so without a traceback."""
        try:
            return super().invoke(ctx)
        except ImportError as error:
            if not (error.name or "").startswith("Qt") or not error.path:
                raise
            raise click.ClickException(
                f"Qt, which does the drawing, cannot load a system library ({error}). "
                "Install the package that has it. Commands such as status and attach work without."
            ) from None


@click.group(
    cls=Subcommands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@dir_option
@click.option("--host", metavar="NAME", help="Open the manager on another computer, saved or not.")
@click.option("--port", type=click.IntRange(1, 65535), help="That computer's port, if not 31416.")
@click.option("--tray", is_flag=True, help="Start in the tray, without opening the window.")
@click.option("--no-client", is_flag=True, help="Do not start the client if it is not running.")
@click.option("--no-core", is_flag=True, hidden=True)  # the earlier spelling
@click.version_option(__version__, prog_name=APP_NAME)
@click.pass_context
def main(
    context: click.Context,
    data_dir: Path | None,
    host: str | None,
    port: int | None,
    tray: bool,
    no_client: bool,
    no_core: bool,
) -> None:
    """Give your computer's spare time to science.

    Without a command this opens the manager, and starts the client if it is not running.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe's encoding is not UTF-8
        sys.stdout.reconfigure(errors="replace")
    context.obj = data_dir
    remote, no_client = host is not None or port is not None, no_client or no_core
    if context.invoked_subcommand is not None:
        if remote or tray or no_client:
            raise click.UsageError(
                "--host, --port, --tray and --no-client before a command are for the manager. "
                "Give a command its options after its name."
            )
        return
    if remote and data_dir:
        raise click.UsageError("Give --dir, or --host and --port, not both.")
    from ..host.paths import default_data_dir
    from ..manager.launch import NoDisplay, open_manager
    from ..manager.launch_options import ManagerOptions

    computer = None
    if remote:
        from .session import computer_at

        computer = computer_at("127.0.0.1" if host is None else host, port)
    try:
        options = ManagerOptions(data_dir or default_data_dir(), computer, tray, not no_client)
        context.exit(open_manager(options))
    except NoDisplay as error:
        raise click.ClickException(str(error)) from None
