"""How much of this computer the volunteer gives."""

import math

from msgspec import Struct

from ..protocol.codes import Mode, SuspendReason
from ..protocol.gui_rpc import Reason


class RunMode(Struct, frozen=True):
    """A run mode, perhaps overridden for a while."""

    permanent: Mode = Mode.AUTO
    previous: Mode = Mode.AUTO
    temporary: Mode = Mode.AUTO
    until: float = 0.0
    since: float = 0.0

    def at(self, now: float) -> Mode:
        return self.temporary if now < self.until else self.permanent


class Modes(Struct, frozen=True):
    computing: RunMode = RunMode()
    gpu: RunMode = RunMode()
    network: RunMode = RunMode()
    network_allowed_until: float = 0.0  # the volunteer asked for something that needs it
    run_unconfined: bool = False  # consent to run apps where there is no sandbox
    finishing: bool = False  # pause once the tasks that have started are done
    pausing: bool = False  # pause each task at its next checkpoint


class Gate(Struct, frozen=True):
    blocked_by: SuspendReason | None = None
    recheck_at: float | None = None  # when the answer changes without new input
    reason: Reason | None = None  # `blocked_by` for people


class Allowance(Struct, frozen=True):
    """What the preferences allow right now."""

    computing: Gate = Gate()
    gpu: Gate = Gate()
    network: Gate = Gate()  # opens for a while when the volunteer asks for something
    transfers: Gate = Gate()  # files, which such a request does not let through
    cpus: int = 1
    cpus_reason: Reason | None = None  # why not all
    memory: float = 0.0  # bytes
    most_memory: float = 0.0  # under any conditions; a task that needs more cannot run
    swap: float | None = None  # None is no limit
    disk: float | None = None  # for all of BOINC's files
    cpu_duty: float = 1.0  # the share of time that the throttle lets tasks run
    gpu_duty: float = 1.0
    most_cpus: float = math.inf  # a wider task is throttled to the processor time of so many
    start_new_tasks: bool = True  # False under "finish current tasks, then stop"
    pause_at_checkpoint: bool = False


class Debounced(Struct, frozen=True):
    """A level that changes only once its cause has lasted."""

    level: int = 0
    pending_level: int = 0  # the level that it takes when `due`
    due: float | None = None


class Thermostat(Struct, frozen=True):
    duty: float = 1.0
    smoothed: float | None = None  # the temperature; None while it is off
    base: float = 1.0  # the duty that it has learnt the cooling can bear
    at: float = 0.0


class ThrottleState(Struct, frozen=True):
    """How far we hold back for other programs and for heat."""

    overload: Debounced = Debounced()  # 1 while their load is over the limit
    cores: Debounced = Debounced()  # that they use
    cpu_heat: Thermostat = Thermostat()
    gpu_heat: Thermostat = Thermostat()
