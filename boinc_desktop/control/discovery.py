"""Finds the computers on the local network that let others connect, by mDNS.

It listens only for the moment of a search. Anyone can announce anything, so an announcement is
only a hint of where to try: pairing, or the pinned key, decides who answers there.
"""

import contextlib
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv4Address, IPv4Interface

from msgspec import Struct

from ..protocol import templates
from ..protocol.remote_access import KEY, SERVICE_TYPE, plain_name
from ..protocol.wording import os_error_text
from .connection import Channel, Endpoint
from .errors import ControlError

SEARCH_SECONDS = 2.5  # a computer that has just answered someone else waits over a second
MOST_FOUND = 1000
_MOST_ADDRESSES = 8  # tried for one computer
_PROBE_SECONDS = 5.0
_REMEMBERED_SECONDS = 60.0  # so that computers which are off do not cause search after search

_searching = threading.Lock()
_last_search: "tuple[float, list[Found]] | None" = None


class Found(Struct, frozen=True):
    """A computer's announcement."""

    name: str
    key: str
    addresses: tuple[str, ...]  # the likeliest first
    port: int

    @property
    def endpoints(self) -> list[Endpoint]:
        return [Endpoint(address, self.port, key=self.key) for address in self.addresses]


def discover(seconds: float = SEARCH_SECONDS) -> list[Found]:
    """The computers that answer within `seconds`, by name. It blocks for that long."""
    from zeroconf import DNSQuestionType, Error, ServiceBrowser, ServiceInfo, Zeroconf

    from ..pairing.interfaces import own_interfaces

    if not (own := own_interfaces()):
        return []
    names: set[str] = set()

    def note(name: str, **_: object) -> None:
        if len(names) < MOST_FOUND:
            names.add(name)

    found = []
    try:
        with Zeroconf([str(interface.ip) for interface in own]) as mdns:
            # Answers by multicast pass firewalls, and reach us though other programs use the port.
            with ServiceBrowser(mdns, SERVICE_TYPE, [note], question_type=DNSQuestionType.QM):
                time.sleep(seconds)
            for name in list(names):
                with contextlib.suppress(Error):  # a name that DNS-SD forbids
                    (info := ServiceInfo(SERVICE_TYPE, name)).load_from_cache(mdns)
                    found.append(announced(info.properties, info.addresses, info.port, own))
    except (OSError, Error) as error:
        raise ControlError(templates.CANNOT_SEARCH(cause=os_error_text(error))) from None
    return sorted(set(filter(None, found)), key=lambda each: (each.name.casefold(), each.key))


def announced(
    properties: Mapping[bytes, bytes | None],
    addresses: Iterable[bytes],
    port: int | None,
    own: Sequence[IPv4Interface],
) -> Found | None:
    """What an announcement says, or None if it is of no use. `addresses` are packed IPv4."""

    def unlikeliness(ip: IPv4Address) -> tuple[bool, bool, IPv4Address]:
        # Every computer that has Docker has the same address on its bridge.
        return any(ip == each.ip for each in own), not any(ip in each.network for each in own), ip

    name, key = ((properties.get(k) or b"").decode(errors="replace") for k in (b"name", b"key"))
    ips = (IPv4Address(packed) for packed in addresses)
    usable = {ip for ip in ips if not (ip.is_loopback or ip.is_multicast or ip.is_unspecified)}
    if not (usable and port and KEY.fullmatch(key)):
        return None
    best = tuple(map(str, sorted(usable, key=unlikeliness)[:_MOST_ADDRESSES]))
    return Found(plain_name(name) or best[0], key, best, port)


def reach(endpoints: Sequence[Endpoint]) -> Endpoint:
    """The first of a computer's endpoints at which its key answers."""

    def probe(endpoint: Endpoint) -> None:
        with contextlib.closing(Channel(endpoint, _PROBE_SECONDS)) as channel:
            channel.encrypt()

    pool = ThreadPoolExecutor(_MOST_ADDRESSES, "probe")
    probes = {endpoint: pool.submit(probe, endpoint) for endpoint in endpoints[:_MOST_ADDRESSES]}
    pool.shutdown(wait=False)
    best = next((each for each, done in probes.items() if not done.exception()), endpoints[0])
    probes[best].result()
    return best


def locate(key: str) -> Endpoint | None:
    """Where the computer with this key answers now, if a recent search has found it."""
    global _last_search
    with contextlib.suppress(ControlError):
        with _searching:
            if _last_search is None or time.monotonic() - _last_search[0] > _REMEMBERED_SECONDS:
                _last_search = time.monotonic(), discover()
            found = [each for each in _last_search[1] if each.key == key]
        if found:
            return reach([endpoint for each in found for endpoint in each.endpoints])
    return None
