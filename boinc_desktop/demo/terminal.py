"""The demo in a terminal: progress bars while it runs, and what was achieved."""

import time
from contextlib import ExitStack

from rich.columns import Columns
from rich.console import Console, Group
from rich.live import Live
from rich.panel import Panel
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from ..protocol.codes import ProcessState
from ..protocol.gui_rpc import StatusView, TaskView
from .folds import RESIDUES, Fold
from .setup import PEER, YOU, DemoSetup, Results

_JOBS_WANTED = 3  # validated jobs: one for each of the short chains
_FOLDS_DRAWN = 3
_OVERTIME = 600.0  # past the deadline, for a slow computer to get its first job validated
_REFRESH = 0.25


def watch(demo: DemoSetup, console: Console, deadline: float) -> None:
    """Show the work until enough jobs are validated or the time is up."""
    with ExitStack() as stack:
        cores = {name: stack.enter_context(demo.connect(name)) for name in (YOU, PEER)}
        live = stack.enter_context(Live(console=console, auto_refresh=False, transient=True))
        validated, credit_seen = 0, 0.0
        while validated < _JOBS_WANTED and time.monotonic() < deadline + (
            0 if validated else _OVERTIME
        ):
            demo.check()
            for name, core in cores.items():
                # With no window, no other project can be added, so only our own sample will run.
                if (status := core.status()).bd_needs_consent:
                    core.set_consent(True)
                    if name == YOU:
                        why = status.bd_isolation_detail
                        console.print(f"{why} The demo's own app runs without a sandbox.".strip())
            # Reading the results starts a program, so do it only when a core has heard of credit.
            credit = sum(p.profile.user_total_credit for c in cores.values() for p in c.projects())
            if credit > credit_seen:
                folds = demo.results().folds
                for fold in folds[validated:]:
                    console.print(
                        f"Validated {fold.job}: both volunteers found energy {fold.energy}"
                    )
                validated, credit_seen = len(folds), credit
            tasks = {name: core.tasks() for name, core in cores.items()}
            live.update(_bars(tasks, validated), refresh=True)
            time.sleep(_REFRESH)


def _bars(tasks: dict[str, list[TaskView]], validated: int) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_row("")
    for volunteer, its_tasks in tasks.items():
        running = [
            (task.name, active.fraction_done)
            for task in its_tasks
            if (active := task.active_task) and active.active_task_state == ProcessState.EXECUTING
        ]
        for name, done in running or [("waiting", 0.0)]:
            table.add_row(volunteer, f"{name:14}", ProgressBar(1, done, width=30), f"{done:4.0%}")
    bar = ProgressBar(_JOBS_WANTED, validated, width=30)
    table.add_row(
        "Validated", "", bar, f"{min(validated, _JOBS_WANTED)} of {_JOBS_WANTED}", style="bold"
    )
    return table


def report(console: Console, results: Results, status: StatusView) -> None:
    """Print the last folds, and the totals."""
    folds = results.folds
    console.print()
    console.print(Columns([_panel(fold) for fold in folds[-_FOLDS_DRAWN:]]))
    legend = "{H} fears water and {P} likes it. Each unbonded pair of {H} that touch scores -1."
    console.print(legend.format(**RESIDUES), style="dim")
    console.print()
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="bold")
    best = sum(fold.energy <= fold.best_known for fold in folds)
    jobs = "1 job" if len(folds) == 1 else f"{len(folds):,} jobs"
    facts.add_row("Validated", f"{jobs}, {best:,} at the best known energy")
    facts.add_row("Credit", ", ".join(f"{n}: {results.credit[n]:,.2f}" for n in (YOU, PEER)))
    facts.add_row("Sandbox", f"{status.bd_isolation}. {status.bd_isolation_detail}")
    console.print(facts)


def _panel(fold: Fold) -> Panel:
    picture = Text(fold.picture(), no_wrap=True)
    picture.highlight_words([RESIDUES["H"]], "bold cyan")
    energy = Text(f"energy {fold.energy} (best {fold.best_known})", "bold")
    return Panel(Group(energy, "", picture), title=Text(fold.job), border_style="dim")
