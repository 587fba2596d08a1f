"""Why a core cannot be reached, and whether it keeps crashing."""

import time
from enum import Enum, auto
from pathlib import Path

from ...control.errors import (
    ControlError,
    KeyChanged,
    NotAdmitted,
    NotPaired,
    Unreachable,
    WrongPassword,
)
from ...control.local import local_endpoint
from ..text.format import tr

_MOST_CRASHES, _CRASH_WINDOW = 3, 600.0


class ConnectionProblem(Enum):
    LOST = auto()
    STOPPED = auto()  # a core on this computer that quit cleanly
    HUNG = auto()
    PASSWORD = auto()
    CRASHING = auto()
    NOT_ADMITTED = auto()  # to the system service
    KEY_CHANGED = auto()
    NOT_PAIRED = auto()  # any longer

    @property
    def needs_pairing(self) -> bool:
        return self in (ConnectionProblem.KEY_CHANGED, ConnectionProblem.NOT_PAIRED)


def diagnose(error: ControlError, data_dir: Path | None) -> ConnectionProblem:
    if isinstance(error, WrongPassword):
        return ConnectionProblem.PASSWORD
    if isinstance(error, KeyChanged):
        return ConnectionProblem.KEY_CHANGED
    if isinstance(error, NotPaired):
        return ConnectionProblem.NOT_PAIRED
    if isinstance(error, NotAdmitted):
        return ConnectionProblem.NOT_ADMITTED
    if isinstance(error.__context__, TimeoutError):
        return ConnectionProblem.HUNG
    if data_dir and isinstance(error, Unreachable) and not _port_file_remains(data_dir):
        return ConnectionProblem.STOPPED
    return ConnectionProblem.LOST


def headline(problem: ConnectionProblem | None) -> str:
    """The status line for a problem. None is the time while connecting."""
    return {
        None: tr("Connecting…"),
        ConnectionProblem.LOST: tr("Not connected"),
        ConnectionProblem.STOPPED: tr("Computing is stopped"),
        ConnectionProblem.HUNG: tr("The client is not answering"),
        ConnectionProblem.PASSWORD: tr("The password was refused"),
        ConnectionProblem.CRASHING: tr("The client keeps crashing"),
        ConnectionProblem.NOT_ADMITTED: tr("You may not control computing here"),
        ConnectionProblem.KEY_CHANGED: tr("Its key has changed"),
        ConnectionProblem.NOT_PAIRED: tr("No longer paired"),
    }[problem]


def _port_file_remains(data_dir: Path) -> bool:
    """Whether the file that names the core's port is still there. A clean exit removes it."""
    try:
        local_endpoint(data_dir)
    except ControlError:
        return False
    return True


class CrashCounter:
    """Counts the recent crashes of a core that this manager may start."""

    def __init__(self, data_dir: Path | None) -> None:
        self._data_dir = data_dir
        self._times: list[float] = []
        self._losses: int | None = None  # since it was last alive

    @property
    def too_many(self) -> bool:
        return len(self._times) >= _MOST_CRASHES

    def note_alive(self) -> None:
        self._losses = 0

    def note_loss(self) -> bool:
        """Count a failure to reach the core, and return whether it shows a new crash.

        The first may be only a dropped connection. The second in a row is a crash.
        """
        if self._data_dir is None or self._losses is None:
            return False
        self._losses += 1
        if self._losses != 2:
            return False
        now = time.monotonic()
        self._times = [*(when for when in self._times if now - when < _CRASH_WINDOW), now]
        return True

    def advice(self) -> str:
        return tr(
            "It ended three times in ten minutes, so it was not started again. "
            "Its log is in {folder}."
        ).format(folder=self._data_dir)
