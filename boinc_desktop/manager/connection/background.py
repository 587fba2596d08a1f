"""Runs blocking work off the GUI thread, for callers that may start fifty pieces at once."""

import functools
import queue
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from ...control import turns
from ...control.errors import ControlError
from ...protocol.wording import error_text
from ..text.format import tr
from ..text.translation import translated

T = TypeVar("T")

_HEAD_START = 0.02  # seconds that a piece of work has to itself, unless it ends sooner
_LONGEST_WAIT, _STILL_IDLE = 0.15, 0.003  # seconds: for the GUI thread, and after it was found idle

_waiting: queue.SimpleQueue[threading.Thread] = queue.SimpleQueue()


def start_soon(work: Callable[[], object], name: str = "background work") -> None:
    """Give `work` a thread of its own. Threads are started one by one, and not by the caller."""
    _start_starter()
    _waiting.put(threading.Thread(target=work, name=name, daemon=True))


@functools.cache
def _start_starter() -> None:
    def start_each() -> None:
        while True:
            thread = _waiting.get()
            turns.wait_for_turn()
            thread.start()
            thread.join(_HEAD_START)

    threading.Thread(target=start_each, name="thread starter", daemon=True).start()


def outcome(
    work: Callable[[], T], done: Callable[[T], object] | None, failed: Callable[[str], object]
) -> Callable[[], object]:
    """Do `work`, and return the call of `done` with its result, or of `failed` with a message."""
    try:
        result = work()
    except ControlError as error:
        return partial(failed, translated(error_text(error)))
    except Exception:  # our own fault, which must not leave the caller waiting
        sys.excepthook(*sys.exc_info())
        return partial(failed, tr("Something went wrong in the manager."))
    return partial(done, result) if done else lambda: None


class _Mailbox(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._idle_at = 0.0

    def wait_until_idle(self) -> None:
        """Wait until the GUI thread has done what it is doing."""
        on_gui_thread = threading.current_thread() is threading.main_thread()
        if not on_gui_thread and time.monotonic() - self._idle_at > _STILL_IDLE:
            self.posted.emit((idle := threading.Event()).set)
            idle.wait(_LONGEST_WAIT)
            self._idle_at = time.monotonic()

    def _run(self, action: Callable[[], object]) -> None:
        action()


_mailbox = functools.cache(_Mailbox)


def put_gui_first(wanted: bool) -> None:
    """Have replies wait for a busy GUI thread, which they would slow to a fraction of its speed."""
    turns.give_way_by(_mailbox().wait_until_idle if wanted else None)


def in_background(
    owner: QObject,
    work: Callable[[], T],
    done: Callable[[T], object],
    failed: Callable[[str], object],
) -> None:
    """Do work that needs no link. The GUI thread then calls back, unless `owner` is gone."""
    mailbox = _mailbox()

    def run() -> None:
        report = outcome(work, done, failed)
        mailbox.posted.emit(lambda: isValid(owner) and report())

    start_soon(run)
