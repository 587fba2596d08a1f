"""The command `computers copy`, which gives computers the settings or projects of another."""

import shlex
from collections.abc import Sequence
from functools import partial

import click

from ..control import copying
from ..control.copy_text import describe
from ..control.copying import Change, Plan, Source
from .session import LOCAL, CliSession, run_on, with_sessions, yes_option
from .terminal import Failure, counted, paragraph, print_json, say, table


@click.command("copy")
@click.argument("what", type=click.Choice(["settings", "projects", "all"]))
@click.option(
    "--from", "origin", default=LOCAL, metavar="NAME", help="The source, if not this computer."
)
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
@click.option(
    "--unencrypted", is_flag=True, help="Let account keys cross an unencrypted connection."
)
@yes_option
@with_sessions(dir_goes_with_host=True)
def copy(
    sessions: Sequence[CliSession],
    what: str,
    origin: str,
    dry_run: bool,
    unencrypted: bool,
    yes: bool,
) -> None:
    """Copy one computer's settings or projects to those chosen by --host.

    It shows what would change, and asks. Settings are the preferences, the programs that pause
    computing, and the keywords. A project is copied with its account, share, pauses and limits.
    Grants and the proxy are not copied, and no project is removed.
    """
    first = sessions[0].for_another(origin)
    targets = [each for each in sessions if each.id != first.id]
    if not targets:
        raise click.UsageError("Name the computers to copy to, with --host or --all-hosts.")
    source = first.run(
        lambda session: copying.read_source(
            session.connect(), settings=what != "projects", projects=what != "settings"
        )
    )
    run_on(targets, partial(_copy, source, first.name, dry_run, unencrypted, yes))


def _copy(
    source: Source, origin: str, dry_run: bool, unencrypted: bool, yes: bool, session: CliSession
) -> None:
    client = session.connect()
    plan = copying.plan(source, client, unencrypted)
    asks = bool(plan.changes) and not (dry_run or yes)
    if asks or not session.as_json:
        _preview(plan, err=asks)
    refused = []
    if plan.changes and not dry_run:
        session.confirm(f"Copy from {origin}?", yes)
        refused = copying.apply(source, client, plan)
    if session.as_json:
        lists = {"changes": plan.changes, "left_out": plan.left_out, "refused": refused}
        records = {key: list(map(_record, changes)) for key, changes in lists.items()}
        print_json({"applied": not dry_run, **records})
    elif not plan.changes:
        say("There is nothing to change.")
    elif not (dry_run or refused):
        say(f"Made {counted(len(plan.changes), 'change')}.")
    if not dry_run:
        _fail_if_incomplete(plan, refused)


def _preview(plan: Plan, err: bool) -> None:
    if plan.changes:
        table(("Change", "From", "To"), map(describe, plan.changes), err=err)
    for change in plan.left_out:
        paragraph(f"Left out: {describe(change)[0]}. {change.obstacle}", err=err)


def _record(change: Change) -> dict[str, object]:
    _, before, after = map(str, describe(change))
    return {
        "part": change.part.value,
        "name": change.name,
        "url": change.url or None,
        "before": before,
        "after": after,
        "obstacle": str(change.obstacle) or None,
    }


def _fail_if_incomplete(plan: Plan, refused: Sequence[Change]) -> None:
    """What a client cannot have is no failure. What it refused, or could yet be given, is one."""
    if refused:
        causes = " ".join(dict.fromkeys(f"{describe(c)[0]}: {c.obstacle}" for c in refused))
        raise Failure(f"It refused {counted(len(refused), 'change')}. {causes}")
    if plan.lacks_keys:
        command = f"boinc-desktop attach {shlex.quote(plan.lacks_keys[0])} --host NAME"
        count = counted(len(plan.lacks_keys), "project")
        raise Failure(f"The source gave no key for {count}. Sign in, then copy again: {command}")
    if plan.needs_unencrypted:
        raise Failure("To add its projects, pair with it or give --unencrypted.")
