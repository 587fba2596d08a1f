"""How a task is preempted: suspended in memory, where it loses nothing, or told to quit.

See `ACTIVE_TASK::preempt` in client/app.cpp.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.keys import Key
from ..model.launch import Control
from ..model.limits import Allowance
from ..protocol.codes import SuspendReason

SMALL_LOSS = 900.0  # seconds of work that may be given up to keep to the memory limit
_BRIEF = (SuspendReason.BENCHMARKS, SuspendReason.CPU_BUSY, SuspendReason.OS)


class Resident(NamedTuple):
    """A task with a process."""

    key: Key
    running: bool
    memory: float
    swap: float
    loss: float  # the seconds of work since its last checkpoint


def how_to_preempt(on_gpu: bool, checkpointed: bool, allowed: Allowance, keep: bool) -> Control:
    """Choose between suspending and quitting. `keep` is the preference `leave_apps_in_memory`."""
    paused_by = allowed.computing.blocked_by
    if paused_by not in _BRIEF and (on_gpu or (checkpointed and not keep)):
        return Control.QUIT
    return Control.FREEZE if paused_by else Control.SUSPEND


def evicted_for_memory(residents: list[Resident], limit: float, short: bool) -> list[Key]:
    """The suspended tasks to quit while all tasks together exceed the limit, least work lost first.

    Hours of work are given up only when the whole computer is `short` of memory.
    """
    excess = sum(resident.memory for resident in residents) - limit
    evicted = []
    for resident in _by_loss(resident for resident in residents if not resident.running):
        if short or (excess > 0 and resident.loss <= SMALL_LOSS):
            evicted.append(resident.key)
            excess -= resident.memory
    return evicted


def evicted_for_swap(residents: list[Resident], limit: float) -> list[Key]:
    """The tasks to quit for the swap limit: suspended ones first, then running ones."""
    excess = sum(resident.swap for resident in residents) - limit
    evicted = []
    for resident in _by_loss(resident for resident in residents if resident.swap):
        if excess > 0:
            evicted.append(resident.key)
            excess -= resident.swap
    return evicted


def memory_is_short(available: float | None, total: float, was_short: bool) -> bool:
    return available is not None and available < total * (0.06 if was_short else 0.03)


def _by_loss(residents: Iterable[Resident]) -> list[Resident]:
    return sorted(residents, key=lambda resident: (resident.running, resident.loss))
