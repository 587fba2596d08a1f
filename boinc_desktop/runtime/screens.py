"""The web page and the remote desktop that an app announces. Only loopback ones count."""

import re
from typing import NamedTuple

from .letters import graphics_addresses
from .wire import SERVICES

_PLACE = re.compile(r"(https?://|)(localhost|127\.0\.0\.1|\[::1\])(?::([0-9]{1,5}))?([/?#].*|)")
_HOSTS = {"localhost": "127.0.0.1", "[::1]": "::1"}
_USUAL_PORTS = {"http://": 80, "https://": 443}


class Announced(NamedTuple):
    address: str  # as the app gave it
    scheme: str  # with its slashes; none for a desktop
    host: str
    port: int
    rest: str

    def moved_to(self, place: str) -> str:
        return f"{self.scheme}{place}{self.rest}"


def announced(text: str) -> dict[str, Announced]:
    """What a message on the graphics channel offers, by service."""
    found = {}
    for service, address in zip(SERVICES, graphics_addresses(text), strict=True):
        if parts := _PLACE.fullmatch(address):
            scheme, host, digits, rest = parts.groups()
            if 0 < (port := int(digits or _USUAL_PORTS[scheme])) < 1 << 16:
                found[service] = Announced(address, scheme, _HOSTS.get(host, host), port, rest)
    return found
