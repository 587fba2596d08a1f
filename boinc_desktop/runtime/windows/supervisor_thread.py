"""A supervisor's thread: starts one app, and serves the core until the app is gone.

The named shared memory that apps use on Windows.
"""

import asyncio
import contextlib
import ctypes
import errno
import logging
import math
import threading
import time
from collections import deque
from collections.abc import Iterable

from ...host.windows import api
from .. import runner_protocol
from ..shmem import SEGMENT_BYTES, Channels, segment_name
from ..slots import STDERR_FILE
from ..supervisor import ProcessUsage, Supervisor
from . import files, security
from .calls import Dword, Pointer, attempt, closing, failure, make, raw
from .job_object import KILLED
from .sandbox import Sandbox, Site
from .spawn import exit_code

_READ_AND_WRITE, _MAY_WRITE = 4, 2
_EXISTED = 183


class NamedSegment:
    def __init__(self, key: int, users: Iterable[str]) -> None:
        name = f"shm_{segment_name(key)}"
        with security.attributes(security.only_for(*users) + security.OPEN_TO_LOW) as attributes:
            wish = (api.INVALID_HANDLE, attributes, _READ_AND_WRITE, 0, SEGMENT_BYTES, name)
            self._handle = make("kernel32.CreateFileMappingW", *wish)
            existed = api.last_error() == _EXISTED
        try:
            if existed:  # then its maker chose who else may use it
                raise failure(_EXISTED, name)
            self._address = make("kernel32.MapViewOfFile", self._handle, _MAY_WRITE, 0, 0, 0)
        except OSError:
            api.close(self._handle)
            raise

    def read(self, offset: int, size: int) -> bytes:
        return ctypes.string_at(self._address + offset, size)

    def write(self, offset: int, data: bytes) -> None:
        ctypes.memmove(self._address + offset, data, len(data))

    def close(self) -> None:
        attempt("kernel32.UnmapViewOfFile", self._address)
        api.close(self._handle)


_FOREVER = _WAIT_FAILED = 0xFFFFFFFF
_KILL_SIGNAL = 9

log = logging.getLogger(__name__)


class SupervisorThread:
    """To the core it is a `runner.Connection`."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._loop = asyncio.get_running_loop()
        self._orders: deque[runner_protocol.Message] = deque()
        self._news: asyncio.Queue[runner_protocol.Message | None] = asyncio.Queue()
        self._hung_up = False
        self._ringing = threading.Lock()
        self._bell: int | None = make("kernel32.CreateEventW", None, False, False, None)
        self.thread = threading.Thread(target=self._live, name="supervisor", daemon=True)
        self.thread.start()

    def send(self, message: runner_protocol.Message) -> None:
        if not self._hung_up:
            self._orders.append(message)
            self._ring()

    async def receive(self) -> runner_protocol.Message | None:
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

    def _tell(self, *news: runner_protocol.Message | None) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            for item in news:
                self._loop.call_soon_threadsafe(self._news.put_nowait, item)

    def _wait(self, seconds: float, *processes: int) -> bool:
        """For an order at the latest. Whether the process has ended."""
        handles = (Pointer * (len(processes) + 1))(*processes, self._bell)
        wait = _FOREVER if math.isinf(seconds) else math.ceil(max(0, seconds) * 1000)
        first = raw("kernel32.WaitForMultipleObjects", Dword, len(handles), handles, False, wait)
        if first == _WAIT_FAILED:
            raise failure()
        return bool(first < len(processes))

    def _live(self) -> None:
        try:
            while not self._orders and not self._hung_up:
                self._wait(math.inf)
            if self._orders:
                job = self._orders.popleft()
                assert isinstance(job, runner_protocol.StartApp)
                with contextlib.ExitStack() as clean_up:
                    last_words = self._run(job, clean_up)
                self._tell(*last_words)
        except Exception:
            log.exception("A task's supervisor failed")
        finally:
            with self._ringing:
                api.close(self._bell or 0)
                self._bell = None
            self._tell(None)

    def _run(
        self, job: runner_protocol.StartApp, clean_up: contextlib.ExitStack
    ) -> list[runner_protocol.Message]:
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
            return [runner_protocol.Refused(why, errno.EAGAIN)]
        try:
            with closing(stderr):
                process, pid = sandbox.start(family, stderr)
        except OSError as error:
            code = errno.EAGAIN if error.errno == errno.EBUSY else error.errno or 0
            return [runner_protocol.Refused(error.strerror or str(error), code)]
        clean_up.callback(api.close, process)
        self._tell(runner_protocol.Running(pid))

        clock = time.perf_counter  # `monotonic` is too coarse for the throttle
        supervisor, ended = Supervisor(job, family, Channels(segment), clock()), False
        while not ended:
            if self._hung_up:
                return []
            while self._orders:
                supervisor.obey(self._orders.popleft(), clock())
            news, wake_at = supervisor.advance(clock(), listening=self._news.empty())
            self._tell(*news)
            ended = self._wait(wake_at - clock(), process)
        return [
            *supervisor.news(ProcessUsage(family.usage().cpu_time, 0, 0)),
            _ending(exit_code(process)),
        ]


def _ending(code: int) -> runner_protocol.Ended:
    """Servers know Windows's status codes as negative numbers."""
    if code == KILLED:
        return runner_protocol.Ended(0, _KILL_SIGNAL)
    return runner_protocol.Ended(ctypes.c_int32(code).value, 0)
