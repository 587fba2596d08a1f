"""Events and effects for probes, configuration files, preferences, run modes and the proxy."""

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
    """Set the fraction of time in which CPU tasks and GPU tasks may run."""

    cpu: float
    gpu: float
    most_cpus: float = math.inf  # a task with more threads is throttled to this many CPUs

    @property
    def holds_work_back(self) -> bool:
        return True


class IsolationProbed(Event, frozen=True):
    isolation: Isolation


class OptionsRead(Event, frozen=True):
    options: Options


class PrefsRead(Event, frozen=True):
    """Replace the default preferences, which the web's and the local ones override."""

    prefs: Prefs


class FlagsGiven(Event, frozen=True):
    """The command line sets these fields of `Options`, whatever cc_config.xml says."""

    flags: tuple[tuple[str, Any], ...]


class TimeZoneRead(Event, frozen=True):
    zone: tzinfo | None  # None is the system's own


class EnvironmentProxyRead(Event, frozen=True):
    proxy: ProxyInfo


class ConfigFileRead(Event, frozen=True):
    name: str  # one of those in model.config
    data: bytes | None  # None if the file is absent or unreadable
    project: ProjectId = ""
    error: str = ""  # why it is unreadable


class PrefsFileRead(Event, frozen=True):
    name: str
    text: str  # the content that is in force


class WebPrefsReceived(Event, frozen=True):
    """An account manager has sent preferences. If `text` is empty it has sent only a venue."""

    text: str  # the content of <global_preferences>
    manager: str  # its URL; empty when the volunteer has left it
    venue: str = ""
    always: bool = False  # accept them even if they are no newer than ours


class WriteWebPrefs(Effect, frozen=True):
    document: str


class WindDown(Event, frozen=True):
    """Pause computing once the started tasks have finished, or have checkpointed.

    The run mode then becomes "never". Setting a run mode before that cancels it.
    """

    after: Literal["tasks", "checkpoint"]


class SetMode(Event, frozen=True):
    activity: Activity
    mode: Mode
    seconds: float = 0.0  # 0 makes it permanent


class NetworkWanted(Event, frozen=True):
    """The volunteer asked for something that needs the network, whatever its mode."""


class SetUnconfinedConsent(Event, frozen=True):
    given: bool


class SetProxy(Event, frozen=True):
    proxy: ProxyInfo


class NetworkAvailable(Event, frozen=True):
    """The network is back, so requests and transfers that are backed off may retry now."""
