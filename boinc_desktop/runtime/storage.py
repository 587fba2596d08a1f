"""Whether the data directory takes new files."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..model.keys import Key, ProjectId
from .files import DRAFT, no_room, room
from .layout import Layout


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


def room_for_copy(directory: Path, size: int) -> bool:
    """Whether a copy that could be done without would leave half of the free space."""
    return 2 * size <= room(directory)


def _try_writing(directory: Path) -> None:
    if room(directory) < 0:
        raise no_room()
    path = directory / f"{DRAFT}{os.urandom(8).hex()}"
    file = path.open("xb")
    try:
        with file:
            file.write(b".")  # a quota shows only now
    finally:
        path.unlink()
