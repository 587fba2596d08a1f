"""The API that a science app calls. A background thread listens to the client."""

from __future__ import annotations

import contextlib
import os
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn

from ..protocol.xml_reader import decode_text, read
from . import system
from .client import TICK_SECONDS, ClientConnection, exit_now, log
from .slot import InitData, resolve, write_atomically
from .snapshots import FOLDER, Snapshots

_CHECKPOINT_FILE = "appkit_checkpoint"
_KEEP_FILE = f"{FOLDER}/keep"  # exists from the first checkpoint on
_DEFAULT_CHECKPOINT_SECONDS = 300.0
_MOST_COPIED_BYTES = 1 << 20  # few, since nothing gives them up when the slot fills


def run(main: Callable[[Task], object]) -> NoReturn:
    """Call `main` as a BOINC task, then end the process. An exception fails the task."""
    client = ClientConnection(Path.cwd(), _cpu_time)
    client.lock_slot()
    task = Task(client)
    status, message = 0, ""
    try:
        task._undo_earlier_run()
        main(task)
    except SystemExit as request:
        if isinstance(request.code, int):
            status = request.code if 0 <= request.code < 256 else 1  # 256 would read as success
        elif request.code is not None:
            status, message = 1, str(request.code)
            log(message)
    except Exception as error:
        traceback.print_exc()
        status, message = 1, f"{type(error).__name__}: {error}"
    task._stop_listening()
    client.finish(status, message)


def _cpu_time() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


class Task:
    """The running task, which `run` hands to the app."""

    def __init__(self, client: ClientConnection) -> None:
        self._client = client
        self._checkpointed_at = time.monotonic()
        self._snapshots = Snapshots(client.slot, client.init_data, self._obey, _MOST_COPIED_BYTES)
        # The main thread is interrupted at any point to be suspended, so these take no locks.
        self._sections: list[None] = []  # an entry for each open critical section
        self._interrupted = False
        self._ending = False
        self._interrupt_main_thread = system.main_thread_interrupter(self._on_interrupt)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def standalone(self) -> bool:
        """Whether the app was started by hand, with no client."""
        return self._client.standalone

    @property
    def init_data(self) -> InitData:
        return self._client.init_data

    def resolve(self, name: str) -> Path:
        """The file to open for the input or output that the job calls `name`."""
        return resolve(self._client.slot, name)

    def progress(self, fraction_done: float) -> None:
        """Say how much is done, from 0 to 1. The calling thread waits here while suspended."""
        self._client.fraction_done = min(1.0, max(0.0, fraction_done))
        self._obey()

    @contextlib.contextmanager
    def critical(self) -> Iterator[None]:
        """Put off suspend, quit and abort until the block ends."""
        self._sections.append(None)
        if len(self._sections) == 1 and self._client.exit_status is not None:
            exit_now(self._client.exit_status)  # the listener may have found no section open
        try:
            yield
        finally:
            self._sections.pop()
        self._obey()

    @property
    def checkpoint_due(self) -> bool:
        period = self.init_data.number("checkpoint_period") or _DEFAULT_CHECKPOINT_SECONDS
        return time.monotonic() - self._checkpointed_at >= period

    @contextlib.contextmanager
    def checkpointing(self) -> Iterator[None]:
        """A critical section in which the app saves its state to files of its own."""
        with self.critical():
            yield
            if self._restarts_clean:
                write_atomically(self._client.slot / _KEEP_FILE, b"")
            self._client.note_checkpoint()
            self._checkpointed_at = time.monotonic()

    def save_checkpoint(self, state: bytes) -> None:
        with self.checkpointing():
            write_atomically(self._client.slot / _CHECKPOINT_FILE, state)

    def load_checkpoint(self) -> bytes | None:
        """What `save_checkpoint` was last given, in this run or an earlier one."""
        try:
            return (self._client.slot / _CHECKPOINT_FILE).read_bytes()
        except FileNotFoundError:
            return None

    def exit_temporarily(self, delay: float, reason: str, notice: bool = False) -> NoReturn:
        """Exit, to be started again in `delay` seconds. With `notice` the volunteer is told."""
        if self._restarts_clean:
            self._snapshots.begin_step()
        self._stop_listening()
        self._client.exit_temporarily(delay, reason, notice)

    def trickle_up(self, variety: str, text: str | bytes) -> None:
        """Send the project a message. It replaces one that the client has not collected yet."""
        self._client.trickle_up(variety, text)

    def trickles_down(self) -> list[str]:
        """Take the messages that the project has sent, oldest first."""
        messages = []
        for path in sorted(self._client.slot.glob("trickle_down_*")):
            messages.append(decode_text(path.read_bytes()))
            path.unlink()
        return messages

    def upload(self, name: str) -> None:
        """Have a finished output sent now, while the task goes on."""
        if self._restarts_clean:
            self._snapshots.exclude(name)  # the client may be reading it
        self._client.request_upload(name)

    def upload_status(self, name: str) -> int | None:
        """None until that upload has ended; then negative if it failed."""
        try:
            return int(
                read((self._client.slot / f"boinc_ufs_{name}").read_bytes()).text_of("status")
            )
        except (FileNotFoundError, ValueError):
            return None

    @property
    def _restarts_clean(self) -> bool:
        """Whether a restart undoes the app's changes to its files, for want of a checkpoint."""
        return not self.standalone and not (self._client.slot / _KEEP_FILE).exists()

    def _undo_earlier_run(self) -> None:
        """Put the files back as they were at the last temporary exit, or else at the start."""
        if self._restarts_clean and not self._snapshots.undo_step() and self._snapshots.begin_job():
            log("Starting again from the job's inputs, as there is no checkpoint.")

    def _listen(self) -> None:
        while not self._ending:
            self._client.tick()
            self._exit_if_told()
            if self._client.suspended and not self._interrupted and not self._sections:
                self._interrupt_main_thread()
            time.sleep(TICK_SECONDS)

    def _stop_listening(self) -> None:
        self._ending = True
        self._listener.join()

    def _exit_if_told(self) -> None:
        if self._client.exit_status is not None and not self._sections and not self._ending:
            exit_now(self._client.exit_status)

    def _obey(self) -> None:
        """Exit or wait here if the client has asked for that, unless a critical section is open."""
        self._exit_if_told()
        while self._client.suspended and not self._sections and not self._ending:
            time.sleep(TICK_SECONDS)

    def _on_interrupt(self) -> None:
        """Runs as a signal handler, to suspend a main thread that never calls us."""
        if not self._interrupted:
            self._interrupted = True
            self._obey()
            self._interrupted = False
