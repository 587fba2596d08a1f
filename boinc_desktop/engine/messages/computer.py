"""Settings, run modes and probes."""

from typing import Literal

from ...model.launch import Isolation
from ...model.machine import Machine, Readings
from ...protocol.codes import Mode
from ...protocol.config import Options
from ...protocol.prefs import Prefs
from . import Effect, Event, message

Activity = Literal["computing", "gpu", "network"]


@message
class MachineProbed(Event):
    machine: Machine


@message
class HostSampled(Event):
    readings: Readings


@message
class BytesMoved(Event):
    up: int = 0
    down: int = 0


@message
class SetThrottle(Effect):
    """The share of time in which CPU and GPU tasks may run."""

    cpu: float
    gpu: float

    @property
    def holds_work_back(self) -> bool:
        return True


@message
class IsolationProbed(Event):
    isolation: Isolation


@message
class OptionsRead(Event):
    options: Options


@message
class PrefsRead(Event):
    prefs: Prefs


@message
class SetMode(Event):
    activity: Activity
    mode: Mode
    seconds: float = 0.0  # 0 is for good


@message
class NetworkWanted(Event):
    """The volunteer asked for something that needs the network, whatever its mode."""


@message
class SetUnconfinedConsent(Event):
    given: bool
