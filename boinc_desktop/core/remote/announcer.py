"""Announces this computer by mDNS, at whatever addresses it has."""

from __future__ import annotations

import asyncio
import logging
import re

from zeroconf import Error, RecordUpdate, RecordUpdateListener, ServiceInfo, Zeroconf
from zeroconf.asyncio import AsyncZeroconf

from ...pairing.interfaces import own_interfaces
from ...protocol.remote_access import SERVICE_TYPE

CHECK_EVERY = 10.0  # seconds between looks at the addresses

logger = logging.getLogger(__name__)
logging.getLogger("zeroconf").setLevel(logging.CRITICAL)  # or any peer could fill our log


class Announcer:
    def __init__(self, name: str, key: str, port: int) -> None:
        self.announced = False
        self._name, self._key, self._port = name, key, port

    async def run(self) -> None:
        """Announce until cancelled, and then withdraw the announcement."""
        reported = ""
        while True:
            try:
                if addresses := _addresses():
                    await self._announce_while_at(addresses)
                    continue
            except (OSError, Error) as error:
                if reported != (reported := repr(error)):
                    logger.warning("Could not announce this computer by mDNS: %s", reported)
            await asyncio.sleep(CHECK_EVERY)

    async def _announce_while_at(self, addresses: list[str]) -> None:
        # Both names hold part of the key, so they need no probing, and leave the system's alone.
        label = re.sub("[^A-Za-z0-9]+", "-", self._name)[:40]
        service = ServiceInfo(
            SERVICE_TYPE,
            f"{label}-{self._key[:12]}.{SERVICE_TYPE}",
            self._port,
            properties={"name": self._name, "key": self._key},
            server=f"boinc-desktop-{self._key[:12]}.local.",
            parsed_addresses=addresses,
        )
        async with AsyncZeroconf(addresses) as mdns:
            mdns.zeroconf.async_add_listener(_CacheCleaner(mdns.zeroconf, service), None)
            try:
                await (await mdns.async_register_service(service, cooperating_responders=True))
                self.announced = True
                while _addresses() == addresses:
                    await asyncio.sleep(CHECK_EVERY)
            finally:
                self.announced = False


class _CacheCleaner(RecordUpdateListener):
    """Drops all records but ours. The library would keep up to 10,000, of up to 9 KB each."""

    def __init__(self, mdns: Zeroconf, service: ServiceInfo) -> None:
        super().__init__()
        self._cache = mdns.cache
        self._ours = {service.dns_pointer(), service.dns_service(), service.dns_text()}
        self._ours.update(service.get_address_and_nsec_records())

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        """Called before the records are cached, so there is nothing to drop yet."""

    def async_update_records_complete(self) -> None:
        cache = self._cache
        held = [record for name in cache.names() for record in cache.entries_with_name(name)]
        cache.async_remove_records([record for record in held if record not in self._ours])


def _addresses() -> list[str]:
    return [str(interface.ip) for interface in own_interfaces()]
