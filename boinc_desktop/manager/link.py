"""The manager's only way to a core. Every blocking call happens on another thread."""

import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ..control.client import Client
from ..control.errors import CannotStart, ControlError
from ..control.feed import Feed
from ..control.replica import Replica
from .summary import Mood, Summary, summarize

T = TypeVar("T")
Connect = Callable[[], Client]

_LONG_POLL = 10.0
_RETRY = 1.0
_PACE_WATCHED, _PACE_HIDDEN = 0.2, 5.0  # the least time between two updates


@dataclass(frozen=True)
class _Request:
    work: Callable[[Client], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[str], object]
    changes: bool = True


class CoreLink(QObject):
    """Follows a core, and finds it again whenever it is lost.

    `start`, if given, may launch a core. It is used for the first attempt and by `reconnect`, never
    unasked, so that a core that the volunteer stopped stays stopped.
    """

    updated = Signal()  # `replica` is the successor of the one before
    state_changed = Signal()  # `connected` or `problem`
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
        self.ours = True  # not a stock client
        self.session = 0  # rises with every new connection
        self.clock_offset = 0.0  # how far the computer's clock is ahead of this one's
        self.replica = Replica()
        self.summary = Summary(Mood.WAITING, self.tr("Starting…"))
        self.connected = False
        self.problem = ""  # why it is not connected; empty while an attempt is under way
        self.can_start = start is not None
        self._find, self._start = find, start or find
        self._next_attempt = self._start
        self._pace = _PACE_WATCHED
        self._wake = threading.Event()
        self._closed = False
        self._following: Client | None = None
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._arrived.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def open(self) -> None:
        threading.Thread(target=self._follow, name="core feed", daemon=True).start()
        threading.Thread(target=self._serve, name="core requests", daemon=True).start()

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self._requests.put(None)
        if client := self._following:
            client.interrupt()

    def now(self) -> float:
        """The time by the computer's own clock, which its deadlines and back-offs refer to."""
        return time.time() + self.clock_offset

    def reconnect(self) -> None:
        self._next_attempt = self._start
        self._lose("")
        self._wake.set()

    def set_watched(self, watched: bool) -> None:
        self._pace = _PACE_WATCHED if watched else _PACE_HIDDEN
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

    def _receive(self, replica: Replica, now: float, ours: bool) -> None:
        self.ours = ours
        self.session += not self.connected
        self.replica, self.summary = replica, summarize(replica, now)
        was_connected, self.connected, self.problem = self.connected, True, ""
        self.updated.emit()
        if not was_connected:
            self.state_changed.emit()

    def _lose(self, problem: str) -> None:
        if self.connected or problem != self.problem:
            self.connected, self.problem = False, problem
            self.summary = Summary(Mood.ATTENTION, self.tr("Not connected"))
            self.state_changed.emit()

    # What follows runs on the other threads.

    def _post(self, action: Callable[..., object], *arguments: object) -> None:
        if not self._closed:
            self._arrived.emit(partial(action, *arguments))

    def _rest(self, seconds: float) -> None:
        self._wake.wait(seconds)
        self._wake.clear()

    def _follow(self) -> None:
        replica = Replica()
        start_failure = ""  # says more than the failures to connect that follow it
        while not self._closed:
            connect, self._next_attempt = self._next_attempt, self._find
            try:
                with connect() as self._following:
                    start_failure = ""
                    feed = Feed(self._following)
                    while not self._closed:
                        changes = feed.next(_LONG_POLL)
                        replica = replica.after(changes)
                        self._post(self._receive, replica, time.time(), bool(changes.epoch))
                        self._rest(self._pace)
            except ControlError as error:
                start_failure = str(error) if isinstance(error, CannotStart) else start_failure
                self._post(self._lose, start_failure or str(error))
                self._rest(_RETRY)

    def _serve(self) -> None:
        while request := self._requests.get():
            self._perform(request)

    def _perform(self, request: _Request) -> None:
        try:
            with self._find() as client:
                result = request.work(client)
        except ControlError as error:
            self._post(request.failed, str(error))
        else:
            if request.done:
                self._post(request.done, result)
        if request.changes:
            self._wake.set()
