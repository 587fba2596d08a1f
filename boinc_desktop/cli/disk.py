"""The command `disk`: the space that projects use, and making room for more."""

from collections.abc import Mapping

import click

from ..control.disk import GB, DiskSpace, disk_space, make_room, needs_of
from .session import CliSession, name_of, with_session
from .terminal import Failure, print_json, properties, say, size, table


@click.command("disk")
@click.argument("action", required=False, type=click.Choice(["make-room"]))
@with_session
def disk(session: CliSession, action: str | None) -> None:
    """Show the disk space that projects use, and the limits on it.

    make-room loosens the limits by just enough for a project that has asked for more, or by 1 GB if
    the space that you allow is used up.
    """
    client = session.connect()
    space, projects = disk_space(client), client.projects()
    if space.usage.d_total <= 0:
        raise Failure("The disk has not been measured yet.")
    needs = space.unmet(needs_of(projects, client.notices()))
    if action:
        _make_room(session, space, needs)
        return
    names = {each.master_url: name_of(each) for each in projects}
    uses = [
        (names.get(each.master_url, each.master_url), each.master_url, each.disk_usage)
        for each in sorted(space.usage.projects, key=lambda each: -each.disk_usage)
    ]
    if session.as_json:
        listed = [{"name": n, "url": u, "used": used, "needs": needs.get(u)} for n, u, used in uses]
        whole = {"total": space.usage.d_total, "free": space.usage.d_free, "used": space.used}
        limits = {"available": space.available, "limits": space.limits, "tightest": space.binding}
        print_json({**whole, **limits, "projects": listed})
        return
    others = space.usage.d_total - space.usage.d_free - space.used
    allowed = (
        (name, f"allows {size(amount)}" + ", and is the tightest" * (name == space.binding))
        for name, amount in space.limits.items()
    )
    amounts = {
        "Used by projects": space.used,
        "Free for projects": space.available,
        "Kept free": space.usage.d_free - space.available,
        "Other programs": others,
    }
    properties([*((name, size(amount)) for name, amount in amounts.items()), *allowed])
    say()
    rows = [(name, size(used)) for name, _, used in uses]
    table(("Project", "Uses>"), [*rows, ("Settings and records", size(space.usage.d_boinc))])
    for url, need in needs.items():
        say(f"{names[url]} needs {size(need - space.available)} more.")
    if needs or not space.available:
        say("To loosen the limits: boinc-desktop disk make-room")


def _make_room(session: CliSession, space: DiskSpace, needs: Mapping[str, float]) -> None:
    if space.available and not needs:
        session.report("No project needs more space, so nothing was changed.", prefs={})
        return
    values = space.loosened(max(needs.values(), default=GB))
    if values is None:
        raise Failure("The disk itself is too full. Delete some files, or remove a project.")
    make_room(session.connect(), values, needs)
    after = space.after(values)
    session.report(f"Projects may now use {size(after.limits[after.binding])}.", prefs=values)
