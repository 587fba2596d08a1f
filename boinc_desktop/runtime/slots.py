"""A task's working directory. The app controls every name in it, so no link is followed."""

import contextlib
import math
import os
import shutil
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from ..model.launch import Postponement
from ..protocol.markup import decode_text
from . import trees
from .files import BLOCK, open_regular
from .layout import Layout

FINISH_FILE = "boinc_finish_called"
POSTPONEMENT_FILE = "boinc_temporary_exit"
STDERR_FILE = "stderr.txt"

_DRAFT = ".boinc_draft"
_SHARED_DIRECTORY = 0o2775
_SHORT_FILE = 1024


class AppUser(NamedTuple):
    uid: int
    gid: int

    @property
    def separate(self) -> bool:
        return self.uid != os.geteuid()

    def give(self, descriptor: int, mode: int) -> None:
        """Let apps use this file as their own: by owner if we are root, else by group."""
        if self.separate:
            os.fchown(descriptor, self.uid if os.geteuid() == 0 else -1, self.gid)
        os.fchmod(descriptor, mode if self.separate else mode & 0o755)


class Slot:
    def __init__(self, layout: Layout, number: int, user: AppUser | None = None) -> None:
        self.number = number
        self.path = layout.slot(number)
        self.scratch = layout.scratch(number)
        self._user = user or AppUser(os.geteuid(), os.getegid())

    def create(self) -> None:
        """Make the directories if need be, and let the app user have them."""
        user = self._user
        for path in (self.path, self.scratch):
            path.mkdir(parents=True, exist_ok=True)
            with _closing(os.open(path, trees.DIRECTORY)) as directory:
                found = os.fstat(directory)
                if os.geteuid() == 0 and found.st_uid != user.uid:
                    trees.hand_over(path, *user)
                if os.geteuid() in (0, found.st_uid):
                    user.give(directory, _SHARED_DIRECTORY)

    def clear(self) -> None:
        trees.empty(self.path)
        trees.remove(self.scratch)

    def size(self) -> int:
        return trees.size(self.path) + trees.size(self.scratch)

    def names(self) -> list[str]:
        try:
            return os.listdir(self.path)
        except OSError:
            return []

    def has(self, name: str) -> bool:
        try:
            with self._holder(name) as (directory, leaf):
                os.stat(leaf, dir_fd=directory, follow_symlinks=False)
        except OSError:
            return False
        return True

    def open(self, name: str) -> BinaryIO:
        with self._holder(name) as (directory, leaf):
            return open_regular(leaf, directory)

    def read(self, name: str, most: int, from_end: bool = False) -> bytes | None:
        """None unless it is a readable plain file."""
        try:
            with self.open(name) as file:
                if from_end:
                    file.seek(max(0, os.fstat(file.fileno()).st_size - most))
                return file.read(most)
        except OSError:
            return None

    def write(self, name: str, content: bytes | BinaryIO, executable: bool = False) -> None:
        """Put a whole new file in the place of whatever has the name."""
        with self._holder(name, create=True) as (directory, leaf):
            draft = f"{_DRAFT}{os.urandom(4).hex()}"
            descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, dir_fd=directory)
            try:
                with open(descriptor, "wb") as file:
                    self._user.give(descriptor, 0o775 if executable else 0o664)
                    if isinstance(content, bytes):
                        file.write(content)
                    else:
                        shutil.copyfileobj(content, file, BLOCK)
                os.replace(draft, leaf, src_dir_fd=directory, dst_dir_fd=directory)
            except OSError:
                os.unlink(draft, dir_fd=directory)
                raise

    def make_room_for(self, name: str) -> None:
        """Create the directories that lead to `name`."""
        with self._holder(name, create=True):
            pass

    def rename(self, name: str, to: str) -> None:
        os.replace(self.path / name, self.path / to)

    def discard(self, name: str) -> None:
        with contextlib.suppress(OSError), self._holder(name) as (directory, leaf):
            os.unlink(leaf, dir_fd=directory)

    def finish_status(self) -> int | None:
        """What the app gave to boinc_finish. Old libraries leave the file empty, which means 0."""
        if (content := self.read(FINISH_FILE, _SHORT_FILE)) is None:
            return None
        try:
            status = int(content.split()[0])
        except (IndexError, ValueError):
            return 0
        return status if abs(status) < 1 << 31 else -1

    def postponement(self) -> Postponement | None:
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
    def _holder(self, name: str, create: bool = False) -> Iterator[tuple[int, str]]:
        """The directory that holds `name`, and the name's last part."""
        *steps, leaf = (part for part in name.split("/") if part)
        with contextlib.ExitStack() as held:
            directory = held.enter_context(_closing(os.open(self.path, trees.DIRECTORY)))
            for step in steps:
                new = create and _make_directory(step, directory)
                below = os.open(step, trees.DIRECTORY, dir_fd=directory)
                directory = held.enter_context(_closing(below))
                if new:
                    self._user.give(directory, _SHARED_DIRECTORY)
            yield directory, leaf


def _make_directory(name: str, parent: int) -> bool:
    try:
        os.mkdir(name, dir_fd=parent)
    except FileExistsError:
        return False
    return True


@contextlib.contextmanager
def _closing(descriptor: int) -> Iterator[int]:
    try:
        yield descriptor
    finally:
        os.close(descriptor)
