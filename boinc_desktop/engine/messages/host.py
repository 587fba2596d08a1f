"""Settings, run modes and probes.

How the network is reached.
"""

import math
from datetime import tzinfo
from typing import Any, Literal

from ...model.host import Host, Readings
from ...model.keys import ProjectId
from ...model.launch import Isolation
from ...protocol.codes import Mode
from ...protocol.config import Options, ProxyInfo
from ...protocol.prefs import Prefs
from . import Effect, Event

Activity = Literal["computing", "gpu", "network"]


class HostProbed(Event, frozen=True):
    host: Host


class HostSampled(Event, frozen=True):
    readings: Readings


class BytesMoved(Event, frozen=True):
    up: int = 0
    down: int = 0
    seconds: float = 0.0  # that the transfer took over them, if known


class SetThrottle(Effect, frozen=True):
    """The share of time in which CPU and GPU tasks may run."""

    cpu: float
    gpu: float
    most_cpus: float = math.inf  # a wider task's share is cut to the time of so many

    @property
    def holds_work_back(self) -> bool:
        return True


class IsolationProbed(Event, frozen=True):
    isolation: Isolation


class OptionsRead(Event, frozen=True):
    options: Options


class PrefsRead(Event, frozen=True):
    """Sets the lowest layer, in place of the defaults."""

    prefs: Prefs


class FlagsGiven(Event, frozen=True):
    """Fields of `Options` that the command line sets, whatever cc_config.xml says."""

    flags: tuple[tuple[str, Any], ...]


class TimeZoneRead(Event, frozen=True):
    zone: tzinfo | None  # None is the system's own


class ConfigFileRead(Event, frozen=True):
    name: str  # one of those in model.config
    data: bytes | None  # None if the file is absent or unreadable
    project: ProjectId = ""
    error: str = ""  # why it is unreadable


class PrefsFileRead(Event, frozen=True):
    name: str
    text: str  # the content that is in force


class WebPrefsReceived(Event, frozen=True):
    """From an account manager. With no `text`, only the venue is news."""

    text: str  # the content of <global_preferences>
    manager: str  # its URL; empty when the volunteer has left it
    venue: str = ""
    always: bool = False  # even if they are no newer than those held


class WriteWebPrefs(Effect, frozen=True):
    document: str


class WindDown(Event, frozen=True):
    """Come to a pause gently. The run mode then becomes "never"; setting a mode calls it off."""

    after: Literal["tasks", "checkpoint"]


class SetMode(Event, frozen=True):
    activity: Activity
    mode: Mode
    seconds: float = 0.0  # 0 is for good


class NetworkWanted(Event, frozen=True):
    """The volunteer asked for something that needs the network, whatever its mode."""


class SetUnconfinedConsent(Event, frozen=True):
    given: bool


class SetProxy(Event, frozen=True):
    proxy: ProxyInfo


class NetworkAvailable(Event, frozen=True):
    """What waits out a back-off may try again now."""
