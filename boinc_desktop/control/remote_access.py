"""A core's remote access: turning it on, its code and its paired devices. Our core only.

`set_unencrypted` is the stock protocol's own switch, and is independent of the rest.
"""

from msgspec.structs import replace

from ..protocol.remote_access import PairingCode, RemoteStatus
from .client import Client, one
from .config import cc_config, set_cc_config
from .connection import elements


def status(client: Client) -> RemoteStatus:
    return one(RemoteStatus, client.call("bd_get_remote"))


def enable(client: Client, port: int | None = None) -> RemoteStatus:
    """Let paired devices connect, from now on. A `port` that is given must be free."""
    return one(RemoteStatus, client.call("bd_enable_remote", elements(port=port or False)))


def disable(client: Client) -> RemoteStatus:
    """End every device's connections, and accept no more. The devices stay paired."""
    return one(RemoteStatus, client.call("bd_disable_remote"))


def new_code(client: Client) -> PairingCode:
    """A code that pairs one device. Any earlier code stops working."""
    return one(PairingCode, client.call("bd_new_code"))


def revoke(client: Client, key: str) -> RemoteStatus:
    """Unpair the device with this key, and end its connections."""
    return one(RemoteStatus, client.call("bd_revoke_device", elements(key=key)))


def set_unencrypted(client: Client, wanted: bool) -> None:
    """Set `<allow_remote_gui_rpc>`. Turning it on takes effect when the core next starts."""
    config = cc_config(client)
    options = replace(config.options, allow_remote_gui_rpc=wanted)
    set_cc_config(client, replace(config, options=options))
