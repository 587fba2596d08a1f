"""`python -m server_reference.simulation`."""

import sys

import click

from . import experiment, report


@click.command()
@click.option("--hosts", type=click.IntRange(20, 100_000), default=1000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
def main(hosts: int, seed: int) -> None:
    """Simulate volunteers against the real server code. Exits with 1 if a target is missed."""
    found = {}
    for name, planned in report.experiments(hosts, seed).items():
        click.echo(f"{name}: {hosts:,} hosts for {planned.days:g} days...", err=True)
        found[name] = experiment.run(planned)
    click.echo(report.table(found) + "\n")
    targets = report.targets(found)
    for target, met in targets.items():
        click.echo(f"{'met' if met else 'MISSED':7}{target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
