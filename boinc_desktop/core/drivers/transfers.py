"""Runs downloads and uploads, and reports how they go."""

from __future__ import annotations

import time
from collections.abc import Callable

from msgspec.structs import replace

from ...engine.messages import Event
from ...engine.messages.host import BytesMoved
from ...engine.messages.transfers import (
    DeleteSealed,
    StartDownload,
    StartUpload,
    StopTransfer,
    TransferAdvanced,
    TransferDone,
    TransferFailed,
    UploadSizeFound,
)
from ...model.files import Content, FileFault
from ...protocol.codes import Error
from ...runtime import outputs
from ...runtime.layout import Layout
from ..context import Context, Driver
from ..loop import Loop
from ..net.errors import NetError
from ..net.proxy import ProxySettings
from ..net.worker import Cancellation, Cancelled, RateLimiter, in_thread

REPORT_EVERY = 1.0

Order = StartDownload | StartUpload


class TransferDriver(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        prefs = context.state.prefs
        self._down = RateLimiter(lambda: _rate(prefs.value.max_bytes_sec_down))
        self._up = RateLimiter(lambda: _rate(prefs.value.max_bytes_sec_up))
        self._cancellations: dict[int, Cancellation] = {}
        self.loop.route(StartDownload, self._start)
        self.loop.route(StartUpload, self._start)
        self.loop.route(StopTransfer, self._stop)
        self.loop.route(DeleteSealed, self._delete_sealed)

    def _start(self, order: Order) -> None:
        if isinstance(order, StartDownload) and self.context.state.prefs.value.dont_verify_images:
            order = _unchecked_if_picture(order)
        self._cancellations[order.attempt] = cancellation = Cancellation()
        self.spawn(self._transfer(order, cancellation))

    def _stop(self, order: StopTransfer) -> None:
        if cancellation := self._cancellations.get(order.attempt):
            cancellation.cancel()

    def _delete_sealed(self, order: DeleteSealed) -> None:
        outputs.delete_sealed(self.layout, order.key)

    async def _transfer(self, order: Order, cancellation: Cancellation) -> None:
        settings, gauge = ProxySettings.of(self.context.state), _Gauge(self.loop, order)

        def size_found(size: int) -> None:
            self.loop.post_from_thread(UploadSizeFound(order.key, order.attempt, size))

        def work(cancellation: Cancellation) -> Content:
            limiter = self._up if isinstance(order, StartUpload) else self._down
            try:
                return try_once(
                    order, self.layout, settings, limiter, gauge.advanced, size_found, cancellation
                )
            finally:
                gauge.report()

        try:
            self.loop.post(
                TransferDone(order.key, order.attempt, await in_thread(work, cancellation))
            )
        except Cancelled:
            pass
        except Exception as error:
            self.loop.post(failure(order, error))
            if not isinstance(error, NetError | OSError):
                raise
        finally:
            del self._cancellations[order.attempt]


def try_once(
    order: Order,
    layout: Layout,
    settings: ProxySettings,
    limiter: RateLimiter,
    advanced: Callable[[int, int], None],
    size_found: Callable[[int], None],
    cancellation: Cancellation,
) -> Content:
    """One try of a transfer, on the calling thread."""
    from ..net.download import Download  # these bring in requests
    from ..net.server_check import ServerCheck
    from ..net.upload import Upload

    try:
        if isinstance(order, StartUpload):
            return Upload(order, layout, settings, limiter, advanced, size_found).run(cancellation)
        return Download(order, layout, settings, limiter, advanced).run(cancellation)
    except NetError as error:
        ServerCheck(order, layout, settings).judge_if_overdue(error, cancellation)
        raise


def _rate(preference: float) -> float:
    """Below a byte a second, one byte's wait could outlast the preference, or overflow."""
    return preference and max(preference, 1.0)


def _unchecked_if_picture(order: StartDownload) -> StartDownload:
    """Some providers recompress pictures on the way. A signed file is always checked."""
    if order.signing_key is None and order.info.name.lower().endswith((".jpg", ".jpeg", ".png")):
        return replace(order, info=replace(order.info, nbytes=0.0, md5_cksum=""))
    return order


def failure(order: Order, error: Exception) -> Event:
    if isinstance(error, NetError):
        fault = FileFault(error.code, str(error))
        return TransferFailed(order.key, order.attempt, fault, error.permanent, error.from_server)
    cause = error.strerror if isinstance(error, OSError) else repr(error)
    fault = FileFault(Error.FILE_ACCESS, f"on this computer: {cause}")
    return TransferFailed(order.key, order.attempt, fault, permanent=False)


class _Gauge:
    """Used by the transfer's thread."""

    def __init__(self, loop: Loop, order: Order) -> None:
        self._loop = loop
        self._order = order
        self._started = self._reported = time.monotonic()
        self._position = self._moved = self._unreported = 0

    def advanced(self, position: int, size: int) -> None:
        self._position = position
        self._moved += size
        self._unreported += size
        if time.monotonic() - self._reported >= REPORT_EVERY:
            self.report()

    def report(self) -> None:
        seconds = time.monotonic() - self._reported
        size, self._unreported, self._reported = self._unreported, 0, time.monotonic()
        if size:
            order, post = self._order, self._loop.post_from_thread
            speed = self._moved / max(self._reported - self._started, 1e-3)
            post(TransferAdvanced(order.key, order.attempt, self._position, speed))
            up, down = (size, 0) if isinstance(order, StartUpload) else (0, size)
            post(BytesMoved(up, down, seconds))
