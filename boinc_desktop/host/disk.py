"""How much of the disk the data directory takes, by project."""

import contextlib
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from ..model.host import DiskUse
from ..model.keys import ProjectId


def disk_use(
    root: Path, owned: Mapping[ProjectId, Sequence[Path]], size: Callable[[Path], int]
) -> DiskUse:
    """`owned` names each project's directories. `size` measures one without following links."""
    taken = {directory for directories in owned.values() for directory in directories}
    shared = {directory.parent for directory in taken}

    def rest(directory: Path) -> int:
        total = 0
        with contextlib.suppress(OSError), os.scandir(directory) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    if (path := Path(entry.path)) in shared:
                        total += rest(path)
                    elif entry.is_file(follow_symlinks=False):
                        total += entry.stat(follow_symlinks=False).st_size
                    elif path not in taken:
                        total += size(path)
        return total

    projects = tuple((name, float(sum(map(size, each)))) for name, each in owned.items())
    volume = shutil.disk_usage(root)
    return DiskUse(float(volume.total), float(volume.free), float(rest(root)), projects)
