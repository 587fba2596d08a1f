"""`CoreLink`: the manager's only way to a core. Every blocking call runs on another thread.

A feed thread long-polls the core for changes. From them it builds a new immutable `Replica`, the
task rows and the status summary, and posts them to the GUI thread. A second thread runs commands in
order (`send`), and each slow call gets a thread of its own (`ask`, `read`). All callbacks run on
the GUI thread.

BOINC's counterparts are `clientgui/MainDocument.cpp` and `AsyncRPC.cpp`.
"""

import queue
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...control.client import Client
from ...control.errors import CannotStart, ControlError
from ...control.extensions import live_readings
from ...control.feed import Feed
from ...control.replica import Replica
from ...control.status import StatusKind
from ...protocol.wording import error_text
from ..text.status import Summary, summarize
from ..text.translation import translated
from .status import ConnectionProblem, CrashCounter, diagnose, headline
from .task_rows import TaskRows, rows_after

T = TypeVar("T")
Connect = Callable[[], Client]

_LONG_POLL_VISIBLE, _LONG_POLL_HIDDEN = 5.0, 60.0
_HUNG_AFTER = 15.0  # seconds without an answer, while the window is visible
_RETRY, _LONGEST_RETRY = 1.0, 15.0
# The least seconds between two updates: just after a command, with the window visible, and hidden.
_INTERVAL_FAST, _INTERVAL_VISIBLE, _INTERVAL_HIDDEN = 0.2, 1.0, 10.0
_FAST_FOR = 3.0  # seconds after a command
_CLOCK_EVERY = 3600.0
_CLOCK_NOISE = 2.0
_RESTART_TRIES = 3  # the core that is stopping may still hold the directory


class _Request(Struct, frozen=True):
    work: Callable[[Client], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[str], object]
    changes: bool = True


class CoreLink(QObject):
    """Mirrors one core, and reconnects whenever the connection is lost.

    `find` connects to a running core. `start`, if given, may also launch one. It is used only on
    request and after a crash, so a core that the volunteer stopped stays stopped.
    """

    updated = Signal()  # there is a new `replica`
    state_changed = Signal()  # `connected`, `problem` or `problem_text` changed
    refused = Signal(str)  # a command from `send` failed, with this message
    _arrived = Signal(object)

    def __init__(
        self,
        find: Connect,
        start: Connect | None = None,
        name: str = "",
        data_dir: Path | None = None,
    ) -> None:
        super().__init__()
        self.name = name or self.tr("This computer")
        self.data_dir = data_dir  # known only for a core on this computer
        self.find = find
        self.can_start = start is not None
        self.ours = True  # not a stock client
        self.session = 0  # rises with every new connection
        self.clock_offset = 0.0  # how far the computer's clock is ahead of this one's
        self.last_seen = 0.0
        self.replica = Replica()
        self.rows: TaskRows[CoreLink] = {}
        self.summary = Summary(StatusKind.WAITING, self.tr("Connecting…"))
        self.connected = False
        self.problem: ConnectionProblem | None = None  # None while connected or connecting
        self.problem_text = ""  # the error message that goes with it
        self._start = start or find
        self._starts_wanted = 0
        self._crashes = CrashCounter(data_dir if start else None)
        self._visible = True
        self._long_poll = 0.0  # how long the core may keep its next answer back
        self._fast_until = 0.0
        self._wake = threading.Event()
        self._closed = False
        self._feed_client: Client | None = None
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._arrived.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._watchdog = QTimer(self, singleShot=True, interval=round(_HUNG_AFTER * 1000))
        self._watchdog.timeout.connect(self._on_watchdog)

    def open(self, start: bool = True) -> None:
        """Start the threads. With `start`, the first attempt may launch a core."""
        self._starts_wanted = int(start)
        threading.Thread(target=self._run_feed, name="core feed", daemon=True).start()
        threading.Thread(target=self._run_commands, name="core requests", daemon=True).start()

    def close(self) -> None:
        self._closed = True
        self._watchdog.stop()
        self._wake.set()
        self._requests.put(None)
        if client := self._feed_client:
            client.interrupt()

    def now(self) -> float:
        """The time by the computer's own clock, which its deadlines and back-offs refer to."""
        return time.time() + self.clock_offset

    def reconnect(self) -> None:
        """Try again at once, starting the core if need be."""
        self._starts_wanted = 1
        self._set_disconnected(None, "")
        self._wake.set()
        if client := self._feed_client:
            client.interrupt()

    def restart(self) -> None:
        def stop(core: Client) -> None:
            core.quit()
            self._starts_wanted = _RESTART_TRIES

        self.send(stop)

    def set_window_visible(self, visible: bool) -> None:
        """Say whether the window is visible. A hidden one is updated far less often."""
        if visible != self._visible:
            self._visible = visible
            self._watchdog.stop()
            self._wake.set()

    def send(self, work: Callable[[Client], T], done: Callable[[T], object] | None = None) -> None:
        """Carry out a command. Commands reach the core in the order in which they were sent."""
        self._requests.put(_Request(work, done, self.refused.emit))

    def ask(
        self,
        work: Callable[[Client], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
    ) -> None:
        """Do something slow, such as talking to a project, without holding up any command."""
        request = _Request(work, done, failed)
        threading.Thread(target=self._perform, args=(request,), daemon=True).start()

    def read(
        self,
        work: Callable[[Client], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
    ) -> None:
        """Like `ask`, for a call that changes nothing, so the feed need not hurry after it."""
        request = _Request(work, done, failed, changes=False)
        threading.Thread(target=self._perform, args=(request,), daemon=True).start()

    def _run(self, action: Callable[[], object]) -> None:
        if not self._closed:
            action()

    def _receive(
        self, replica: Replica, rows: TaskRows["CoreLink"], summary: Summary, ours: bool
    ) -> None:
        self.replica, self.rows, self.summary, self.ours = replica, rows, summary, ours
        was_connected, self.connected = self.connected, True
        self.problem, self.problem_text = None, ""
        self.session += not was_connected
        self.last_seen = time.time()
        if self._visible:
            self._watchdog.start()
        self.updated.emit()
        if not was_connected:
            self.state_changed.emit()

    def _on_watchdog(self) -> None:
        if self._long_poll < _HUNG_AFTER:  # else it is still in a long poll begun while hidden
            why = self.tr("It has been silent for a while. It may just be busy.")
            self._set_disconnected(ConnectionProblem.HUNG, why)

    def _set_disconnected(self, problem: ConnectionProblem | None, problem_text: str) -> None:
        self._watchdog.stop()
        if self.connected or (problem, problem_text) != (self.problem, self.problem_text):
            self.connected, self.problem, self.problem_text = False, problem, problem_text
            self.summary = Summary(
                StatusKind.ATTENTION if problem else StatusKind.WAITING, headline(problem)
            )
            self.state_changed.emit()

    # What follows runs on the other threads.

    def _post(self, action: Callable[..., object], *arguments: object) -> None:
        """Have the GUI thread call `action`."""
        if not self._closed:
            self._arrived.emit(partial(action, *arguments))

    def _sleep(self, seconds: float) -> None:
        self._wake.wait(seconds)
        self._wake.clear()

    def _run_feed(self) -> None:
        """The feed thread: connect, read changes until that fails, say why, and try again."""
        # A failed start or repeated crashes, which explain the failures to connect that follow.
        root_cause: tuple[ConnectionProblem, str] | None = None
        retry = _RETRY
        while not self._closed:
            starting = self._starts_wanted > 0
            self._starts_wanted -= starting
            try:
                with (self._start if starting else self.find)() as self._feed_client:
                    root_cause, retry, self._starts_wanted = None, _RETRY, 0
                    self._crashes.note_alive()
                    self._read_changes(self._feed_client)
            except ControlError as error:
                problem = diagnose(error, self.data_dir)
                if problem is ConnectionProblem.LOST and self._crashes.note_loss():
                    if self._crashes.too_many:
                        root_cause = (ConnectionProblem.CRASHING, self._crashes.advice())
                    else:
                        self._starts_wanted = 1
                if isinstance(error, CannotStart):
                    root_cause = (problem, translated(error_text(error)))
                if self._starts_wanted:
                    self._post(self._set_disconnected, None, "")
                    continue
                shown = root_cause or (problem, translated(error_text(error)))
                self._post(self._set_disconnected, *shown)
                self._sleep(retry if self._visible else _LONGEST_RETRY)
                retry = _RETRY if self.data_dir else min(retry * 1.2, _LONGEST_RETRY)

    def _read_changes(self, core: Client) -> None:
        feed, replica = Feed(core), Replica()
        rows: TaskRows[CoreLink] = {}
        clock_due = 0.0
        while not self._closed:
            if self.data_dir is None and time.monotonic() >= clock_due:
                self._compare_clocks(core)
                clock_due = time.monotonic() + _CLOCK_EVERY
            self._long_poll = _LONG_POLL_VISIBLE if self._visible else _LONG_POLL_HIDDEN
            changes = feed.next(self._long_poll)
            before, replica = replica, replica.after(changes)
            old_rows = list(rows.values())
            rows = rows_after(self, self.clock_offset, rows, before, replica)
            summary = summarize(replica, time.time(), self.clock_offset)
            self._post(self._receive, replica, rows, summary, bool(changes.epoch))
            del changes, before
            usual = _INTERVAL_VISIBLE if self._visible else _INTERVAL_HIDDEN
            self._sleep(_INTERVAL_FAST if time.monotonic() < self._fast_until else usual)
            while old_rows:  # freeing thousands at one go would hold up the GUI thread
                old_rows.pop()

    def _compare_clocks(self, core: Client) -> None:
        """Set `clock_offset` for a core on another computer."""
        asked = time.time()
        theirs = live_readings(core).now
        # The core read its clock between the request and the reply, so a time in that span agrees.
        gap = theirs - min(max(theirs, asked), time.time())
        self.clock_offset = gap if theirs and abs(gap) > _CLOCK_NOISE else 0.0

    def _run_commands(self) -> None:
        while request := self._requests.get():
            self._perform(request)

    def _perform(self, request: _Request) -> None:
        try:
            with self.find() as client:
                result = request.work(client)
        except ControlError as error:
            self._post(request.failed, translated(error_text(error)))
        except Exception:  # our own fault, which must not stop the commands that follow
            sys.excepthook(*sys.exc_info())
            self._post(request.failed, self.tr("Something went wrong in the manager."))
        else:
            if request.done:
                self._post(request.done, result)
        if request.changes:
            self._fast_until = time.monotonic() + _FAST_FOR
            self._wake.set()
