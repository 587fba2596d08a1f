"""The command `notices`: what needs the volunteer, and the projects' news."""

import click

from ..control import notices as marking
from ..control.notices import DISMISSED, READ, grouped, needs_action, renewed, today
from ..control.plain_text import with_links, without_html
from ..protocol.gui_rpc import NoticeView
from ..protocol.urls import is_web_url
from .session import CliSession, chosen_by_name, with_session
from .terminal import counted, local_time, paragraph, print_json, say

_ID_DIGITS = 8


@click.command("notices")
@click.argument(
    "action", default="list", type=click.Choice(["list", "dismiss", "restore"]), metavar="[ACTION"
)
@click.argument("ids", nargs=-1, metavar="[ID]...]")
@click.option("--all", "everything", is_flag=True, help="List the dismissed ones too.")
@with_session
def notices(session: CliSession, action: str, ids: tuple[str, ...], everything: bool) -> None:
    """List what needs you and the projects' news, or dismiss some.

    ACTION is list, dismiss or restore. ID is as listed, or '*' for all. A problem that is solved
    clears itself.
    """
    if action != "list" and not ids:
        raise click.UsageError(f"Name them, or give '*': boinc-desktop notices {action} ID...")
    client = session.connect()
    groups = grouped(notice for notice in client.notices() if notice.seqno >= 0)
    saved = marking.saved_marks(session.id)
    marks = renewed(saved, groups, bool(client.status().bd_isolation))
    keys = sorted(groups, key=lambda k: (not needs_action(groups[k][0]), -groups[k][0].create_time))
    keys = chosen_by_name(keys, _id_of, ids, "notice")
    if action != "list":
        marks |= {key: [DISMISSED if action == "dismiss" else READ, today()] for key in keys}
    if marks != saved:
        marking.save_marks(session.id, marks)
    dismissed = {key for key, (state, _) in marks.items() if state == DISMISSED}
    shown = [key for key in keys if everything or ids or key not in dismissed]
    if action != "list":
        done = "Dismissed" if action == "dismiss" else "Restored"
        session.report(f"{done} {counted(len(keys), 'notice')}.", ids=list(map(_id_of, keys)))
    elif session.as_json:
        print_json([_record(key, *groups[key], key in dismissed) for key in shown])
    else:
        for number, key in enumerate(shown):
            if number:
                say()
            _print_notice(key, *groups[key], key in dismissed)
        if not shown:
            say("No notices.")


def _id_of(key: str) -> str:
    return key[-_ID_DIGITS:]


def _record(key: str, notice: NoticeView, count: int, dismissed: bool) -> dict[str, object]:
    return {
        "id": _id_of(key),
        "time": notice.create_time,
        "project": notice.project_name,
        "title": without_html(notice.title),
        "text": with_links(notice.description),
        "link": notice.link if is_web_url(notice.link) else None,
        "needs_action": needs_action(notice),
        "count": count,
        "dismissed": dismissed,
    }


def _print_notice(key: str, notice: NoticeView, count: int, dismissed: bool) -> None:
    facts = (
        _id_of(key),
        "Needs you" if needs_action(notice) else "News",
        local_time(notice.create_time),
        notice.project_name,
        f"{count:,} times" if count > 1 else "",
        "dismissed" if dismissed else "",
    )
    say("  ".join(filter(None, facts)), bold=True)
    link = notice.link if is_web_url(notice.link) else ""
    for line in (without_html(notice.title), *with_links(notice.description).splitlines(), link):
        if line.strip():
            paragraph(line, "  ")
