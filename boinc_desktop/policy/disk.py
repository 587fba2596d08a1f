"""How much of the disk may be used, in all and by each project."""

import math
from collections.abc import Mapping

from ..model.keys import ProjectId
from ..model.machine import DiskUse
from ..protocol.prefs import Prefs

GB = 2.0**30


def disk_used(disk: DiskUse) -> float:
    return disk.own + sum(size for _, size in disk.projects)


def disk_allowed(prefs: Prefs, disk: DiskUse) -> float:
    """The tightest of the three limits."""
    # Free space never stands still. Rounding down to seven bits keeps the answer steady.
    room = max(0, int(disk_used(disk) + disk.free - prefs.disk_min_free_gb * GB))
    spare_bits = max(0, room.bit_length() - 7)
    return float(min(room >> spare_bits << spare_bits, most_disk(prefs, disk)))


def most_disk(prefs: Prefs, disk: DiskUse | None) -> float:
    """The tighter of the two limits that other programs' files do not move."""
    by_percentage = disk.total * prefs.disk_max_used_pct / 100 if disk else 0.0
    return min(filter(None, (prefs.disk_max_used_gb * GB, by_percentage)), default=math.inf)


def disk_shares(
    allowed: float, shares: Mapping[ProjectId, float], used: Mapping[ProjectId, float]
) -> dict[ProjectId, float]:
    """Each project's part by resource share. Those that outgrow it divide what the rest leave."""
    floor = 0.1 * max(shares.values(), default=0) or 1.0  # a backup project needs room too
    weights = {project: share + floor for project, share in shares.items()}
    parts = {p: allowed * weight / sum(weights.values()) for p, weight in weights.items()}
    large = {p: weight for p, weight in weights.items() if used.get(p, 0) > parts[p]}
    left = allowed - sum(used.get(project, 0) for project in weights if project not in large)
    return parts | {p: left * weight / sum(large.values()) for p, weight in large.items()}
