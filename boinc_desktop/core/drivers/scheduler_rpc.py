"""Fetches master pages and calls schedulers.

Calls the account manager.
"""

from __future__ import annotations

from collections.abc import Awaitable

from ...engine.messages import Event
from ...engine.messages.account_manager import CallManager, ManagerFailed, ManagerReplied
from ...engine.messages.scheduler_rpc import (
    CallScheduler,
    FetchMaster,
    MasterFetched,
    SchedulerReplied,
    SchedulerRpcFailed,
)
from ...protocol import codec
from ...protocol.account_manager import ManagerReply
from ...protocol.codes import Error
from ...protocol.scheduler import SchedulerReply
from ...protocol.urls import scheduler_urls
from ...protocol.xml_reader import MAX_DOCUMENT_BYTES
from ..context import Context, Driver
from ..net.client import fetch
from ..net.errors import NetError

MOST_SCHEDULERS = 16


class SchedulerRpcDriver(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.loop.route(FetchMaster, lambda order: self.spawn(self._contact(order)))
        self.loop.route(CallScheduler, lambda order: self.spawn(self._contact(order)))

    async def _contact(self, order: FetchMaster | CallScheduler) -> None:
        outcome = self._master(order) if isinstance(order, FetchMaster) else self._scheduler(order)
        try:
            self.loop.post(await outcome)
        except Exception as error:
            self.loop.post(SchedulerRpcFailed(order.project, order.attempt, str(error)))
            if not isinstance(error, NetError):
                raise

    async def _master(self, order: FetchMaster) -> Event:
        urls = await fetch(self.context, order.url, scheduler_urls)
        return MasterFetched(order.project, order.attempt, urls[:MOST_SCHEDULERS])

    async def _scheduler(self, order: CallScheduler) -> Event:
        def read(data: bytes) -> Event:
            problems: list[codec.Problem] = []
            reply = codec.parse(SchedulerReply, data, problems)
            return SchedulerReplied(order.project, order.attempt, reply, codec.named(problems))

        def call(url: str) -> Awaitable[Event]:
            return fetch(
                self.context, url, read, lambda: codec.emit(order.request), MAX_DOCUMENT_BYTES
            )

        for url in order.urls[:-1]:
            try:
                return await call(url)
            except NetError:
                continue
        return await call(order.urls[-1])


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
