"""`boinc-desktop emulate`: weeks of scheduling in seconds."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from ..emulator.ledger import Ledger


C = TypeVar("C", bound=Callable[..., Any])


class _Number(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if math.isnan(number := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


def _number(
    name: str, low: float, high: float, default: float | None, text: str
) -> Callable[[C], C]:
    kind = _Number(low, high)
    return click.option(name, type=kind, default=default, show_default=True, help=text)


@click.command("emulate")
@click.argument("directory", type=click.Path(exists=True, file_okay=False, path_type=Path))
@_number("--days", 0.001, 3650, 30, "How long to emulate.")
@click.option("--json", "as_json", is_flag=True, help="Print the five figures as JSON.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the timeline in this .svg or .png file.",
)
@_number("--estimate-factor", 0.01, 100, 1, "Projects' estimates, over the truth.")
@_number("--estimate-spread", 0, 3, 0, "How much true job sizes vary (log-normal sigma).")
@_number("--outage-fraction", 0, 1, 0, "The share of time that each project is down.")
@_number("--on-fraction", 0.01, 1, None, "The share of time that the computer is on.")
@_number("--checkpoint-minutes", 0, 1e6, None, "Time between checkpoints; 0 is all the time.")
@_number("--request-delay", 0, 86400, 0, "Seconds that projects ask for between requests.")
@click.option("--seed", type=int, default=0, show_default=True, help="Picks the random draws.")
def command(directory: Path, days: float, as_json: bool, plot: Path | None, **world: Any) -> None:
    """Try the scheduler on a scenario, or on a data directory.

    DIRECTORY is only read. The real scheduler runs against modelled projects and apps, and is
    scored by five figures. Lower is better for each.
    """
    from ..emulator.emulation import emulate
    from ..emulator.loading import load
    from ..emulator.scenario import Conditions, ScenarioError

    try:
        scenario = load(directory)
    except ScenarioError as error:
        raise click.ClickException(str(error)) from None
    for note in scenario.notes:
        click.echo(note, err=True)
    ledger = emulate(scenario, days, Conditions(**world))
    if as_json:
        click.echo(json.dumps(_rounded(ledger)))
    else:
        for name, value in _rounded(ledger).items():
            click.echo(f"{name:16} {value:.4f}")


def _rounded(ledger: Ledger) -> dict[str, float]:
    return {name: round(value, 4) for name, value in dataclasses.asdict(ledger.figures()).items()}
