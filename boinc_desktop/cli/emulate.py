"""The command `emulate`, which tries weeks of scheduling in seconds.

The emulator and Qt are imported inside the functions, because `--help` loads this module.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from msgspec.structs import asdict

if TYPE_CHECKING:
    from ..emulator.metrics import Metrics


C = TypeVar("C", bound=Callable[..., Any])

_PIXELS_PER_UNIT = 2


class _Number(click.FloatRange):
    """A float in a range. Unlike `click.FloatRange`, it refuses NaN."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if math.isnan(number := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


def _number_option(
    name: str, low: float, high: float, default: float | None, text: str
) -> Callable[[C], C]:
    kind = _Number(low, high)
    return click.option(name, type=kind, default=default, show_default=True, help=text)


@click.command("emulate")
@click.argument("directory", type=click.Path(exists=True, file_okay=False, path_type=Path))
@_number_option("--days", 0.001, 3650, 30, "How long to emulate.")
@click.option("--json", "as_json", is_flag=True, help="Print the five figures as JSON.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the timeline in this .svg or .png file.",
)
@_number_option("--estimate-factor", 0.01, 100, 1, "Projects' estimates, over the truth.")
@_number_option("--estimate-spread", 0, 3, 0, "How much true job sizes vary (log-normal sigma).")
@_number_option("--outage-fraction", 0, 1, 0, "The share of time that each project is down.")
@_number_option("--on-fraction", 0.01, 1, None, "The share of time that the computer is on.")
@_number_option(
    "--checkpoint-minutes", 0, 1e6, None, "Time between checkpoints; 0 is all the time."
)
@_number_option("--request-delay", 0, 86400, 0, "Seconds that projects ask for between requests.")
@click.option("--seed", type=int, default=0, show_default=True, help="Picks the random draws.")
def emulate(
    directory: Path, days: float, as_json: bool, plot: Path | None, **conditions: Any
) -> None:
    """Try the scheduler on a scenario, or on a data directory.

    DIRECTORY is only read. The real scheduler runs against modelled projects and apps, and is
    scored by five figures. Lower is better for each.
    """
    from rich.console import Console
    from rich.progress import Progress

    from ..emulator.emulation import emulate
    from ..emulator.loading import load
    from ..emulator.scenario import Conditions, ScenarioError
    from ..protocol.xml_reader import printable

    if plot and plot.suffix.lower() not in (".svg", ".png"):
        raise click.BadParameter(f"{plot} should end in .svg or .png.", param_hint="--plot")
    if plot and not plot.absolute().parent.is_dir():
        raise click.BadParameter(f"There is no directory {plot.parent}.", param_hint="--plot")
    try:
        scenario = load(directory)
        for note in scenario.notes:
            click.echo(printable(note), err=True)
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Emulating", total=days)
            metrics = emulate(
                scenario,
                days,
                Conditions(**conditions),
                lambda done: bar.update(task, completed=done),
            )
    except ScenarioError as error:
        raise click.ClickException(printable(str(error))) from None
    figures = {name: round(n, 4) for name, n in asdict(metrics.figures()).items()}
    if as_json:
        click.echo(json.dumps(figures))
    else:
        _print_tables(figures, metrics)
    if plot:
        _draw(metrics, scenario.name, plot)


def _print_tables(figures: dict[str, float], metrics: Metrics) -> None:
    from ..protocol.xml_reader import printable

    for name, value in figures.items():
        click.echo(f"{name:17}{value:.4f}")
    accounts = metrics.accounts.values()
    shares, flops = sum(each.share for each in accounts), sum(each.flops for each in accounts)
    click.echo(f"\n{'Share':>6}{'Work':>8}{'On time':>9}{'Lost':>6}{'Requests':>10}  Project")
    for each in accounts:
        click.echo(
            f"{each.share / (shares or 1):6.1%}{each.flops / (flops or 1):8.1%}{each.on_time:9}"
            f"{len(each.late_at):6}{each.requests:10}  {printable(each.name)}"
        )


def _draw(metrics: Metrics, title: str, path: Path) -> None:
    from ..emulator.plot import timeline

    picture = timeline(metrics, title).encode()
    if path.suffix.lower() == ".png":
        picture = _png_of(picture)
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise click.ClickException(f"{path} cannot be written: {error.strerror}") from None


def _png_of(svg: bytes) -> bytes:
    """Render SVG as PNG. It needs no display."""
    from PySide6.QtCore import QBuffer, QByteArray
    from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
    from PySide6.QtSvg import QSvgRenderer

    application = QGuiApplication.instance() or QGuiApplication(["", "-platform", "offscreen"])
    renderer = QSvgRenderer(QByteArray(svg), application)
    image = QImage(renderer.defaultSize() * _PIXELS_PER_UNIT, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, QByteArray(b"png")).write(image)
    return bytes(buffer.data().data())
