"""Addresses of other computers, as people type them."""

import ipaddress
import re

_HOST = re.compile(r"[\w.%:-]{1,253}")
_WITH_PORT = re.compile(r"(?:\[(.+)\]|([^:]+)):([0-9]{1,5})")


def split_address(text: str, port: int | None) -> tuple[str, int | None]:
    """The host and port in "attic" or "attic:31417". Raises ValueError if it names no host."""
    host = text.strip()
    if both := _WITH_PORT.fullmatch(host):
        host, port = both[1] or both[2], int(both[3])
    elif host.startswith("[") and host.endswith("]"):
        host = host[1:-1]
    if (
        not _HOST.fullmatch(host)
        or (":" in host and not ip_of(host))
        or not (port is None or 0 < port < 1 << 16)
    ):
        raise ValueError(text)
    return host, port


def ip_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """The host as an IP address, or None if it is a name."""
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    return ip.is_loopback if (ip := ip_of(host)) else host.lower() == "localhost"
