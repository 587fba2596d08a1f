"""A task's working directory. The app controls every name in it, so no link is followed.

BOINC's `lib/app_ipc.h` names the files that an app and its client exchange there.
"""

import contextlib
import math
import os
import shutil
from collections.abc import Iterator
from typing import BinaryIO

from ..model.launch import Postponement
from ..protocol.xml_reader import decode_text
from . import trees
from .files import BLOCK, open_regular
from .layout import Layout
from .system import disk, users

FINISH_FILE = "boinc_finish_called"
POSTPONEMENT_FILE = "boinc_temporary_exit"
INIT_DATA_FILE = "init_data.xml"
STDERR_FILE = "stderr.txt"

_DRAFT = ".boinc_draft"
_SHORT_FILE = 1024

AppUser = users.AppUser


class Slot:
    """A slot and its temporary directory. Files that are written here go to the app `user`."""

    def __init__(self, layout: Layout, number: int, user: AppUser | None = None) -> None:
        self.number = number
        self.path = layout.slot(number)
        self.scratch = layout.scratch(number)
        self._user = user or users.ourselves()

    def create(self) -> None:
        """Make the directories if need be, and let the app user have them."""
        for path in (self.path, self.scratch):
            path.mkdir(parents=True, exist_ok=True)
            with _closing(disk.open_directory(path)) as directory:
                self._user.give_tree(path, directory)

    def clear(self) -> None:
        trees.empty(self.path)
        trees.remove(self.scratch)

    def names(self) -> list[str]:
        try:
            return os.listdir(self.path)
        except OSError:
            return []

    def has(self, name: str) -> bool:
        try:
            with self._parent_of(name) as (directory, leaf):
                disk.look_up(leaf, directory)
        except OSError:
            return False
        return True

    def open(self, name: str) -> BinaryIO:
        with self._parent_of(name) as (directory, leaf):
            return open_regular(leaf, directory)

    def read(self, name: str, most: int, from_end: bool = False) -> bytes | None:
        """At most `most` bytes of a file, or None unless it is a readable plain file."""
        try:
            with self.open(name) as file:
                if from_end:
                    file.seek(max(0, os.fstat(file.fileno()).st_size - most))
                return file.read(most)
        except OSError:
            return None

    def write(self, name: str, content: bytes | BinaryIO, executable: bool = False) -> None:
        """Write a file atomically, in place of whatever has the name."""
        with self._parent_of(name, create=True) as (directory, leaf):
            draft = f"{_DRAFT}{os.urandom(4).hex()}"
            descriptor = disk.create(draft, directory)
            try:
                with open(descriptor, "wb") as file:
                    self._user.give(descriptor, 0o775 if executable else 0o664)
                    if isinstance(content, bytes):
                        file.write(content)
                    else:
                        shutil.copyfileobj(content, file, BLOCK)
                disk.rename(draft, leaf, directory)
            except OSError:
                disk.unlink(draft, directory)
                raise

    def make_room_for(self, name: str) -> None:
        """Create the directories that lead to `name`."""
        with self._parent_of(name, create=True):
            pass

    def rename(self, name: str, to: str) -> None:
        with _closing(disk.open_directory(self.path)) as directory:
            disk.rename(name, to, directory)

    def discard(self, name: str) -> None:
        with contextlib.suppress(OSError), self._parent_of(name) as (directory, leaf):
            disk.unlink(leaf, directory)

    def finish_status(self) -> int | None:
        """What the app gave to boinc_finish. Old libraries leave the file empty, which means 0."""
        if (content := self.read(FINISH_FILE, _SHORT_FILE)) is None:
            return None
        try:
            status = int(content.split()[0])
        except (IndexError, ValueError):
            return 0
        return status if abs(status) < 1 << 31 else -1

    def parting_message(self) -> tuple[str, bool]:
        """What the app gave to boinc_finish_message, and whether it is meant as a notice."""
        content = decode_text(self.read(FINISH_FILE, _SHORT_FILE) or b"")
        _, message, notice, *_ = (line.strip() for line in f"{content}\n\n".split("\n"))
        return message, notice == "notice"

    def postponement(self) -> Postponement | None:
        """What the app gave to boinc_temporary_exit, if it called that."""
        if (content := self.read(POSTPONEMENT_FILE, _SHORT_FILE)) is None:
            return None
        delay, reason, notice, *_ = (
            line.strip() for line in f"{decode_text(content)}\n\n".split("\n")
        )
        try:
            seconds = float(delay)
        except ValueError:
            return None
        return Postponement(seconds if math.isfinite(seconds) else -1, reason, notice == "notice")

    @contextlib.contextmanager
    def _parent_of(self, name: str, create: bool = False) -> Iterator[tuple[int, str]]:
        """Open the directory that holds `name`. Gives its descriptor and the name's last part."""
        *steps, leaf = (part for part in name.split("/") if part not in ("", "."))
        with contextlib.ExitStack() as held:
            directory = held.enter_context(_closing(disk.open_directory(self.path)))
            for step in steps:
                new = create and _make_directory(step, directory)
                below = disk.open_directory(step, directory)
                directory = held.enter_context(_closing(below))
                if new:
                    self._user.give(directory, users.SHARED_DIRECTORY)
            yield directory, leaf


def _make_directory(name: str, parent: int) -> bool:
    try:
        disk.make_directory(name, parent)
    except FileExistsError:
        return False
    return True


@contextlib.contextmanager
def _closing(directory: int) -> Iterator[int]:
    try:
        yield directory
    finally:
        disk.close_directory(directory)
