"""`boinc-desktop demo`."""

import click


@click.command("demo")
@click.option("--headless", is_flag=True, help="Show it in the terminal, even with a display.")
def command(headless: bool) -> None:
    """Fold proteins for a sample project, all on this computer.

    Starts the project, your core and a second volunteer who checks your results, in a temporary
    directory. Nothing is kept or left running.
    """
    from ..control.errors import ControlError
    from ..demo.show import run_demo
    from ..demo.stage import DemoError

    try:
        run_demo(headless)
    except (DemoError, ControlError) as error:
        raise click.ClickException(str(error)) from None
