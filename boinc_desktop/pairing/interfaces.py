"""This computer's place on its networks."""

import socket
from ipaddress import IPv4Interface

import psutil


def own_interfaces() -> list[IPv4Interface]:
    """The IPv4 addresses at which other computers may reach this one, with their networks."""
    try:
        states, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:
        return []
    found = (
        IPv4Interface(f"{each.address}/{each.netmask or 32}")
        for name, addresses in interfaces.items()
        if name not in states or states[name].isup  # an alias such as eth0:1 may have no state
        for each in addresses
        if each.family == socket.AF_INET
    )
    return [each for each in found if not each.is_loopback]
