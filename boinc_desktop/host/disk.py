"""How much of the disk the data directory takes, by project."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..model.keys import ProjectId
from ..model.machine import DiskUse
from .linux.trees import size


def disk_use(root: Path, owned: Mapping[ProjectId, Sequence[Path]]) -> DiskUse:
    """`owned` names each project's directories, all two levels below `root`."""
    seen: set[tuple[int, int]] = set()
    projects = tuple(
        (project, float(sum(size(directory, seen) for directory in directories)))
        for project, directories in owned.items()
    )
    taken: dict[Path, set[str]] = {}
    for directories in owned.values():
        for directory in directories:
            taken.setdefault(directory.parent, set()).add(directory.name)
    # The volunteer may have linked the data directory, or one such as slots/, to another disk.
    own = size(root.resolve(), seen, {parent.name for parent in taken})
    own += sum(size(parent.resolve(), seen, names) for parent, names in taken.items())
    volume = shutil.disk_usage(root)
    return DiskUse(float(volume.total), float(volume.free), float(own), projects)
