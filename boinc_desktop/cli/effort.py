"""The commands for how hard to work, and when: `effort` and `schedule`."""

import re
from collections.abc import Sequence
from typing import Literal

import click
from msgspec.structs import asdict

from ..control import preferences, presets, week
from ..control.prefs_layers import PrefsLayers, read_layers
from ..control.presets import EARLIER, OWN, Choice, Preset, percent_as_cores
from ..control.week import DAY, Usage
from .session import CliSession, with_session
from .terminal import Failure, counted, print_json, say, table

_CHOICES: dict[str, Choice | Literal["earlier"]] = {
    **{preset.value: preset for preset in Preset},
    OWN: OWN,
    EARLIER: EARLIER,
}
_BRUSHES = ("on", "off", Preset.QUIET.value, Preset.BALANCED.value)
_DAYS = ("sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday")
_CLOCK = re.compile(r"(\d{1,2})(?::([0-5]\d))?", re.ASCII)


@click.command("effort")
@click.argument("name", required=False, type=click.Choice(list(_CHOICES)))
@with_session
def effort(session: CliSession, name: str | None) -> None:
    """Show how hard the computer works, or choose a preset.

    A preset keeps the limits that you had set, and "own" goes back to them. The manager calls them
    My settings. Limits that you change on top of a preset become your own, and "earlier" goes back
    to those before them; repeat it to go through all. To change one: boinc-desktop prefs
    """
    client = session.connect()
    before = now = presets.effort_of(read_layers(client))
    if name:
        if name == EARLIER and not before.earlier:
            raise Failure("There are no earlier settings of your own to go back to.")
        if not presets.apply(client, _CHOICES[name]) and before.choice != OWN:
            raise Failure("There are no settings of your own to go back to.")
        now = presets.effort_of(read_layers(client))
    allowed = {preset.value: presets.limits(preset, now.cores) for preset in Preset}
    allowed |= {key: each for key, each in ((OWN, now.own), (EARLIER, now.earlier)) if each}
    current, previous = (_name(each.choice) for each in (now, before))
    if session.as_json:
        choices = {key: asdict(limits) for key, limits in allowed.items()}
        print_json({"effort": current, "before": previous, "cores": now.cores, "choices": choices})
    elif name:
        was = "" if previous == current else f" It was {previous or 'not chosen'}."
        done = "Your earlier settings are back" if name == EARLIER else f"The effort is {current}"
        say(f"{done}.{was}")
    else:
        rows = (
            (
                f"{'*' if key == current else ' '} {key}",
                f"{each.in_use} of {now.cores}",
                f"{each.away} of {now.cores}",
                f"{each.time_pct:g}%",
                "yes" if each.gpu_in_use else "no",
                f"{each.memory_pct:g}%",
            )
            for key, each in allowed.items()
        )
        table(("  Effort", "Cores in use>", "Away>", "Time>", "GPU in use", "Memory>"), rows)
        if not current:
            say("None is chosen, so the defaults apply.")


def _name(choice: Choice | None) -> str | None:
    return choice.value if isinstance(choice, Preset) else choice


@click.command("schedule")
@click.argument(
    "action", required=False, type=click.Choice(["only", *_BRUSHES, "reset"]), metavar="[ACTION"
)
@click.argument("hours", nargs=-1, metavar="[HOURS]...]")
@click.option("--days", metavar="DAYS", help="Such as mon-fri or sat,sun, if not every day.")
@click.option("--network", is_flag=True, help="The hours for transfers, not for computing.")
@with_session
def schedule(
    session: CliSession,
    action: str | None,
    hours: tuple[str, ...],
    days: str | None,
    network: bool,
) -> None:
    """Show or change the hours of the week for computing or transfers.

    HOURS are written like 9-17 or 22:30-6:00, by that computer's clock. Without any, the whole day
    is meant. Hours that pass midnight are the start and the end of the same day.

    \b
    only                on in these hours, and off in the others
    on, off             in these hours; the others stay
    quiet, balanced     that effort in these hours
    reset               back to the web's hours, or to always
    """
    if action in (None, "reset") and (hours or days is not None):
        raise click.UsageError("HOURS and --days go with only, on, off, quiet or balanced.")
    if action == "only" and not hours:
        raise click.UsageError("Give the hours: boinc-desktop schedule only 22:30-6:00")
    if network and action in _CHOICES:
        raise click.UsageError("The network's hours are only on or off.")
    minutes = {minute for each in hours or ["0-24"] for minute in _minutes(each)}
    numbers = range(7) if days is None else _days(days)
    client = session.connect()
    layers = read_layers(client)
    if action:
        preferences.change(client, _values(layers, action, numbers, minutes, network))
        layers = read_layers(client)
    _print_week(session, layers, network)


def minute_of_day(typed: str) -> int:
    clock = _CLOCK.fullmatch(typed.strip())
    if not clock or (minute := int(clock[1]) * 60 + int(clock[2] or 0)) > DAY:
        raise click.UsageError(f"Write a time like 6:00 or 22:30, not {typed[:40]!r}.")
    return minute


def _minutes(typed: str) -> Sequence[int]:
    start, dash, end = typed.partition("-")
    if not dash:
        raise click.UsageError(f"Write HOURS like 9-17 or 22:30-6:00, not {typed[:40]!r}.")
    first, last = minute_of_day(start), minute_of_day(end)
    if first % DAY == last % DAY and (first, last) != (0, DAY):
        raise click.UsageError(f"{typed} begins when it ends. A whole day is 0-24.")
    return week.minutes(first / 60, last / 60)


def _days(typed: str) -> list[int]:
    def number(name: str) -> int:
        name = name.strip().lower()
        if found := [n for n, day in enumerate(_DAYS) if len(name) > 1 and day.startswith(name)]:
            return found[0]
        raise click.UsageError(f"Write DAYS like mon-fri or sat,sun, not {typed[:40]!r}.")

    days: list[int] = []
    for part in typed.split(","):
        start, dash, end = part.partition("-")
        first, last = number(start), number(end if dash else start)
        days += [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    return days


def _values(
    layers: PrefsLayers, action: str, days: Sequence[int], minutes: set[int], network: bool
) -> dict[str, preferences.Value]:
    """The preferences that carry out an action."""
    if action == "reset":
        return week.to_inherit(network, layers.local.day_prefs)
    hours = week.read(layers.working, network)
    if action == "only":
        week.allow_only(hours, days, minutes)
    else:
        usage = week.usage_of(action, layers.host.p_ncpus)
        for day in days:
            hours[day] = [usage if m in minutes else old for m, old in enumerate(hours[day])]
    values = week.to_prefs(hours, network, layers.local.day_prefs, layers.inherited)
    if not layers.has_extensions and any(map(values.get, week.EXTENSION_TAGS)):
        raise Failure("A stock client takes one span of hours a day, and no effort in it.")
    return values


def _print_week(session: CliSession, layers: PrefsLayers, network: bool) -> None:
    hours, cores = week.read(layers.working, network), layers.host.p_ncpus
    spans = {
        _DAYS[day % 7]: [(a, b, usage) for usage, a, b in week.runs(hours[day % 7]) if usage]
        for day in range(1, 8)
    }
    if session.as_json:
        keys = ("start", "end", "cores_pct", "time_pct")
        print_json(
            {
                day: [dict(zip(keys, (a * 60, b * 60, *u), strict=True)) for a, b, u in each]
                for day, each in spans.items()
            }
        )
        return

    def text(start: int, end: int, usage: Usage) -> str:
        span = "{}:{:02}-{}:{:02}".format(*divmod(start, 60), *divmod(end, 60))
        if usage is None or usage == week.ON:
            return span
        named = [brush for brush in _BRUSHES if week.usage_of(brush, cores) == usage]
        allowed = f"{counted(percent_as_cores(usage[0], cores), 'core')}, {usage[1]:g}% of the time"
        return f"{span} ({named[0] if named else allowed})"

    rows = (
        (day.capitalize(), ", ".join(text(*span) for span in each) or "off")
        for day, each in spans.items()
    )
    table(("Day", "Transfers" if network else "Computing"), rows)
