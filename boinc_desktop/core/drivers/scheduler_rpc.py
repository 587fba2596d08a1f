"""Sends requests to schedulers and to the account manager (`client/scheduler_op.cpp`)."""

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
from ...protocol.wording import error_text
from ...protocol.xml_reader import MAX_DOCUMENT_BYTES
from ..context import Context, Driver
from ..net.client import fetch
from ..net.errors import NetError

MOST_SCHEDULERS = 16
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" ?>\n'


class SchedulerRpcDriver(Driver):
    """Fetches master pages, and calls a project's schedulers in turn until one answers."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.loop.route(FetchMaster, lambda effect: self.spawn(self._contact(effect)))
        self.loop.route(CallScheduler, lambda effect: self.spawn(self._contact(effect)))

    async def _contact(self, effect: FetchMaster | CallScheduler) -> None:
        outcome = (
            self._master(effect) if isinstance(effect, FetchMaster) else self._scheduler(effect)
        )
        try:
            self.loop.post(await outcome)
        except Exception as error:
            self.loop.post(SchedulerRpcFailed(effect.project, effect.attempt, str(error)))
            if not isinstance(error, NetError):
                raise

    async def _master(self, effect: FetchMaster) -> Event:
        urls = await fetch(self.context, effect.url, scheduler_urls)
        return MasterFetched(effect.project, effect.attempt, urls[:MOST_SCHEDULERS])

    async def _scheduler(self, effect: CallScheduler) -> Event:
        def read(data: bytes) -> Event:
            problems: list[codec.Problem] = []
            reply = codec.parse(SchedulerReply, data, problems)
            return SchedulerReplied(effect.project, effect.attempt, reply, codec.named(problems))

        def call(url: str) -> Awaitable[Event]:
            return fetch(
                self.context, url, read, lambda: codec.emit(effect.request), MAX_DOCUMENT_BYTES
            )

        for url in effect.urls[:-1]:
            try:
                return await call(url)
            except NetError:
                continue
        return await call(effect.urls[-1])


class ManagerDriver(Driver):
    """Calls the account manager."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.loop.route(CallManager, lambda effect: self.spawn(self._call(effect)))

    async def _call(self, effect: CallManager) -> None:
        def read(data: bytes) -> ManagerReplied:
            problems: list[codec.Problem] = []
            reply = codec.parse(ManagerReply, data, problems)
            return ManagerReplied(effect.attempt, reply, codec.named(problems))

        try:
            replied = await fetch(
                self.context, effect.url, read, lambda: _DECLARATION + codec.emit(effect.request)
            )
        except NetError as error:
            self.loop.post(ManagerFailed(effect.attempt, error.code, error_text(error)))
        except Exception as error:
            self.loop.post(ManagerFailed(effect.attempt, Error.OTHER, repr(error)))
            raise
        else:
            self.loop.post(replied)
