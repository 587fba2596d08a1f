"""A keeper's thread: starts one app, and serves the core until the app is gone."""

import asyncio
import contextlib
import ctypes
import errno
import logging
import math
import threading
import time
from collections import deque

from ...host.windows import api
from .. import wire
from ..channels import Channels
from ..keeper import Keeper, Usage
from ..slots import STDERR_FILE
from . import files
from .calls import Dword, Pointer, attempt, closing, make, raw
from .family import KILLED
from .sandbox import Sandbox, Site
from .segments import NamedSegment
from .spawn import exit_code

_FOREVER = 0xFFFFFFFF
_KILL_SIGNAL = 9

log = logging.getLogger(__name__)


class KeeperThread:
    """To the core it is a `runner.Connection`."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._loop = asyncio.get_running_loop()
        self._orders: deque[wire.Message] = deque()
        self._news: asyncio.Queue[wire.Message | None] = asyncio.Queue()
        self._hung_up = False
        self._ringing = threading.Lock()
        self._bell: int | None = make("kernel32.CreateEventW", None, False, False, None)
        self.thread = threading.Thread(target=self._live, name="keeper", daemon=True)
        self.thread.start()

    def send(self, message: wire.Message) -> None:
        if not self._hung_up:
            self._orders.append(message)
            self._ring()

    async def receive(self) -> wire.Message | None:
        if (news := await self._news.get()) is None:
            self._news.put_nowait(None)
        return news

    def hang_up(self) -> None:
        self._hung_up = True
        self._ring()

    def close(self) -> None:
        self.hang_up()

    def _ring(self) -> None:
        with self._ringing:
            if self._bell:
                attempt("kernel32.SetEvent", self._bell)

    def _tell(self, *news: wire.Message | None) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            for item in news:
                self._loop.call_soon_threadsafe(self._news.put_nowait, item)

    def _wait(self, seconds: float, *processes: int) -> bool:
        """For an order at the latest. Whether the process has ended."""
        handles = (Pointer * (len(processes) + 1))(*processes, self._bell)
        wait = _FOREVER if math.isinf(seconds) else math.ceil(max(0, seconds) * 1000)
        first = raw("kernel32.WaitForMultipleObjects", Dword, len(handles), handles, False, wait)
        return bool(first < len(processes))

    def _live(self) -> None:
        try:
            while not self._orders and not self._hung_up:
                self._wait(math.inf)
            if self._orders:
                job = self._orders.popleft()
                assert isinstance(job, wire.Job)
                with contextlib.ExitStack() as clean_up:
                    last_words = self._run(job, clean_up)
                self._tell(*last_words)
        except Exception:
            log.exception("A task's keeper failed")
        finally:
            with self._ringing:
                api.close(self._bell or 0)
                self._bell = None
            self._tell(None)

    def _run(self, job: wire.Job, clean_up: contextlib.ExitStack) -> list[wire.Message]:
        try:
            sandbox = Sandbox(job, self._site)
            sandbox.open_directories()
            segment = NamedSegment(job.sysv_key, sandbox.users)
            clean_up.callback(segment.close)
            family = clean_up.enter_context(contextlib.closing(sandbox.new_family()))
            with closing(files.open_directory(self._site.layout.slot(job.slot))) as slot:
                stderr = files.open_as(0, STDERR_FILE, slot, files.APPEND)
        except OSError as error:
            why = f"its sandbox could not be set up: {error.strerror}"
            return [wire.Refused(why, errno.EAGAIN)]
        try:
            with closing(stderr):
                process, pid = sandbox.start(family, stderr)
        except OSError as error:
            code = errno.EAGAIN if error.errno == errno.EBUSY else error.errno or 0
            return [wire.Refused(error.strerror or str(error), code)]
        clean_up.callback(api.close, process)
        self._tell(wire.Running(pid))

        clock = time.perf_counter  # `monotonic` is too coarse for the throttle
        keeper, ended = Keeper(job, family, Channels(segment), clock()), False
        while not ended:
            if self._hung_up:
                return []
            while self._orders:
                keeper.obey(self._orders.popleft(), clock())
            news, wake_at = keeper.advance(clock(), listening=self._news.empty())
            self._tell(*news)
            ended = self._wait(wake_at - clock(), process)
        return [*keeper.news(Usage(family.usage().cpu_time, 0, 0)), _ending(exit_code(process))]


def _ending(code: int) -> wire.Ended:
    """Servers know Windows's status codes as negative numbers."""
    if code == KILLED:
        return wire.Ended(0, _KILL_SIGNAL)
    return wire.Ended(ctypes.c_int32(code).value, 0)
