"""`CoreLink`: the manager's only way to a core. Every blocking call runs on another thread.

A feed thread long-polls the core for changes. From them it builds a new immutable `Replica`, the
task rows, the status summary and the overview, and posts them to the GUI thread. A second thread
runs commands in order (`send`), and each slow call gets a thread of its own (`ask`, `read`). All
callbacks run on the GUI thread.

BOINC's counterparts are `clientgui/MainDocument.cpp` and `AsyncRPC.cpp`.
"""

import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...control.client import Client
from ...control.errors import CannotStart, ControlError
from ...control.extensions import live_readings
from ...control.feed import Feed
from ...control.observations import Observations, Store
from ...control.overview import Description, Overview, Trouble, TroubleKind, clock_offset
from ...control.replica import Replica
from ...control.status import StatusKind
from ...control.turns import turn, wait_for_turn
from ...protocol.wording import error_text
from ..text.status import Summary, summarize
from ..text.translation import translated
from .background import outcome, start_soon
from .overview_reader import OverviewReader
from .status import ConnectionProblem, CrashCounter, diagnose, headline
from .task_rows import TaskRows, rows_after

T = TypeVar("T")
Connect = Callable[[], Client]

_LONG_POLL_VISIBLE, _LONG_POLL_HIDDEN = 5.0, 60.0
_HUNG_AFTER = 15.0  # seconds without an answer, while the window is visible
_RETRY, _LONGEST_RETRY = 1.0, 15.0
# The least seconds between two updates: just after a command, with the window visible, and hidden.
_INTERVAL_FAST, _INTERVAL_VISIBLE, _INTERVAL_HIDDEN = 0.2, 1.0, 10.0
_PACE_FAST, _PACE_HIDDEN = 1 / 8, 4  # the same, as multiples of a pace that the fleet has set
_FAST_FOR = 3.0  # seconds after a command
_CLOCK_EVERY = 3600.0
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
    troubles_changed = Signal()  # the kinds of trouble in `overview`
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
        self.observations = Observations(Store(), self.name)  # `saved.py` gives it lasting ones
        self.overview = Overview()
        self.pace = 0.0  # the seconds between updates, if it is one of many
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
        self._in_overview = False
        self._long_poll = 0.0  # how long the core may keep its next answer back
        self._fast_until = 0.0
        self._wake = threading.Event()
        self._closed = False
        self._feed_client: Client | None = None
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._takes_requests = False
        self._arrived.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._watchdog = QTimer(self, singleShot=True, interval=round(_HUNG_AFTER * 1000))
        self._watchdog.timeout.connect(self._on_watchdog)

    @property
    def key(self) -> str:
        """What stands for the computer in the manager's settings."""
        return str(self.data_dir or self.name)

    @property
    def hurrying(self) -> bool:
        """Whether a command has just been carried out, whose effect should show soon."""
        return time.monotonic() < self._fast_until

    def open(self, start: bool = True) -> None:
        """Start following the core. With `start`, the first attempt may launch a core."""
        self._starts_wanted = int(start)
        threading.Thread(target=self._run_feed, name="core feed", daemon=True).start()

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

    def set_pace(self, pace: float, in_overview: bool) -> None:
        """Update only every `pace` seconds, or as often as usual if that is 0."""
        sooner = pace < 0.75 * self.pace or in_overview > self._in_overview
        if pace != self.pace:
            self._watchdog.setInterval(round((_HUNG_AFTER + pace) * 1000))
        self.pace, self._in_overview = pace, in_overview
        if sooner and self.connected:
            self._wake.set()

    def send(self, work: Callable[[Client], T], done: Callable[[T], object] | None = None) -> None:
        """Carry out a command. Commands reach the core in the order in which they were sent."""
        self._requests.put(_Request(work, done, self.refused.emit))
        if not self._takes_requests:
            self._takes_requests = True
            start_soon(self._run_commands, "core requests")

    def ask(
        self,
        work: Callable[[Client], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
    ) -> None:
        """Do something slow, such as talking to a project, without holding up any command."""
        start_soon(partial(self._perform, _Request(work, done, failed)))

    def read(
        self,
        work: Callable[[Client], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
    ) -> None:
        """Like `ask`, for a call that changes nothing, so the feed need not hurry after it."""
        start_soon(partial(self._perform, _Request(work, done, failed, changes=False)))

    def _run(self, action: Callable[[], object]) -> None:
        if not self._closed:
            action()

    def _receive(
        self, replica: Replica, rows: TaskRows["CoreLink"], summary: Summary, overview: Overview
    ) -> None:
        self.replica, self.rows, self.summary = replica, rows, summary
        self.ours = overview.description.ours
        was_connected, self.connected = self.connected, True
        self.problem, self.problem_text = None, ""
        self.session += not was_connected
        self.last_seen = time.time()
        if self._visible:
            self._watchdog.start()
        self._set_overview(overview)
        self.updated.emit()
        if not was_connected:
            self.state_changed.emit()

    def _set_overview(self, overview: Overview) -> None:
        before, self.overview = self.overview, overview
        if [each.kind for each in before.troubles] != [each.kind for each in overview.troubles]:
            self.troubles_changed.emit()

    def _recall(self, seen: float, description: Description | None) -> None:
        if seen and not self.last_seen:
            self.last_seen = seen
            self.overview = replace(self.overview, description=description or Description())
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
            trouble = Trouble(TroubleKind.UNREACHABLE, headline(problem), problem_text)
            troubles = () if problem in (None, ConnectionProblem.STOPPED) else (trouble,)
            self._set_overview(Overview(self.overview.description, troubles))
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
        retry, recalled = _RETRY, None
        while not self._closed:
            if self.data_dir is None and recalled is not self.observations:
                recalled = self.observations
                self._post(self._recall, *recalled.last_seen(Description))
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
        feed, replica, reader = Feed(core), Replica(), None
        rows: TaskRows[CoreLink] = {}
        clock_due, remote = 0.0, self.data_dir is None
        while not self._closed:
            core.observations = self.observations
            if remote and time.monotonic() >= clock_due:
                asked = time.time()
                self.clock_offset = clock_offset(live_readings(core).now, asked)
                clock_due = time.monotonic() + _CLOCK_EVERY
            usual = _LONG_POLL_VISIBLE if self._visible else _LONG_POLL_HIDDEN
            self._long_poll = 0.0 if self.pace else usual
            changes = feed.next(self._long_poll)
            with turn():
                before, replica = replica, replica.after(changes)
                old_rows = list(rows.values())
                rows = rows_after(self, self.clock_offset, rows, before, replica)
                summary = summarize(replica, time.time(), self.clock_offset)
            if reader is None:
                reader = OverviewReader(core, bool(changes.epoch), remote)
                if not remote:  # the first paint need not wait for the overview
                    self._post(self._receive, replica, rows, summary, reader.overview)
            overview = reader.after(replica, summary, self.clock_offset, self._in_overview)
            self._post(self._receive, replica, rows, summary, overview)
            del changes, before
            self._sleep(self._until_next_update())
            wait_for_turn()
            while old_rows:  # freeing thousands at one go would hold up the GUI thread
                old_rows.pop()

    def _until_next_update(self) -> float:
        pace = self.pace
        if self.hurrying:
            return max(_INTERVAL_FAST, pace * _PACE_FAST)
        if not pace:
            return _INTERVAL_VISIBLE if self._visible else _INTERVAL_HIDDEN
        pace = pace if self._visible else max(pace * _PACE_HIDDEN, _INTERVAL_HIDDEN)
        return pace - time.monotonic() % pace  # at the same moment as the others

    def _run_commands(self) -> None:
        while request := self._requests.get():
            wait_for_turn()
            self._perform(request)

    def _perform(self, request: _Request) -> None:
        def work() -> object:
            with self.find() as client:
                client.observations = self.observations
                return request.work(client)

        self._post(outcome(work, request.done, request.failed))
        if request.changes:
            self._fast_until = time.monotonic() + _FAST_FOR
            self._wake.set()
