"""The commands that launch a program of their own: `demo` and `screensaver`.

Each imports its program only when it runs, and neither loads `session` or `terminal`.
"""

import os
from pathlib import Path

import click


@click.command("demo")
@click.option("--headless", is_flag=True, help="Show it in the terminal, even with a display.")
def demo(headless: bool) -> None:
    """Fold proteins for a sample project, all on this computer.

    Starts the project, your client and a second volunteer who checks your results, in a temporary
    directory. Nothing is kept or left running.
    """
    from ..control.errors import ControlError
    from ..demo.main import run_demo
    from ..demo.setup import DemoError

    try:
        run_demo(headless)
    except (DemoError, ControlError) as error:
        raise click.ClickException(str(error)) from None


def _parse_window_id(
    context: click.Context, parameter: click.Parameter, text: str | None
) -> int | None:
    if text is None:
        return None
    try:
        number = int(text.split()[0], 0)
    except (IndexError, ValueError):
        number = 0
    if not 0 < number < 1 << 32:
        raise click.BadParameter(f"{text!r} is not the number of an X11 window.")
    return number


@click.command("screensaver")
@click.option(
    "--window-id",
    "-window-id",
    metavar="ID",
    envvar="XSCREENSAVER_WINDOW",
    show_envvar=True,
    callback=_parse_window_id,
    help="Draw in this X11 window, as XScreenSaver asks.",
)
@click.option("--root", "-root", is_flag=True, help="Without a window, draw on the X11 desktop.")
@click.pass_obj
def screensaver(data_dir: Path | None, window_id: int | None, root: bool) -> None:
    """Show the work in hand on every monitor, until a key is pressed or the mouse moves.

    It does not lock the screen. Its settings are on the manager's Settings page.
    """
    from ..host.paths import default_data_dir
    from ..manager.launch import has_display
    from ..manager.shell.interrupts import hold_interrupts

    if not (os.environ.get("DISPLAY") if root or window_id else has_display()):
        raise click.ClickException("there is no display to show the screensaver on.")
    hold_interrupts()
    from ..manager.graphics.screensaver import NoSuchWindow
    from ..manager.graphics.screensaver_main import run

    try:
        click.get_current_context().exit(run(data_dir or default_data_dir(), window_id, root))
    except NoSuchWindow as error:
        raise click.ClickException(f"{error}.") from None
