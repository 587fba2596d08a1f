"""Which app versions a host can run, and how fast (BOINC's `sched/sched_version.cpp`)."""

import logging

from msgspec import Struct

from ..backend import host_reliability
from ..db.unit_of_work import HostAppVersion, UnitOfWork
from ..jobs.apps import VersionRow
from .hosts import Host, Usage

# An untried version's speed is moved at random by up to this fraction, so that close rivals all get
# tried. The effect shrinks as run times are measured.
_EXPLORATION = 0.1

_BRAND_WITH_PYTHON = "BOINC Desktop"

_log = logging.getLogger(__name__)


class VersionChoice(Struct, frozen=True):
    """An app version that a host can run: what it would use there, and its expected speed."""

    version: VersionRow
    usage: Usage
    record: HostAppVersion
    flops: float


def choice_for(
    uow: UnitOfWork, host: Host, host_id: int, version: VersionRow
) -> VersionChoice | None:
    """How the host would run this version, or None if its platform or plan class rules that out."""
    if version.withdrawn or version.platform not in host.platforms or lacks_python(host, version):
        return None
    if (usage := _usage(uow, host, version.plan_class)) is None:
        return None
    record = uow.host_version(host_id, version.id)
    return VersionChoice(version, usage, record, host_reliability.speed(record, usage.peak_flops))


def lacks_python(host: Host, version: VersionRow) -> bool:
    """Whether the version needs a Python that the host lacks. On Windows only ours lends one."""
    return (
        version.platform.startswith("windows")
        and version.platform in host.platforms
        and not host.client_brand.startswith(_BRAND_WITH_PYTHON)
        and any(part.main_program and part.open_name.endswith(".pyz") for part in version.parts)
    )


def ranked_choices(uow: UnitOfWork, host: Host, host_id: int) -> list[VersionChoice]:
    """The current versions that the host can run, fastest first, on its preferred platform.

    One that another displaces on the same resource is left out, however fast it is.
    """
    offered = [one for one in uow.catalogue.current if one.platform in host.platforms]
    offered.sort(key=lambda version: -host.platforms.index(version.platform))
    preferred = {(version.app, version.plan_class): version for version in offered}
    choices = [
        choice for one in preferred.values() if (choice := choice_for(uow, host, host_id, one))
    ]
    choices = [
        choice
        for choice in choices
        if not any(
            other.version.displaces(choice.version)
            and other.usage.resource == choice.usage.resource
            for other in choices
        )
    ]

    def explored_flops(choice: VersionChoice) -> float:
        spread = _EXPLORATION / (1 + choice.record.samples)
        return choice.flops * (1 + uow.random.uniform(-spread, spread))

    return sorted(choices, key=explored_flops, reverse=True) if len(choices) > 1 else choices


def _usage(uow: UnitOfWork, host: Host, plan_class: str) -> Usage | None:
    if not plan_class:
        return Usage(peak_flops=host.flops)
    try:
        usage = uow.hooks.plan_classes[plan_class](host)
        if usage is None or (usage.gpu and usage.gpu not in host.gpus):
            return None
        if not (usage.peak_flops > 0 and usage.devices > 0):
            raise ValueError(f"{usage} must have positive FLOPS and devices")
    except Exception:
        _log.exception("The plan class %s failed, so its versions are not sent", plan_class)
        return None
    return usage
