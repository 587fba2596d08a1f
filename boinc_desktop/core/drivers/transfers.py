"""Runs each download and upload on a thread, and reports how it goes (`client/file_xfer.cpp`)."""

from __future__ import annotations

import time
from collections.abc import Callable

from msgspec.structs import replace

from ...engine.messages import Event
from ...engine.messages.host import BytesMoved
from ...engine.messages.transfers import (
    DeleteSealed,
    DeleteUploaded,
    StartDownload,
    StartUpload,
    StopTransfer,
    TransferAdvanced,
    TransferDone,
    TransferFailed,
    UploadSizeFound,
)
from ...model.files import Content, FileFault
from ...protocol import templates
from ...protocol.codes import Error
from ...protocol.wording import error_text, os_error_text
from ...runtime import outputs
from ...runtime.layout import Layout
from ...runtime.slots import Slot
from ..context import Context, Driver
from ..loop import Loop
from ..net.errors import NetError
from ..net.proxy import HttpSettings
from ..net.worker import Cancellation, Cancelled, RateLimiter, in_thread

REPORT_EVERY = 1.0

StartTransfer = StartDownload | StartUpload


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
        self.loop.route(DeleteUploaded, self._delete_uploaded)

    def _start(self, effect: StartTransfer) -> None:
        if isinstance(effect, StartDownload) and self.context.state.prefs.value.dont_verify_images:
            effect = _unchecked_if_picture(effect)
        self._cancellations[effect.attempt] = cancellation = Cancellation()
        self.spawn(self._transfer(effect, cancellation))

    def _stop(self, effect: StopTransfer) -> None:
        if cancellation := self._cancellations.get(effect.attempt):
            cancellation.cancel()

    def _delete_sealed(self, effect: DeleteSealed) -> None:
        outputs.delete_sealed(self.layout, effect.key)

    def _delete_uploaded(self, effect: DeleteUploaded) -> None:
        outputs.delete_uploaded(self.layout, effect.key, Slot(self.layout, effect.slot))

    async def _transfer(self, effect: StartTransfer, cancellation: Cancellation) -> None:
        settings, progress = (
            HttpSettings.of(self.context.state),
            _ProgressReporter(self.loop, effect),
        )

        def size_found(size: int) -> None:
            self.loop.post_from_thread(UploadSizeFound(effect.key, effect.attempt, size))

        def work(cancellation: Cancellation) -> Content:
            limiter = self._up if isinstance(effect, StartUpload) else self._down
            try:
                return try_once(
                    effect,
                    self.layout,
                    settings,
                    limiter,
                    progress.advanced,
                    size_found,
                    cancellation,
                )
            finally:
                progress.report()

        try:
            self.loop.post(
                TransferDone(effect.key, effect.attempt, await in_thread(work, cancellation))
            )
        except Cancelled:
            pass
        except Exception as error:
            self.loop.post(failure(effect, error))
            if not isinstance(error, NetError | OSError):
                raise
        finally:
            del self._cancellations[effect.attempt]


def try_once(
    effect: StartTransfer,
    layout: Layout,
    settings: HttpSettings,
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
        if isinstance(effect, StartUpload):
            return Upload(effect, layout, settings, limiter, advanced, size_found).run(cancellation)
        return Download(effect, layout, settings, limiter, advanced).run(cancellation)
    except NetError as error:
        ServerCheck(effect, layout, settings).judge_if_overdue(error, cancellation)
        raise


def _rate(preference: float) -> float:
    """A preference's limit: none for 0, else at least a byte a second, so no wait overflows."""
    return preference and max(preference, 1.0)


def _unchecked_if_picture(effect: StartDownload) -> StartDownload:
    """Drop an unsigned picture's size and checksum, since some providers recompress it."""
    if effect.signing_key is None and effect.info.name.lower().endswith((".jpg", ".jpeg", ".png")):
        return replace(effect, info=replace(effect.info, nbytes=0.0, md5_cksum=""))
    return effect


def failure(effect: StartTransfer, error: Exception) -> Event:
    """The event that tells the engine of a failed try."""
    if isinstance(error, NetError):
        fault = FileFault(error.code, error_text(error))
        return TransferFailed(effect.key, effect.attempt, fault, error.permanent, error.from_server)
    cause = os_error_text(error) if isinstance(error, OSError) else repr(error)
    fault = FileFault(Error.FILE_ACCESS, templates.LOCAL_FAULT(cause=cause))
    return TransferFailed(effect.key, effect.attempt, fault, permanent=False)


class _ProgressReporter:
    """Posts a transfer's progress and traffic about once a second, from the transfer's thread."""

    def __init__(self, loop: Loop, effect: StartTransfer) -> None:
        self._loop = loop
        self._effect = effect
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
            effect, post = self._effect, self._loop.post_from_thread
            speed = self._moved / max(self._reported - self._started, 1e-3)
            post(TransferAdvanced(effect.key, effect.attempt, self._position, speed))
            up, down = (size, 0) if isinstance(effect, StartUpload) else (0, size)
            post(BytesMoved(up, down, seconds))
