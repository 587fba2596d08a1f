"""Notices: one per topic, gone when its cause is."""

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
    notices = tx.state.notices
    text = event.text[:MAX_TEXT]
    held = notices.get((event.project, event.topic))
    if held is None or held.text != text:
        seqno = max((notice.seqno for notice in notices), default=0) + 1
        notices.put(Notice(event.topic, event.project, text, seqno, tx.now, event.category))
        tx.log(text, event.project, Priority.ALERT)


@handler
def on_cleared(tx: Tx, event: NoticeCleared) -> None:
    tx.state.notices.discard((event.project, event.topic))


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    """A scheduler's notices mostly explain a lack of work, so only asking again withdraws them."""
    project = event.exchange.project
    texts = [m.plain[:MAX_TEXT] for m in event.reply.messages if m.priority == "notice"]
    texts = texts[:MOST_PER_REPLY]
    if event.exchange.asked or texts:
        for old in tx.state.notices:
            if (old.project, old.category) == (project, "scheduler") and old.topic not in texts:
                tx.state.notices.discard((project, old.topic))
    for text in texts:
        tx.announce(NoticeRaised(text, text, project, "scheduler"))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    for notice in tx.state.notices:
        if notice.project == event.project:
            tx.state.notices.discard((notice.project, notice.topic))
