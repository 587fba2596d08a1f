"""The manager's only way to a core. Every blocking call happens on another thread."""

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
from ...control.extensions import vitals
from ...control.feed import Feed
from ...control.replica import Replica
from ..text.status import StatusKind, Summary, summarize
from ..text.translation import translated
from .status import ConnectionProblem, Crashes, diagnose, headline
from .task_rows import TaskRows, rows_after

T = TypeVar("T")
Connect = Callable[[], Client]

_LONG_POLL_WATCHED, _LONG_POLL_HIDDEN = 5.0, 60.0
_SILENCE = 15.0  # after which a watched core is said to hang
_RETRY, _LONGEST_RETRY = 1.0, 15.0
# The least time between two updates.
_PACE_EAGER, _PACE_WATCHED, _PACE_HIDDEN = 0.2, 1.0, 10.0
_EAGER_FOR = 3.0  # after a command
_CLOCK_EVERY = 3600.0
_CLOCK_NOISE = 2.0
_RESTART_TRIES = 3  # the core that is stopping may still hold the directory


class _Request(Struct, frozen=True):
    work: Callable[[Client], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[str], object]
    changes: bool = True


class CoreLink(QObject):
    """Follows a core, and finds it again whenever it is lost.

    `start`, if given, may launch a core. It is used when asked for and after a crash, so a core
    that the volunteer stopped stays stopped.
    """

    updated = Signal()  # `replica` is the successor of the one before
    state_changed = Signal()  # `connected`, `trouble` or `problem`
    refused = Signal(str)  # a request failed, and its sender did not ask to be told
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
        self.trouble: ConnectionProblem | None = None  # none while an attempt is under way
        self.problem = ""  # the trouble's particulars
        self._start = start or find
        self._starts_wanted = 0
        self._crashes = Crashes(data_dir if start else None)
        self._watched = True
        self._poll = 0.0  # how long the core may keep its next answer back
        self._eager_until = 0.0
        self._wake = threading.Event()
        self._closed = False
        self._following: Client | None = None
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._arrived.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._watchdog = QTimer(self, singleShot=True, interval=round(_SILENCE * 1000))
        self._watchdog.timeout.connect(self._fell_silent)

    def open(self, start: bool = True) -> None:
        self._starts_wanted = int(start)
        threading.Thread(target=self._follow, name="core feed", daemon=True).start()
        threading.Thread(target=self._serve, name="core requests", daemon=True).start()

    def close(self) -> None:
        self._closed = True
        self._watchdog.stop()
        self._wake.set()
        self._requests.put(None)
        if client := self._following:
            client.interrupt()

    def now(self) -> float:
        """The time by the computer's own clock, which its deadlines and back-offs refer to."""
        return time.time() + self.clock_offset

    def reconnect(self) -> None:
        """Try again at once, starting the core if need be."""
        self._starts_wanted = 1
        self._lose(None, "")
        self._wake.set()
        if client := self._following:
            client.interrupt()

    def restart(self) -> None:
        def stop(core: Client) -> None:
            core.quit()
            self._starts_wanted = _RESTART_TRIES

        self.send(stop)

    def set_watched(self, watched: bool) -> None:
        if watched != self._watched:
            self._watched = watched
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
        """Like `ask`, for what changes nothing."""
        request = _Request(work, done, failed, changes=False)
        threading.Thread(target=self._perform, args=(request,), daemon=True).start()

    def _run(self, action: Callable[[], object]) -> None:
        if not self._closed:
            action()

    def _receive(
        self, replica: Replica, rows: TaskRows["CoreLink"], summary: Summary, ours: bool
    ) -> None:
        self.replica, self.rows, self.summary, self.ours = replica, rows, summary, ours
        was_connected, self.connected, self.trouble, self.problem = self.connected, True, None, ""
        self.session += not was_connected
        self.last_seen = time.time()
        if self._watched:
            self._watchdog.start()
        self.updated.emit()
        if not was_connected:
            self.state_changed.emit()

    def _fell_silent(self) -> None:
        if self._poll < _SILENCE:  # not if we asked it to wait, just before we were shown
            why = self.tr("It has been silent for a while. It may just be busy.")
            self._lose(ConnectionProblem.HUNG, why)

    def _lose(self, trouble: ConnectionProblem | None, problem: str) -> None:
        self._watchdog.stop()
        if self.connected or (trouble, problem) != (self.trouble, self.problem):
            self.connected, self.trouble, self.problem = False, trouble, problem
            self.summary = Summary(
                StatusKind.ATTENTION if trouble else StatusKind.WAITING, headline(trouble)
            )
            self.state_changed.emit()

    # What follows runs on the other threads.

    def _post(self, action: Callable[..., object], *arguments: object) -> None:
        if not self._closed:
            self._arrived.emit(partial(action, *arguments))

    def _rest(self, seconds: float) -> None:
        self._wake.wait(seconds)
        self._wake.clear()

    def _follow(self) -> None:
        lasting: tuple[ConnectionProblem, str] | None = (
            None  # says more than the failures that follow it
        )
        retry = _RETRY
        while not self._closed:
            starting = self._starts_wanted > 0
            self._starts_wanted -= starting
            try:
                with (self._start if starting else self.find)() as self._following:
                    lasting, retry, self._starts_wanted = None, _RETRY, 0
                    self._crashes.note_alive()
                    self._listen(self._following)
            except ControlError as error:
                trouble = diagnose(error, self.data_dir)
                if trouble is ConnectionProblem.LOST and self._crashes.note_loss():
                    if self._crashes.too_many:
                        lasting = (ConnectionProblem.CRASHING, self._crashes.advice())
                    else:
                        self._starts_wanted = 1
                if isinstance(error, CannotStart):
                    lasting = (trouble, translated(str(error)))
                if self._starts_wanted:
                    self._post(self._lose, None, "")
                    continue
                self._post(self._lose, *(lasting or (trouble, translated(str(error)))))
                self._rest(retry if self._watched else _LONGEST_RETRY)
                retry = _RETRY if self.data_dir else min(retry * 1.2, _LONGEST_RETRY)

    def _listen(self, core: Client) -> None:
        feed, replica = Feed(core), Replica()
        rows: TaskRows[CoreLink] = {}
        clock_due = 0.0
        while not self._closed:
            if self.data_dir is None and time.monotonic() >= clock_due:
                self._compare_clocks(core)
                clock_due = time.monotonic() + _CLOCK_EVERY
            self._poll = _LONG_POLL_WATCHED if self._watched else _LONG_POLL_HIDDEN
            changes = feed.next(self._poll)
            before, replica = replica, replica.after(changes)
            retired = list(rows.values())
            rows = rows_after(self, self.clock_offset, rows, before, replica)
            summary = summarize(replica, time.time(), self.clock_offset)
            self._post(self._receive, replica, rows, summary, bool(changes.epoch))
            del changes, before
            eager = time.monotonic() < self._eager_until
            self._rest(_PACE_EAGER if eager else _PACE_WATCHED if self._watched else _PACE_HIDDEN)
            while retired:  # freeing thousands at one go would hold up the GUI thread
                retired.pop()

    def _compare_clocks(self, core: Client) -> None:
        asked = time.time()
        theirs = vitals(core).now
        # It read its clock at some time between the question and the answer.
        gap = theirs - min(max(theirs, asked), time.time())
        self.clock_offset = gap if theirs and abs(gap) > _CLOCK_NOISE else 0.0

    def _serve(self) -> None:
        while request := self._requests.get():
            self._perform(request)

    def _perform(self, request: _Request) -> None:
        try:
            with self.find() as client:
                result = request.work(client)
        except ControlError as error:
            self._post(request.failed, translated(str(error)))
        except Exception:  # our own fault, which must not stop the commands that follow
            sys.excepthook(*sys.exc_info())
            self._post(request.failed, self.tr("Something went wrong in the manager."))
        else:
            if request.done:
                self._post(request.done, result)
        if request.changes:
            self._eager_until = time.monotonic() + _EAGER_FOR
            self._wake.set()
