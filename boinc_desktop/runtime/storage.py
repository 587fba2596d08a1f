"""Whether the data directory takes new files."""

import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from ..model.keys import Key, ProjectId
from .files import DRAFT
from .layout import Layout

# Less than this counts as full: the core may have just given up its reserve file.
LEAST_FREE_BYTES = 2 << 20


def fault(layout: Layout, projects: Iterable[ProjectId]) -> OSError | None:
    """What writing for these projects would meet. Its `filename` is the directory."""
    places = [layout.root, *layout.open_to_apps]
    for key in (Key(project, "any") for project in projects):
        for path in (layout.file(key), layout.incoming(key), layout.outgoing(key)):
            places += path.parents[1], path.parent
    for place in dict.fromkeys(places):
        try:
            _try_writing(place)
        except FileNotFoundError:
            continue  # it is made when it is needed
        except OSError as error:
            return OSError(error.errno, error.strerror, str(place))
    return None


def _try_writing(directory: Path) -> None:
    if shutil.disk_usage(directory).free < LEAST_FREE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    path = directory / f"{DRAFT}{os.urandom(8).hex()}"
    file = path.open("xb")
    try:
        with file:
            file.write(b".")  # a quota shows only now
    finally:
        path.unlink()
