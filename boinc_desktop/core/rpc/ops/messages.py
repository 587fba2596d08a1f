"""Operations on the event log and the notices."""

from msgspec import Struct

from ....engine import views
from ....engine.subjects.log import last_seqno
from ....protocol.codec import build, record
from ....protocol.gui import NoticeView
from ..call import Call, listing, operation


@record("since")
class _Since(Struct, frozen=True):
    seqno: int = 0


@operation(public=True)
async def get_messages(call: Call) -> str:
    since = build(_Since, call.request).seqno
    return listing("msgs", (line for line in call.context.state.log if line.seqno > since))


@operation(public=True)
async def get_message_count(call: Call) -> str:
    return f"<seqno>{last_seqno(call.context.state)}</seqno>\n"


@operation()
async def get_notices(call: Call) -> str:
    return _notices(call, private=True)


@operation(public=True)
async def get_notices_public(call: Call) -> str:
    return _notices(call, private=False)


def _notices(call: Call, private: bool) -> str:
    state = call.context.state
    notices = [views.notice_view(state, notice) for notice in state.notices]
    notices = sorted((n for n in notices if private or not n.is_private), key=lambda n: n.seqno)
    known: set[NoticeView] = call.memory.get("notices", set())
    call.memory["notices"] = set(notices)
    if not known.issubset(notices):
        return listing("notices", [NoticeView(seqno=-1), *notices])  # "forget all that you hold"
    since = build(_Since, call.request).seqno
    return listing("notices", (notice for notice in notices if notice.seqno > since))
