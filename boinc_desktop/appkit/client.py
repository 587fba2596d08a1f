"""An app's connection to its client, through shared memory and the files in its slot.

It only notes what the client asks, in `suspended` and `exit_status`. Acting on that is left to
`Task` and to the wrapper. BOINC's counterpart is `api/boinc_api.cpp`.
"""

from __future__ import annotations

import contextlib
import os
import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from ..protocol.xml_reader import escape
from . import system
from .channels import SEGMENT_BYTES, Channel, Channels
from .slot import FINISH_FILE, LOCK_FILE, TEMPORARY_EXIT_FILE, InitData, one_line, write_atomically

TICK_SECONDS = 0.1
EXIT_ABORTED = 194

# Ticks are counted, not seconds, so that time spent frozen or asleep is not taken for silence.
_TICKS_PER_STATUS = 10
_SILENT_TICKS_WITH_UNSEEN_PID = 30
_SILENT_TICKS_WITHOUT_PID = 300
_LOCK_WAIT_SECONDS = 35.0
_FINAL_MESSAGE_TICKS = 20


class ClientConnection:
    def __init__(self, slot: Path, cpu_time: Callable[[], float]) -> None:
        """`cpu_time` gives the seconds used in this run; those of earlier runs are added here."""
        self.slot = slot
        self.init_data = InitData(slot)
        self.suspended = False
        self.exit_status: int | None = None  # set once the app has to exit
        self.fraction_done = 0.0
        self.heartbeat = ""  # the last one received
        self.status_extras = ""  # further elements for each status message
        self._cpu_time = cpu_time
        self._earlier_cpu_time = self._checkpoint_cpu_time = self.init_data.number("wu_cpu_time")
        self._ticks = self._silent_ticks = 0
        self._client_pid = int(self.init_data.number("client_pid"))
        self._saw_client = False
        self._notifications: deque[str] = deque()
        self._channels = self._attach()

    def _attach(self) -> Channels | None:
        try:
            if self.init_data:
                name = self.init_data.text("comm_obj_name")
                return Channels(system.attach_segment(self.slot, SEGMENT_BYTES, name))
        except (OSError, ValueError) as error:
            log(f"Running standalone, as the client's shared memory cannot be opened: {error}")
        return None

    @property
    def standalone(self) -> bool:
        return self._channels is None

    @property
    def cpu_time(self) -> float:
        return self._earlier_cpu_time + self._cpu_time()

    def lock_slot(self) -> None:
        """Wait for an earlier run in this directory to end, or else exit temporarily."""
        give_up_at = time.monotonic() + _LOCK_WAIT_SECONDS
        while not system.try_lock(self.slot / LOCK_FILE):
            if self.standalone:
                log(f"Another run of the app is using {self.slot}")
                exit_now(1)
            if time.monotonic() > give_up_at:
                self.exit_temporarily(600, "An earlier run of this task has not ended yet.")
            time.sleep(TICK_SECONDS)

    def tick(self) -> None:
        """Read the client's messages and send ours. Call it every `TICK_SECONDS`."""
        if self._channels is None:
            return
        self._note_control(self._channels.receive(Channel.CONTROL))
        heartbeat = self._channels.receive(Channel.HEARTBEAT)
        self.heartbeat = heartbeat or self.heartbeat
        self._check_client(bool(heartbeat))
        self._channels.receive(Channel.TRICKLE_DOWN)  # the slot's files say the same
        self._send_notifications(self._channels)
        if self._ticks % _TICKS_PER_STATUS == 0 and not self.suspended:
            self.send_status()
        self._ticks += 1

    def _note_control(self, message: str) -> None:
        if "<suspend/>" in message:
            self.suspended = True
        if "<resume/>" in message:
            self.suspended = False
        if "<quit/>" in message:
            self.exit_status = 0
        if "<abort/>" in message:
            self.exit_status = EXIT_ABORTED
        if "<reread_app_info/>" in message:
            self.init_data = InitData(self.slot) or self.init_data

    def _check_client(self, got_heartbeat: bool) -> None:
        self._silent_ticks = 0 if got_heartbeat else self._silent_ticks + 1
        if self.exit_status is None and self._client_has_gone():
            log("The client has gone; leaving the task for its next start.")
            self.exit_status = 0

    def _client_has_gone(self) -> bool:
        """Whether the client that started us has ended.

        Its process id is the better sign, since a new client sends heartbeats through the same
        memory.
        """
        if self._client_pid <= 0:
            return self._silent_ticks >= _SILENT_TICKS_WITHOUT_PID
        if system.process_exists(self._client_pid):
            self._saw_client = True
            return False
        # One that we never saw may be in another PID namespace.
        return self._saw_client or self._silent_ticks >= _SILENT_TICKS_WITH_UNSEEN_PID

    def _send_notifications(self, channels: Channels) -> None:
        count = len(self._notifications)
        if count and channels.send(
            Channel.TRICKLE_UP, "".join(sorted(set(self._notifications.copy())))
        ):
            for _ in range(count):
                self._notifications.popleft()

    def send_status(self) -> bool:
        """Send CPU time and progress. False if the client has yet to read the last status."""
        start = self.init_data.number("fraction_done_start")
        span = self.init_data.number("fraction_done_end", 1.0) - start
        return self._channels is None or self._channels.send(
            Channel.STATUS,
            f"<current_cpu_time>{self.cpu_time:.6f}</current_cpu_time>\n"
            f"<checkpoint_cpu_time>{self._checkpoint_cpu_time:.6f}</checkpoint_cpu_time>\n"
            f"<fraction_done>{start + span * self.fraction_done:.6f}</fraction_done>\n"
            f"{self.status_extras}",
        )

    def note_checkpoint(self) -> None:
        # The client sees a checkpoint only as a change of this figure.
        self._checkpoint_cpu_time = max(self.cpu_time, self._checkpoint_cpu_time + 1e-5)

    def trickle_up(self, variety: str, text: str | bytes) -> None:
        data = text if isinstance(text, bytes) else text.encode()
        content = b"<variety>%s</variety>\n%s\n" % (escape(variety).encode(), data)
        write_atomically(self.slot / "trickle_up.xml", content)
        self._notifications.append("<have_new_trickle_up/>")

    def request_upload(self, name: str) -> None:
        (self.slot / f"boinc_ufr_{name}").touch()
        self._notifications.append("<have_new_upload_file/>")

    def finish(self, status: int, message: str = "") -> NoReturn:
        """End the task for good. Nothing else may be calling `tick`."""
        if status == 0:
            self.fraction_done = 1.0
        self._send_final_messages()
        if not self.standalone:
            ending = b"%d\n%s\n\n" % (status, one_line(message)) if message else b"%d\n" % status
            write_atomically(self.slot / FINISH_FILE, ending)
        with contextlib.suppress(OSError):
            (self.slot / LOCK_FILE).unlink()
        exit_now(status)

    def exit_temporarily(self, delay: float, reason: str, notice: bool = False) -> NoReturn:
        line = one_line(reason) or b"The app asked to wait."  # without it, clients do not wait
        content = b"%d\n%s\n%s" % (delay, line, b"notice\n" if notice else b"")
        write_atomically(self.slot / TEMPORARY_EXIT_FILE, content)
        exit_now(0)

    def _send_final_messages(self) -> None:
        """Send the last status and notifications, waiting a little for their channels to be free.

        The client reads them once more after we exit.
        """
        sent = False
        for _ in range(_FINAL_MESSAGE_TICKS):
            if self._channels is None:
                return
            sent = sent or self.send_status()
            self._send_notifications(self._channels)
            if sent and not self._notifications:
                return
            time.sleep(TICK_SECONDS)


def log(message: str) -> None:
    """Write to stderr.txt, the end of which the project receives."""
    with contextlib.suppress(OSError):
        os.write(2, f"{message}\n".encode(errors="replace"))


def exit_now(status: int) -> NoReturn:
    """End the process now, whatever its other threads are doing."""
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError, RuntimeError):
            stream.flush()
    os._exit(status)
