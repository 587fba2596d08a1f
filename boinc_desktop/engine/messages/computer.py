"""Settings, run modes and probes."""

import math
from datetime import tzinfo
from typing import Any, Literal

from ...model.keys import ProjectId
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
    seconds: float = 0.0  # that the transfer took over them, if known


@message
class SetThrottle(Effect):
    """The share of time in which CPU and GPU tasks may run."""

    cpu: float
    gpu: float
    most_cpus: float = math.inf  # a wider task's share is cut to the time of so many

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
    """Sets the lowest layer, in place of the defaults."""

    prefs: Prefs


@message
class FlagsGiven(Event):
    """Fields of `Options` that the command line sets, whatever cc_config.xml says."""

    flags: tuple[tuple[str, Any], ...]


@message
class TimeZoneRead(Event):
    zone: tzinfo | None  # None is the system's own


@message
class ConfigFileRead(Event):
    name: str  # one of those in model.config
    data: bytes | None  # None if the file is absent or unreadable
    project: ProjectId = ""
    error: str = ""  # why it is unreadable


@message
class PrefsFileRead(Event):
    name: str
    text: str  # the content that is in force


@message
class WebPrefsReceived(Event):
    """From an account manager. With no `text`, only the venue is news."""

    text: str  # the content of <global_preferences>
    manager: str  # its URL; empty when the volunteer has left it
    venue: str = ""
    always: bool = False  # even if they are no newer than those held


@message
class WriteWebPrefs(Effect):
    document: str


@message
class WindDown(Event):
    """Come to a pause gently. The run mode then becomes "never"; setting a mode calls it off."""

    after: Literal["tasks", "checkpoint"]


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
