"""Works out how a host would run each version of an app, and which it would run fastest."""

import logging
from dataclasses import dataclass

from ..backend import host_reliability
from ..db.unit_of_work import HostAppVersion, UnitOfWork
from ..jobs.apps import Version
from .hosts import Host, Usage

_EXPLORATION = 0.1  # how far chance moves an untried version's speed, so that rivals get tried

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class VersionChoice:
    """One version on one host."""

    version: Version
    usage: Usage
    standing: HostAppVersion
    flops: float


def way_of(ledger: UnitOfWork, host: Host, host_id: int, version: Version) -> VersionChoice | None:
    if version.platform not in host.platforms:
        return None
    if (usage := _usage(ledger, host, version.plan_class)) is None:
        return None
    record = ledger.standing(host_id, version.id)
    return VersionChoice(version, usage, record, host_reliability.speed(record, usage.peak_flops))


def best_ways(ledger: UnitOfWork, host: Host, host_id: int) -> list[VersionChoice]:
    """Fastest first. Within a plan class, a host runs its preferred platform."""
    offered = [one for one in ledger.catalogue.current if one.platform in host.platforms]
    offered.sort(key=lambda version: -host.platforms.index(version.platform))
    preferred = {(version.app, version.plan_class): version for version in offered}
    ways = [way for one in preferred.values() if (way := way_of(ledger, host, host_id, one))]

    def promise(way: VersionChoice) -> float:
        doubt = _EXPLORATION / (1 + way.standing.samples)
        return way.flops * (1 + ledger.random.uniform(-doubt, doubt))

    return sorted(ways, key=promise, reverse=True) if len(ways) > 1 else ways


def _usage(ledger: UnitOfWork, host: Host, plan_class: str) -> Usage | None:
    if not plan_class:
        return Usage(peak_flops=host.flops)
    try:
        usage = ledger.project.hooks.plan_classes[plan_class](host)
        if usage is None or (usage.gpu and usage.gpu not in host.gpus):
            return None
        if not (usage.peak_flops > 0 and usage.devices > 0):
            raise ValueError(f"{usage} must have positive FLOPS and devices")
    except Exception:
        _log.exception("The plan class %s failed, so its versions are not sent", plan_class)
        return None
    return usage
