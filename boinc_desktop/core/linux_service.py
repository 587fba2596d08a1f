"""The service launcher: the Linux service's main process, which keeps a core running.

It outlives a core that is told to quit, so that whoever may stop computing can also start it again,
with no administrator's password. `host/service.py` has its protocol. It stays in memory for as long
as the service runs, so it imports only the standard library.
"""

import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

from ..host import service
from ..host.linux.service import is_member, listen, peer_of
from ..host.paths import CORE_COMMAND
from ..host.service import START, LauncherReply, Service, Status
from ..host.spawning import last_line
from ..protocol import templates
from ..protocol.password_file import PASSWORD_FILE, PORT_FILE
from ..protocol.wording import wording_of
from ..runtime.linux import libc

assert sys.platform == "linux"

PORT = 31415  # not the stock client's, nor one above it, where people put further clients

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 600.0  # before a failed core is started again
_TIMEOUT = 2.0  # for a caller's request
_STDERR_TAIL_BYTES = 2000

Command = Callable[[], Sequence[str]]  # asked at each start, since the port may have been taken


class CoreProcess:
    """The core as our child. After a failure it is started again, after ever longer waits."""

    def __init__(self, system: Service, command: Command) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.retry_at: float | None = None
        self._root, self._command = system.data_dir, command
        self._complaint, self._failure = b"", ""
        self._began, self._wait = 0.0, _FIRST_WAIT
        self.stderr, self._stderr_write_end = os.pipe()

    def start(self) -> None:
        if self.process:
            return
        (self._root / PORT_FILE).unlink(missing_ok=True)
        self._complaint, self._failure, self.retry_at = b"", "", None
        self._began = time.monotonic()
        self.process = subprocess.Popen(
            self._command(),
            stderr=self._stderr_write_end,
            preexec_fn=lambda: libc.on_parent_death(signal.SIGTERM),
        )

    def poll(self) -> None:
        """Pass on the core's stderr, notice its end, and start it again if that is due."""
        ended = self.process is not None and self.process.poll() is not None
        if select.select([self.stderr], [], [], 0)[0]:
            output = os.read(self.stderr, 1 << 16)
            self._complaint = (self._complaint + output)[-_STDERR_TAIL_BYTES:]
            with contextlib.suppress(OSError):
                os.write(2, output)
        if self.process and ended:
            status, self.process = self.process.returncode, None
            if status:
                self._note_failure(status)
        if self.retry_at is not None and time.monotonic() >= self.retry_at:
            self.start()

    def _note_failure(self, status: int) -> None:
        last = last_line(self._complaint)
        if status < 0:
            self._failure = templates.CORE_ENDED_WITH_SIGNAL(signal=-status)
        else:
            self._failure = last or templates.CORE_ENDED_WITH_STATUS(status=status)
        now = time.monotonic()
        if now - self._began > _LONGEST_WAIT:
            self._wait = _FIRST_WAIT
        self.retry_at, self._wait = now + self._wait, min(2 * self._wait, _LONGEST_WAIT)

    def reply(self) -> LauncherReply:
        if not self.process:
            status = Status.FAILED if self._failure else Status.STOPPED
            return LauncherReply(status, self._failure, wording=wording_of(self._failure))
        try:
            port = int((self._root / PORT_FILE).read_bytes())
            password = (self._root / PASSWORD_FILE).read_bytes()
        except (OSError, ValueError):
            return LauncherReply(Status.BUSY)
        return LauncherReply(Status.RUNNING, port=port, password=password.hex())


def serve(system: Service, command: Command) -> None:
    """Run the core and answer callers. Returns after SIGTERM, once the core has ended."""
    signals, signals_write_end = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    signal.set_wakeup_fd(signals_write_end, warn_on_full_buffer=False)
    for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    core, stopping = CoreProcess(system, command), False
    with listen(system.launcher, 0o666) as launcher:
        core.start()
        while core.process or not stopping:
            wait = None if core.retry_at is None else max(0.0, core.retry_at - time.monotonic())
            ready = select.select([launcher.fileno(), signals, core.stderr], [], [], wait)[0]
            if signals in ready and set(os.read(signals, 4096)) - {signal.SIGCHLD}:
                stopping, core.retry_at = True, None
                if core.process:
                    core.process.terminate()
            core.poll()
            if launcher.fileno() in ready:
                with contextlib.suppress(OSError), launcher.accept()[0] as caller:
                    reply = _answer(caller, system, core, may_start=not stopping)
                    caller.sendall(json.dumps(reply).encode())


def _answer(
    caller: socket.socket, system: Service, core: CoreProcess, may_start: bool
) -> LauncherReply:
    """Answer one caller. One who is not admitted is not read from, and so cannot stall us."""
    caller.settimeout(_TIMEOUT)
    if (uid := peer_of(caller)) != 0 and not is_member(uid, system.group):
        return LauncherReply(Status.NOT_ADMITTED)
    if caller.recv(1) == START and may_start:
        core.start()
    return core.reply()


def _free_port() -> int:
    """Our usual port, or 0, which lets the core take any, if another program has it."""
    try:
        with socket.create_server(("127.0.0.1", PORT)):
            return PORT
    except OSError:
        return 0


def main(flags: Sequence[str]) -> None:
    """`flags` go to the core, and may name another port."""
    libc.name_process("boinc-launcher")
    system = service.SYSTEM
    place = ["--dir", str(system.data_dir)]
    serve(system, lambda: [*CORE_COMMAND, *place, "--gui_rpc_port", str(_free_port()), *flags])


if __name__ == "__main__":
    main(sys.argv[1:])
