"""A project's share of this computer, chosen here rather than at its web site."""

from msgspec import Struct

from ....engine.messages.projects import SetShare
from ....protocol.codec import build, record
from ..call import Call, operation


@record("bd_set_share")
class _Request(Struct, frozen=True):
    share: float | None = None


@operation()
async def bd_set_share(call: Call) -> str:
    return await call.ask(SetShare(call.project(), build(_Request, call.request).share))
