"""Notices: one per topic, gone when its cause is."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...model.keys import ProjectId
from ...model.notices import Notice
from ...protocol.codes import Priority
from ..messages.contact import ReplyAccepted
from ..messages.life import NoticeCleared, NoticeRaised
from ..messages.projects import ProjectRemoved
from ..transaction import Tx, handler

MOST_PER_REPLY = 10
MAX_TEXT = 2000


@handler
def on_raised(tx: Tx, event: NoticeRaised) -> None:
    text = event.text[:MAX_TEXT]
    held = tx.state.notices.get((event.project, event.topic))
    gone = event.project and event.project not in tx.state.projects
    if not gone and (held is None or held.text != text):
        notice = Notice(event.topic, event.project, text, 0, tx.now, event.category)
        _add(tx, replace(notice, offers=event.offers, preference=event.preference))
        tx.log(text, event.project, Priority.ALERT)


def _add(tx: Tx, notice: Notice) -> None:
    seqno = max((each.seqno for each in tx.state.notices), default=0) + 1
    tx.state.notices.put(replace(notice, seqno=seqno))


def replace_all(tx: Tx, project: ProjectId, prefix: str, fresh: Sequence[Notice]) -> None:
    """Make `fresh` the project's only notices whose topics start with `prefix`."""
    wanted = {notice.topic: notice for notice in fresh}
    for held in tx.state.notices:
        if held.project == project and held.topic.startswith(prefix):
            if wanted.get(held.topic) == replace(held, seqno=0):
                del wanted[held.topic]
            else:
                tx.state.notices.discard((project, held.topic))
    for notice in wanted.values():
        _add(tx, notice)


@handler
def on_cleared(tx: Tx, event: NoticeCleared) -> None:
    tx.state.notices.discard((event.project, event.topic))


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    """A scheduler's notices mostly explain a lack of work, so only asking again withdraws them."""
    project = event.exchange.project
    texts = [m.plain[:MAX_TEXT] for m in event.reply.messages if m.priority == "notice"]
    # Under its bare text, a message could take the place of our own notice on that topic.
    topics = {f"scheduler: {text}": text for text in texts[:MOST_PER_REPLY]}
    if event.exchange.asked or topics:
        for old in tx.state.notices:
            if (old.project, old.category) == (project, "scheduler") and old.topic not in topics:
                tx.state.notices.discard((project, old.topic))
    for topic, text in topics.items():
        tx.announce(NoticeRaised(topic, text, project, "scheduler"))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    for notice in tx.state.notices:
        if notice.project == event.project:
            tx.state.notices.discard((notice.project, notice.topic))
