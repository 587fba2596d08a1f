"""How the network is reached."""

from ...protocol.config import ProxyInfo
from . import Event, message


@message
class SetProxy(Event):
    proxy: ProxyInfo


@message
class NetworkAvailable(Event):
    """What waits out a back-off may try again now."""
