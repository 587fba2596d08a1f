"""How the network is reached."""

from ...protocol.config import ProxyInfo
from . import Event


class SetProxy(Event, frozen=True):
    proxy: ProxyInfo


class NetworkAvailable(Event, frozen=True):
    """What waits out a back-off may try again now."""
