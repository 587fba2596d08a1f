"""Calls the account manager."""

from ...engine.messages.account_manager import CallManager, ManagerFailed, ManagerReplied
from ...protocol import codec
from ...protocol.account_manager import ManagerReply
from ...protocol.codes import Error
from ..context import Context, Driver
from ..net.client import fetch
from ..net.errors import NetError

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" ?>\n'


class ManagerDriver(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.loop.route(CallManager, lambda order: self.spawn(self._call(order)))

    async def _call(self, order: CallManager) -> None:
        def read(data: bytes) -> ManagerReplied:
            problems: list[codec.Problem] = []
            reply = codec.parse(ManagerReply, data, problems)
            return ManagerReplied(order.attempt, reply, codec.named(problems))

        try:
            replied = await fetch(
                self.context, order.url, read, lambda: _DECLARATION + codec.emit(order.request)
            )
        except NetError as error:
            self.loop.post(ManagerFailed(order.attempt, error.code, str(error)))
        except Exception as error:
            self.loop.post(ManagerFailed(order.attempt, Error.OTHER, repr(error)))
            raise
        else:
            self.loop.post(replied)
