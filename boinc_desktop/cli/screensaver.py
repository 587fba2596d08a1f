"""`boinc-desktop screensaver`."""

import os
from pathlib import Path

import click


def _window(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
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
    callback=_window,
    help="Draw in this X11 window, as XScreenSaver asks.",
)
@click.option("--root", "-root", is_flag=True, help="Without a window, draw on the X11 desktop.")
@click.pass_obj
def command(data_dir: Path | None, window_id: int | None, root: bool) -> None:
    """Show the work in hand on every monitor, until a key is pressed or the mouse moves.

    It does not lock the screen. Its settings are on the manager's Options page.
    """
    from ..host.places import default_data_dir
    from ..manager.interrupts import hold_interrupts
    from ..manager.launch import has_display

    if not (os.environ.get("DISPLAY") if root or window_id else has_display()):
        raise click.ClickException("there is no display to show the screensaver on.")
    hold_interrupts()
    from ..manager.graphics.saver import NoSuchWindow
    from ..manager.graphics.standalone import run

    try:
        click.get_current_context().exit(run(data_dir or default_data_dir(), window_id, root))
    except NoSuchWindow as error:
        raise click.ClickException(f"{error}.") from None
