"""The commands that stop and start computing: `pause`, `resume`, `mode` and `quit`."""

import datetime as dt
import re
import time
from typing import Any

import click

from ..control.client import Activity
from ..control.errors import Unreachable
from ..control.status import mode_of, suspend_reason
from ..control.week import DAY, seconds_until
from ..protocol.codes import Mode, SuspendReason
from ..protocol.gui_rpc import StatusView
from .effort import minute_of_day
from .session import CliSession, with_session, yes_option
from .status import reason_text
from .terminal import local_time, print_json, sentence, table, time_if_any

_UNITS = {
    **dict.fromkeys(("s", "sec", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 86400),
}
_DURATION_PART = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) *([a-z]+) *", re.ASCII)
_MAX_SECONDS = 365 * 86400
_STOP_SECONDS = 90.0
_MODES = {"auto": Mode.AUTO, "always": Mode.ALWAYS, "never": Mode.NEVER}
_ACTIVITIES: dict[Activity, str] = {"run": "computing", "gpu": "gpu", "network": "network"}


@click.command("pause")
@click.argument("duration", nargs=-1, metavar="[DURATION]")
@click.option("--until", "clock", metavar="TIME", help="Until this time of day, such as 6:00.")
@click.option("--only", type=click.Choice(["gpu", "network"]), help="Pause just this.")
@click.option(
    "--after",
    type=click.Choice(["tasks", "checkpoint"]),
    help="First let the started tasks finish, or save their work.",
)
@with_session
def pause(
    session: CliSession,
    duration: tuple[str, ...],
    clock: str | None,
    only: Activity | None,
    after: str | None,
) -> None:
    """Stop computing, for a while or until you resume.

    DURATION is written like 45m, 2h, 1h30m or 3d.
    """
    if after and (duration or only or clock is not None):
        raise click.UsageError("--after takes no DURATION, --until or --only.")
    if duration and clock is not None:
        raise click.UsageError("Give a DURATION or --until, not both.")
    seconds = _seconds(" ".join(duration)) if duration else 0.0
    if clock is not None:
        seconds = seconds_until(dt.time(*divmod(minute_of_day(clock) % DAY, 60)), dt.datetime.now())
    client = session.connect()
    if after == "tasks":
        client.finish_tasks()
        session.report("Pausing once the tasks that have started are done.")
    elif after:
        client.pause_at_checkpoint()
        session.report("Pausing each task when it next saves its work.")
    else:
        permanent = getattr(client.status(), f"{only or 'task'}_mode_perm")
        # A timed pause ends in the permanent mode, so that must not be "never".
        if seconds and permanent is Mode.NEVER:
            client.set_mode(Mode.AUTO, of=only or "run")
        client.pause(seconds, only or "run")
        until = time.time() + seconds if seconds else None
        what = {"gpu": "The GPU is paused", "network": "Transfers are paused"}.get(only or "")
        end = local_time(until) if until else "you resume"
        session.report(f"{what or 'Paused'} until {end}.", until=until)


def _seconds(typed: str) -> float:
    """Parse a duration such as 45m or 1h30m."""
    text = typed.strip().lower()
    parts = _DURATION_PART.findall(text)
    if parts and not _DURATION_PART.sub("", text) and all(unit in _UNITS for _, unit in parts):
        seconds = sum(float(number) * _UNITS[unit] for number, unit in parts)
        if 1 <= seconds <= _MAX_SECONDS:
            return seconds
        raise click.UsageError("DURATION should be between a second and a year.")
    raise click.UsageError(f"Write DURATION like 45m, 2h, 1h30m or 3d, not {typed[:40]!r}.")


@click.command("resume")
@click.option("--only", type=click.Choice(["gpu", "network"]), help="Resume just this.")
@click.option(
    "--without-sandbox/--require-sandbox",
    "unconfined",
    default=None,
    help="Where no sandbox works: let tasks run, with your files open to them, or not.",
)
@with_session
def resume(session: CliSession, only: Activity | None, unconfined: bool | None) -> None:
    """End a pause, and start the client if it is not running.

    Your preferences still apply. A pause of only the GPU or the network ends with --only.
    """
    client = session.connect(start=True)
    if unconfined is not None:
        client.set_consent(unconfined)
    client.resume(only or "run")
    status = client.status()
    reason = status.bd_reason if not only and status.task_mode is not Mode.NEVER else None
    wait = f" Tasks still wait. {reason_text(reason)}" if reason else ""
    session.report(f"Resumed.{wait}")


@click.command("mode")
@click.argument("name", required=False, type=click.Choice(list(_MODES)), metavar="[MODE")
@click.argument("duration", nargs=-1, metavar="[DURATION]]")
@click.option("--only", type=click.Choice(["gpu", "network"]), help="Set the mode of just this.")
@with_session
def mode(
    session: CliSession, name: str | None, duration: tuple[str, ...], only: Activity | None
) -> None:
    """Show the run modes, or set one.

    \b
    auto      follow your preferences
    always    run whatever they say; "mode always 1h" runs anyway for an hour
    never     pause

    After a DURATION, such as 45m or 2h, the earlier mode comes back.
    """
    seconds = _seconds(" ".join(duration)) if duration else 0.0
    client = session.connect()
    if name:
        client.set_mode(_MODES[name], seconds, only or "run")
    status = client.status()
    activities = [only or "run"] if name or only else list(_ACTIVITIES)
    records = {_ACTIVITIES[each]: _mode_record(status, each) for each in activities}
    if session.as_json:
        print_json(records)
        return
    rows = (
        (title, r["mode"], time_if_any(r["until"]), r["then"] or "", r["reason"])
        for title, r in records.items()
    )
    table(("Activity", "Mode", "Until", "Then", "Paused because"), rows)


def _mode_record(status: StatusView, activity: Activity) -> dict[str, Any]:
    current, seconds = mode_of(status, activity)
    prefix = "task" if activity == "run" else activity
    cause = getattr(status, f"{prefix}_suspend_reason")
    reason = (activity == "run" and status.bd_reason) or suspend_reason(cause)
    runs = cause in (SuspendReason.NONE, SuspendReason.CPU_THROTTLE)
    return {
        "mode": current.name.lower(),
        "until": time.time() + seconds if seconds else None,
        "then": getattr(status, f"{prefix}_mode_perm").name.lower() if seconds else None,
        "reason": "" if runs else sentence(reason.text),
    }


@click.command("quit")
@yes_option
@with_session
def quit_core(session: CliSession, yes: bool) -> None:
    """Stop the client. Tasks later go on from their last checkpoint."""
    client = session.connect()
    session.confirm_for_several("It can be started again only at each computer. Stop it?", yes)
    client.quit()
    # Apps may take a minute to save, and until then a `resume` would reach the old client.
    deadline = time.monotonic() + _STOP_SECONDS
    try:
        while time.monotonic() < deadline:
            client.status()
            time.sleep(0.1)
    except Unreachable:
        session.report("The client has stopped.")
    else:
        session.report("The client is still stopping.")
