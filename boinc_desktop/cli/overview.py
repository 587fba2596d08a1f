"""The command `computers status`: a row for each computer, with trouble first."""

import time
from collections.abc import Sequence

import click
from msgspec.structs import asdict

from ..control.overview import Description, Overview, name_order, read_overview
from .session import CliSession, with_sessions, workers_for
from .several import WHOLE_ANSWER_SECONDS, Outcome, fail_if_any_did, print_outcome
from .status import FORMATS
from .terminal import counted, duration, local_time, paragraph, say, sentence, size, table

_GATHER_SECONDS = 2.0  # the rows that have come by then are sorted and printed
_WORK = ("State", "Cores>", "Tasks>", "Work for>", "Credit a day>", "Failed today>", "Heat>")
_HARDWARE = ("Processor", "GPUs", "Memory>", "System", "Version")


@click.command("status")
@click.option("--hardware", is_flag=True, help="Show what each is, not what it does.")
@with_sessions(all_by_default=True)
def status(sessions: Sequence[CliSession], hardware: bool) -> None:
    """Show a row for each computer, with trouble first.

    Trouble is a computer that is unreachable, failing, idle without a reason, or about to miss a
    deadline. Only an unreachable one makes the exit status 1. Slow ones are listed after the rest.
    """
    by_name, as_json = {each.name: each for each in sessions}, sessions[0].as_json
    seconds = sessions[0].timeout or WHOLE_ANSWER_SECONDS
    outcomes: list[Outcome[Overview]] = []
    with workers_for(sessions, _read) as workers:
        if not as_json:
            outcomes += workers.outcomes(min(_GATHER_SECONDS, seconds))
            _print_rows(outcomes, by_name, hardware)
            seconds -= _GATHER_SECONDS
        for outcome in workers.outcomes_within(seconds):
            if as_json:
                record = _record(outcome.value) if outcome.value else None
                print_outcome(Outcome(outcome.computer, record, outcome.error))
            else:
                _print_rows([outcome], by_name, hardware, after_others=bool(outcomes))
            outcomes.append(outcome)
    fail_if_any_did(outcomes, workers.names)


def _read(session: CliSession) -> Overview:
    client = session.connect()
    row = read_overview(client, FORMATS)
    if session.observations:
        session.observations.note_seen(row.description)
    return row


def _record(row: Overview) -> dict[str, object]:
    facts = asdict(row.description)
    ours = facts.pop("ours")
    return {
        "summary": str(row.status.headline) if row.status else "",
        "troubles": [
            {"kind": each.kind.value, "text": str(each.detail), "task": each.task or None}
            for each in row.troubles
        ],
        **facts,
        "stock": not ours,
        "busy_cores": row.busy_cores,
        "tasks": row.tasks,
        "work": row.work,
        "work_lasts": row.work_lasts,
        "recent_credit": row.recent_credit,
        "failed_today": row.failures.today,
        "at_risk": row.at_risk,
        "cpu_temperature": row.cpu_temperature,
        "gpu_temperature": row.gpu_temperature,
        "seen": time.time(),
    }


def _print_rows(
    outcomes: Sequence[Outcome[Overview]],
    sessions: dict[str, CliSession],
    hardware: bool,
    after_others: bool = False,
) -> None:
    """Print a table of those that answered, and then a line for each trouble."""
    ranked = sorted(
        outcomes, key=lambda each: (each.value.rank if each.value else 0, name_order(each.computer))
    )
    rows, troubles = [], []
    for each in ranked:
        if row := each.value:
            rows.append((each.computer, *(_hardware(row.description) if hardware else _work(row))))
            troubles += [(each.computer, t.detail or sentence(t.headline)) for t in row.troubles]
            continue
        observed = sessions[each.computer].observations
        when, known = observed.last_seen(Description) if observed else (0.0, None)
        seen = f" Last seen {local_time(when)}." if when else ""
        troubles.append((each.computer, f"Unreachable. {each.error}{seen}"))
        if not after_others:
            cells = _hardware(known or Description()) if hardware else ("Unreachable", *[""] * 6)
            rows.append((each.computer, *cells))
    if rows:
        if after_others:
            say()
        table(("Computer", *(_HARDWARE if hardware else _WORK)), rows)
    if rows and troubles:
        say()
    for name, text in troubles:
        paragraph(text, f"{name}: ")


def _work(row: Overview) -> tuple[str, ...]:
    heat = [f"{t:.0f} °C" for t in (row.cpu_temperature, row.gpu_temperature) if t is not None]
    state = row.troubles[0].headline if row.troubles else row.status and row.status.headline
    return (
        str(state),
        f"{row.busy_cores} of {row.description.cores}",
        f"{row.tasks:,}",
        duration(row.work_lasts) if row.tasks else "",
        f"{row.recent_credit:,.0f}",
        f"{row.failures.today:,}",
        ", ".join(heat),
    )


def _hardware(facts: Description) -> tuple[str, ...]:
    gpus = {name: facts.gpus.count(name) for name in facts.gpus}
    return (
        f"{facts.processor}, {counted(facts.cores, 'core')}".lstrip(", ") if facts.cores else "",
        ", ".join(f"{count} x {name}" if count > 1 else name for name, count in gpus.items()),
        size(facts.memory) if facts.memory else "",
        facts.system,
        facts.version if facts.ours else f"stock {facts.version}",
    )
